import type { Contest } from '../../engine/game/result.ts';
import { isDifficulty } from '../../engine/player/leaderboard.ts';
import type { Noun } from '../nouns.ts';
import type { CountedMode, Outcome, OwnRank, RecordSentences } from '../sentences/records.ts';
import { capitalized, cell, say } from '../speech.ts';
import {
  atLevel,
  counted,
  countedOrNone,
  difficultyName,
  duration,
  inPlace,
  list,
  percentage,
  placeName,
  SKILL_NAME,
  withSubject,
} from './grammar.ts';
import { BONUS_HINT, DAY, feminine, GAME, masculine, PAIR, POINT, SLIP, STAR, TURN, WIN } from './nouns.ts';

const gameOf = (kind: string): Noun => feminine(`partita ${kind}`, `partite ${kind}`);

const GAMES: Readonly<Record<CountedMode, Noun>> = {
  CLASSIC: feminine('partita classica', 'partite classiche'),
  TRIPLES: gameOf('con i tris'),
  DAILY: feminine('sfida del giorno', 'sfide del giorno'),
  PRACTICE: gameOf('di allenamento'),
};
const PLACES = {
  EASY: atLevel('EASY'),
  MEDIUM: atLevel('MEDIUM'),
  HARD: atLevel('HARD'),
  today: 'nella sfida, per ora',
  earlier: 'nella sfida di quel giorno',
};
const OUTCOMES: Readonly<Record<Outcome, Noun>> = {
  won: WIN,
  lost: feminine('sconfitta'),
  drawn: masculine('pareggio'),
};
const ACHIEVEMENT = masculine('trofeo');

const bonusHints = (credits: number): string => counted(credits, BONUS_HINT);

const leaderboardName = (contest: Contest): string =>
  `classifica ${isDifficulty(contest) ? difficultyName(contest) : 'di oggi'}`;

const standing = (own: OwnRank): string =>
  own.kind === 'ranked' ? inPlace(own.place) : `oltre i primi ${own.top} posti`;

