/** Alexa's part in understanding: words in, an intent with its slots out, by the locale's real model file. */

import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Intent, Slot } from 'ask-sdk-model';
import * as z from 'zod/mini';
import type { SlotValue } from '../../alexa/interaction-model.ts';
import type { Examples } from '../../hearing/examples.ts';
import type { Locale } from '../../language/locales.ts';
import { readJsonFile } from '../json-file.ts';
import { createMatcher, listedIn } from './matcher.ts';
import { keyOf } from './spoken-words.ts';

const name = z.string();
const modelFile = z.object({
  interactionModel: z.object({
    languageModel: z.object({
      invocationName: name,
      intents: z.array(
        z.object({
          name,
          slots: z._default(z.array(z.object({ name, type: name })), []),
          samples: z._default(z.array(name), []),
        }),
      ),
      types: z.array(
        z.object({
          name,
          values: z.array(
            z.object({ id: name, name: z.object({ value: name, synonyms: z._default(z.array(name), []) }) }),
          ),
        }),
      ),
    }),
  }),
});

/** The words in each slot of an intent, or null for one that is empty. */
export type SlotWords = Readonly<Record<string, string | null>>;

export interface Recognizer {
  /** A line that is no sample, word for word, goes whole to the catch-all slot. */
  (words: string): Intent;
  isSample(words: string): boolean;
  /** An intent as Alexa would send it had she chosen it, whether the model has it or not. */
  route(name: string, slots: SlotWords): Intent;
}

export function recognizerFor(locale: Locale, skillId: string, examples: Examples): Recognizer {
  const model = readJsonFile(join(packageRoot(), 'models', `${locale}.json`), modelFile).interactionModel.languageModel;
  const listed = listedIn(model.types);
  const match = createMatcher(model, examples.builtIn, listed);

  function route(name: string, words: SlotWords): Intent {
    const declared = model.intents.find((intent) => intent.name === name)?.slots ?? [];
    const all = { ...Object.fromEntries(declared.map((slot) => [slot.name, null])), ...words };
    const slots = Object.entries(all).map(([slot, text]) => {
      const type = model.types.find((one) => one.name === declared.find((each) => each.name === slot)?.type)?.name;
      const resolutions = text && type && resolved(type, listed(type, keyOf(text)), skillId);
      return [slot, { name: slot, confirmationStatus: 'NONE', ...(text && { value: text }), ...resolutions }];
    });
    return { name, confirmationStatus: 'NONE', slots: Object.fromEntries(slots) };
  }

  function recognize(text: string): Intent {
    const matched = match(text);
    if (!matched) return route('CatchAllIntent', { catchAllWords: text });
    return route(matched.intent.name, Object.fromEntries(matched.slots.map((slot) => [slot.name, slot.text])));
  }

  return Object.assign(recognize, { route, isSample: (text: string) => match(text) !== null });
}

function resolved(type: string, listed: SlotValue | undefined, skillId: string): Partial<Slot> {
  const authority = `amzn1.er-authority.echo-sdk.${skillId}.${type}`;
  const resolution = listed
    ? {
        authority,
        status: { code: 'ER_SUCCESS_MATCH' },
        values: [{ value: { name: listed.name.value, id: listed.id } }],
      }
    : { authority, status: { code: 'ER_SUCCESS_NO_MATCH' } };
  // Alexa leaves `values` out where nothing matched, whatever her types say.
  return { resolutions: { resolutionsPerAuthority: [resolution] } as Slot['resolutions'] };
}

/** The same from the sources and from the bundle, which lie at different depths. */
function packageRoot(folder = dirname(fileURLToPath(import.meta.url))): string {
  return existsSync(join(folder, 'models')) || dirname(folder) === folder ? folder : packageRoot(dirname(folder));
}
