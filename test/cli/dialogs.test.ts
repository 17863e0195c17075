import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { dialogFiles } from '../../infra/dialog-files.ts';
import { play } from '../../src/cli/play.ts';
import { breaches, readReplay } from '../../src/cli/replay.ts';
import { isSaid } from '../../src/cli/simulator/dot-commands.ts';
import { shuffledDealer } from '../../src/engine/game/deal.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { conversation } from '../support/conversation.ts';
import { depth, everyNth } from '../support/depth.ts';
import { runCommand } from '../support/process.ts';

const LIVE = dialogFiles();
const FOR_THE_SIMULATOR = readdirSync('test/dialogs', { recursive: true })
  .map((name) => join('test/dialogs', name))
  .filter((file) => /(?<!\.expect)\.json$/.test(file) && !LIVE.includes(file));

it.each([...LIVE.map((file) => [file, 'shuffled']), ...FOR_THE_SIMULATOR.map((file) => [file, 'ordered'])])(
  '%s holds with a deal that is %s',
  async (file, deal) => {
    const { status, stderr } = await runCommand(play, ['--memory', '--seed', '1', '--deal', deal, '--replay', file]);
    expect([stderr, status, readReplay(file).expectations.length > 0]).toEqual(['', 0, true]);
  },
);

it.each(depth([1], [1, 2, 3, 'ordered']))(
  'the live dialogs hold one after another for a returning player, on deal %s',
  async (seed) => {
    const player = await conversation(
      seed === 'ordered' ? {} : { service: { dealer: shuffledDealer(seededRandom(seed)) } },
    );
    await player.say(
      'use nato letters',
      'shorter',
      'always use food',
      seed === 1 ? 'daily challenge' : 'play against you',
      'alpha one',
      'stop',
    );
    for (const file of everyNth(3, LIVE)) {
      const { locale, lines, expectations } = readReplay(file);
      await player.say(`.locale ${locale}`);
      const replies = [];
      for (const line of lines.filter(isSaid)) replies.push(await player.say(line));
      expect(breaches(expectations, replies), file).toEqual([]);
    }
  },
);
