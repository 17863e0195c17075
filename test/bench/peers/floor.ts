// The stock peer's hello-world on the skill's own SDKs. Bundled as the skill is, it is what the game itself adds to.
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { DynamoDBDocumentClient, GetCommand, PutCommand } from '@aws-sdk/lib-dynamodb';
import { SkillBuilders } from 'ask-sdk-core';

const client = DynamoDBDocumentClient.from(new DynamoDBClient({}));
const [TableName, Key] = ['stock', { id: 'floor' }];

const skill = SkillBuilders.custom()
  .addRequestHandlers({
    canHandle: () => true,
    async handle({ responseBuilder }) {
      const { Item } = await client.send(new GetCommand({ TableName, Key }));
      await client.send(new PutCommand({ TableName, Item: { ...Key, visits: (Item?.visits ?? 0) + 1 } }));
      return responseBuilder.speak('Hello, world.').getResponse();
    },
  })
  .create();

export const handler = (event) => skill.invoke(event);
