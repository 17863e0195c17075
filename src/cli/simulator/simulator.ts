import type { Intent } from 'ask-sdk-model';
import { createSkill, type SkillOptions } from '../../alexa/skill.ts';
import type { AccountResource, GameResource } from '../../api/outputs.ts';
import { accountResource, gameResource } from '../../api/resources.ts';
import { readSession } from '../../conversation/session.ts';
import { required } from '../../engine/invariant.ts';
import { memberIn } from '../../engine/player/household.ts';
import type { Preferences } from '../../engine/player/player.ts';
import type { PlayerView } from '../../engine/player/player-view.ts';
import { peekHousehold } from '../../service/households.ts';
import { savedView } from '../../service/saved-view.ts';
import { asMember, openScope, optionally, type Scope } from '../../service/service.ts';
import { loadPlayer } from '../../store/players.ts';
import { type Customer, startAlexaCloud } from './alexa-cloud.ts';
import type { DeviceOptions } from './device.ts';
import { Device, SKILL_ID } from './device.ts';
import type { DotCommand } from './dot-commands.ts';
import { DOT_COMMANDS, isSaid, parseDotCommand, parseIntent, parseLocale } from './dot-commands.ts';
import { Echo, type Exchange, NOTHING_SENT } from './echo.ts';

export interface SimulatorOptions extends Omit<SkillOptions, 'skillId'> {
  readonly userId: string;
  readonly locale: string;
  readonly timeZone: string;
  readonly clock: () => number;
}

/** A line of input, and what came of it. */
export interface Line extends Exchange {
  readonly input: string;
  /** From the simulator, about itself. */
  readonly note?: string;
  readonly isQuit?: boolean;
}

type Settings = Preferences & { readonly name: string | null };

/** What a JSON line holds beside the envelopes. */
interface Resources {
  readonly game: GameResource | null;
  readonly account: AccountResource | null;
  readonly settings: Settings | null;
  /** The requests behind the reminders that the simulated Alexa holds for the account. */
  readonly reminders: readonly object[];
}

export interface Simulator {
  say(line: string): Promise<Line>;
  /** Sends an intent just as it is, with its own resolutions. */
  sendIntent(intent: Intent): Promise<Exchange>;
  /** Leaves as "exit" does, which pauses the clock. */
  exitSkill(): Promise<unknown>;
  /** The player as the database has them, or null if it cannot be read. */
  view(): Promise<PlayerView | null>;
  resources(): Promise<Resources>;
  close(): Promise<void>;
}

const LONGEST_WAIT_SECONDS = 100 * 365 * 86_400;

/** The deployed handlers, behind a simulated Echo and a simulated Alexa. */
export async function openSimulator(options: SimulatorOptions): Promise<Simulator> {
  const { service, userId, locale, timeZone, clock } = options;
  let waitedMs = 0;
  const now = (): number => clock() + waitedMs;
  const customer: Customer = { timeZone, isSubscribed: false };
  const cloud = await startAlexaCloud(customer);
  const device = new Device({ userId, locale, apiEndpoint: cloud.url, now });
  const echo = new Echo(createSkill({ ...options, skillId: SKILL_ID }), device, customer);
  const customers = new Map<string, Customer>();

  /** The session's player, or between sessions the one who played last. */
  async function presentPlayer(): Promise<Scope> {
    const first = openScope(service, 'voice', device.options.userId);
    const member =
      readSession(device.attributes).member ??
      (await optionally(first, (hurried) => peekHousehold(hurried, null)))?.member;
    return member ? asMember(first, { ...member, generation: null }) : first;
  }
  const viewOf = (scope: Scope): Promise<PlayerView | null> =>
    optionally(scope, (hurried) => savedView(hurried, { now: now(), timeZone, premium: 'unknown' }));
  const viewNow = async (): Promise<PlayerView | null> => viewOf(await presentPlayer());

  // Amazon would remember a subscription from one run to the next, and the entitlement last seen stands in for that.
  async function restoreCustomer(): Promise<void> {
    const known = customers.get(device.options.userId) ?? {
      isSubscribed: (await viewNow())?.playableThemes.some((theme) => theme.premium) ?? false,
    };
    Object.assign(customer, { allowsReminders: false, reminders: {} }, known);
  }

  async function changeDevice(change: Partial<DeviceOptions>): Promise<Exchange> {
    const exchange = await echo.endSession('USER_INITIATED');
    customers.set(device.options.userId, { ...customer });
    device.change(change);
    await restoreCustomer();
    return exchange;
  }

  async function steer(command: DotCommand): Promise<Partial<Line>> {
    switch (command.name) {
      case '.wait':
        if (waitedMs / 1000 + Number(command.argument) > LONGEST_WAIT_SECONDS)
          return { note: '.wait takes a number of seconds, up to 100 years in all' };
        waitedMs += Number(command.argument) * 1000;
        return {};
      case '.silence':
        return echo.hearSilence();
      case '.open':
        return echo.open();
      case '.fallback':
        return echo.sendIntent({ name: 'AMAZON.FallbackIntent', confirmationStatus: 'NONE' });
      case '.intent': {
        const { name, slots } = required(parseIntent(command.argument), 'intent');
        return echo.hearAs(name, slots);
      }
      case '.user':
        return changeDevice({ userId: command.argument });
      case '.locale':
        return changeDevice({ locale: parseLocale(command.argument) });
      case '.voice':
        device.change({ personId: command.argument });
        return {};
      case '.subscribe':
      case '.unsubscribe':
        customer.isSubscribed = command.name === '.subscribe';
        return device.isInSession ? { note: 'The skill will notice in its next session.' } : {};
      case '.help':
        return { note: `The simulator's controls:\n${DOT_COMMANDS}` };
      case '.quit':
        return { isQuit: true };
      case null:
        return { note: command.fault };
    }
  }

  await restoreCustomer();
  return {
    say: async (input) => ({
      input,
      ...NOTHING_SENT,
      ...(await (isSaid(input) ? echo.hear(input) : steer(parseDotCommand(input)))),
    }),
    sendIntent: (intent) => echo.sendIntent(intent),
    exitSkill: () => echo.endSession('USER_INITIATED'),
    view: viewNow,
    async resources() {
      const scope = await presentPlayer();
      const view = await viewOf(scope);
      return {
        game: view?.game ? await gameResource(view.game) : null,
        account: view && (await accountResource(scope, view)),
        settings: await optionally(scope, settingsOf),
        reminders: Object.values(customer.reminders ?? {}),
      };
    },
    close: cloud.close,
  };
}

/** Null for a player who does not exist yet. */
async function settingsOf(scope: Scope): Promise<Settings | null> {
  const [stored, { household }] = await Promise.all([
    loadPlayer(scope.table, scope.playerId),
    peekHousehold(scope, null),
  ]);
  if (stored.kind !== 'saved') return null;
  return { ...stored.player.preferences, name: memberIn(household, scope.berth)?.name ?? null };
}
