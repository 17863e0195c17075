import { createSkill } from '../../src/alexa/skill.ts';
import { spokenText } from '../../src/cli/spoken-text.ts';
import { logTo } from '../../src/service/log.ts';
import { testDatabase } from '../support/database.ts';
import { NOON } from '../support/seat.ts';
import { expectValidResponse } from '../support/valid-response.ts';

export const intent = (name: string, slots = {}) => ({
  type: 'IntentRequest',
  intent: {
    name,
    slots: Object.fromEntries(
      Object.entries(slots).map(([slot, value]) => [slot, typeof value === 'string' ? { name: slot, value } : value]),
    ),
  },
});

/** Any line, as a whole-phrase slot carries it. */
export const saying = (catchAllWords) => intent('CatchAllIntent', { catchAllWords });

/** A slot's words, with what Alexa resolved them to. */
export const resolved = (value, code, ...ids) => ({
  value,
  resolutions: {
    resolutionsPerAuthority: [
      { status: { code }, ...(ids.length > 0 && { values: ids.map((id) => ({ value: { id } })) }) },
    ],
  },
});

/** The skill with no simulator before it, for the envelopes that only Alexa would send. */
export async function bareSkill(system = {}, metricsNamespace = '') {
  const database = await testDatabase();
  const lines = [];
  const log = logTo({ write: (line) => lines.push(line) }, metricsNamespace);
  const skill = createSkill({ service: database.service(), skillId: 'ours', allThemesFree: false, log });
  let requests = 0;

  const envelope = (request, attributes?, userId = 'amzn1.ask.account.SOMEONE') => ({
    version: '1.0',
    session: { new: !attributes, sessionId: 'session', attributes },
    context: {
      System: { application: { applicationId: 'ours' }, user: { userId }, device: { deviceId: 'echo' }, ...system },
    },
    request: {
      requestId: `request-${requests++}`,
      timestamp: new Date(NOON).toISOString(),
      locale: 'en-US',
      ...request,
    },
  });

  async function send(...parts: Parameters<typeof envelope>) {
    const answer = JSON.parse(JSON.stringify(await skill(envelope(...parts))));
    await expectValidResponse(answer);
    return { ...answer, text: spokenText(answer) };
  }
  return { database, skill, envelope, send, lines, lastLog: () => JSON.parse(lines.at(-1)) };
}
