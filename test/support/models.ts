import { readFileSync } from 'node:fs';
import { modelFileText, modelPath } from '../../infra/models.ts';
import { nearestLocale } from '../../src/language/locales.ts';
import { IS_THOROUGH } from './depth.ts';

/** A language's model as it is in `models/`, or in a thorough run as its source makes it. */
const modelTextOf = (language) =>
  IS_THOROUGH ? modelFileText(language) : readFileSync(modelPath(nearestLocale(language.tag)), 'utf8');

export const modelOf = (language) => JSON.parse(modelTextOf(language)).interactionModel.languageModel;
