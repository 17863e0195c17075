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
import type { Connection } from './connection.ts';
import type { Key, Range } from './keys.ts';
import { CONDITION_FAILED, withRetries } from './retry.ts';

export type Item = Record<string, unknown>;

/** A write goes through only if the item is absent, present, or still at the version that was read. */
export type Condition = 'absent' | 'present' | { readonly version: string };

interface Page {
  readonly Items?: Item[];
  readonly Count?: number;
  readonly LastEvaluatedKey?: Item;
}

type Options = { readonly abortSignal: AbortSignal };

const THROTTLED_WAIT_MS = 100;
const MOST_KEYS_IN_A_BATCH = 100;

/** The table as one request sees it: every read is consistent, and every call ends by one deadline. */
export class Table {
  readonly #connection: Connection;
  readonly #deadline: number;

  constructor(connection: Connection, deadline: number) {
    this.#connection = connection;
    this.#deadline = deadline;
  }

  /** The same table with less time, for work that a reply can do without. */
  within(ms: number): Table {
    return new Table(this.#connection, Math.min(this.#deadline, performance.now() + ms));
  }

  async get(Key: Key): Promise<Item | undefined> {
    const { client, tableName: TableName } = this.#connection;
    return (
      await this.#read((options) => client.send(new GetCommand({ TableName, Key, ConsistentRead: true }), options))
    ).Item;
  }

  /** One attribute of many items, with their `pk`. Missing items are left out. */
  async getMany(keys: readonly Key[], attribute: string): Promise<Item[]> {
    const { client, tableName } = this.#connection;
    const items: Item[] = [];
    const waiting: Item[] = [...keys];
    while (waiting.length > 0) {
      const Keys = waiting.splice(0, MOST_KEYS_IN_A_BATCH);
      const RequestItems = { [tableName]: { Keys, ConsistentRead: true, ProjectionExpression: `pk, ${attribute}` } };
      const batch = await this.#read((options) => client.send(new BatchGetCommand({ RequestItems }), options));
      items.push(...(batch.Responses?.[tableName] ?? []));
      const throttled = batch.UnprocessedKeys?.[tableName]?.Keys ?? [];
      if (throttled.length > 0) await sleep(THROTTLED_WAIT_MS);
      waiting.push(...throttled);
    }
    return items;
  }

  /** False if the condition failed, which after a retry can mean that an earlier attempt landed. */
  put(Item: Key & Item, condition: Condition): Promise<boolean> {
    const { client, tableName: TableName } = this.#connection;
    return this.#write((options) =>
      client.send(new PutCommand({ TableName, Item, ...expressionOf(condition) }), options),
    );
  }

  delete(Key: Key, condition: Condition): Promise<boolean> {
    const { client, tableName: TableName } = this.#connection;
    return this.#write((options) =>
      client.send(new DeleteCommand({ TableName, Key, ...expressionOf(condition) }), options),
    );
  }

  async *query(range: Range, pageSize?: number): AsyncGenerator<Item[]> {
    for await (const page of this.#queryPages(range, { Limit: pageSize })) yield page.Items ?? [];
  }

  async count(range: Range): Promise<number> {
    let count = 0;
    for await (const page of this.#queryPages(range, { Select: 'COUNT' })) count += page.Count ?? 0;
    return count;
  }

  /** For maintenance only: the deployed functions' role does not allow it. */
  async *scan(Limit: number): AsyncGenerator<Item[]> {
    const { client, tableName: TableName } = this.#connection;
    const pages = this.#pages((ExclusiveStartKey, options) =>
      client.send(new ScanCommand({ TableName, Limit, ConsistentRead: true, ExclusiveStartKey }), options),
    );
    for await (const page of pages) yield page.Items ?? [];
  }

  #queryPages({ pk, between }: Range, extra: Partial<QueryCommandInput>): AsyncGenerator<Page> {
    const { client, tableName: TableName } = this.#connection;
    const input: QueryCommandInput = {
      TableName,
      ConsistentRead: true,
      KeyConditionExpression: 'pk = :pk AND sk BETWEEN :first AND :last',
      ExpressionAttributeValues: { ':pk': pk, ':first': between[0], ':last': between[1] },
      ...extra,
    };
    return this.#pages((ExclusiveStartKey, options) =>
      client.send(new QueryCommand({ ...input, ExclusiveStartKey }), options),
    );
  }

  async *#pages(fetch: (start: Item | undefined, options: Options) => Promise<Page>): AsyncGenerator<Page> {
    let start: Item | undefined;
    do {
      const page = await this.#read((options) => fetch(start, options));
      yield page;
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
  return { ConditionExpression: 'version = :version', ExpressionAttributeValues: { ':version': condition.version } };
}

/** The condition for replacing what was read: its version, or its absence. */
export const unchangedSince = (version: string | null): Condition => (version === null ? 'absent' : { version });
