import { isDeepStrictEqual } from 'node:util';
import type { Command, Visit } from '../engine/commands.ts';
import { decide } from '../engine/decide.ts';
import type { GameEvent, Step } from '../engine/events.ts';
import { changeClock, clockOf } from '../engine/game/game.ts';
import { DAILY_KINDS, dealDaily, PLAIN_WEEK } from '../engine/game/week.ts';
import { arrive } from '../engine/player/arrival.ts';
import { claimDaily } from '../engine/player/household.ts';
import type { News } from '../engine/player/news.ts';
import type { Delivery, Player } from '../engine/player/player.ts';
import { afterReply, dailyBegun, isClockRunning, todayFor } from '../engine/player/player.ts';
import type { PlayerView } from '../engine/player/player-view.ts';
import { viewPlayer } from '../engine/player/player-view.ts';
import { needsDailyDeal } from '../engine/player/start.ts';
import { dailyDealFor } from '../store/daily-deals.ts';
import { noteDamage } from '../store/errors.ts';
import { channelOf, newGameId, shortHash } from '../store/ids.ts';
import type { PlayerFile } from '../store/players.ts';
import { backOff } from '../store/retry.ts';
import { FIRST_FILING_MS, tryFiling } from './filing.ts';
import { changeHousehold } from './households.ts';
import { gamesBetween } from './metrics.ts';
import { newsFor } from './news.ts';
import { openFile, saveFile } from './player-file.ts';
import type { Scope } from './service.ts';

/** A command, and how to answer once the engine has decided it. */
export interface Order<Reply> {
  readonly command: Command;
  readonly present: (
    events: readonly GameEvent[],
    view: PlayerView,
    news: News | null,
  ) => Delivery & { readonly reply: Reply };
}

export interface Action<Reply> {
  readonly visit: Visit;
  /** Null for a request that does no harm when repeated. */
  readonly requestId: string | null;
  /** It changed something outside the player's item, so its id is saved even if the player is as before. */
  readonly mustBeRemembered?: boolean;
  /** A day's news is looked up before the reply is worded, since a clock has to allow for it. */
  readonly tellsNews?: boolean;
  /** Given the player as they stand. It changes nothing, nor does what it returns: both run again after a conflict. */
  readonly choose: (view: PlayerView) => Order<Reply> | Promise<Order<Reply>>;
}

export interface Acted<Reply> {
  readonly reply: Reply;
  readonly events: readonly GameEvent[];
  readonly view: PlayerView;
  /** Whether it is worth asking for their place in a club. */
  readonly isInClub: boolean;
  /** Of the life that was acted on. Null if there is none yet. */
  readonly generation: string | null;
}

const REQUESTS_REMEMBERED = 8;

const requestHash = (requestId: string): string => shortHash(requestId, 8);

/** Load, decide, word, write. A conflict goes round again, until the scope's deadline throws. */
export async function act<Reply>(scope: Scope, action: Action<Reply>): Promise<Acted<Reply>> {
  const { visit } = action;
  const request = action.requestId === null ? null : requestHash(action.requestId);
  for (const pause = backOff(); ; await pause()) {
    const open = await openFile(scope);
    const { file, saved } = open;
    const { command, present } = await action.choose(viewPlayer(file.player, visit));
    const replayed = eventsOfRepeat(file, request);
    const { state, events } = replayed
      ? { state: file.player, events: replayed }
      : await decideFor(scope, file.player, command, visit);

    const view = viewPlayer(state, visit);
    const news = action.tellsNews ? await newsFor(scope, events, view.today, file.club !== null) : null;
    const { reply, ...delivery } = present(events, view, news);
    const delivered = afterReply(state, delivery);

    const acted = { reply, events, view, isInClub: file.club !== null, generation: saved?.generation ?? null };
    if (replayed || !(action.mustBeRemembered || needsSaving(scope, file.player, delivered))) {
      if (saved) await tryFiling(scope, saved);
      return acted;
    }
    const written = await saveFile(scope, open, nextFile(file, delivered, request, events));
    if (!written) continue;
    scope.games.push(...gamesBetween(file.player, delivered));
    await tryFiling(scope, written, written.unfiled.length > file.unfiled.length ? FIRST_FILING_MS : undefined);
    return { ...acted, generation: written.generation };
  }
}

