/** What format 1 held, as format 2 would have held it. Frozen, like both of them. */

import type { Format1 } from './format-1.ts';
import type { Format2 } from './format-2.ts';
import { ACHIEVEMENT_KEYS } from './format-2.ts';

type OldPlayer = Format1<'player'>['player'];
type OldGame = NonNullable<OldPlayer['game']>;
type OldResult = Format1<'record'>['result'];

type Player = Format2<'player'>['player'];
type Game = NonNullable<Player['game']>;
type Result = Format2<'record'>['result'];
type Events = Format2<'player'>['events'];

/** Rosters and clubs began with format 2. */
export type FirstKind = 'player' | 'erasureMarker' | 'record' | 'entry' | 'block' | 'pruning' | 'dailyDeal';

export const TO_FORMAT_2: { readonly [K in FirstKind]: (old: Format1<K>) => Format2<K> } = {
  player: (old) => {
    const player = playerOf(old.player);
    const events = eventsOf(old.events, player.game);
    return { ...old, generation: '', club: null, player, events, unfiled: old.unfiled.map(resultOf) };
  },
  erasureMarker: (old) => ({ ...old, club: null }),
  record: ({ result, entry }) => ({
    result: resultOf(result),
    entry: entry && { leaderboard: entry.board, sk: entry.sk },
  }),
  entry: (old) => ({ ...old, generation: '' }),
  block: (old) => ({ ...old, stepped: {} }),
  pruning: (old) => old,
  dailyDeal: (old) => old,
};

function playerOf({ game, lastResult, account, preferences, ...player }: OldPlayer): Player {
  const { lastDaily } = account;
  const finished = lastDaily && lastDaily.score !== null ? { day: lastDaily.day, score: lastDaily.score } : null;
  const unplayed = { played: 0, won: 0, drawn: 0 };
  return {
    ...player,
    account: {
      ...account,
      tallies: { ...account.tallies, PRACTICE: unplayed, JOURNEY: unplayed },
      // No run was kept, but a finished challenge is a run of one.
      dailyRun: finished && { length: 1, lastDay: finished.day },
      brokenRun: null,
      longestDailyRun: finished ? 1 : 0,
      unplaced: finished ? [finished] : [],
      journey: [],
      fewestTurns: {},
      quickWins: null,
    },
    preferences: { ...preferences, difficulty: 'EASY', speed: 0, gentle: false },
    game: game && gameOf(game),
    lastResult: lastResult && resultOf(lastResult),
    gentlePairs: 3,
    told: ['name'],
    provisional: { visitAt: null, dailyAt: null },
  };
}

function layoutOf(mode: OldResult['mode'], difficulty: OldResult['difficulty']): Result['layout'] {
  const size = { EASY: 4, MEDIUM: 6, HARD: 8 }[difficulty];
  if (mode !== 'TRIPLES') return { columns: size, rows: size, groupSize: 2 };
  return { columns: Math.min(size, 6), rows: { EASY: 3, MEDIUM: 4, HARD: 6 }[difficulty], groupSize: 3 };
}

function gameOf({ parts, board, ...game }: OldGame): Game {
  const slipsBefore = 'slips' in parts ? parts.slips.count : 0;
  return {
    ...game,
    board: { ...layoutOf(parts.mode, game.difficulty), ...board },
    missesInARow: 0,
    turn: board.faceUp.length > 0 ? { streakBefore: game.streak, slipsBefore, fresh: [] } : null,
    parts: partsOf(parts),
  };
}

function partsOf(parts: OldGame['parts']): Game['parts'] {
  if (parts.mode === 'DAILY') return { ...parts, isOverheard: false, slips: slipsOf(parts.slips) };
  if ('standings' in parts) {
    const wins = parts.standings.pairs.map(() => 0);
    return { ...parts, standings: { ...parts.standings, starter: 0, wins, names: null } };
  }
  const hints = { ...parts.hints, used: parts.hints.given.length };
  return parts.mode === 'CLASSIC' ? { ...parts, hints, slips: slipsOf(parts.slips) } : { ...parts, hints };
}

function slipsOf({ count, earliest }: NonNullable<OldResult['slips']>): NonNullable<Result['slips']> {
  return { count, earliest: earliest.map((slip) => ({ ...slip, face: 0 })) };
}

function resultOf(result: OldResult): Result {
  const slips = result.slips && slipsOf(result.slips);
  return { ...result, layout: layoutOf(result.mode, result.difficulty), level: null, slips, isOverheard: false };
}

/** Events named their cards in English. The board, which is of the same request, has their ids. */
function eventsOf(events: Format1<'player'>['events'], game: Game | null): Events {
  const cardIn = (cell: string): number => {
    const card = game?.board.cards[(Number(cell[1]) - 1) * game.board.columns + 'ABCDEFGH'.indexOf(cell.charAt(0))];
    if (card === undefined) throw new Error('An event names a cell that has no card');
    return card;
  };
  return events.flatMap((event): Events => {
    switch (event.type) {
      case 'cardFlipped':
        return [{ type: event.type, seat: event.seat, cell: event.cell, card: cardIn(event.cell) }];
      case 'hintGiven':
        return [{ type: event.type, cells: event.cells, card: cardIn(event.cells[0]) }];
      case 'achievementUnlocked':
        return ACHIEVEMENT_KEYS.filter((key) => key === event.key).map((key) => ({ type: event.type, key }));
      case 'notUnderstood':
        return [];
      default:
        return [event];
    }
  });
}
