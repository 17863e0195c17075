import { setTimeout as sleep } from 'node:timers/promises';
import { CreateTableCommand, type CreateTableInput, DescribeTableCommand } from '@aws-sdk/client-dynamodb';
import type { Connection } from './connection.ts';
import { StoreUnavailable } from './errors.ts';

/** A test holds the stack's table equal to this. */
export const TABLE_DEFINITION: Omit<CreateTableInput, 'TableName'> = {
  BillingMode: 'PAY_PER_REQUEST',
  AttributeDefinitions: [
    { AttributeName: 'pk', AttributeType: 'S' },
    { AttributeName: 'sk', AttributeType: 'S' },
  ],
  KeySchema: [
    { AttributeName: 'pk', KeyType: 'HASH' },
    { AttributeName: 'sk', KeyType: 'RANGE' },
  ],
};

const PATIENCE_MS = 10_000;

/** For local servers. In AWS the stack makes the table. */
export async function ensureTable({ client, tableName: TableName }: Connection): Promise<void> {
  const options = { abortSignal: AbortSignal.timeout(PATIENCE_MS) };
  try {
    await client.send(new CreateTableCommand({ ...TABLE_DEFINITION, TableName }), options).catch((error: Error) => {
      if (error.name !== 'ResourceInUseException') throw error;
    });
    while ((await client.send(new DescribeTableCommand({ TableName }), options)).Table?.TableStatus !== 'ACTIVE') {
      await sleep(10);
    }
  } catch (cause) {
    throw new StoreUnavailable(`The table "${TableName}" could not be opened (${cause})`, { cause });
  }
}
