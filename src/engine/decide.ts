import type { Command, Context } from './commands.ts';
import type { Step } from './events.ts';
import { chain, refuse, step } from './events.ts';
import { passTime, stopClock, warnOfTime } from './game/clock.ts';
import { correctCard } from './game/corrections.ts';
import { flipCells } from './game/flips.ts';
import type { Game } from './game/game.ts';
import { clockOf } from './game/game.ts';
import { giveHint, limitBonusHints } from './game/hints.ts';
import { hearFirst, remindOfCards } from './game/reading.ts';
import { endGame } from './game/result.ts';
import type { ThemeId } from './game/themes.ts';
import { generateName } from './player/account.ts';
import { arrive } from './player/arrival.ts';
import { mendRun } from './player/daily-run.ts';
import { learnWord } from './player/learning-words.ts';
import { changeSeats } from './player/party.ts';
import type { Player } from './player/player.ts';
import { activeGame, dailyBegun, inGame, pauseClock, todayFor } from './player/player.ts';
import { knownTheme, offerOrRefuse, playableThemes } from './player/premium.ts';
import { startGame } from './player/start.ts';

/** The engine's one door: a player and a command in, the next player and what happened out. */
export function decide(player: Player, command: Command, context: Context): Step<Player> {
  const { now } = context;
  if (command.type === 'leave') return leave(player, command, now);

  const isStumble = command.type === 'stumble' && context.continuesSession;
  const arrived = chain(arrive(player, context), tellUnheardTimeUp, (next) =>
    inGame(next, now, (game) => passTime(game, now, isStumble)),
  );
  const timeIsUp = arrived.events.some((event) => event.type === 'gameEnded');
  return chain(
    arrived,
    (next) => obey(next, command, context, timeIsUp),
    (next) => step(context.isFirstDaily === false && dailyBegun(player, next) ? overheard(next) : next),
    (next) => inGame(next, now, warnOfTime),
  );
}

function overheard(player: Player): Player {
  const { game } = player;
  return game && 'day' in game ? { ...player, game: { ...game, isOverheard: true } } : player;
}

function leave(player: Player, { pause, wasHolding }: Extract<Command, { type: 'leave' }>, now: number): Step<Player> {
  const game = activeGame(player);
  const clock = game && clockOf(game);
  // The end of an older session can arrive after a newer one has begun.
  if (!clock || clock.paused || now < clock.lastSeenAt) return step(player);
  if (wasHolding) return step(pauseClock(player));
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

function obey(
  player: Player,
  command: Exclude<Command, { type: 'leave' }>,
  context: Context,
  timeIsUp: boolean,
): Step<Player> {
  const { now, random } = context;
  const play = (rule: (game: Game) => Step<Game>): Step<Player> =>
    activeGame(player) ? inGame(player, now, rule) : refuse(player, { reason: timeIsUp ? 'timeUp' : 'noGame' });

  switch (command.type) {
    case 'start':
      return startGame(player, command, context);
    case 'flip':
      return learnWord(
        play((game) => flipCells(game, command.cells, random)),
        context.language,
      );
    case 'correct':
      return learnWord(
        play((game) => correctCard(game, command.cells, random)),
        context.language,
      );
    case 'hint':
      return play((game) => giveHint(game, random, command.card));
    case 'hearFirst':
      return play(hearFirst);
    case 'remindOfCards':
      return play(remindOfCards);
    case 'join':
    case 'changeSeat':
      return changeSeats(player, command, context);
    case 'stopClock':
      return play(stopClock);
    case 'giveUp':
      return play((game) => endGame(game, { kind: 'abandoned', reason: 'gaveUp' }));
    case 'pause':
      return step(pauseClock(player));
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
    case 'mendRun':
      return mend(player, now);
    case 'look':
    case 'stumble':
      return step(player);
  }
}

function preferTheme(player: Player, id: ThemeId | null, context: Context): Step<Player> {
  const theme = knownTheme(id, context.premium);
  if (!theme) return refuse(player, { reason: 'unknownTheme' });
  if (theme.kind === 'words') return refuse(player, { reason: 'noSuchLanguage' });
  if (!playableThemes(player, context.premium).includes(theme)) return offerOrRefuse(player, theme, context);
  const preferences = { ...player.preferences, theme: theme.id };
  return step<Player>({ ...player, preferences, namedTheme: null }, { type: 'preferencesChanged' });
}

function mend(player: Player, now: number): Step<Player> {
  const { state: account, events } = mendRun(player.account, now);
  const active = activeGame(player);
  return step(
    { ...player, account, game: active ? limitBonusHints(active, account.hintCredits) : player.game },
    ...events,
  );
}

function rename(player: Player, { random }: Context): Step<Player> {
  const displayName = generateName(random, player.account.displayName);
  return step({ ...player, account: { ...player.account, displayName } }, { type: 'renamed' });
}
