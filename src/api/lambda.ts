import { logTo } from '../service/log.ts';
import { deployedService, readSettings } from '../service/settings.ts';
import { createGateway, type Gateway } from './gateway.ts';

const settings = readSettings(process.env, ['TABLE_NAME']);

export const handler: Gateway = createGateway({
  service: deployedService(settings),
  allThemesFree: settings.ALL_THEMES_FREE,
  log: logTo(process.stdout),
});
