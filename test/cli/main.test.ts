import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { describe, expect, it } from 'vitest';
import { maintain } from '../../src/cli/maintain.ts';
import { play } from '../../src/cli/play.ts';
import { serve } from '../../src/cli/serve.ts';
import { UserError } from '../../src/cli/user-error.ts';
import { actor } from '../support/actions.ts';
import { localAwsEnvironment } from '../support/aws-environment.ts';
import { conversation } from '../support/conversation.ts';
import { testDatabase } from '../support/database.ts';
import { everyNth } from '../support/depth.ts';
import { CLI, jsonLines, runCli, runCommand, runNode, scratchFolder, startNode } from '../support/process.ts';
import { NOON } from '../support/seat.ts';

const firstLine = async (child) => (await once(createInterface({ input: child.stdout }), 'line'))[0];

it.each([
  [['fly'], 'no command "fly"'],
  [['play', '--colour'], "Unknown option '--colour'"],
])('%j is turned down in one line', async (args, message) => {
  const { status, stdout, stderr } = await runCli(args);
  expect([status, stdout, stderr.split('\n')]).toEqual([2, '', [expect.stringContaining(message), '']]);
});

it.each([
  [['play', '--seed', 'x'], '--seed takes a whole number'],
  [['play', '--locale', 'zz-ZZ'], '--locale takes one of'],
  [['play', '--time-zone', 'Mars'], '--time-zone takes a zone'],
  [['play', '--endpoint', 'https://dynamodb.invalid'], '--endpoint takes a URL on this machine'],
  [['play', '--memory', '--data', 'x'], 'Pass only one'],
  [['play', '--replay', 'nowhere.json'], 'nowhere.json: no such file'],
  [['serve', '--port', '70000'], '--port takes a whole number from 0 to 65535'],
  [['maintain', '--memory', '--prune', '0'], '--prune takes a whole number from 1'],
  [['maintain', '--aws'], 'needs both --table and --region'],
])('%j is bad use', async ([name, ...args], message) => {
  const error = await { play, serve, maintain }[name](args).catch((thrown) => thrown);
  expect([error instanceof UserError, error.message.split('\n')]).toEqual([true, [expect.stringContaining(message)]]);
});

