import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { createMatcher } from '../src/cli/simulator/matcher.ts';
import { ENGLISH } from '../src/language/en/index.ts';
import { modelOf } from './support/models.ts';
import { runCli } from './support/process.ts';

const read = (path) => readFileSync(path, 'utf8');
const oneLine = (text) => text.replace(/\s+/g, ' ').trim();

it("the README's transcript is what the simulator says", async () => {
  const [, flags, transcript] = /\$ npm start -- (.+)\n([^`]+)/.exec(read('README.md'));
  const said = [...transcript.matchAll(/^You: +(.+)/gm)].map(([, line]) => line);
  const { stdout } = await runCli(['play', ...flags.split(' ')], 'open flip match', ...said);
  expect(oneLine(stdout)).toBe(`You: open flip match ${oneLine(transcript)}`);
});

it('the model knows every listed phrase word for word', () => {
  const match = createMatcher(modelOf(ENGLISH), ENGLISH.examples.builtIn);
  const phrases = [
    ...read('docs/phrases.md')
      .split('\n## ')[0]
      .matchAll(/ `([^`]+)`/g),
  ].map(([, phrase]) => phrase);
  expect(phrases.length).toBeGreaterThan(50);
  expect(phrases.filter((phrase) => !match(phrase))).toEqual([]);
});

const pages = ['README.md', ...readdirSync('docs').map((name) => join('docs', name))];

it('every link leads to a file', () => {
  const targets = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https:)([^)#]+)/g)].map(([, target]) => join(dirname(page), target)),
  );
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});

it('every link to a section leads to a heading', () => {
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-');
  const anchorsIn = (page) => [...read(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) => anchorOf(heading));
  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https:)([^)#]*)#([^)]+)/g)]
      .filter(([, target, anchor]) => !anchorsIn(target ? join(dirname(page), target) : page).includes(anchor))
      .map(([link]) => `${page} ${link}`),
  );
  expect(broken).toEqual([]);
});
