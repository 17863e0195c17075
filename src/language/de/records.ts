import type { Contest } from '../../engine/game/result.ts';
import { isDifficulty } from '../../engine/player/leaderboard.ts';
import type { OwnRank, RecordSentences } from '../sentences/records.ts';
import { cell, say } from '../speech.ts';
import {
  BONUS_HINT,
  counted,
  countedOrNo,
  DAY,
  difficultyName,
  duration,
  inWords,
  list,
  noun,
  PAIR,
  POINT,
  SLIP,
  STAR,
  someOf,
  TURN,
} from './grammar.ts';

const WIN = noun('der', 'Sieg', 'Siege');
const ACHIEVEMENT = noun('der', 'Erfolg', 'Erfolge');
const PERSON = noun('die', 'Person', 'Personen');
const PLACES = {
  EASY: 'Auf Stufe leicht bist du',
  MEDIUM: 'Auf Stufe mittel bist du',
  HARD: 'Auf Stufe schwer bist du',
  today: 'Im Tagesrätsel bist du bisher',
  earlier: 'Bei diesem Tagesrätsel bist du',
};
const OUTCOMES = { won: WIN, lost: noun('die', 'Niederlage', 'Niederlagen'), drawn: noun('das', 'Unentschieden') };
const GAMES = {
  CLASSIC: noun('das', 'Einzelspiel', 'Einzelspiele'),
  TRIPLES: noun('das', 'Drillingsspiel', 'Drillingsspiele'),
  DAILY: noun('das', 'Tagesrätsel'),
  PRACTICE: noun('das', 'Übungsspiel', 'Übungsspiele'),
};

const bonusHints = (credits: number): string => counted(credits, BONUS_HINT, 'accusative');

/** Without its article, which is the sentence's to decline. */
const leaderboardName = (contest: Contest): string =>
  isDifficulty(contest) ? `Bestenliste der Stufe ${difficultyName(contest)}` : 'Bestenliste von heute';

/** "Platz drei", because a voice has to guess the ending of "3.". */
const standing = (own: OwnRank): string =>
  own.kind === 'ranked' ? `auf Platz ${inWords(own.place)}` : `nicht unter den besten ${own.top}`;

