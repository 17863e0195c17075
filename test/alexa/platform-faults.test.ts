import { describe, expect, it } from 'vitest';
import { createSkill } from '../../src/alexa/skill.ts';
import { toSsml } from '../../src/alexa/ssml.ts';
import { loadLanguage } from '../../src/language/locales.ts';
import { failing } from '../support/proxy.ts';
import { bareSkill, intent } from './bare-skill.ts';

const LAUNCH = { type: 'LaunchRequest' };

describe('a deletion because the skill was disabled', () => {
  const DISABLED = {
    type: 'AlexaSkillEvent.SkillDisabled',
    body: { userInformationPersistenceStatus: 'NOT_PERSISTED' },
  };

  it('outlasts more faults than a spoken request would', async () => {
    const { send, database } = await bareSkill();
    await send(LAUNCH);
    database.proxy.fault = failing('throttle', () => true, 4);
    await send(DISABLED);
    expect(await database.items()).toEqual([]);
  });

  it('fails the invocation when its time runs out', async () => {
    const { envelope, database } = await bareSkill();
    const logs = [];
    const service = database.service({ deadlineMs: 100 });
    const skill = createSkill({ service, skillId: 'ours', allThemesFree: false, log: (entry) => logs.push(entry) });
    database.proxy.fault = failing('throttle');
    await expect(skill(envelope(DISABLED))).rejects.toThrow();
    expect(logs).toMatchObject([{ outcome: 'failed' }]);
  });
});

describe("a session's attributes", () => {
  it('hold no null', async () => {
    const { send } = await bareSkill();
    expect(JSON.stringify((await send(LAUNCH)).sessionAttributes)).not.toContain('null');
  });

  it.each([{ member: 7 }, { said: null }, { failures: 'x', declined: [7] }])(
    'keep the question through %j',
    async (junk) => {
      const { send } = await bareSkill();
      const { sessionAttributes } = await send(LAUNCH);
      const { text } = await send(intent('AMAZON.YesIntent'), { ...sessionAttributes, ...junk });
      expect(text).toTell('{starts.dealt: CLASSIC, animals}');
    },
  );
});

it('leaves out of SSML what XML cannot hold, and keeps whole pairs of surrogates', async () => {
  const style = { nato: false, sounds: false, speed: 0, numbered: null };
  expect(toSsml(['B\u0000o\uffff \ud800𠮷\u001b'], style, await loadLanguage('en-US'))).toBe('Bo 𠮷');
});
