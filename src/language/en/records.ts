import type { Contest } from '../../engine/game/result.ts';
import { isDifficulty } from '../../engine/player/leaderboard.ts';
import type { Outcome, OwnRank, RecordSentences } from '../sentences/records.ts';
import { capitalized, cell, say } from '../speech.ts';
import { counted, countedOrNo, difficultyName, duration, list, ordinal, starsInWords } from './grammar.ts';

const GAMES = { CLASSIC: 'classic game', TRIPLES: 'triples game', DAILY: 'daily challenge', PRACTICE: 'practice game' };
const PLACES = {
  EASY: 'on easy',
  MEDIUM: 'on medium',
  HARD: 'on hard',
  today: 'in the challenge so far',
  earlier: "in that day's challenge",
};
const OUTCOMES: Record<Outcome, [string, string]> = {
  won: ['win', 'wins'],
  lost: ['loss', 'losses'],
  drawn: ['draw', 'draws'],
};

const bonusHints = (credits: number): string => counted(credits, 'bonus hint');

const leaderboardName = (contest: Contest): string =>
  isDifficulty(contest) ? `the ${difficultyName(contest)} leaderboard` : "today's leaderboard";

const standing = (own: OwnRank): string =>
  own.kind === 'ranked' ? `ranked ${ordinal(own.place)}` : `outside the top ${own.top}`;

