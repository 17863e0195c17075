import { writeFileSync } from 'node:fs';
import { LOCALES } from '../src/alexa/locales.ts';
import { modelFileText } from './models.ts';

for (const locale of LOCALES) writeFileSync(`models/${locale}.json`, modelFileText());
