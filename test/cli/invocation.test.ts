import { expect, it } from 'vitest';
import { invocationsIn } from '../../src/cli/simulator/invocation.ts';
import { createMatcher } from '../../src/cli/simulator/matcher.ts';
import { DEVICE_WORDS as GERMAN } from '../../src/language/de/device.ts';
import { DEVICE_WORDS as ENGLISH } from '../../src/language/en/device.ts';
import { DEVICE_WORDS as SPANISH } from '../../src/language/es/device.ts';

const device = (wakeWord, launch, oneShot) => ({
  wakeWords: [wakeWord],
  launches: [launch],
  oneShots: [oneShot],
  exits: [],
  agreements: [],
});
const DEVICES = {
  en: invocationsIn(ENGLISH, 'flip match'),
  de: invocationsIn(GERMAN, 'flip match'),
  es: invocationsIn(SPANISH, 'flip match'),
  ja: invocationsIn(device('アレクサ', '{name}を開いて', '{name}で{request}'), 'フリップ マッチ'),
  hi: invocationsIn(device('एलेक्सा', '{name} शुरू करो', '{name} (खोलो और {request}|से {request} पूछो)'), 'फ्लिप मैच'),
};

it.each([
  ['en', 'resume flip match', { kind: 'launch' }],
  ['en', 'Alexa, talk to Flip Match.', { kind: 'launch' }],
  ['en', 'open the flip match skill please', { kind: 'launch' }],
  ['en', 'ask flip match for a hint', { kind: 'oneShot', words: 'a hint' }],
  ['en', 'open flip matches', { kind: 'speech', words: 'open flip matches' }],
  ['en', 'computers are fun', { kind: 'speech', words: 'computers are fun' }],
  ['de', 'lade flip match', { kind: 'launch' }],
  ['es', '¡Salir!', { kind: 'exit' }],
  ['es', 'pídele a flip match una pista', { kind: 'oneShot', words: 'una pista' }],
  ['ja', 'アレクサ、フリップマッチを開いて。', { kind: 'launch' }],
  ['ja', 'アレクサフリップマッチでヒントをください', { kind: 'oneShot', words: 'ヒントをください' }],
  ['hi', 'एलेक्सा, फ्लिप मैच शुरू करो।', { kind: 'launch' }],
  ['hi', 'फ्लिप मैच खोलो और हाँ', { kind: 'oneShot', words: 'हाँ' }],
  ['hi', 'फ्लिप मैच से मेरा स्कोर पूछो', { kind: 'oneShot', words: 'मेरा स्कोर' }],
])('in %s takes "%s" for %j', (language, line, invocation) => {
  const { read, withoutWakeWord } = DEVICES[language];
  expect(read(withoutWakeWord(line, () => false))).toEqual(invocation);
});

it('matches samples without spaces, and tells words apart by their vowel marks', () => {
  const slots = ['first', 'second'].map((name) => ({ name, type: 'WORD' }));
  const values = ['エーの1', 'ビー の 2', 'हाँ'].map((value) => ({ id: value, name: { value, synonyms: [] } }));
  const intents = [{ name: 'AnyIntent', slots, samples: ['{first}', '{first} と {second}'] }];
  const match = createMatcher({ invocationName: '', intents, types: [{ name: 'WORD', values }] }, {});
  expect(match('エーの1とビーの2').slots.map(({ text }) => text)).toEqual(['エーの1', 'ビーの2']);
  expect([match('हाँ।')?.intent.name, match('है')]).toEqual(['AnyIntent', null]);
});
