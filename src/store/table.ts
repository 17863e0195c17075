import { setTimeout as sleep } from 'node:timers/promises';
import {
  BatchGetCommand,
  DeleteCommand,
  GetCommand,
  PutCommand,
  type PutCommandInput,
  QueryCommand,
  type QueryCommandInput,
  ScanCommand,
} from '@aws-sdk/lib-dynamodb';
import type { Cache, Slice } from './cache.ts';
import type { Connection } from './connection.ts';
import type { Item, Key, Range } from './keys.ts';
import { formatKey, keyOf } from './keys.ts';
import { allFinished, CONDITION_FAILED, withRetries } from './retry.ts';

/** A write goes through only if the item is absent, present, still without a version, or still at the one that was read. */
export type Condition = 'absent' | 'present' | 'unversioned' | { readonly version: string };

interface Page {
  readonly Items?: Item[];
  readonly LastEvaluatedKey?: Item;
}

type Options = { readonly abortSignal: AbortSignal };

const THROTTLED_WAIT_MS = 100;
const MOST_KEYS_IN_A_BATCH = 100;

/** The table as one request sees it: every read but `recent` is consistent, and every call ends by one deadline. */
export class Table {
  /** Why each item that the request went on without could not be read. */
  readonly damage: string[];
  readonly #connection: Connection;
  readonly #deadline: number;
  readonly #cache: Cache | null;

  constructor(connection: Connection, deadline: number, cache: Cache | null = null, damage: string[] = []) {
    this.damage = damage;
    this.#connection = connection;
    this.#deadline = deadline;
    this.#cache = cache;
  }

  /** The same table with less time, for work that a reply can do without. */
  within(ms: number): Table {
    return new Table(this.#connection, Math.min(this.#deadline, performance.now() + ms), this.#cache, this.damage);
  }

  hasTime(): boolean {
    return performance.now() < this.#deadline;
  }

  async get(Key: Key): Promise<Item | undefined> {
    const { client, tableName: TableName } = this.#connection;
    return (
      await this.#read((options) => client.send(new GetCommand({ TableName, Key, ConsistentRead: true }), options))
    ).Item;
  }

  /** Many items, whole or with only some attributes. Missing items are left out. */
  async getMany(keys: readonly Key[], attributes?: readonly string[]): Promise<Item[]> {
    const { client, tableName } = this.#connection;
    const items: Item[] = [];
    const waiting: Item[] = [...keys];
    while (waiting.length > 0) {
      const Keys = waiting.splice(0, MOST_KEYS_IN_A_BATCH);
      const RequestItems = { [tableName]: { Keys, ConsistentRead: true, ...projectionOf(attributes) } };
      const batch = await this.#read((options) => client.send(new BatchGetCommand({ RequestItems }), options));
      items.push(...(batch.Responses?.[tableName] ?? []));
      const throttled = batch.UnprocessedKeys?.[tableName]?.Keys ?? [];
      if (throttled.length > 0) await sleep(THROTTLED_WAIT_MS);
      waiting.push(...throttled);
    }
    return items;
  }

  /** False if the condition failed, which after a retry can mean that an earlier attempt landed. */
  async put(Item: Key & Item, condition: Condition): Promise<boolean> {
    const { client, tableName: TableName } = this.#connection;
    const isWritten = await this.#write((options) =>
      client.send(new PutCommand({ TableName, Item, ...expressionOf(condition) }), options),
    );
    this.#cache?.noteWrite(Item, isWritten ? Item : undefined);
    return isWritten;
  }

