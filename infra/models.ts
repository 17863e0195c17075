import { buildLanguageModel } from '../src/alexa/model/interaction-model.ts';

/** The text of models/<locale>.json. The English locales share every word. */
export function modelFileText(): string {
  const text = JSON.stringify({ interactionModel: { languageModel: buildLanguageModel() } }, null, 2);
  // A slot value to a line keeps the files short enough to read.
  return `${text.replace(/\{\s+"id"[^}]*\}\s+\}/g, (value) => value.replace(/\s+/g, ' '))}\n`;
}
