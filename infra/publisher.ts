import * as z from 'zod/mini';
import { readJsonFile } from '../src/cli/json-file.ts';

export const PUBLISHER_FILE = 'infra/publisher.json';

const url = z.string().check(z.regex(/^(https:\/\/\S+)?$/, { error: 'must be empty or begin with https://' }));
const price = z.nullable(z.number().check(z.positive({ error: 'must be above zero' })));

const publisher = z.object({
  privacyPolicyUrl: url,
  termsOfUseUrl: url,
  subscription: z.object({ monthlyPriceUsd: price, monthlyPriceGbp: price, smallIconUrl: url, largeIconUrl: url }),
});

/** The few values that only the publisher can give. A development deploy needs none of them. */
export type Publisher = z.infer<typeof publisher>;

export const readPublisher = (): Publisher => readJsonFile(PUBLISHER_FILE, publisher);
