// A hello-world on the stock ask-sdk with its DynamoDB adapter, which reads and saves one attribute.
const { SkillBuilders } = require('ask-sdk');
const { DynamoDB } = require('aws-sdk');

const skill = SkillBuilders.standard()
  .withTableName('stock')
  .withDynamoDbClient(new DynamoDB({ endpoint: process.env.AWS_ENDPOINT_URL_DYNAMODB }))
  .addRequestHandlers({
    canHandle: () => true,
    async handle({ attributesManager, responseBuilder }) {
      const { visits = 0 } = await attributesManager.getPersistentAttributes();
      attributesManager.setPersistentAttributes({ visits: visits + 1 });
      await attributesManager.savePersistentAttributes();
      return responseBuilder.speak('Hello, world.').getResponse();
    },
  })
  .create();

exports.handler = (event) => skill.invoke(event);
