import { randomUUID } from 'node:crypto';
import { onTestFinished } from 'vitest';
import { type Database, openDatabase } from '../../src/cli/database.ts';
import { orderedDealer } from '../../src/engine/game/deal.ts';
import { createService } from '../../src/service/service.ts';
import { connectLocally } from '../../src/store/connection.ts';
import { readBlock } from '../../src/store/rank-counts.ts';
import { Table } from '../../src/store/table.ts';
import { itemsOf } from './items.ts';
import { startProxy } from './proxy.ts';

let embedded: Promise<Database> | undefined;

/** An empty table for one test: on this process's dynalite, or on the server that TEST_DYNAMODB_ENDPOINT names. */
export async function testDatabase() {
  embedded ??= openDatabase({ endpoint: process.env.TEST_DYNAMODB_ENDPOINT, memory: true });
  const database = await openDatabase({ endpoint: (await embedded).url, table: `test-${randomUUID()}` });
  const proxy = await startProxy(database.url);
  onTestFinished(async () => {
    await proxy.close();
    await database.close();
  });
  const { tableName } = database.connection;
  const table = new Table(database.connection, Number.POSITIVE_INFINITY);
  const proxied = proxy.intercept(connectLocally(tableName, proxy.url));
  return {
    ...database,
    tableName,
    proxy,
    /** Straight to the database, past the proxy's faults. */
    table,
    service: (options = {}) => createService(proxied, { dealer: orderedDealer, ...options }),
    items: (prefix = '') => itemsOf(database, prefix),
    /** Overwrites some attributes of an item. */
    spoil: (item, attributes) => table.put({ ...item, ...attributes }, 'present'),
    blocks: async (board = 'voice#EASY') =>
      (await itemsOf(database, `COUNTS#${board}`))
        .filter((item) => 'counts' in item)
        .map((item) => readBlock(item).counts),
  };
}

export type TestDatabase = Awaited<ReturnType<typeof testDatabase>>;
