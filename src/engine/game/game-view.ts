import type { Day } from '../calendar.ts';
import type { Layout } from './board.ts';
import { cellsHolding, cellsMarked, groupCount, groupsFound, markAt } from './board.ts';
import type { Cell } from './cell.ts';
import { cardCount } from './cell.ts';
import { secondsLeft } from './clock.ts';
import type { Difficulty } from './difficulty.ts';
import { DIFFICULTY_RULES } from './difficulty.ts';
import type {
  BarToCorrecting,
  Ending,
  Game,
  Hints,
  Mode,
  Opponent,
  OpponentStyle,
  Sighting,
  Standings,
} from './game.ts';
import { barToCorrecting, clockOf, hasCharge, hasFlips, isRelaxed, secondsPlayed, sightingAt } from './game.ts';
import { hintsLeft } from './hints.ts';
import { isScored } from './modes.ts';
import { runningScore } from './score.ts';
import { isStruggling } from './slips.ts';
import type { CardId, ThemeId } from './themes.ts';
import type { WordLanguages } from './words.ts';

interface HintsView {
  readonly used: number;
  /** Where they are unlimited, one for each group in play. */
  readonly left: number;
  readonly isUnlimited: boolean;
  /** The newest hint, while its cards are still in play. */
  readonly latest: { readonly card: CardId; readonly cells: readonly Cell[] } | null;
}

interface OpponentView {
  readonly style: OpponentStyle;
  readonly cardsKnown: number;
  readonly lastRun: readonly Sighting[];
  readonly charge: { readonly now: number; readonly full: number } | null;
}

/** All that a player may know of a game. */
export interface GameView extends Layout {
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  readonly theme: ThemeId;
  readonly languages: WordLanguages | null;
  readonly level: number | null;
  /** Whether cards go by their numbers, as in gentle play on a small board. */
  readonly isNumbered: boolean;
  readonly ending: Ending | null;
  readonly hidden: readonly Cell[];
  readonly untried: readonly Cell[];
  readonly faceUp: readonly Sighting[];
  readonly matched: readonly Sighting[];
  readonly lastMiss: readonly Sighting[];
  readonly lastFlips: readonly Sighting[];
  readonly lastTurn: readonly Sighting[];
  readonly hasFlips: boolean;
  readonly isHeardFirst: boolean;
  readonly barToCorrecting: BarToCorrecting;
  readonly groupsFound: number;
  readonly groupsLeft: number;
  readonly turns: number;
  readonly streak: number;
  readonly missesInARow: number;
  readonly isStruggling: boolean;
  readonly runningScore: number;
  readonly relaxed: boolean;
  readonly seconds: number | null;
  readonly secondsLeft: number | null;
  readonly hints: HintsView | null;
  readonly standings: Standings | null;
  readonly opponent: OpponentView | null;
  readonly day: Day | null;
}

export const MOST_NUMBERED_CARDS = 12;

/** The only way from a game to the outside, and so the only place that could give a hidden card away. */
export function viewGame(game: Game, isGentle = false): GameView {
  const { board, difficulty } = game;
  const show = (cell: Cell): Sighting => sightingAt(game, cell);
  const clock = clockOf(game);
  const found = groupsFound(board);
  return {
    mode: game.mode,
    difficulty,
    theme: game.theme,
    languages: game.languages,
    columns: board.columns,
    rows: board.rows,
    groupSize: board.groupSize,
    level: 'level' in game ? game.level : null,
    isNumbered: isGentle && cardCount(board) <= MOST_NUMBERED_CARDS,
    ending: game.ending,
    hidden: cellsMarked(board, 'unseen', 'seen').filter((cell) => !board.faceUp.includes(cell)),
    untried: cellsMarked(board, 'unseen'),
    faceUp: board.faceUp.map(show),
    matched: cellsMarked(board, 'matched').map(show),
    lastMiss: board.lastMiss.map(show),
    lastFlips: game.lastFlips.map(show),
    lastTurn: game.lastTurn.map(show),
    hasFlips: hasFlips(game),
    isHeardFirst: game.isHeardFirst,
    barToCorrecting: barToCorrecting(game),
    groupsFound: found,
    groupsLeft: groupCount(board) - found,
    turns: game.turns,
    streak: game.streak,
    missesInARow: game.missesInARow,
    isStruggling: isStruggling(game),
    runningScore: isScored(game) ? runningScore(difficulty, found, game.streak) : 0,
    relaxed: isRelaxed(game),
    seconds: secondsPlayed(game),
    secondsLeft: clock && secondsLeft(clock, difficulty),
    hints: 'hints' in game ? viewHints(game, game.hints) : null,
    standings: 'standings' in game ? game.standings : null,
    opponent: 'opponent' in game ? viewOpponent(game, game.opponent) : null,
    day: 'day' in game ? game.day : null,
  };
}

function viewHints({ board }: Game, hints: Hints): HintsView {
  const card = hints.given.at(-1);
  const cells = card === undefined ? [] : cellsHolding(board, card).filter((cell) => markAt(board, cell) !== 'matched');
  const latest = card !== undefined && cells.length > 0 ? { card, cells } : null;
  const left = hintsLeft(hints);
  return { used: hints.used, left: left ?? groupCount(board) - groupsFound(board), isUnlimited: left === null, latest };
}

function viewOpponent(game: Game, opponent: Opponent): OpponentView {
  const charge = hasCharge(opponent)
    ? { now: opponent.charge, full: DIFFICULTY_RULES[game.difficulty].fullCharge }
    : null;
  const lastRun = opponent.lastRun.map((cell) => sightingAt(game, cell));
  return { style: opponent.style, cardsKnown: opponent.memory.length, charge, lastRun };
}
