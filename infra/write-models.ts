import { writeFileSync } from 'node:fs';
import { LANGUAGES, modelFileText, modelPath, staleModels } from './models.ts';
import { runScript } from './script.ts';

await runScript({ name: 'models', about: 'Writes the interaction models in models/ from their source.' }, () => {
  for (const locale of staleModels()) {
    writeFileSync(modelPath(locale), modelFileText(LANGUAGES[locale]));
    console.error(`Wrote ${modelPath(locale)}`);
  }
});
