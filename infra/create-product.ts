import { writeFileSync } from 'node:fs';
import { UserError } from '../src/cli/user-error.ts';
import { ask, missingForAsk, readAskProfile, stopIfMissing } from './ask-cli.ts';
import { readDeployState, saveProductId } from './ask-state.ts';
import { missingForProduct, productDefinition } from './product.ts';
import { type Publisher, readPublisher } from './publisher.ts';
import { runScript } from './script.ts';

const REQUEST_FILE = '.ask/product-request.json';

// The id is saved before it is used, so running this again never makes a second product.
await runScript(() => {
  const { skillId = '', productId: saved } = readDeployState();
  const publisher = readPublisher();
  stopIfMissing([
    ...missingForAsk(),
    ...(skillId ? [] : ['A deployed skill: npm run deploy']),
    ...missingForProduct(publisher),
  ]);

  const productId = saved ?? create(publisher);
  saveProductId(productId);
  ask(['smapi', 'associate-isp-with-skill', '--product-id', productId, '--skill-id', skillId]);
  console.error(`The skill has the product ${productId}. Now put it in the store text: npm run deploy`);
});

function create(publisher: Publisher): string {
  const inSkillProductDefinition = productDefinition(publisher, new Date().toISOString());
  writeFileSync(
    REQUEST_FILE,
    JSON.stringify({ vendorId: readAskProfile()?.vendor_id, inSkillProductDefinition }, null, 2),
  );
  const flags = ['--create-in-skill-product-request', `file:${REQUEST_FILE}`];
  const printed = ask(['smapi', 'create-isp-for-vendor', ...flags], ['ignore', 'pipe', 'inherit']);
  // Not parsed as JSON, because the CLI may print notices around it.
  const productId = /"productId":\s*"([^"]+)"/.exec(printed)?.[1];
  if (!productId)
    throw new UserError(
      `The ASK CLI gave no product id. Look in the developer console before trying again.\n${printed}`,
    );
  return productId;
}
