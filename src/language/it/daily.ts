import type { DailyKind } from '../../engine/game/week.ts';
import type { DailySentences, RecentDay } from '../sentences/daily.ts';
import { asking, capitalized } from '../speech.ts';
import { counted, inPlace, percentage } from './grammar.ts';
import { DAY, POINT } from './nouns.ts';

/** Each follows "la sfida di oggi". */
const KINDS: Readonly<Record<DailyKind, string>> = {
  plain: 'è la classica quattro per quattro',
  partners: 'è con gli Abbinamenti',
  sounds: 'è con i Suoni',
  triples: 'è con i tris',
  heardFirst: 'comincia con le carte lette una volta sola',
  bigger: 'è più grande, con dieci coppie',
  biggest: 'è la più grande, con dodici coppie',
};

const WEEKDAYS = ['lunedì', 'martedì', 'mercoledì', 'giovedì', 'venerdì', 'sabato', 'domenica'];
const DAYS: Readonly<Record<RecentDay, string>> = { today: 'oggi', yesterday: 'ieri' };

const on = (day: RecentDay): string => capitalized(DAYS[day]);

export const DAILY_SENTENCES: DailySentences = {
  daily: {
    offer: (kind) =>
      asking(
        `La sfida di oggi ${KINDS[kind]}. La giochiamo?`,
        'È una partita sola, uguale per tutti.',
        'Giochiamo la sfida di oggi?',
      ),
    tomorrow: (kind) => `La sfida di domani ${KINDS[kind]}.`,
    readOnce: 'Nella sfida, tutti sentono le carte una volta sola.',
    correctionIsMiss: 'Nella sfida, conta come un errore.',
    tooLate: 'La classifica di quel giorno è chiusa, quindi questa partita resta fuori.',
    shareBeaten: (percent) => `Finora hai battuto ${percentage(percent)} degli altri.`,
    run: (days) => [
      `Sono ${days} sfide di fila.`,
      `La tua serie è arrivata a ${days} giorni.`,
      `${days} giorni senza saltarne uno!`,
    ],
    missedYesterday: 'Hai saltato la sfida di ieri.',
    runBroken: (days) =>
      `La tua serie di sfide si è fermata a ${counted(days, DAY)}: niente male. Oggi può partirne un'altra.`,
    runMended: (days) => `Recuperata! La tua serie di ${counted(days, DAY)} continua.`,
    overheard: "Qui qualcuno l'ha già giocata, quindi non entra nella classifica pubblica.",
  },
  news: {
    youWon: [
      'Hai vinto la sfida di ieri nel tuo club!',
      'Ieri nel tuo club nessuno ha fatto meglio di te!',
      'Ieri il primo posto nel club è stato tuo!',
    ],
    mateWon: (name, score) => [
      `${name} ha vinto la sfida di ieri nel tuo club, con ${counted(score, POINT)}.`,
      `Ieri nel tuo club ha vinto ${name}, con ${counted(score, POINT)}.`,
      `Ieri in testa al tuo club c'era ${name}, con ${counted(score, POINT)}.`,
    ],
    tied: (score) => `Ieri nel tuo club c'è stato un pari merito in testa, a ${counted(score, POINT)}.`,
    yourPlace: (place) => `Tu eri ${inPlace(place)}.`,
    finalPlace: (weekday, place, finishers) =>
      `Nella sfida di ${weekday === null ? 'ieri' : WEEKDAYS[weekday]} hai chiuso ${inPlace(place)} su ${finishers}.`,
  },
  mates: {
    whoIs: (name) =>
      asking(
        `Nel tuo club ora c'è anche ${name}. Che nome uso?`,
        "Dimmi un nome, che sentirai solo tu, oppure di' «no».",
        `Che nome uso per ${name}?`,
      ),
    unknown: (name, example) =>
      `Non so chi sia ${name} nel tuo club. Per dirmelo, prova per esempio «chiama ${example} ${name}».`,
    versus: {
      ahead: (day, name, higher, lower) => `${on(day)} hai battuto ${name}, ${higher} a ${lower}.`,
      behind: (day, name, higher, lower) => `${on(day)} ${name} ha fatto meglio di te, ${higher} a ${lower}.`,
      level: (day, name, score) => `${on(day)} tu e ${name} avete pareggiato, con ${counted(score, POINT)}.`,
    },
    scored: (day, name, score) =>
      `${on(day)} ${name} ha fatto ${counted(score, POINT)}, e tu non hai un punteggio da confrontare.`,
    unfinished: (day, name) => `${name} non ha ${day === 'today' ? 'ancora ' : ''}finito la sfida di ${DAYS[day]}.`,
    yesterday: 'Ieri nel tuo club.',
    nobodyYesterday: 'Nel tuo club nessuno ha finito la sfida di ieri.',
  },
};
