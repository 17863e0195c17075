/** Amazon's part in a conversation, borrowed from the simulator. Nothing else here knows the simulator. */
import { startAlexaCloud } from '../../src/cli/simulator/alexa-cloud.ts';
import { Device, SKILL_ID } from '../../src/cli/simulator/device.ts';
import { Echo } from '../../src/cli/simulator/echo.ts';
import { recognizerFor } from '../../src/cli/simulator/recognition.ts';
import { loadLanguage } from '../../src/language/locales.ts';

export async function openEcho(skill, skillId, locale) {
  const customer = { timeZone: 'UTC', isSubscribed: false };
  const cloud = await startAlexaCloud(customer);
  const userId = `amzn1.ask.account.developer-${locale}`;
  const device = new Device({ userId, locale, apiEndpoint: cloud.url, now: Date.now });
  const addressed = (envelope) => skill(JSON.parse(JSON.stringify(envelope).replaceAll(SKILL_ID, skillId)));
  const echo = new Echo(addressed, device, customer);
  return { hear: (line) => echo.hear(line), close: cloud.close };
}

/** The intent for a line as the profiler gives it, which has resolved values bare. */
export async function profiled(words, locale) {
  const intent = recognizerFor(locale, SKILL_ID, (await loadLanguage(locale)).examples)(words);
  return JSON.parse(JSON.stringify(intent), (key, given) =>
    key === 'values' ? given.map(({ value }) => value) : given,
  );
}