  async delete(Key: Key, condition: Condition): Promise<boolean> {
    const { client, tableName: TableName } = this.#connection;
    const isDeleted = await this.#write((options) =>
      client.send(new DeleteCommand({ TableName, Key, ...expressionOf(condition) }), options),
    );
    this.#cache?.noteWrite(Key);
    return isDeleted;
  }

  /** For keys of which few have an item: reading them all costs less than deleting them all. */
  async deleteMany(keys: readonly Key[]): Promise<void> {
    const distinct = new Map(keys.map((key) => [formatKey(key), key]));
    const found = await this.getMany([...distinct.values()], ['pk', 'sk']);
    await allFinished(found.map((item) => this.delete(keyOf(item), 'present')));
  }

  async *query({ pk, between }: Range, Limit?: number): AsyncGenerator<Item[]> {
    const { client, tableName: TableName } = this.#connection;
    const input: QueryCommandInput = {
      TableName,
      Limit,
      ConsistentRead: true,
      KeyConditionExpression: 'pk = :pk AND sk BETWEEN :first AND :last',
      ExpressionAttributeValues: { ':pk': pk, ':first': between[0], ':last': between[1] },
    };
    yield* this.#pages((ExclusiveStartKey, options) =>
      client.send(new QueryCommand({ ...input, ExclusiveStartKey }), options),
    );
  }

  /** For what every player reads: where there is a cache, it may be up to `ms` old, though not so old as to lack `wanted`. */
  async recent(slice: Slice, ms: number, wanted?: Key): Promise<readonly Item[]> {
    const copy = this.#cache?.copyOf(slice, wanted);
    if (copy) return copy;
    const items: Item[] = (await this.query(slice, slice.limit).next()).value;
    this.#cache?.keep(slice, items, ms);
    return items;
  }

  /** One of the table's `TotalSegments` parts. For maintenance only: the role of the players' functions does not allow it. */
  async *scan(Segment: number, TotalSegments: number, Limit: number, after?: Key): AsyncGenerator<Item[]> {
    const { client, tableName: TableName } = this.#connection;
    const input = { TableName, Segment, TotalSegments, Limit, ConsistentRead: true };
    yield* this.#pages((start, options) =>
      client.send(new ScanCommand({ ...input, ExclusiveStartKey: start ?? after }), options),
    );
  }

  async *#pages(fetch: (start: Item | undefined, options: Options) => Promise<Page>): AsyncGenerator<Item[]> {
    let start: Item | undefined;
    do {
      const page = await this.#read((options) => fetch(start, options));
      yield page.Items ?? [];
      start = page.LastEvaluatedKey;
    } while (start);
  }

  async #read<T>(call: (options: Options) => Promise<T>): Promise<T> {
    const result = await withRetries(this.#deadline, (abortSignal) => call({ abortSignal }));
    if (result === CONDITION_FAILED) throw new Error('A read has no condition to fail');
    return result;
  }

  async #write(call: (options: Options) => Promise<unknown>): Promise<boolean> {
    return (await withRetries(this.#deadline, (abortSignal) => call({ abortSignal }))) !== CONDITION_FAILED;
  }
}

function expressionOf(
  condition: Condition,
): Pick<PutCommandInput, 'ConditionExpression' | 'ExpressionAttributeValues'> {
  if (condition === 'absent') return { ConditionExpression: 'attribute_not_exists(pk)' };
  if (condition === 'present') return { ConditionExpression: 'attribute_exists(pk)' };
  if (condition === 'unversioned') {
    const ConditionExpression = 'attribute_exists(pk) AND NOT attribute_type(version, :text)';
    return { ConditionExpression, ExpressionAttributeValues: { ':text': 'S' } };
  }
  return { ConditionExpression: 'version = :version', ExpressionAttributeValues: { ':version': condition.version } };
}

function projectionOf(
  attributes?: readonly string[],
): Pick<QueryCommandInput, 'ProjectionExpression' | 'ExpressionAttributeNames'> {
  if (!attributes) return {};
  const names = Object.fromEntries(attributes.map((name) => [`#${name}`, name]));
  return { ProjectionExpression: Object.keys(names).join(), ExpressionAttributeNames: names };
}

/** The condition for replacing what was read, whether or not it was readable. */
export function unchangedSince(read: { readonly version?: unknown } | undefined): Condition {
  if (!read) return 'absent';
  return typeof read.version === 'string' ? { version: read.version } : 'unversioned';
}
