/** Starting a game: what may refuse it, what it replaces, and the deal. */

import type { Day } from '../calendar.ts';
import type { Command, Context, GameRequest, Guard } from '../commands.ts';
import type { Refusal, StartNote, Step } from '../events.ts';
import { chain, refuse, step } from '../events.ts';
import type { Layout } from '../game/board.ts';
import { groupCount, layBoard } from '../game/board.ts';
import { gridOf } from '../game/cell.ts';
import type { Game, Mode } from '../game/game.ts';
import { hasFlips, isUntouched } from '../game/game.ts';
import { difficultyOf, layoutsOf } from '../game/layouts.ts';
import { isDaily, isParty, MODE_TRAITS } from '../game/modes.ts';
import { newGame } from '../game/new-game.ts';
import { readCards } from '../game/reading.ts';
import { endGame } from '../game/result.ts';
import { changeSeat } from '../game/seats.ts';
import type { Theme } from '../game/themes.ts';
import { DEFAULT_THEME, themeById } from '../game/themes.ts';
import { CHALLENGES } from '../game/week.ts';
import type { WordDeck } from '../game/words.ts';
import { required } from '../invariant.ts';
import type { Choice } from './choice.ts';
import { chooseGame } from './choice.ts';
import { tidyName } from './given-name.ts';
import { wordsToDeal } from './learning-words.ts';
import { seatParty } from './party.ts';
import type { Player } from './player.ts';
import { activeGame, attemptDay, hasPlayedDaily, inGame, todayFor } from './player.ts';
import { knownTheme, offerOrRefuse, playableThemes } from './premium.ts';

type Start = Extract<Command, { type: 'start' }>;

export function startGame(player: Player, start: Start, context: Context): Step<Player> {
  const { request, guard, words } = start;
  const today = todayFor(player, context.now);
  const choice = chooseGame(player, request, today);
  if ('reason' in choice) return refuse(player, isDaily(request) ? { reason: 'dailyIsFixed' } : choice);
  const refusal = refusalOfParty(choice) ?? refusalOfDaily(player, request, choice, today);
  if (refusal) return refuse(player, refusal);
  if (isDaily(choice) && (attemptDay(player) ?? '') >= today) return step(player, { type: 'dailyResumed' });

  const named = knownTheme(request.theme ?? null, context.premium);
  const keepsTheme = request.theme === undefined && (request.again || request.resize);
  const wanted = keepsTheme ? player.namedTheme : (named?.id ?? null);
  const lack = wanted === 'words' ? refusalOfWords(choice, words) : null;
  // Words that were only carried over lapse in a game that cannot have them.
  if (lack && (named || lack.reason === 'noSuchBoard')) return refuse(player, lack);
  if (named && !suits(named, choice.layout)) return refuse(player, { reason: 'themeNeedsPairs' });
  if (named && !playableThemes(player, context.premium).includes(named)) return offerOrRefuse(player, named, context);
  const active = activeGame(player);
  if (active && isGuarded(active, choice.mode, guard)) return refuse(player, { reason: 'gameInProgress' });

  const namedTheme = lack ? null : wanted;
  return chain(
    inGame(player, context.now, (game) =>
      isUntouched(game) ? step(game) : endGame(game, { kind: 'abandoned', reason: 'replaced' }),
    ),
    (next) => deal({ ...next, namedTheme }, start, choice, context),
  );
}

export function needsDailyDeal(player: Player, command: Command, today: Day): boolean {
  if (command.type !== 'start' || hasPlayedDaily(player, today)) return false;
  const choice = chooseGame(player, command.request, today);
  return !('reason' in choice) && isDaily(choice);
}

function refusalOfParty({ mode, players, names }: Choice): Refusal | null {
  if (players === undefined) return null;
  const { least, most } = MODE_TRAITS[mode].players;
  if (players < least || players > most) return { reason: isParty({ mode }) ? 'partySize' : 'notForParties' };
  return names?.some((name) => name !== '' && tidyName(name) === null) ? { reason: 'nameTooLong' } : null;
}

function refusalOfDaily(player: Player, { theme }: GameRequest, choice: Choice, today: Day): Refusal | null {
  const { mode, layout, relaxed } = choice;
  if (!isDaily(choice)) return null;
  if (difficultyOf(mode, layout) !== 'EASY' || theme !== undefined || relaxed) return { reason: 'dailyIsFixed' };
  return hasPlayedDaily(player, today) ? { reason: 'dailyPlayed' } : null;
}

