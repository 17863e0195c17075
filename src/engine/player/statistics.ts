import type { Step } from '../events.ts';
import { chain, step } from '../events.ts';
import type { Mode } from '../game/game.ts';
import { isWin } from '../game/game.ts';
import type { GameResult } from '../game/result.ts';
import { rankedWin, scoreOf } from '../game/result.ts';
import { THEME_IDS } from '../game/themes.ts';
import { required } from '../invariant.ts';
import type { Account, SideMode } from './account.ts';
import { unlockAchievements } from './achievements.ts';
import { countDaily } from './daily-run.ts';

type Bookkeeper = (account: Account, result: GameResult) => Step<Account>;

const BOOKKEEPERS: Readonly<Record<Mode, Bookkeeper>> = {
  CLASSIC: countClassic,
  MELEE: (account, result) => step(tally(account, 'MELEE', result)),
  PARTY: (account, result) => step(tally(account, 'PARTY', result)),
  TRIPLES: countTriples,
  DAILY: (account, result) => countDaily(tally(account, 'DAILY', result), result),
  PRACTICE: countPractice,
  JOURNEY: countLevel,
};

const QUICK_TURNS_A_PAIR = 1.5;

/** Counts an ended game in its own mode's statistics. */
export const countResult: Bookkeeper = (account, result) => BOOKKEEPERS[result.mode](account, result);

const beats = (score: number | null, best: number | null): boolean => score !== null && (best === null || score > best);

function countClassic(before: Account, result: GameResult): Step<Account> {
  const pairsFound = before.pairsFound + (result.found[0] ?? 0);
  const played = { ...before, gamesPlayed: before.gamesPlayed + 1, pairsFound };
  if (result.ending.kind !== 'won') return step({ ...played, winStreak: 0 });

  const sofar = before.classic[result.difficulty];
  const isBest = beats(rankedWin(result)?.score ?? null, sofar.best);
  const won: Account = {
    ...played,
    winStreak: before.winStreak + 1,
    longestWinStreak: Math.max(before.longestWinStreak, before.winStreak + 1),
    themesWon: THEME_IDS.filter((id) => id === result.theme || before.themesWon.includes(id)),
    quickest: quickestAfter(before, result),
    classic: {
      ...before.classic,
      [result.difficulty]: {
        wins: sofar.wins + 1,
        best: isBest ? result.ending.score : sofar.best,
        longestStreak: Math.max(sofar.longestStreak, result.longestStreak),
      },
    },
  };
  return chain(isBest ? step(won, { type: 'personalBest' }) : step(won), (next) => unlockAchievements(next, result));
}

function quickestAfter({ quickest, classic }: Account, result: GameResult): Account['quickest'] {
  const { difficulty, turns, seconds } = result;
  if (seconds === null) return quickest;
  const sofar = quickest[difficulty] ?? { seconds, turns, isPartial: classic[difficulty].best !== null };
  return {
    ...quickest,
    [difficulty]: { ...sofar, seconds: Math.min(sofar.seconds, seconds), turns: Math.min(sofar.turns, turns) },
  };
}

function countTriples(before: Account, result: GameResult): Step<Account> {
  const account = tally(before, 'TRIPLES', result);
  const score = scoreOf(result);
  if (!beats(score, account.triplesBests[result.difficulty])) return step(account);
  const triplesBests = { ...account.triplesBests, [result.difficulty]: score };
  return step({ ...account, triplesBests }, { type: 'personalBest' });
}

function countPractice(before: Account, result: GameResult): Step<Account> {
  const { groups: pairs, turns } = result;
  const played = { ...tally(before, 'PRACTICE', result), quickWins: null };
  if (!isWin(result.ending)) return step(played);

  const fewest = before.fewestTurns[pairs] ?? turns;
  const count = before.quickWins?.pairs === pairs ? before.quickWins.count + 1 : 1;
  const won: Account = {
    ...played,
    quickWins: turns <= QUICK_TURNS_A_PAIR * pairs ? { pairs, count } : null,
  };
  if (result.isHeardFirst) return step(won);
  const recorded = { ...won, fewestTurns: { ...before.fewestTurns, [pairs]: Math.min(fewest, turns) } };
  return turns < fewest ? step(recorded, { type: 'personalBest' }) : step(recorded);
}

function countLevel(before: Account, result: GameResult): Step<Account> {
  const { ending, level } = result;
  const account = tally(before, 'JOURNEY', result);
  if (ending.kind !== 'cleared') return step(account);
  const journey = [...account.journey];
  const index = required(level, 'level') - 1;
  journey[index] = Math.max(journey[index] ?? 0, required(ending.stars, 'stars'));
  return unlockAchievements({ ...account, journey }, result);
}

/** Counts a game as the first seat saw it. */
function tally(account: Account, mode: SideMode, { ending }: GameResult): Account {
  const winners = ending.kind === 'decided' ? ending.winners : isWin(ending) ? [0] : [];
  const { played, won, drawn } = account.tallies[mode];
  const counted = {
    played: played + 1,
    won: won + Number(winners.includes(0) && winners.length === 1),
    drawn: drawn + Number(winners.includes(0) && winners.length > 1),
  };
  return { ...account, tallies: { ...account.tallies, [mode]: counted } };
}