describe('play', () => {
  it('logs an item that it had to skip, and plays on', async () => {
    const database = await testDatabase();
    await actor(database.service(), 'ann').win();
    await database.spoil(
      (await database.items()).find(({ pk }) => pk.startsWith('BOARD#')),
      { score: 'junk' },
    );
    const { stdout, stderr } = await runCli(
      ['play', '--endpoint', database.url, '--table', database.tableName],
      'leaderboard',
    );
    expect(stdout).toContain('Nobody is on the easy leaderboard');
    expect(jsonLines(stderr)).toMatchObject([{ damage: expect.stringContaining('is damaged at score') }]);
  });

  it('gives exactly one JSON line for each line of input, up to .quit', async () => {
    const lines = [
      'start an easy game',
      '',
      '.wait 90',
      '.wait soon',
      '.nonsense',
      'alpha one',
      '.silence',
      '.silence',
      '.quit',
    ];
    const { status, stdout } = await runCli(['play', '--memory', '--json'], ...lines, 'unread');
    const turns = jsonLines(stdout);
    expect([status, turns.map((turn) => turn.input)]).toEqual([0, lines]);
    expect(turns.flatMap((turn) => turn.request?.request.type ?? [])).toEqual([
      'IntentRequest',
      'IntentRequest',
      'SessionEndedRequest',
    ]);
    expect(turns.at(-1)).toMatchObject({
      response: null,
      game: { firstFlipCoordinate: 'A1' },
      account: { hintCredits: 1 },
    });
  });

  it.each(
    everyNth(3, [
      ['UTF-8 with a byte order mark', (text) => Buffer.from(`\ufeff${text}`), 0, ''],
      ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le'), 0, ''],
      ['UTF-16 without a mark', (text) => Buffer.from(text, 'utf16le'), 2, 'UTF-16'],
      ['Windows-1252', (text) => Buffer.from(text.replace('’', '\x92'), 'latin1'), 2, 'Windows-1252'],
    ]),
  )('reads piped %s, or says why not', async (_, encode, status, cause) => {
    const run = await runNode([CLI, 'play', '--memory', '--json'], {
      input: encode('start a game\r\nwhat’s left\r\n'),
    });
    expect([run.status, run.stdout.includes('16 cards face down'), run.stderr]).toEqual([
      status,
      status === 0,
      expect.stringContaining(cause),
    ]);
  });

  it('repeats a game from a seed', async () => {
    const played = async (seed) =>
      (await runCli(['play', '--memory', '--seed', seed], 'play against you', 'a1 and b2', 'my stats')).stdout;
    const [first, again, other] = await Promise.all(['5', '5', '6'].map(played));
    expect([again === first, other === first]).toEqual([true, false]);
  });

  it('draws the board only when asked', async () => {
    const played = async (...flags) =>
      (await runCli(['play', '--memory', '--deal', 'ordered', ...flags], 'start a game', 'a1')).stdout;
    expect(await played('--board')).toMatch(/1 │\[🦁\]│ ░░ │.*Alexa: A1, lion\. Second card\? +Pairs 0\/8/s);
    expect(await played()).not.toContain('│');
  });

  it('says when the data folder is in use, and keeps the game through a kill', async () => {
    const flags = ['play', '--json', '--data', scratchFolder()];
    const first = startNode([CLI, ...flags]);
    first.stdin.write('start a hard game\n');
    await firstLine(first);
    expect(await runCli(flags)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('is in use by another flip-match'),
    });

    first.kill('SIGKILL');
    await once(first, 'close');
    expect(jsonLines((await runCli(flags, '.quit')).stdout)[0].game.difficulty).toBe('HARD');
  });
});

it('serve listens on loopback, says when its port is taken, and stops cleanly', async () => {
  const server = startNode([CLI, 'serve', '--memory', '--port', '0']);
  const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)[\w/]+/.exec(await firstLine(server));
  expect((await fetch(`${url}/themes`, { headers: { 'x-player': 'ann' } })).status).toBe(200);
  expect((await runCli(['serve', '--memory', '--port', port])).stderr).toContain('is in use');
  server.kill('SIGINT');
  expect(await once(server, 'close')).toEqual([0, null]);
});

it('maintain erases a player of the API by their subject, and says when there is none', async () => {
  const { service, url, tableName, items } = await testDatabase();
  await actor(service(), 'ann', NOON, 'http').send({ type: 'look' });
  const erase = async (subject) =>
    (await runCommand(maintain, ['--endpoint', url, '--table', tableName, '--erase-subject', subject])).stdout;
  expect([await erase('bo'), await items('PLAYER')]).toEqual([
    expect.stringContaining('No player http#'),
    [expect.anything()],
  ]);
  expect([await erase('ann'), await items('PLAYER')]).toEqual([expect.not.stringContaining('No player'), []]);
});

it('maintain works on a "deployed" table that is a local stand-in, and a dry run changes nothing', async () => {
  const player = await conversation();
  await player.win();
  await player.win('hint');
  const { url, tableName, items } = player.database;
  const flags = [CLI, 'maintain', '--aws', '--table', tableName, '--region', 'us-east-1', '--prune', '1'];
  const run = (...more) => runNode([...flags, ...more], { env: localAwsEnvironment(url) });

  expect((await run('--dry-run')).stdout).toMatch(/^Dry run.* 1 {2}leaderboard entries pruned/s);
  expect(await items('BOARD')).toHaveLength(2);
  expect(await run()).toMatchObject({ status: 0, stderr: expect.stringContaining('Pruning voice#EASY: 2 read') });
  expect(await items('BOARD')).toHaveLength(1);
});