/** Two languages that are close kin may have too few different words for a big board. */
function refusalOfWords({ mode, layout }: Choice, words: WordDeck | undefined): Refusal | null {
  if (!MODE_TRAITS[mode].teaches) return { reason: 'wordsNeedPractice' };
  const nearest = words && layoutsOf(mode).findLast((one) => groupCount(one) <= words.cards.length);
  if (!nearest) return { reason: 'noSuchLanguage' };
  return groupCount(layout) > groupCount(nearest) ? { reason: 'noSuchBoard', mode, nearest: gridOf(nearest) } : null;
}

function isGuarded(active: Game, mode: Mode, guard: Guard): boolean {
  if (guard === 'any' || guard === 'none') return guard === 'any';
  // Whoever asks for the journey or the challenge in the middle of one may only mean to go on with it.
  return hasFlips(active) && (guard === 'flipped' || active.mode !== mode || 'day' in active || 'level' in active);
}

const suits = (theme: Theme, { groupSize }: Layout): boolean => groupSize === 2 || theme.kind === 'plain';

function deal(player: Player, { request, words }: Start, choice: Choice, context: Context): Step<Player> {
  const { mode, level } = choice;
  const { now } = context;
  const daily = isDaily(choice) ? required(context.dailyDeal, "today's deal") : null;
  const { layout, isHeardFirst } = daily ? CHALLENGES[daily.kind] : { ...choice, isHeardFirst: choice.heardFirst };
  const fixed = daily?.theme ?? level?.theme;
  const { theme, hasLapsed } = fixed
    ? { theme: themeById(fixed), hasLapsed: false }
    : chooseTheme(player, layout, context);

  const deck = theme.kind === 'words' ? required(words, 'words') : null;
  const dealtFrom = deck ? wordsToDeal(player.account, deck, groupCount(layout), context.random) : theme;

  const notes: StartNote[] = [];
  if (activeGame(player)) notes.push('replacedUntouched');
  if (choice.isOddSize) notes.push('oddSize');
  if (request.theme !== undefined && player.namedTheme === null) notes.push('unknownTheme');
  else if (hasLapsed) notes.push('themeLapsed');

  const day = todayFor(player, now);
  const game = newGame({
    id: context.newGameId,
    mode,
    // Every kind of challenge has the easy game's clock and scoring.
    difficulty: daily ? 'EASY' : difficultyOf(mode, layout),
    theme: theme.id,
    languages: deck?.languages ?? null,
    board: layBoard(layout, daily?.cards ?? context.dealer(dealtFrom, layout)),
    level: level?.id ?? null,
    relaxed: choice.relaxed ?? false,
    party: seatParty(player.game, choice, Boolean(request.again || request.resize)),
    opponent: choice.opponent ?? 'ALEXA',
    hintCredits: player.account.hintCredits,
    day,
    // Format 2 could date an attempt again, and so bring a player back to a board on which they already stand.
    isOverheard: player.account.unplaced.some((entry) => entry.day === day),
    now,
  });
  const { starter } = request;
  return chain(
    step<Player>(withNewGame(player, game), { type: 'gameStarted', notes }),
    (next) => (isHeardFirst ? inGame(next, now, readCards) : step(next)),
    (next) =>
      starter !== undefined && 'standings' in game
        ? inGame(next, now, (dealt) => changeSeat(dealt, 'start', starter, context.random))
        : step(next),
  );
}

function withNewGame(before: Player, game: Game): Player {
  const player = { ...before, game };
  const { isMain, promotion } = MODE_TRAITS[game.mode];
  if (isMain) return { ...player, lastDifficulty: game.difficulty };
  return promotion === 'bigger' && player.preferences.gentle
    ? { ...player, gentlePairs: groupCount(game.board) }
    : player;
}

/** The theme named, or else the preferred one, or else the default. */
function chooseTheme(player: Player, layout: Layout, { premium }: Context): { theme: Theme; hasLapsed: boolean } {
  const playable = playableThemes(player, premium);
  const preferred = themeById(player.preferences.theme);
  const wanted = player.namedTheme ? themeById(player.namedTheme) : preferred;
  const theme = [wanted, preferred].find((one) => playable.includes(one) && suits(one, layout)) ?? DEFAULT_THEME;
  return { theme, hasLapsed: !playable.includes(wanted) };
}
