/** From as much of a game as the player named to the whole of it. */

import type { Day } from '../calendar.ts';
import type { GameRequest } from '../commands.ts';
import type { Refusal } from '../events.ts';
import type { Layout } from '../game/board.ts';
import { ALL_CELLS, cardCount, gridOf } from '../game/cell.ts';
import { DIFFICULTIES, DIFFICULTY_RULES } from '../game/difficulty.ts';
import type { Mode } from '../game/game.ts';
import { hasFlips, isRelaxed } from '../game/game.ts';
import { BELOW_EASY, difficultyOf, isSameGrid, layoutOf, layoutsOf, nearestLayout } from '../game/layouts.ts';
import type { Level } from '../game/levels.ts';
import { highestOpenLevel, LEVELS, nextLevel } from '../game/levels.ts';
import { isDaily, isFixed, isParty, MODE_TRAITS } from '../game/modes.ts';
import { mayBeRead } from '../game/reading.ts';
import { presentNames, presentSeats } from '../game/standings.ts';
import { PAIRS_OF_FIRST_WORDS, wordsLearnt } from './learning-words.ts';
import type { Player } from './player.ts';
import { hasPlayedDaily } from './player.ts';

/** A request with its mode and board settled. */
export interface Choice extends Pick<GameRequest, 'relaxed' | 'players' | 'names' | 'opponent' | 'heardFirst'> {
  readonly mode: Mode;
  readonly layout: Layout;
  readonly level?: Level;
  /** A size that stands for no difficulty was given the medium board. */
  readonly isOddSize?: boolean;
}

export function chooseGame(player: Player, said: GameRequest, today: Day): Choice | Refusal {
  const named = isOnlyASize(said) ? { ...said, grid: undefined, size: said.grid?.columns } : asFirstWords(player, said);
  const request = named.again || named.resize ? withTheRest(player, named, today) : named;
  const mode = namedMode(request) ?? unnamedMode(player, request);
  const board =
    MODE_TRAITS[mode].fixedBy === 'level' ? chooseLevel(player, request) : chooseBoard(player, mode, request);
  if ('reason' in board) return board;
  const { relaxed, names, players, opponent } = request;
  const choice = { mode, ...board, relaxed, names, players: names?.length ?? players, opponent };
  const sized = named.resize && !namesABoard(named) ? resize(choice, named.resize) : choice;
  if ('reason' in sized || !request.heardFirst) return sized;
  if (mayBeRead(sized.mode, sized.layout)) return { ...sized, heardFirst: true };
  // A reading that was only carried over from the last game lapses on a bigger board.
  return said.heardFirst ? { reason: 'cannotRead' } : sized;
}

/** "Ten by ten" is no board of any mode, and is neither odd nor too small, so it is a size that stands for no difficulty. */
function isOnlyASize({ grid }: GameRequest): boolean {
  return (
    grid !== undefined && grid.columns === grid.rows && grid.columns % 2 === 0 && cardCount(grid) > ALL_CELLS.length
  );
}

export function namesABoard({ difficulty, size, grid, pairs }: GameRequest): boolean {
  return (difficulty ?? size ?? grid ?? pairs) !== undefined;
}

export function namedMode({ mode, level, opponent, names, players }: GameRequest): Mode | undefined {
  if (mode) return mode;
  if (level !== undefined) return 'JOURNEY';
  if (opponent) return 'MELEE';
  return names || (players ?? 1) !== 1 ? 'PARTY' : undefined;
}

const needsTeaching = ({ heardFirst, theme }: GameRequest): boolean => Boolean(heardFirst) || theme === 'words';

/** A first game in a language is small and heard first, unless the request says otherwise. */
function asFirstWords({ account }: Player, request: GameRequest): GameRequest {
  const { language, heardFirst = true } = request;
  const isTaught = MODE_TRAITS[namedMode(request) ?? 'PRACTICE'].teaches;
  if (!language || !isTaught || wordsLearnt(account, language).length > 0) return request;
  return { ...request, heardFirst, ...(!namesABoard(request) && { pairs: PAIRS_OF_FIRST_WORDS }) };
}

function unnamedMode({ preferences }: Player, request: GameRequest): Mode {
  if (needsTeaching(request)) return 'PRACTICE';
  const { difficulty, grid, pairs } = request;
  const isClassicBoard = pairs === undefined && (!grid || layoutsOf('CLASSIC').some((one) => isSameGrid(one, grid)));
  return isClassicBoard && (difficulty || !preferences.gentle) ? 'CLASSIC' : 'PRACTICE';
}

type BoardChoice = Pick<Choice, 'layout' | 'level' | 'isOddSize'>;

function chooseLevel({ account: { journey } }: Player, request: GameRequest): BoardChoice | Refusal {
  const { level: asked = nextLevel(journey) } = request;
  const open = highestOpenLevel(journey);
  const level = LEVELS.find(({ id }) => id === asked && id <= open);
  if (!level) return { reason: 'levelLocked', level: asked, open };
  const isChanged = namesABoard(request) || (request.theme !== undefined && request.theme !== level.theme);
  return isChanged ? { reason: 'levelIsFixed' } : { layout: level.layout, level };
}

