import { createRequire } from 'node:module';
import Ajv from 'ajv';

const { definitions } = createRequire(import.meta.url)('ask-smapi-model/spec.json');

// Amazon's schema allows any extra field, which would let a misspelt one through.
const closed = (schema) =>
  schema.properties && !schema.discriminator ? { ...schema, additionalProperties: false } : schema;
const ajv = new Ajv({ strict: false, validateFormats: false, validateSchema: false, allErrors: true });
ajv.addSchema(
  { definitions: Object.fromEntries(Object.entries(definitions).map(([name, schema]) => [name, closed(schema)])) },
  'amazon',
);

export function schemaErrors(definition: string, value: unknown) {
  const validate = ajv.getSchema(`amazon#/definitions/${definition}`);
  validate(JSON.parse(JSON.stringify(value)));
  return (validate.errors ?? []).map(
    ({ instancePath, message, params }) => `${instancePath} ${message} ${JSON.stringify(params)}`,
  );
}

/** With only some of the prices. */
export const PUBLISHER = {
  privacyPolicyUrl: 'https://example.com/privacy',
  termsOfUseUrl: '',
  subscription: {
    monthlyPriceUsd: 0.99,
    monthlyPriceGbp: 0.99,
    smallIconUrl: 'https://example.com/108.png',
    largeIconUrl: 'https://example.com/512.png',
  },
};
