import type { Contest } from '../../engine/game/result.ts';
import { isDifficulty } from '../../engine/player/leaderboard.ts';
import type { Noun } from '../nouns.ts';
import { feminine, masculine } from '../nouns.ts';
import type { CountedMode, Outcome, OwnRank, RecordSentences } from '../sentences/records.ts';
import { capitalized, cell, say } from '../speech.ts';
import { counted, difficultyName, duration, inPlace, list, SKILL_NAME } from './grammar.ts';
import { BONUS_HINT, DAY, GAME, PAIR, POINT, SLIP, STAR, TROPHY, TURN, WIN } from './nouns.ts';
import { ordinal } from './numbers.ts';
import type { Region } from './regions.ts';

const GAMES: Readonly<Record<CountedMode, Noun>> = {
  CLASSIC: feminine('partie classique', 'parties classiques'),
  TRIPLES: feminine('partie de trios', 'parties de trios'),
  DAILY: masculine('défi du jour', 'défis du jour'),
  PRACTICE: masculine('entraînement'),
};
const PLACES = {
  EASY: 'en facile',
  MEDIUM: 'en moyen',
  HARD: 'en difficile',
  today: "du défi, pour l'instant",
  earlier: 'du défi de ce jour-là',
};
const OUTCOMES: Readonly<Record<Outcome, Noun>> = {
  won: WIN,
  lost: feminine('défaite'),
  drawn: masculine('match nul', 'matchs nuls'),
};

const bonusHints = (credits: number): string => counted(credits, BONUS_HINT);

const leaderboardName = (contest: Contest): string =>
  `classement ${isDifficulty(contest) ? difficultyName(contest) : 'du jour'}`;

const standing = (own: OwnRank): string =>
  own.kind === 'ranked' ? inPlace(own.place) : `au-delà des ${own.top} premières places`;

