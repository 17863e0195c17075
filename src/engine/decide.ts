import type { Command, Context, Visit } from './commands.ts';
import { payDailyReward } from './daily-reward.ts';
import { generateName } from './display-name.ts';
import { clockOf, type Game } from './game.ts';
import type { Doubt } from './hearing/doubt.ts';
import { settle } from './hearing/settle.ts';
import { giveHint } from './hints.ts';
import { correctFirstCard, flipCells } from './move.ts';
import { activeGame, inGame, inZone, type Player, todayFor } from './player.ts';
import { knownTheme, noteEntitlement, offerOrRefuse, playableThemes } from './premium.ts';
import { startGame } from './start.ts';
import { chain, refuse, type Step, step } from './step.ts';
import { passTime, pauseClock, stopClock, warnOfTime } from './timekeeping.ts';
import { endGame } from './turn.ts';

type Understood = Exclude<Command, { type: 'speak' | 'leave' }> | { readonly type: 'unclear'; readonly doubt: Doubt };

/** The engine's one door: a player and a command in, the next player and what happened out. */
export function decide(player: Player, command: Command, context: Context): Step<Player> {
  const { now } = context;
  if (command.type === 'leave') return leave(player, command.pause, now);

  const understood = command.type === 'speak' ? understand(player, command) : command;
  const isForgiven = understood.type === 'unclear' && context.continuesSession;
  const arrived = chain(arrive(player, context), tellUnheardTimeUp, (next) =>
    inGame(next, now, (game) => passTime(game, now, isForgiven)),
  );
  const timeIsUp = arrived.events.some((event) => event.type === 'gameEnded');
  return chain(
    arrived,
    (next) => obey(next, understood, context, timeIsUp),
    (next) => inGame(next, now, warnOfTime),
  );
}

/** Notes what the way in knows of the player, and pays for the day's first visit. */
export function arrive(before: Player, { now, timeZone, premium }: Visit): Step<Player> {
  const player = inZone(noteEntitlement(before, premium), timeZone, now);
  const paid = payDailyReward(player.account, todayFor(player, now));
  return step({ ...player, account: paid.state }, ...paid.events);
}

function leave(player: Player, pause: boolean, now: number): Step<Player> {
  const game = activeGame(player);
  const clock = game && clockOf(game);
  // The end of an older session can arrive after a newer one has begun.
  if (!clock || clock.paused || now < clock.lastSeenAt) return step(player);
  const { state, events } = inGame(player, now, (active) => passTime(active, now, false));
  if (!activeGame(state)) return step({ ...state, unheardTimeUp: true }, ...events);
  return step(pause ? pauseClock(state) : state);
}

function tellUnheardTimeUp(player: Player): Step<Player> {
  if (!player.unheardTimeUp) return step(player);
  return step(
    { ...player, unheardTimeUp: false },
    { type: 'gameEnded', ending: { kind: 'abandoned', reason: 'timeUp' } },
  );
}

function understand(player: Player, { heard, asked, correcting }: Extract<Command, { type: 'speak' }>): Understood {
  const settled = settle(heard, asked, activeGame(player)?.board ?? null);
  if (settled.kind !== 'cells') return { type: 'unclear', doubt: settled };
  return { type: correcting ? 'correct' : 'flip', cells: settled.cells };
}

function obey(player: Player, command: Understood, context: Context, timeIsUp: boolean): Step<Player> {
  const { now, random } = context;
  const play = (rule: (game: Game) => Step<Game>): Step<Player> =>
    activeGame(player) ? inGame(player, now, rule) : refuse(player, { reason: timeIsUp ? 'timeUp' : 'noGame' });

  switch (command.type) {
    case 'start':
      return startGame(player, command, context);
    case 'flip':
      return play((game) => flipCells(game, command.cells, random));
    case 'correct':
      return play((game) => correctFirstCard(game, command.cells, random));
    case 'hint':
      return play((game) => giveHint(game, random));
    case 'stopClock':
      return play(stopClock);
    case 'giveUp':
      return play((game) => endGame(game, { kind: 'abandoned', reason: 'gaveUp' }));
    case 'pause':
      return step(pauseClock(player));
    case 'unclear':
      return step(player, { type: 'notUnderstood', doubt: command.doubt });
    case 'preferTheme':
      return preferTheme(player, command.theme, context);
    case 'prefer':
      return step(
        { ...player, preferences: { ...player.preferences, ...command.change } },
        { type: 'preferencesChanged' },
      );
    case 'rename':
      return rename(player, context);
    case 'declineOffer':
      return step({ ...player, offerDeclinedOn: todayFor(player, now) });
    case 'look':
      return step(player);
  }
}

function preferTheme(player: Player, phrase: string, context: Context): Step<Player> {
  const theme = knownTheme(phrase, context.premium);
  if (!theme) return refuse(player, { reason: 'unknownTheme' });
  if (!playableThemes(player, context.premium).includes(theme)) return offerOrRefuse(player, theme, context);
  const preferences = { ...player.preferences, theme: theme.id };
  return step<Player>({ ...player, preferences, namedTheme: null }, { type: 'preferencesChanged' });
}

function rename(player: Player, { random }: Context): Step<Player> {
  const displayName = generateName(random, player.account.displayName);
  return step({ ...player, account: { ...player.account, displayName } }, { type: 'renamed' });
}