/** Whether a request was handled before, and if so whether others have been since. */
export async function repeatOf(scope: Scope, requestId: string | null): Promise<'newest' | 'older' | null> {
  const at = requestId === null ? -1 : (await openFile(scope)).file.requests.indexOf(requestHash(requestId));
  return at < 0 ? null : at === 0 ? 'newest' : 'older';
}

/**
 * For work outside the engine, which may be done twice running but not again after later requests: a late repeat of
 * "leave" must not leave the next club. Null for such a repeat.
 */
export async function unlessOvertaken<T>(
  scope: Scope,
  requestId: string | null,
  work: () => Promise<T>,
): Promise<T | null> {
  if (requestId === null) return work();
  const request = requestHash(requestId);
  if ((await repeatOf(scope, requestId)) === 'older') return null;
  const result = await work();
  for (const pause = backOff(); ; await pause()) {
    const open = await openFile(scope);
    const { file } = open;
    if (file.requests.includes(request) || (await saveFile(scope, open, nextFile(file, file.player, request, []))))
      return result;
  }
}

/** Fetches what only the daily challenge needs: the day's board as it starts, and at its first card whether the house has heard it. */
async function decideFor(scope: Scope, player: Player, command: Command, visit: Visit): Promise<Step<Player>> {
  const { table, playerId, dealer, random } = scope;
  const channel = channelOf(playerId);
  const today = command.type === 'start' ? todayFor(arrive(player, visit).state, visit.now) : null;
  const week = channel === 'voice' ? DAILY_KINDS : PLAIN_WEEK;
  const isDealt = today !== null && needsDailyDeal(player, command, today);
  const dailyDeal = isDealt ? await dailyDealFor(table, channel, today, () => dealDaily(dealer, today, week)) : null;
  const context = { ...visit, random, dealer, dailyDeal, newGameId: newGameId() };

  const asFirst = decide(player, command, context);
  const day = channel === 'voice' ? dailyBegun(player, asFirst.state) : null;
  if (day === null) return asFirst;
  const claim = changeHousehold(scope, (household) => claimDaily(household, scope.berth, day));
  const isFirstDaily = (await claim.catch((error) => noteDamage(scope.damage, error))) ?? true;
  return isFirstDaily ? asFirst : decide(player, command, { ...context, isFirstDaily });
}

/** By voice a running clock must note each reply's length. Over HTTP it is a wall clock, which can be read again later. */
function needsSaving({ playerId }: Scope, before: Player, after: Player): boolean {
  if (channelOf(playerId) === 'voice') return isClockRunning(after) || !isDeepStrictEqual(after, before);
  const clock = before.game && clockOf(before.game);
  const game = after.game && clock ? changeClock(after.game, () => clock) : after.game;
  return !isDeepStrictEqual({ ...after, game }, before);
}

/** A repeat of the newest request is told what that one did. An older one gets the present state. */
function eventsOfRepeat({ requests, events }: PlayerFile, request: string | null): readonly GameEvent[] | null {
  if (request === null || !requests.includes(request)) return null;
  return requests[0] === request ? events : [{ type: 'alreadyApplied' }];
}

function nextFile(file: PlayerFile, player: Player, request: string | null, events: readonly GameEvent[]): PlayerFile {
  const ended = player.lastResult && player.lastResult !== file.player.lastResult ? [player.lastResult] : [];
  const memory =
    request === null ? {} : { requests: [request, ...file.requests].slice(0, REQUESTS_REMEMBERED), events };
  return { ...file, ...memory, player, unfiled: [...file.unfiled, ...ended] };
}