export const recordSentences = (region: Region): RecordSentences => ({
  account: {
    firstReward: (credits) =>
      `Ta visite du jour te rapporte ${bonusHints(credits)} : un coup de pouce, pour quand tu bloques.`,
    reward: (credits) => [
      `Ta visite du jour te rapporte ${bonusHints(credits)}.`,
      `Voici ${bonusHints(credits)} pour aujourd'hui.`,
    ],
    rewardForRun: (credits, days) => [
      `Ça fait ${days} jours de suite, alors voici ${bonusHints(credits)}.`,
      `Ta ${ordinal(days)} visite d'affilée te rapporte ${bonusHints(credits)}.`,
      `Tu gagnes ${bonusHints(credits)}, pour tes ${days} jours de suite.`,
    ],
    name: (name) => `Ton pseudo est ${name}.`,
    renamed: (name) => `Ton nouveau pseudo est ${name}.`,
    noGames: "Tu n'as pas encore terminé de partie.",
    credits: (credits) => `Tu as ${bonusHints(credits)} en réserve.`,
    wins: {
      none: (played, mode) => `Tu as fait ${counted(played, GAMES[mode])}, sans victoire pour l'instant.`,
      some: (played, mode, won) => `Tu as ${counted(won, WIN)} en ${counted(played, GAMES[mode])}.`,
      all: (played, mode) => `Tu as gagné ${counted(played, GAMES[mode])}, sans aucune défaite.`,
    },
    played: (games) => `Oui, tu as fait ${counted(games, GAME)}.`,
    winRate: (percent) => `Soit ${percent} pour cent.`,
    onBestRun: (wins) => `C'est ta meilleure série : ${counted(wins, WIN)}.`,
    run: (wins) => `Tu en es à ${counted(wins, WIN)} d'affilée.`,
    bestRun: (wins) => `Ta meilleure série : ${counted(wins, WIN)}.`,
    winStreak: (wins) =>
      wins === 0 ? "Tu n'as pas de série de victoires en cours." : `Ta série en est à ${counted(wins, WIN)}.`,
    dailyRun: (days) => `Ta série de défis en est à ${counted(days, DAY)}.`,
    visitRun: (days) => `Ça fait ${days} jours de suite que tu viens.`,
    fewestTurns: (turns, pairs) => `Ton record avec ${counted(pairs, PAIR)} est de ${counted(turns, TURN)}.`,
    journey: (finished, levels, stars) =>
      finished === 0
        ? `Le voyage compte ${levels} niveaux, et ils t'attendent tous.`
        : `Tu as terminé ${counted(finished, masculine('niveau', 'niveaux'))} du voyage sur ${levels}, avec ${counted(stars, STAR)}.`,
    pairsFound: (pairs) => `Tu as trouvé ${counted(pairs, PAIR)}.`,
    bests: (scores) =>
      say`Ton meilleur ${region.score} : ${list(scores.map(({ difficulty, score }) => `${score} ${PLACES[difficulty]}`))}.`,
    melee: (counts) =>
      say`En duel, tu as ${list(counts.map(([outcome, count]) => counted(count, OUTCOMES[outcome])))}.`,
    parties: (played) => `Tu as fait ${counted(played, GAME)} à plusieurs.`,
    lastDaily: (score) => `Le dernier t'a rapporté ${counted(score, POINT)}.`,
    supportCode: (code) => say`Ton code d'assistance est ${code} Il est aussi dans ton ${region.app} Alexa.`,
    supportCard: (code) => ({
      title: `Ton code d'assistance ${SKILL_NAME}`,
      text: `${code}\nDonne-le à l'éditeur pour obtenir une copie de tes données, ou les faire effacer. Ne le donne à personne d'autre.`,
    }),
    kept: "D'accord, je garde tout.",
    deleted: `Toutes tes données ${SKILL_NAME} sont effacées. Au revoir.`,
    deletionBegun:
      "Tes données ne sont plus dans le jeu, et j'effacerai ce qu'il en reste d'ici vingt-quatre heures. Au revoir.",
  },
  achievements: {
    none: 'Pas encore de trophée.',
    held: (count, points) => `Tu as ${counted(count, TROPHY)}, soit ${counted(points, POINT)}.`,
    named: { some: (names) => say`Notamment : ${list(names)}.`, rest: (names) => say`Tu as aussi ${list(names)}.` },
    left: (count) => `Encore ${counted(count, TROPHY)} à gagner.`,
    nearest: (goal) => say`Le plus proche, c'est ${goal}`,
    allHeld: 'Tu les as tous!',
    unavailable: "Ce trophée n'est pas disponible ici.",
    nextWin: 'Ta prochaine victoire le débloque.',
    progress: (count, target) => `Tu en es à ${count} sur ${target}.`,
  },
  review: {
    lastWon: (score) => `Tu as gagné ta dernière partie avec ${counted(score, POINT)}.`,
    lastCleared: (turns, stars) =>
      `Tu as fini ta dernière partie en ${counted(turns, TURN)}${stars === null ? '' : `, avec ${counted(stars, STAR)}`}.`,
    lastDecided: "Voici comment la dernière partie s'est terminée.",
    lastTimedOut: "Le temps t'a manqué à la dernière partie.",
    lastUnfinished: "Tu n'as pas fini ta dernière partie.",
    offer: 'Pour entendre tes oublis, dis « analyse ma partie ».',
    noGame: "Termine d'abord une partie, et je te dirai comment ça s'est passé.",
    scored: (score, turns, seconds) =>
      `Tu as marqué ${counted(score, POINT)} en ${counted(turns, TURN)}${seconds === null ? '' : `, et en ${duration(seconds)}`}.`,
    time: (seconds) => `Ta dernière partie a duré ${duration(seconds)}.`,
    untimed: "Ta dernière partie n'était pas chronométrée.",
    perfectMemory: (turns) =>
      `Avec une mémoire parfaite, il faut ${turns.toFixed(1).replace('.', ',')} coups en moyenne.`,
    slips: (count) => (count === 0 ? "Tu n'as fait aucun oubli." : `Tu as fait ${counted(count, SLIP)}.`),
    slip: {
      forgotTwin: (card) => say`Tu avais déjà entendu ${card.name} en ${cell(card.cell)}.`,
      flippedAgain: (card) => say`Tu savais déjà que ${cell(card.cell)}, c'était ${card.name}.`,
    },
  },
  leaderboards: {
    title: (contest) => `${capitalized(leaderboardName(contest))}.`,
    empty: (contest, mayEnter) =>
      `Il n'y a encore personne au ${leaderboardName(contest)}${mayEnter ? ' : une victoire, et tu prends la tête' : ''}.`,
    placing: (name, { place, score, turns, seconds }) =>
      `${capitalized(ordinal(place))} place, ${name} : ${counted(score, POINT)}, ${counted(turns, TURN)}, ${duration(seconds)}.`,
    ownBest: (own) => `Ton meilleur ${region.score} est ${own.best}, ${standing(own)}.`,
    rank: (contest, own) => `Tu es ${standing(own)} du ${leaderboardName(contest)}, avec ${counted(own.best, POINT)}.`,
    unranked(contest) {
      const how = isDifficulty(contest) ? 'gagne une partie classique chronométrée' : 'termine le défi du jour';
      return `Tu n'es pas encore au ${leaderboardName(contest)}. Pour y entrer, ${how}.`;
    },
    noRankToday: "Tu n'es pas au classement aujourd'hui, mais il y a un nouveau défi demain.",
    afterWin: (where, own) => `Tu es ${standing(own)} ${PLACES[where]}.`,
    count: {
      players: (contest, count) =>
        count === 0
          ? `Il n'y a personne au ${leaderboardName(contest)}.`
          : `Le ${leaderboardName(contest)} compte ${counted(count, feminine('personne'))}.`,
      wins: (contest, count) =>
        `Le ${leaderboardName(contest)} compte les victoires, pas les joueurs. Il y en a ${count === 1 ? 'une' : count}.`,
    },
    unknown:
      'Il y a quatre classements : facile, moyen, difficile, et celui du jour. Dis par exemple « classement difficile ».',
    down: "Désolée, je n'ai pas accès au classement pour le moment.",
    dailyHasItsOwn: 'Pour le défi, demande « le classement du jour ».',
  },
});