export const RECORD_SENTENCES: RecordSentences = {
  account: {
    firstReward: (credits) => `Today's visit earns you ${bonusHints(credits)}: an extra, for when you're stuck.`,
    reward: (credits) => [
      `Today's visit earns you ${bonusHints(credits)}.`,
      `Here's ${bonusHints(credits)} for today.`,
    ],
    rewardForRun: (credits, days) => [
      `That's ${days} days in a row, so you get ${bonusHints(credits)}.`,
      `Your ${ordinal(days)} visit in a row earns ${bonusHints(credits)}.`,
      `You get ${bonusHints(credits)}, for coming ${days} days running.`,
    ],
    name: (name) => `You play as ${name}.`,
    renamed: (name) => `From now on, you're ${name}.`,
    noGames: "You haven't finished a game yet.",
    credits: (credits) => `You have ${bonusHints(credits)} saved.`,
    wins: {
      none: (played, mode) => `You've played ${counted(played, GAMES[mode])}, with no win yet.`,
      some: (played, mode, won) => `You've won ${won} of ${counted(played, GAMES[mode])}.`,
      all: (played, mode) => `You've won ${counted(played, GAMES[mode])} and lost none.`,
    },
    played: (games) => `Yes, you've played ${counted(games, 'game')}.`,
    winRate: (percent) => `That's ${percent} percent.`,
    onBestRun: (wins) => `You're on your best run, ${wins} wins.`,
    run: (wins) => `You've won the last ${wins}.`,
    bestRun: (wins) => `Your best run is ${wins} wins.`,
    winStreak: (wins) =>
      wins === 0 ? 'You have no winning streak just now.' : `Your winning streak is ${counted(wins, 'game')}.`,
    dailyRun: (days) => `Your run of daily challenges is ${counted(days, 'day')}.`,
    visitRun: (days) => `You've visited ${days} days in a row.`,
    fewestTurns: (turns, pairs) => `Your best with ${pairs} pairs is ${counted(turns, 'turn')}.`,
    journey: (finished, levels, stars) =>
      finished === 0
        ? `The journey has ${levels} levels, all still ahead of you.`
        : `You've finished ${finished} of the journey's ${levels} levels, with ${counted(stars, 'star')}.`,
    pairsFound: (pairs) => `You've found ${counted(pairs, 'pair')}.`,
    bests: (scores) =>
      say`Your best is ${list(scores.map(({ difficulty, score }) => `${score} on ${difficultyName(difficulty)}`))}.`,
    melee: (counts) =>
      say`In Melee you have ${list(counts.map(([outcome, count]) => counted(count, ...OUTCOMES[outcome])))}.`,
    parties: (played) => `You've played ${counted(played, 'party game')}.`,
    lastDaily: (score) => `The last scored ${score}.`,
    supportCode: (code) => say`Your support code is ${code} It's in your Alexa app too.`,
    supportCard: (code) => ({
      title: 'Your Flip Match support code',
      text: `${code}\nGive it to the publisher to get a copy of your data, or to have it erased. Tell nobody else.`,
    }),
    kept: "Okay, I've kept everything.",
    deleted: 'All your Flip Match data is deleted. Goodbye.',
    deletionBegun: "Your data is gone from the game, and I'll clear away what's left of it within a day. Goodbye.",
  },
  achievements: {
    none: 'No achievements yet.',
    held: (count, points) => `You have ${counted(count, 'achievement')}, worth ${points} points.`,
    named: { some: (names) => say`Among them: ${list(names)}.`, rest: (names) => say`You also have ${list(names)}.` },
    left: (count) => `${counted(count, 'achievement')} to go.`,
    nearest: (goal) => say`Nearest is ${goal}`,
    allHeld: "That's all of them!",
    unavailable: "That achievement isn't available here.",
    nextWin: 'Your next win unlocks it.',
    progress: (count, target) => `You're at ${count} of ${target}.`,
  },
  review: {
    lastWon: (score) => `You won your last game with ${counted(score, 'point')}.`,
    lastCleared: (turns, stars) =>
      `You finished your last game in ${counted(turns, 'turn')}${stars === null ? '' : `, with ${starsInWords(stars)}`}.`,
    lastDecided: 'Here is how the last game ended.',
    lastTimedOut: 'Time ran out on your last game.',
    lastUnfinished: "You didn't finish your last game.",
    offer: 'To hear your slips, ask how did I do.',
    noGame: "Finish a game first, and I'll tell you how it went.",
    scored: (score, turns, seconds) =>
      `You scored ${score} in ${counted(turns, 'turn')}${seconds === null ? '' : ` and ${duration(seconds)}`}.`,
    time: (seconds) => `Your last game took ${duration(seconds)}.`,
    untimed: 'Your last game had no clock.',
    perfectMemory: (turns) => `Perfect memory averages ${turns.toFixed(1)} turns.`,
    slips: (count) => `You made ${countedOrNo(count, 'slip')}.`,
    slip: {
      forgotTwin: (card) => say`You had seen the other ${card.name} at ${cell(card.cell)}.`,
      flippedAgain: (card) => say`You had already seen that ${cell(card.cell)} was ${card.name}.`,
    },
  },
  leaderboards: {
    title: (contest) => `${capitalized(leaderboardName(contest))}.`,
    empty: (contest, mayEnter) =>
      `Nobody is on ${leaderboardName(contest)} yet${mayEnter ? ', so a win puts you first' : ''}.`,
    placing: (name, { place, score, turns, seconds }) =>
      `${ordinal(place)}, ${name}: ${counted(score, 'point')}, ${counted(turns, 'turn')}, ${duration(seconds)}.`,
    ownBest: (own) => `Your best is ${own.best}, ${standing(own)}.`,
    rank: (contest, own) =>
      `You're ${standing(own)} on ${leaderboardName(contest)}, with ${counted(own.best, 'point')}.`,
    unranked(contest) {
      const how = isDifficulty(contest) ? 'Win a classic game there, not a relaxed one,' : 'Finish the daily challenge';
      return `You have no rank on ${leaderboardName(contest)} yet. ${how} to get one.`;
    },
    noRankToday: "You have no rank today, but there's a new challenge tomorrow.",
    afterWin: (where, own) => `You're ${standing(own)} ${PLACES[where]}.`,
    count: {
      players: (contest, count) => `${capitalized(leaderboardName(contest))} has ${countedOrNo(count, 'player')}.`,
      wins: (contest, count) => `${capitalized(leaderboardName(contest))} counts wins, not players, and has ${count}.`,
    },
    unknown: "The leaderboards are easy, medium, hard and today's. Say, for example, hard leaderboard.",
    down: "Sorry, I can't reach the leaderboard just now.",
    dailyHasItsOwn: "For the challenge, ask for today's leaderboard.",
  },
};
