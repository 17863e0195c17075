import type { Day } from '../engine/calendar.ts';
import type { Difficulty } from '../engine/game/difficulty.ts';
import { byDifficulty, DIFFICULTIES } from '../engine/game/difficulty.ts';
import type { Contest } from '../engine/game/result.ts';
import type { Account } from '../engine/player/account.ts';
import type { Finish, Headcount, Placing, Rank } from '../engine/player/leaderboard.ts';
import { bestIn, isDifficulty, TOP_LIST_LENGTH, withSharedPlaces } from '../engine/player/leaderboard.ts';
import type { PlayerView } from '../engine/player/player-view.ts';
import { topPage } from '../store/entries.ts';
import { StoreUnavailable } from '../store/errors.ts';
import { channelOf, leaderboardIdOf } from '../store/ids.ts';
import { entriesOf, leadersOf } from '../store/keys.ts';
import { hasLeaders } from '../store/leaders.ts';
import { displayNameOf, profilesOf } from '../store/profiles.ts';
import { censusOf, rankOfScore } from '../store/rank-counts.ts';
import { entryOf } from './filing.ts';
import type { Scope } from './service.ts';

// Of a board's entries, and then as many of its leaders.
const MOST_ENTRIES_READ = 200;

type Asker = Pick<PlayerView, 'lastResult'>;

/** Every win has a place of its own. */
export async function topOf(scope: Scope, contest: Contest, limit: number, asker?: Asker): Promise<Placing[]> {
  const wins = await bestWins(scope, contest, limit, asker, 'sk');
  return wins.map((win, index) => ({ ...win, place: index + 1 }));
}

/** For the ear: each player once, at their best, and equal scores share a place. */
export async function topPlayers(scope: Scope, contest: Contest, asker?: Asker): Promise<Placing[]> {
  return withSharedPlaces(await bestWins(scope, contest, TOP_LIST_LENGTH, asker, 'player'));
}

export async function rankIn({ table, playerId }: Scope, contest: Contest, account: Account): Promise<Rank> {
  const best = bestIn(account, contest);
  return best === null ? { kind: 'unranked' } : rankOfScore(table, leaderboardIdOf(channelOf(playerId), contest), best);
}

/** Players are counted where the top list holds them all, or each has one entry. Elsewhere only wins can be. */
export async function countIn(scope: Scope, contest: Contest, asker: Asker): Promise<Headcount> {
  const [top, { entries }] = await Promise.all([
    topPlayers(scope, contest, asker),
    censusOf(scope.table, leaderboardIdOf(channelOf(scope.playerId), contest), 0),
  ]);
  if (top.length < TOP_LIST_LENGTH) return { of: 'players', total: top.length };
  return { of: isDifficulty(contest) ? 'wins' : 'players', total: Math.max(entries, top.length) };
}

/** Where a score on a day's leaderboard stands. Null once that has expired. */
export async function finalPlace({ table, playerId }: Scope, day: Day, score: number): Promise<Finish | null> {
  const { above, entries } = await censusOf(table, leaderboardIdOf(channelOf(playerId), day), score);
  return entries > above ? { place: above + 1, finishers: entries } : null;
}

export async function classicRanks(scope: Scope, account: Account): Promise<Record<Difficulty, number | null>> {
  const ranks = await Promise.all(DIFFICULTIES.map((difficulty) => rankIn(scope, difficulty, account)));
  return byDifficulty((difficulty) => {
    const rank = ranks[DIFFICULTIES.indexOf(difficulty)];
    return rank?.kind === 'ranked' ? rank.place : null;
  });
}

/**
 * The first entry of each `identity`, under its player's current name. Those of deleted players are passed over.
 * Where the first entries are those of too few players, the list goes on among the leaders below them.
 */
async function bestWins(
  { table, playerId }: Scope,
  contest: Contest,
  limit: number,
  asker: Asker | undefined,
  identity: 'sk' | 'player',
): Promise<Omit<Placing, 'place'>[]> {
  const leaderboard = leaderboardIdOf(channelOf(playerId), contest);
  const ownWin = asker?.lastResult ? entryOf({ player: playerId, generation: '' }, asker.lastResult) : null;
  const firstPage = Math.min(2 * limit, MOST_ENTRIES_READ / 2);
  const ranges = identity === 'player' && hasLeaders(leaderboard) ? [entriesOf, leadersOf] : [entriesOf];
  const wins = new Map<string, Omit<Placing, 'place'>>();
  let after: string | undefined;
  for (const rangeOf of ranges) {
    for (const size of [firstPage, MOST_ENTRIES_READ - firstPage]) {
      const { entries, next } = await topPage(table, { ...rangeOf(leaderboard, after), limit: size }, ownWin);
      const profiles = await profilesOf(table, entries);
      for (const entry of entries) {
        const { score, turns, seconds, theme, achievedAt } = entry;
        const displayName = displayNameOf(entry, profiles);
        if (displayName && !wins.has(entry[identity]))
          wins.set(entry[identity], { displayName, score, turns, seconds, theme, achievedAt });
      }
      if (wins.size >= limit || next === null) return [...wins.values()].slice(0, limit);
      after = next;
    }
  }
  // No list is better than one that leaves players out.
  throw new StoreUnavailable(`The top of ${leaderboard} is hidden by deletions that are yet to be cleared up`);
}