export const RECORD_SENTENCES: RecordSentences = {
  account: {
    firstReward: (credits) => `Oggi ti regalo ${bonusHints(credits)}, per i momenti difficili.`,
    reward: (credits) => [`Oggi ti regalo ${bonusHints(credits)}.`, `Ecco ${bonusHints(credits)} per oggi.`],
    rewardForRun: (credits, days) => [
      `Sono ${days} giorni di fila: per te ${bonusHints(credits)}.`,
      `${days} giorni di fila ti valgono ${bonusHints(credits)}.`,
      `Passi di qui da ${days} giorni: ecco ${bonusHints(credits)}.`,
    ],
    name: (name) => `Il tuo nome nel gioco è ${name}.`,
    renamed: (name) => `D'ora in poi sei ${name}.`,
    noGames: 'Non hai ancora finito una partita.',
    credits: (credits) => `Hai ${bonusHints(credits)} da parte.`,
    wins: {
      none: (played, mode) => `Hai giocato ${counted(played, GAMES[mode])}, per ora senza vittorie.`,
      some: (played, mode, won) => `Hai vinto ${counted(won, GAMES[mode])} su ${played}.`,
      all: (played, mode) => `Hai vinto ${counted(played, GAMES[mode])}, senza mai perdere.`,
    },
    played: (games) => `Sì, hai giocato ${counted(games, GAME)}.`,
    winRate: (percent) => `È ${percentage(percent)}.`,
    onBestRun: (wins) => `È la tua serie migliore: ${counted(wins, WIN)}.`,
    run: (wins) => `Hai vinto le ultime ${wins}.`,
    bestRun: (wins) => `La tua serie migliore è di ${counted(wins, WIN)}.`,
    winStreak: (wins) =>
      wins === 0 ? 'Al momento non hai una serie di vittorie.' : `La tua serie è di ${counted(wins, WIN)}.`,
    dailyRun: (days) => `La tua serie di sfide è di ${counted(days, DAY)}.`,
    visitRun: (days) => `Passi di qui da ${days} giorni di fila.`,
    fewestTurns: (turns, pairs) => `Il tuo record con ${pairs} coppie è di ${counted(turns, TURN)}.`,
    journey: (finished, levels, stars) =>
      finished === 0
        ? `Il viaggio ha ${levels} livelli, ancora tutti da scoprire.`
        : `Nel viaggio hai superato ${counted(finished, masculine('livello'))} su ${levels}, con ${counted(stars, STAR)}.`,
    pairsFound: (pairs) => `Hai trovato ${counted(pairs, PAIR)}.`,
    bests: (scores) =>
      say`Il tuo record è ${list(scores.map(({ difficulty, score }) => `${score} ${atLevel(difficulty)}`))}.`,
    melee: (counts) =>
      say`Nei duelli hai ${list(counts.map(([outcome, count]) => counted(count, OUTCOMES[outcome])))}.`,
    parties: (played) => `Hai giocato ${counted(played, gameOf('in compagnia'))}.`,
    lastDaily: (score) => `Nell'ultima hai fatto ${counted(score, POINT)}.`,
    supportCode: (code) => say`Il tuo codice di assistenza è ${code} Lo trovi anche nell'app Alexa.`,
    supportCard: (code) => ({
      title: `Il tuo codice di assistenza di ${SKILL_NAME}`,
      text: `${code}\nComunicalo a chi pubblica la skill per avere una copia dei tuoi dati, o per farli cancellare. Non darlo a nessun altro.`,
    }),
    kept: 'Va bene, ho tenuto tutto.',
    deleted: `Ho cancellato tutti i tuoi dati di ${SKILL_NAME}. Arrivederci.`,
    deletionBegun: 'I tuoi dati non sono più nel gioco, ed entro un giorno eliminerò quel che resta. Arrivederci.',
  },
  achievements: {
    none: 'Ancora nessun trofeo.',
    held: (count, points) => `Hai ${counted(count, ACHIEVEMENT)}, per un totale di ${counted(points, POINT)}.`,
    named: { some: (names) => say`Tra questi: ${list(names)}.`, rest: (names) => say`Hai anche ${list(names)}.` },
    left: (count) => `Ti ${withSubject('manca', count, ACHIEVEMENT)}.`,
    nearest: (goal) => say`Il più vicino è ${goal}`,
    allHeld: 'Li hai tutti!',
    unavailable: 'Quel trofeo qui non è disponibile.',
    nextWin: 'Lo sblocchi con la prossima vittoria.',
    progress: (count, target) => `Sei a ${count} su ${target}.`,
  },
  review: {
    lastWon: (score) => `Hai vinto l'ultima partita con ${counted(score, POINT)}.`,
    lastCleared: (turns, stars) =>
      `Hai finito l'ultima partita in ${counted(turns, TURN)}${stars === null ? '' : `, con ${counted(stars, STAR)}`}.`,
    lastDecided: "Ecco com'è finita l'ultima partita.",
    lastTimedOut: "Nell'ultima partita è scaduto il tempo.",
    lastUnfinished: "Non hai finito l'ultima partita.",
    offer: "Per sentire le tue sviste, chiedi «com'è andata».",
    noGame: "Prima finisci una partita, e ti dirò com'è andata.",
    scored: (score, turns, seconds) =>
      `Hai fatto ${counted(score, POINT)} in ${counted(turns, TURN)}${seconds === null ? '' : `, mettendoci ${duration(seconds)}`}.`,
    time: (seconds) => `L'ultima partita è durata ${duration(seconds)}.`,
    untimed: "L'ultima partita era senza cronometro.",
    perfectMemory: (turns) => `Con una memoria perfetta servono in media ${turns.toFixed(1).replace('.', ',')} turni.`,
    slips: (count) => (count === 0 ? 'Non hai fatto sviste.' : `Hai fatto ${counted(count, SLIP)}.`),
    slip: {
      forgotTwin: (card) => say`Avevi già sentito ${card.name} in ${cell(card.cell)}.`,
      flippedAgain: (card) => say`Sapevi già che ${cell(card.cell)} era ${card.name}.`,
    },
  },
  leaderboards: {
    title: (contest) => `${capitalized(leaderboardName(contest))}.`,
    empty: (contest, mayEnter) =>
      `La ${leaderboardName(contest)} è ancora vuota${mayEnter ? ': se vinci, il primo posto è tuo' : ''}.`,
    placing: (name, { place, score, turns, seconds }) =>
      `${capitalized(placeName(place))}, ${name}: ${counted(score, POINT)}, ${counted(turns, TURN)}, ${duration(seconds)}.`,
    ownBest: (own) => `Il tuo record è ${own.best}, ${standing(own)}.`,
    rank: (contest, own) => `Sei ${standing(own)} nella ${leaderboardName(contest)}, con ${counted(own.best, POINT)}.`,
    unranked: (contest) =>
      `Non sei ancora nella ${leaderboardName(contest)}. Per entrarci, ${isDifficulty(contest) ? 'vinci una partita classica con il cronometro' : 'finisci la sfida del giorno'}.`,
    noRankToday: "Oggi non sei in classifica, ma domani c'è una sfida nuova.",
    afterWin: (where, own) => `Sei ${standing(own)} ${PLACES[where]}.`,
    count: {
      players: (contest, count) =>
        `Nella ${leaderboardName(contest)} ${count === 0 ? "non c'è" : count === 1 ? "c'è" : 'ci sono'} ${countedOrNone(count, feminine('persona'))}.`,
      wins: (contest, count) =>
        `La ${leaderboardName(contest)} conta le vittorie, non le persone: in tutto ${counted(count, WIN)}.`,
    },
    unknown: "Le classifiche sono: facile, media, difficile e di oggi. Di', per esempio, «classifica difficile».",
    down: 'Mi dispiace, ora non riesco a leggere la classifica.',
    dailyHasItsOwn: 'Per la sfida, chiedi «la classifica di oggi».',
  },
};