export const RECORD_SENTENCES: RecordSentences = {
  account: {
    firstReward: (credits) => `Für deinen Besuch bekommst du ${bonusHints(credits)}, falls du mal nicht weiterweißt.`,
    reward: (credits) => [
      `Für deinen Besuch bekommst du ${bonusHints(credits)}.`,
      `Heute gibt es ${bonusHints(credits)} für dich.`,
    ],
    rewardForRun: (credits, days) => [
      `${days} Tage in Folge, dafür gibt es ${bonusHints(credits)}.`,
      `Tag ${days} bringt dir ${bonusHints(credits)}.`,
      `Für ${days} Tage am Stück bekommst du ${bonusHints(credits)}.`,
    ],
    name: (name) => `Du spielst als ${name}.`,
    renamed: (name) => `Ab jetzt heißt du ${name}.`,
    noGames: 'Du hast noch kein Spiel zu Ende gespielt.',
    credits: (credits) => `Du hast ${bonusHints(credits)} in Reserve.`,
    wins: {
      none: (played, mode) => `Du hast ${counted(played, GAMES[mode])} gespielt, bisher ohne Sieg.`,
      some: (played, mode, won) => `Du hast ${someOf(won, played, GAMES[mode])} gewonnen.`,
      all: (played, mode) => `Du hast ${counted(played, GAMES[mode])} gewonnen und keins verloren.`,
    },
    played: (games) => `Ja, du hast schon ${counted(games, noun('das', 'Spiel', 'Spiele'))} gespielt.`,
    winRate: (percent) => `Das macht ${percent === 1 ? 'ein' : percent} Prozent.`,
    onBestRun: (wins) => `${wins} Siege in Folge, das ist deine beste Serie.`,
    run: (wins) => `Die letzten ${wins} hast du gewonnen.`,
    bestRun: (wins) => `Deine beste Serie: ${wins} Siege in Folge.`,
    winStreak: (wins) =>
      wins === 0 ? 'Gerade hast du keine Siegesserie.' : `Deine Serie steht bei ${counted(wins, WIN, 'dative')}.`,
    dailyRun: (days) => `Beim Tagesrätsel steht deine Serie bei ${counted(days, DAY, 'dative')}.`,
    visitRun: (days) => `Du warst ${days} Tage in Folge hier.`,
    fewestTurns: (turns, pairs) => `Dein Rekord mit ${pairs} Paaren liegt bei ${counted(turns, TURN, 'dative')}.`,
    journey: (finished, levels, stars) =>
      finished === 0
        ? `Die Reise hat ${levels} Etappen, und alle liegen noch vor dir.`
        : `Auf der Reise hast du ${someOf(finished, levels, noun('die', 'Etappe', 'Etappen'))} geschafft und ${counted(stars, STAR, 'accusative')} gesammelt.`,
    pairsFound: (pairs) => `Insgesamt hast du ${countedOrNo(pairs, PAIR)} gefunden.`,
    bests: (scores) =>
      say`Dein Rekord: ${list(scores.map(({ difficulty, score }) => `${counted(score, POINT)} auf Stufe ${difficultyName(difficulty)}`))}.`,
    melee: (counts) =>
      say`Im Duell hast du ${list(counts.map(([outcome, count]) => counted(count, OUTCOMES[outcome], 'accusative')))}.`,
    parties: (played) => `Du hast ${counted(played, noun('das', 'Partyspiel', 'Partyspiele'))} gespielt.`,
    lastDaily: (score) => `Das letzte brachte ${counted(score, POINT, 'accusative')}.`,
    supportCode: (code) => say`Dein Hilfecode lautet ${code} Er steht auch in deiner Alexa-App.`,
    supportCard: (code) => ({
      title: 'Dein Hilfecode für Flip Match',
      text: `${code}\nNenn ihn dem Anbieter, um eine Kopie deiner Daten zu bekommen oder sie löschen zu lassen. Gib ihn sonst niemandem.`,
    }),
    kept: 'Gut, es bleibt alles, wie es ist.',
    deleted: 'Alle deine Daten bei Flip Match sind gelöscht. Tschüss.',
    deletionBegun:
      'Deine Daten sind aus dem Spiel entfernt, und die letzten Reste lösche ich innerhalb eines Tages. Tschüss.',
  },
  achievements: {
    none: 'Du hast noch keine Erfolge.',
    held: (count, points) => `Du hast ${counted(count, ACHIEVEMENT, 'accusative')} im Wert von ${points} Punkten.`,
    named: { some: (names) => say`Darunter: ${list(names)}.`, rest: (names) => say`Außerdem: ${list(names)}.` },
    left: (count) => `Noch ${counted(count, ACHIEVEMENT)} zu holen.`,
    nearest: (goal) => say`Dein nächstes Ziel heißt ${goal}`,
    allHeld: 'Mehr gibt es nicht zu holen!',
    unavailable: 'Diesen Erfolg gibt es hier nicht.',
    nextWin: 'Mit dem nächsten Sieg gehört er dir.',
    progress: (count, target) => `Du stehst bei ${inWords(count)} von ${inWords(target)}.`,
  },
  review: {
    lastWon: (score) => `Dein letztes Spiel hast du mit ${counted(score, POINT, 'dative')} gewonnen.`,
    lastCleared: (turns, stars) =>
      `Dein letztes Spiel hast du in ${counted(turns, TURN, 'dative')} geschafft${stars === null ? '' : `, mit ${counted(stars, STAR, 'dative')}`}.`,
    lastDecided: 'So ging das letzte Spiel aus.',
    lastTimedOut: 'Bei deinem letzten Spiel ist die Zeit abgelaufen.',
    lastUnfinished: 'Dein letztes Spiel hast du nicht zu Ende gespielt.',
    offer: 'Willst du deine Patzer hören, frag: Wie war ich?',
    noGame: 'Spiel erst eine Runde zu Ende, dann sage ich dir, wie es lief.',
    scored: (score, turns, seconds) =>
      `Du hast ${counted(score, POINT, 'accusative')} geholt, mit ${counted(turns, TURN, 'dative')}${seconds === null ? '' : ` in ${duration(seconds, 'dative')}`}.`,
    time: (seconds) => `Dein letztes Spiel hat ${duration(seconds, 'accusative')} gedauert.`,
    untimed: 'Dein letztes Spiel lief ohne Uhr.',
    perfectMemory: (turns) =>
      `Mit perfektem Gedächtnis braucht man im Schnitt ${turns.toFixed(1).replace('.', ',')} Züge.`,
    slips: (count) => `Du hattest ${countedOrNo(count, SLIP, 'accusative')}.`,
    slip: {
      forgotTwin: (card) => say`${card.name}: Das Gegenstück auf ${cell(card.cell)} kanntest du schon.`,
      flippedAgain: (card) => say`${card.name} auf ${cell(card.cell)}: Diese Karte kanntest du schon.`,
    },
  },
  leaderboards: {
    title: (contest) => `Die ${leaderboardName(contest)}.`,
    empty: (contest, mayEnter) =>
      `Die ${leaderboardName(contest)} ist noch leer${mayEnter ? '. Ein Sieg, und du stehst ganz oben' : ''}.`,
    placing: (name, { place, score, turns, seconds }) =>
      `Platz ${inWords(place)}, ${name}: ${counted(score, POINT)}, ${counted(turns, TURN)}, ${duration(seconds)}.`,
    ownBest: (own) => `Mit deinem Rekord von ${counted(own.best, POINT, 'dative')} bist du ${standing(own)}.`,
    rank: (contest, own) =>
      `In der ${leaderboardName(contest)} bist du mit ${counted(own.best, POINT, 'dative')} ${standing(own)}.`,
    unranked(contest) {
      const how = isDifficulty(contest) ? 'Gewinne dafür ein Spiel mit Uhr' : 'Löse dafür das Tagesrätsel';
      return `In der ${leaderboardName(contest)} hast du noch keinen Platz. ${how}.`;
    },
    noRankToday: 'Heute hast du keinen Platz, aber morgen gibt es ein neues Tagesrätsel.',
    afterWin: (where, own) => `${PLACES[where]} ${standing(own)}.`,
    count: {
      players: (contest, count) => `Die ${leaderboardName(contest)} zählt ${countedOrNo(count, PERSON, 'accusative')}.`,
      wins: (contest, count) => `Die ${leaderboardName(contest)} zählt keine Personen, sondern Siege: bisher ${count}.`,
    },
    unknown: 'Bestenlisten gibt es für leicht, mittel, schwer und für heute. Sag zum Beispiel: Bestenliste schwer.',
    down: 'An die Bestenliste komme ich gerade leider nicht heran.',
    dailyHasItsOwn: 'Das Tagesrätsel hat eine eigene. Sag dafür: Bestenliste von heute.',
  },
};