function chooseBoard(
  player: Player,
  mode: Mode,
  { difficulty, size, grid, pairs }: GameRequest,
): BoardChoice | Refusal {
  const layouts = layoutsOf(mode);
  const cards = grid ? cardCount(grid) : pairs === undefined ? null : pairs * layoutOf(mode, 'EASY').groupSize;
  if (cards !== null) {
    const nearest = nearestLayout(mode, cards);
    const isExact = grid ? isSameGrid(nearest, grid) : cardCount(nearest) === cards;
    return isExact ? { layout: nearest } : { reason: 'noSuchBoard', mode, nearest: gridOf(nearest) };
  }
  if (difficulty) return { layout: layoutOf(mode, difficulty) };
  if (size === undefined) return { layout: usualLayout(player, mode) };
  const square = layouts.find(({ columns, rows }) => columns === size && rows === size);
  const standsFor = DIFFICULTIES.find((one) => DIFFICULTY_RULES[one].size === size);
  return { layout: square ?? layoutOf(mode, standsFor ?? 'MEDIUM'), isOddSize: !standsFor };
}

function usualLayout({ preferences, gentlePairs }: Player, mode: Mode): Layout {
  const { boards, rivals } = MODE_TRAITS[mode];
  if (boards === 'any' && preferences.gentle) return nearestLayout(mode, 2 * gentlePairs);
  if (boards === 'any' && !rivals) return BELOW_EASY;
  return layoutOf(mode, isDaily({ mode }) ? 'EASY' : preferences.difficulty);
}

function resize(choice: Choice, way: 'easier' | 'harder'): Choice | Refusal {
  const { mode, layout } = choice;
  if (isFixed(choice)) return { reason: isDaily(choice) ? 'dailyIsFixed' : 'levelIsFixed' };
  const layouts = layoutsOf(mode);
  const next = layouts[layouts.findIndex((one) => isSameGrid(one, layout)) + (way === 'easier' ? -1 : 1)];
  if (next) return { ...choice, layout: next };
  if (way === 'harder') return { reason: 'hardestAlready' };
  return MODE_TRAITS[mode].isMain ? { mode: 'PRACTICE', layout: BELOW_EASY } : { reason: 'easiestAlready' };
}

/** Fills what was not named from the player's latest game. Its theme is left to the deal. */
function withTheRest(player: Player, named: GameRequest, today: Day): GameRequest {
  const { difficulty, grid, ...last } = likeTheLast(player, named, today);
  const mode = namedMode(named) ?? modeAfter(last, named);
  if (mode !== last.mode) {
    const kept = grid && isParty(last) ? difficultyOf('PARTY', grid) : difficulty;
    return isFixed({ mode }) || namesABoard(named) ? named : { ...named, difficulty: kept };
  }
  const isBoardOpen = mode && !named.mode && isWishForPractice(mode, named);
  const keepsNames = named.players === undefined || named.players === last.players;
  return {
    ...named,
    ...(namesABoard(named) ? {} : { difficulty, grid }),
    mode: isBoardOpen ? undefined : mode,
    level: named.level ?? last.level,
    relaxed: named.relaxed ?? last.relaxed,
    heardFirst: named.heardFirst ?? last.heardFirst,
    opponent: named.opponent ?? last.opponent,
    players: named.players ?? last.players,
    names: named.names ?? (keepsNames ? last.names : undefined),
  };
}

/** The last game's mode, unless it cannot give what is asked for. */
function modeAfter(last: GameRequest, named: GameRequest): Mode | undefined {
  const isNowAlone = named.players === 1 && last.players !== undefined;
  if (!needsTeaching(named)) return isNowAlone ? 'CLASSIC' : last.mode;
  return last.mode && MODE_TRAITS[last.mode].teaches && !isNowAlone ? last.mode : 'PRACTICE';
}

/** Someone who plays alone, and names a board that their last mode may not have, is not held to that mode. */
function isWishForPractice(last: Mode, { grid, pairs }: GameRequest): boolean {
  const { boards, rivals } = MODE_TRAITS[last];
  return !rivals && boards !== 'any' && (pairs !== undefined || (grid !== undefined && boards === 'squares'));
}

/** A level and a daily challenge are fixed, so a change to one is a change to the free game that is most like it. */
function likeTheLast(player: Player, named: GameRequest, today: Day): GameRequest {
  const { game } = player;
  if (!game) return {};
  const { mode, difficulty, board } = game;
  const isChanged = namesABoard(named) || named.theme !== undefined || named.resize !== undefined;
  if ('day' in game) {
    if (isChanged || named.relaxed) return { mode: 'CLASSIC', difficulty };
    return hasPlayedDaily(player, today) || (game.day === today && hasFlips(game)) ? {} : { mode };
  }
  if ('level' in game) {
    if (!isChanged) return { mode, level: game.level };
    return board.groupSize === 3 ? { mode: 'TRIPLES', difficulty } : { mode: 'PRACTICE', grid: gridOf(board) };
  }
  const same =
    MODE_TRAITS[mode].boards === 'any'
      ? { mode, grid: gridOf(board), heardFirst: game.isHeardFirst }
      : { mode, difficulty };
  if ('opponent' in game) return { ...same, players: 2, opponent: game.opponent.style };
  if ('standings' in game)
    return { ...same, players: presentSeats(game.standings).length, names: presentNames(game.standings) ?? undefined };
  return { ...same, relaxed: isRelaxed(game) };
}
