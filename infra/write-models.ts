import { writeFileSync } from 'node:fs';
import { LOCALES, languageCodeOf } from '../src/language/locales.ts';
import { LANGUAGES, modelFileText, modelPath, staleModels } from './models.ts';
import { refusal, runScript } from './script.ts';

const SCRIPT = {
  name: 'models',
  about: 'Writes the interaction models in models/ from their source: all of them, or those of the languages named.',
  operands: '[LANGUAGE...]',
};

await runScript(SCRIPT, (_, named) => {
  const codes = new Set(LOCALES.map(languageCodeOf));
  if (named.some((code) => !codes.has(code))) throw refusal(`The languages are ${[...codes].join(', ')}.`);
  for (const locale of staleModels(
    LOCALES.filter((one) => named.length === 0 || named.includes(languageCodeOf(one))),
  )) {
    writeFileSync(modelPath(locale), modelFileText(LANGUAGES[locale]));
    console.error(`Wrote ${modelPath(locale)}`);
  }
});
