import type { DailyKind } from '../../engine/game/week.ts';
import type { DailySentences } from '../sentences/daily.ts';
import { asking } from '../speech.ts';
import { counted, nthPlace } from './grammar.ts';
import { DAY, POINT } from './nouns.ts';

/** Each follows "o desafio de hoje é". */
const KINDS: Readonly<Record<DailyKind, string>> = {
  plain: 'o clássico quatro por quatro',
  partners: 'de Combinações',
  sounds: 'de Sons',
  triples: 'de trios',
  heardFirst: 'de ouvir as cartas antes, uma vez só',
  bigger: 'maior, com dez pares',
  biggest: 'o grandão, com doze pares',
};

const WEEKDAYS = ['segunda', 'terça', 'quarta', 'quinta', 'sexta', 'sábado', 'domingo'];
const DAYS = { today: 'Hoje', yesterday: 'Ontem' };

export const DAILY_SENTENCES: DailySentences = {
  daily: {
    offer: (kind) =>
      asking(
        `O desafio de hoje é ${KINDS[kind]}. Vamos jogar?`,
        'É um tabuleiro só, igual para todo mundo.',
        'Quer jogar o desafio de hoje?',
      ),
    tomorrow: (kind) => `O desafio de amanhã é ${KINDS[kind]}.`,
    readOnce: 'No desafio, todo mundo ouve as cartas uma vez só.',
    correctionIsMiss: 'No desafio, isso conta como erro.',
    tooLate: 'O ranking daquele dia já fechou, então esta partida fica de fora.',
    shareBeaten: (percent) => `Você foi melhor que ${percent} por cento de quem já jogou.`,
    run: (days) => [
      `Já são ${days} desafios seguidos.`,
      `Sua sequência chegou a ${days} dias.`,
      `${days} dias sem falhar!`,
    ],
    missedYesterday: 'Você não fez o desafio de ontem.',
    runBroken: (days) =>
      `Sua sequência de desafios parou em ${counted(days, DAY)}, mas valeu! Hoje dá para começar outra.`,
    runMended: (days) => `Pronto! Sua sequência de ${counted(days, DAY)} continua.`,
    overheard: 'Alguém da casa jogou antes, então esta partida fica fora do ranking geral.',
  },
  news: {
    youWon: [
      'Você venceu o desafio de ontem no seu clube!',
      'Ontem ninguém do clube ganhou de você!',
      'Ontem você ficou no topo do seu clube!',
    ],
    mateWon: (name, score) => [
      `${name} venceu o desafio de ontem no seu clube, com ${counted(score, POINT)}.`,
      `Ontem, o melhor resultado do seu clube foi de ${name}, com ${counted(score, POINT)}.`,
      `Ontem ${name} ficou no topo do seu clube, com ${counted(score, POINT)}.`,
    ],
    tied: (score) => `Ontem deu empate no topo do seu clube, com ${counted(score, POINT)}.`,
    yourPlace: (place) => `Você ficou em ${nthPlace(place)}.`,
    finalPlace: (weekday, place, finishers) =>
      `No desafio de ${weekday === null ? 'ontem' : WEEKDAYS[weekday]}, você ficou em ${nthPlace(place)}, entre ${finishers}.`,
  },
  mates: {
    whoIs: (name) =>
      asking(
        `${name} entrou no seu clube. Como eu chamo essa pessoa?`,
        'Diga um nome, que só você vai ouvir, ou diga “não”.',
        `Como eu chamo ${name}?`,
      ),
    unknown: (name, example) =>
      `Não sei quem é ${name} no seu clube. Para me contar, diga, por exemplo: “chamar ${example} de ${name}”.`,
    versus: {
      ahead: (day, name, higher, lower) => `${DAYS[day]} você ganhou de ${name}, por ${higher} a ${lower}.`,
      behind: (day, name, higher, lower) => `${DAYS[day]} ${name} ganhou de você, por ${higher} a ${lower}.`,
      level: (day, name, score) => `${DAYS[day]} você e ${name} empataram, com ${counted(score, POINT)}.`,
    },
    scored: (day, name, score) =>
      `${DAYS[day]} ${name} fez ${counted(score, POINT)}, e você não tem resultado para comparar.`,
    unfinished: (day, name) =>
      day === 'today' ? `${name} ainda não terminou o desafio de hoje.` : `${name} não terminou o desafio de ontem.`,
    yesterday: 'Ontem no seu clube.',
    nobodyYesterday: 'Ninguém do seu clube terminou o desafio de ontem.',
  },
};
