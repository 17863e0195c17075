import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ResponseEnvelope } from 'ask-sdk-model';
import { readTablesWith } from '../hearing/tables.ts';
import { logTo } from '../service/log.ts';
import { deployedService, readSettings } from '../service/settings.ts';
import { createSkill } from './skill.ts';

const settings = readSettings(process.env, ['TABLE_NAME', 'SKILL_ID']);

readTablesWith((tag, name) => readFileSync(join(__dirname, 'tables', tag, `${name}.json`), 'utf8'));

const skill = createSkill({
  service: deployedService(settings),
  skillId: settings.SKILL_ID,
  allThemesFree: settings.ALL_THEMES_FREE,
  log: logTo(process.stdout),
});

// Not the SDK's `.lambda()`: that takes a callback, which the nodejs24.x runtime refuses.
export const handler = async (event: unknown): Promise<ResponseEnvelope> => skill(event);
