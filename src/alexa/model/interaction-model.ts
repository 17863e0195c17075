import { BUILT_IN_INTENTS, CUSTOM_INTENTS } from './intents.ts';
import { expand, slotsIn } from './samples.ts';
import { SLOT_TYPES, type SlotValue, slotValues } from './slot-types.ts';

export const INVOCATION_NAME = 'flip match';

export interface ModelIntent {
  readonly name: string;
  readonly slots: readonly { readonly name: string; readonly type: string }[];
  readonly samples: readonly string[];
}

export interface LanguageModel {
  readonly invocationName: string;
  readonly intents: readonly ModelIntent[];
  readonly types: readonly { readonly name: string; readonly values: readonly SlotValue[] }[];
}

export function buildLanguageModel(): LanguageModel {
  return {
    invocationName: INVOCATION_NAME,
    intents: [
      ...Object.entries(CUSTOM_INTENTS).map(([name, patterns]) => intentOf(name, patterns)),
      ...Object.entries(BUILT_IN_INTENTS).map(([name, { extra }]) => intentOf(name, extra)),
    ],
    types: Object.entries(slotValues()).map(([name, values]) => ({ name, values })),
  };
}

function intentOf(name: string, patterns: readonly string[]): ModelIntent {
  const samples = [...new Set(patterns.flatMap(expand))];
  const used = samples.flatMap(slotsIn);
  const slots = Object.entries(SLOT_TYPES).flatMap(([slot, type]) =>
    used.includes(slot) ? [{ name: slot, type }] : [],
  );
  return { name, slots, samples };
}
