import { randomInt } from 'node:crypto';
import type { Dealer } from '../engine/game/deal.ts';
import { shuffledDealer } from '../engine/game/deal.ts';
import type { Occupant } from '../engine/player/household.ts';
import type { Random } from '../engine/random.ts';
import type { Cache } from '../store/cache.ts';
import type { Connection } from '../store/connection.ts';
import { noteDamage, StoreUnavailable } from '../store/errors.ts';
import { type Channel, householdIdOf, memberIdOf, type PlayerId, playerIdOf } from '../store/ids.ts';
import { Table } from '../store/table.ts';
import type { GameChange } from './metrics.ts';

export interface Luck {
  readonly random: Random;
  readonly dealer: Dealer;
}

export interface Service extends Luck {
  readonly connection: Connection;
  readonly abandonedDays: number;
  /** For all of a request's calls together. */
  readonly deadlineMs: number;
  /** Only where many processes serve one table is it worth being a moment behind. */
  readonly cache: Cache | null;
}

/** The service as one request by one player sees it. Every use case takes one. */
export interface Scope extends Luck, Occupant {
  readonly table: Table;
  readonly playerId: PlayerId;
  readonly abandonedDays: number;
  /** The games that the request began and ended, for the operator's counts. */
  readonly games: GameChange[];
  /** For its log line: faults that the request got by without, and items that it could not read. */
  readonly setbacks: string[];
  readonly damage: string[];
}

export const DEFAULT_ABANDONED_DAYS = 30;

// Alexa waits about 8 seconds, and a cold start needs some of them.
const DEADLINE_MS = 5000;

const unpredictable: Random = (bound) => randomInt(bound);

export function createService(connection: Connection, options: Partial<Omit<Service, 'connection'>> = {}): Service {
  return {
    connection,
    random: options.random ?? unpredictable,
    dealer: options.dealer ?? shuffledDealer(unpredictable),
    abandonedDays: options.abandonedDays ?? DEFAULT_ABANDONED_DAYS,
    deadlineMs: options.deadlineMs ?? DEADLINE_MS,
    cache: options.cache ?? null,
  };
}

/** Starts the request's deadline, as the account's first player. */
export function openScope(service: Service, channel: Channel, userId: string): Scope {
  const { connection, deadlineMs, cache, ...shared } = service;
  const table = new Table(connection, performance.now() + deadlineMs, cache);
  return {
    ...shared,
    table,
    playerId: playerIdOf(channel, userId),
    berth: 0,
    generation: null,
    setbacks: [],
    damage: table.damage,
    games: [],
  };
}

/** The same request, as another player of the household. */
export function asMember(scope: Scope, { berth, generation }: Occupant): Scope {
  return { ...scope, berth, generation, playerId: memberIdOf(householdIdOf(scope.playerId), berth) };
}

// Long enough for three tries at a call that fails at once, and short enough not to keep a player waiting.
const PATIENCE_MS = 1500;

/** Does work that a reply can do without. If the store is slow or fails, the fault is noted and the result is null. */
export async function optionally<T>(
  scope: Scope,
  work: (scope: Scope) => Promise<T>,
  patienceMs = PATIENCE_MS,
): Promise<T | null> {
  try {
    return await work({ ...scope, table: scope.table.within(patienceMs) });
  } catch (error) {
    if (!(error instanceof StoreUnavailable)) return noteDamage(scope.damage, error);
    scope.setbacks.push(String(error));
    return null;
  }
}
