import { PARTY_SIZE } from '../../engine/game/modes.ts';
import { MOST_CARDS_READ } from '../../engine/game/reading.ts';
import { MEND_CREDITS } from '../../engine/player/daily-run.ts';
import { LONGEST_NAME } from '../../engine/player/given-name.ts';
import { feminine, masculine } from '../nouns.ts';
import type { GameSentences } from '../sentences/game.ts';
import { capitalized, cell, joined, opening, say } from '../speech.ts';
import {
  cellList,
  counted,
  countedOrNone,
  described,
  duration,
  gridRange,
  groupNoun,
  groupsFound,
  list,
  withSubject,
} from './grammar.ts';
import { BONUS_HINT, CARD, PAIR, POINT, SLIP, STAR, TURN } from './nouns.ts';
import { inFeminine, inWords } from './numbers.ts';

export const GAME_SENTENCES: GameSentences = {
  starts: {
    notes: {
      replacedUntouched: 'Esta partida fica no lugar da anterior.',
      oddSize: 'Não tenho esse tamanho.',
      unknownTheme: 'Não conheço esse tema.',
      themeLapsed: 'O tema que você escolheu não está disponível agora.',
    },
    dealt: (game, theme, grid) => capitalized(described(game, theme, grid)),
    timeLimit: (seconds) => `Você tem ${duration(seconds)} para terminar.`,
    howToNameCards: (grid) => say`São ${gridRange(grid)}. Escolha uma carta, como ${cell('B2')}, e eu digo o que é.`,
    howToNumberCards: (cards) =>
      `As cartas estão viradas para baixo, numeradas de 1 a ${cards}. Diga um número, e eu conto o que tem ali.`,
    rules: {
      CLASSIC: 'Vire duas iguais para formar um par.',
      MELEE: 'Quem acerta joga de novo, e eu nunca esqueço uma carta.',
      PARTY: 'Quem acerta joga de novo, e ganha quem fizer mais pares.',
      TRIPLES: 'Vire três cartas por jogada: as três precisam ser iguais.',
      DAILY: 'Todo mundo recebe as mesmas cartas, na mesma ordem, com uma só tentativa e sem dicas.',
      PRACTICE: 'Ache duas iguais. Não tem relógio, e você pode pedir dica à vontade.',
      JOURNEY: 'Ache todos os pares. Quanto mais você lembrar, mais estrelas ganha.',
    },
    themeRules: {
      words: 'Aqui, o par é uma palavra e a tradução dela.',
      sounds: 'Cada carta toca um som: ache os dois iguais. Para saber o nome, pergunte “o que foi isso”.',
      partners: 'Aqui, o par são duas coisas que combinam, como arroz e feijão.',
    },
    gentleTip: 'Para ir mais devagar, com tabuleiros pequenos, diga “ativar o modo tranquilo”.',
    chargeRule: (full) => `Quem acerta joga de novo. A cada ${inWords(full)} erros seus, eu esqueço as cartas.`,
  },
  flips: {
    match: 'Acertou!',
    matchedCards: (names) => say`${opening(list(names))}.`,
    cheers: (groupSize) => ['Acertou!', `Deu ${groupNoun(groupSize).one}!`, 'Na mosca!', 'Achou!'],
    streak: (length) => `${length} seguidos!`,
    toGo: (groups, groupSize) => `${withSubject('Falta', groups, groupNoun(groupSize))}.`,
    pairsHeld: (pairs) => `Já tem ${counted(pairs, PAIR)}.`,
    heardBefore: 'Essa você já ouviu.',
    briefMiss: 'Errou.',
    firstMiss: 'Não combinam, então eu viro de volta.',
    misses: (groupSize) => [
      'Não bateu.',
      'Não combinam.',
      `Não deu ${groupNoun(groupSize).one}.`,
      'Não foi dessa vez.',
    ],
    leftAlone: (cells) => say`Não mexi ${cellList(cells, 'na')}.`,
    takenBack: (wrong) => say`Desculpe. Desvirei a ${cell(wrong)}.`,
  },
  hints: {
    given: (names, cells) => say`Tem ${list(names)} ${cellList(cells, 'na')}.`,
    left: (hints) => (hints === 0 ? 'Suas dicas acabaram.' : `${withSubject('Resta', hints, feminine('dica'))}.`),
    unlimited: 'Pode pedir quantas dicas quiser.',
    wasLast: 'Essa foi a sua última dica.',
    noneToRepeat: 'Não tenho nenhuma dica para repetir.',
    matched: (names, cells) => say`Essa já saiu do jogo: ${list(names)}, ${cellList(cells, 'na')}.`,
    unmatched: (name) => say`${opening(say`${name}`)}: essa carta ainda está em jogo.`,
    notDealt: 'Essa carta não está neste tabuleiro.',
  },
  clock: {
    warning: (secondsLeft) => `Só mais ${duration(secondsLeft)}!`,
    lastChance: 'Última chance!',
    mayStop: 'Você pode dizer “parar o relógio”.',
    noLimit: 'Esta partida não tem limite de tempo.',
    stopped: 'Parei o relógio. Agora a partida é sem pressa, e fica fora do ranking.',
    left: (seconds) => `Você ainda tem ${duration(seconds)}.`,
    taken: (seconds) => `Você já usou ${duration(seconds)}.`,
  },
  opponent: {
    myTurn: ['Minha vez.', 'Minha vez.', 'Agora eu.'],
    boasts: ['Esse é meu!', 'Peguei!', 'Achei!'],
    run: (pairs, taken) => say`Fiz ${counted(pairs, PAIR)} de uma vez: ${taken}.`,
    took: (taken) => say`Eu peguei ${taken}.`,
    tookNothing: 'Não fiz nenhum par.',
    thenMissed: 'Depois errei:',
    shrugs: {
      ALEXA: ['Não deu.', 'Errei!', 'Ih, não eram essas.'],
      GRANDMASTER: ['Não deu. Anotado.', 'Não deu.', 'Não deu, por enquanto.'],
    },
    score: {
      ahead: (most, least) => `${most} a ${least} para você.`,
      behind: (most, least) => `${most} a ${least} para mim.`,
      level: (each) => `Tudo igual: ${each} a ${each}.`,
    },
    wiped: 'Você apagou a minha memória!',
    charge: (misses) => `Com mais ${counted(misses, masculine('erro seu', 'erros seus'))}, eu esqueço tudo.`,
    knows: (cards) => `Eu ${cards === 0 ? 'não ' : ''}conheço ${countedOrNone(cards, CARD)}.`,
  },
  endings: {
    won: (score) => [
      `Você venceu: ${counted(score, POINT)}!`,
      `Limpou a mesa! Você venceu com ${counted(score, POINT)}.`,
      `Achou tudo, e fez ${counted(score, POINT)}. Você venceu!`,
    ],
    clockRanOn:
      'O relógio continuou correndo na sua ausência, e isso levou os seus pontos. Da próxima vez, diga “pausar” antes de sair.',
    cleared: (groupSize) => [
      `Você achou todos os ${groupNoun(groupSize).many}. Parabéns!`,
      'Você achou todos!',
      'Limpou a mesa. Mandou bem!',
    ],
    levelCleared: (level, stars) => `Fase ${level} concluída, com ${counted(stars, STAR)}!`,
    forThreeStars: 'Para ganhar três, jogue sem deslize e sem dica.',
    forTwoStars: (faults) =>
      `Para ganhar duas, o limite é de ${counted(faults, masculine('deslize ou dica', 'deslizes ou dicas'))}.`,
    forMoreStars: 'Com menos jogadas e dicas, você ganha mais.',
    journeyCleared: 'Você completou a jornada inteira. Que memória!',
    effort: (turns, slips) =>
      `${capitalized(counted(turns, TURN))}${slips === null ? '' : `, ${countedOrNone(slips, SLIP)}`}.`,
    firstSlips: (slips) =>
      `${capitalized(countedOrNone(slips, SLIP))}: ${countedOrNone(slips, masculine('erro evitável', 'erros evitáveis'))}.`,
    abandoned: {
      replaced: 'Encerrei a partida anterior.',
      gaveUp: 'Tudo bem, fim de jogo.',
      timeUp: 'O tempo acabou, e a partida também.',
    },
    forfeited: 'Você abriu mão desse desafio.',
    found: (found, groups, groupSize) =>
      found === 0
        ? `Não saiu nenhum ${groupNoun(groupSize).one}.`
        : `Você achou ${groupsFound(found, groups, groupSize)}.`,
    melee: {
      ahead: (most, least) => `Você venceu por ${most} a ${least}! Mandou bem.`,
      behind: (most, least) => `Ganhei por ${most} a ${least}. Bom jogo!`,
      level: (each) => `Deu empate, ${each} a ${each}. Que jogo equilibrado!`,
    },
    winner: (name, pairs) => `${capitalized(name)} venceu, com ${counted(pairs, PAIR)}!`,
    tie: (names, pairs) => say`Deu empate entre ${list(names)}, com ${counted(pairs, PAIR)} cada!`,
    otherSeats: (seats) =>
      opening(
        say`${list(seats.map(({ name, count }) => `${name} ${count > 0 ? `achou ${count}` : 'não achou nenhum'}`))}.`,
      ),
    tally: (seats) =>
      say`Partidas vencidas: ${joined(
        seats.map(({ name, count }) => `${name}, ${count > 0 ? inFeminine(count) : 'nenhuma'}`),
        '; ',
      )}.`,
    fewestTurns: 'É o seu recorde neste tabuleiro!',
    personalBest: 'Novo recorde pessoal!',
    unlocked: (achievement) => `Nova conquista: ${achievement}.`,
    unlockedSeveral: (first, others) => `Conquistas: ${first} e mais ${inFeminine(others)}.`,
  },
  refusals: {
    noGame: 'Não tem nenhuma partida em andamento.',
    offBoard: (named, grid) => say`A carta ${cell(named)} fica fora do tabuleiro: são ${gridRange(grid)}.`,
    alreadyMatched: (named) => say`A carta ${cell(named)} já saiu do jogo.`,
    stillInPlay: (cells) => say`Ainda em jogo: ${cellList(cells)}.`,
    alreadyFaceUp: (named) => say`A carta ${cell(named)} já está aberta. Escolha outra.`,
    sameCell: 'É a mesma carta duas vezes, então não virei nada.',
    tooManyCells: (most) => `Diga no máximo ${counted(most, CARD)} de cada vez.`,
    nothingToCorrect: 'Agora não dá mais para desvirar.',
    noCorrectionsLeft: 'As correções desta partida acabaram, então essa carta vale.',
    noHintsLeft: 'Suas dicas acabaram.',
    noHintsInMode: 'Este tipo de partida não tem dicas.',
    noClock: 'Esta partida não tem relógio.',
    clockRequired: 'No desafio do dia o relógio não para, mas não tem limite de tempo.',
    partySize: `Em grupo, jogam de ${inFeminine(PARTY_SIZE.least)} a ${inFeminine(PARTY_SIZE.most)} pessoas.`,
    cannotRead: `Eu leio até ${MOST_CARDS_READ} cartas, antes da primeira jogada de um treino ou de uma partida em grupo.`,
    nothingHeard: 'Você ainda não ouviu nenhuma das cartas que sobraram.',
    noParty: 'Isso é para partidas em grupo. Para começar uma, diga, por exemplo, “jogar com Ana e Pedro”.',
    noSuchSeat: 'Essa pessoa não está na partida.',
    alreadySeated: 'Essa pessoa já está na partida.',
    twoMustStay: 'Precisam ficar pelo menos duas pessoas. Para encerrar a partida, diga “desistir”.',
    tooLateToStart: 'Já começamos. Na próxima partida vocês escolhem quem começa.',
    wordsNeedPractice: 'O tema Palavras é para treinos e partidas em grupo.',
    notForParties: 'Esse tipo de partida é para uma pessoa só.',
    dailyIsFixed: 'O desafio do dia é igual para todo mundo: o tabuleiro, o tema e o relógio não mudam.',
    dailyPlayed: 'Você já jogou o desafio de hoje. Amanhã tem outro.',
    themeNeedsPairs: 'Esse tema é para pares, não para trios.',
    levelIsFixed:
      'O tabuleiro e o tema de uma fase não mudam. Para escolher o tabuleiro, diga, por exemplo, “jogar com seis pares”.',
    easiestAlready: 'Este tipo de partida não tem tabuleiro menor nem mais fácil.',
    hardestAlready: 'Este já é o maior tabuleiro.',
    nameTooLong: `Um nome pode ter até ${LONGEST_NAME} letras.`,
    nothingToMend: 'Não tem nenhuma sequência para recuperar.',
    tooFewCredits: `Recuperar uma sequência custa ${counted(MEND_CREDITS, BONUS_HINT)}, e você tem menos que isso.`,
    noSuchBoard: 'Não tenho esse tabuleiro.',
    noSuchBoardInMode: 'Este tipo de partida não tem esse tamanho.',
    levelLocked: (level, open) => `A fase ${level} ainda não está liberada. Você chegou à fase ${open}.`,
    noSuchLevel: (levels, open) => `A jornada vai da fase 1 à fase ${levels}, e você chegou à fase ${open}.`,
    unknownTheme: (playable) => say`Não conheço esse tema. Pode ser ${list(playable, 'ou')}.`,
    themeLocked: (theme, playable, isForNow) =>
      say`O tema ${theme} não está disponível${isForNow ? ' agora' : ''}. Pode ser ${list(playable, 'ou')}.`,
  },
};
