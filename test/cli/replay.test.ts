import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { breaches, readReplay } from '../../src/cli/replay.ts';
import { CLI, runCli, scratchFolder, startNode } from '../support/process.ts';

const REPLAY = { skillId: 'id', locale: 'en-GB', type: 'text', userInput: ['what’s left', '.quit'] };
const ON_WINDOWS = JSON.stringify(REPLAY, null, 2).replaceAll('\n', '\r\n');

function saved(content, expectations?) {
  const path = join(scratchFolder(), 'talk.json');
  writeFileSync(path, typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  if (expectations) writeFileSync(path.replace('.json', '.expect.json'), JSON.stringify({ replies: expectations }));
  return path;
}

it.each([
  ['UTF-8 with a byte order mark', Buffer.from(`\ufeff${ON_WINDOWS}`)],
  ['UTF-16', Buffer.from(`\ufeff${ON_WINDOWS}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${ON_WINDOWS}`, 'utf16le').swap16()],
])('reads a file saved as %s', (_, bytes) => {
  expect(readReplay(saved(bytes))).toEqual({ locale: 'en-GB', lines: REPLAY.userInput, expectations: [] });
});

it.each([
  [Buffer.from(ON_WINDOWS, 'utf16le'), /talk\.json: line 1 .*UTF-16 without a byte order mark/],
  [Buffer.from(ON_WINDOWS.replace('’', '\x92'), 'latin1'), /talk\.json: line 6 is not valid UTF-8.*Windows-1252/],
  ['', /talk\.json: the file is empty/],
  ['{\n"locale": "en-US",\n}', /talk\.json, line 3: not valid JSON/],
  ['[]', /talk\.json: the content is not an object/],
  [{ ...REPLAY, userInput: undefined }, /talk\.json: userInput is missing/],
  [{ ...REPLAY, userInput: ['help', ' '] }, /talk\.json: userInput\[1\] is empty/],
  [{ ...REPLAY, userInput: ['help', '.wait x'] }, /talk\.json: userInput\[1\] is not a dot command/],
  [{ ...REPLAY, userInput: Array(500).fill('') }, /talk\.json: (userInput\[\d\] is empty; ){3}and 497 more\.$/],
  [{ ...REPLAY, locale: 'nl-NL' }, /talk\.json: locale must be one of en-US/],
])('names the file and the cause in case %#', (content, message) => {
  expect(() => readReplay(saved(content))).toThrow(message);
});

it.each([
  [[], /talk\.expect\.json: reply 1 is to nothing, but there the replay says "what’s left"/],
  [[{ input: 'what’s left', contain: ['x'] }], /talk\.expect\.json: replies\[0\] has the unknown key contain/],
])('refuses the expectations %j', (expectations, message) => {
  expect(() => readReplay(saved(REPLAY, expectations))).toThrow(message);
});

it('does not pass when its output is closed before the end', async () => {
  const replay = startNode([CLI, 'play', '--memory', '--replay', saved(REPLAY)]);
  replay.stdout.destroy();
  expect(await once(replay, 'close')).toEqual([141, null]);
});

it('exits 1 and says what each reply broke', async () => {
  const path = saved(REPLAY, [
    { input: 'what’s left', contains: ['lion'], containsOneOf: ['x1', 'y1'], lacks: ['NO GAME'] },
  ]);
  const { status, stderr } = await runCli(['play', '--memory', '--replay', path]);
  expect([status, stderr.match(/should [^:]+(?= but)/g)]).toEqual([
    1,
    ['should contain "lion"', 'should contain "x1" or "y1"', 'should not contain "NO GAME"'],
  ]);
});

it('takes a locale in any letter case', () => {
  expect(readReplay(saved({ ...REPLAY, locale: 'EN_gb' })).locale).toBe('en-GB');
});

it('stops at .quit in any letter case', () => {
  expect(readReplay(saved({ ...REPLAY, userInput: ['help', '.QUIT', 'give up'] })).lines).toEqual(['help', '.QUIT']);
});

it('takes a curly apostrophe for a straight one', () => {
  expect(breaches([{ input: 'status', contains: ['There’s no'], lacks: ['there’s'] }], ["There's no game."])).toEqual([
    expect.stringContaining('should not contain'),
  ]);
});
