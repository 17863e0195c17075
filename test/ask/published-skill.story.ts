/** Releases, a rollback and a restored backup, under a second profile. */
import { rmSync } from 'node:fs';
import { CreateTableCommand } from '@aws-sdk/client-dynamodb';
import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { TABLE_DEFINITION } from '../../src/store/table-definition.ts';
import { newPublisher } from './publisher.ts';

const { project, moto, amazon, succeeds, looks, isStopped, stack, skill, skillId } = await newPublisher('staging');

const endpoint = () => skill().manifest.apis.custom.endpoint.uri;
const playersCode = async () => strFromU8(unzipSync(await moto.zipOf(await stack('players')))['index.js']);
const RELEASES = '.ask/players/staging/releases.json';
const published = {};

it("a release makes the players' stack beside development's, and points the manifest there", async () => {
  await succeeds('deploy');
  await looks('release', '--dry-run');
  await succeeds('release');
  const { id, TableName, SkillEndpoint } = await stack('players');
  expect([endpoint(), skill().manifest.events.endpoint.uri]).toEqual([SkillEndpoint, SkillEndpoint]);

  const userInput = ['ask flip match to start an easy game', 'stop', '.quit'];
  project.write('game.json', { skillId: skillId(), locale: 'en-US', type: 'text', userInput });
  await project.run('ask', ['dialog', '--replay', 'game.json', '--profile', 'staging']);
  Object.assign(published, { stack: { id, TableName, SkillEndpoint }, items: await moto.items(TableName) });
  expect(published.items).not.toEqual([]);
});

it("no test plays on the players' table, and a deploy turns the skill back to development", async () => {
  expect(await isStopped('test:live', 'game.json')).toContain("and not the players'");
  expect(project.read('.ask/dialogs-staging/classic.json')).toBeNull();
  const players = await stack('players');
  await succeeds('deploy');
  await succeeds('test:live', 'game.json');
  expect([await stack('players'), await moto.items(players.TableName)]).toEqual([players, published.items]);
});

it('a release can take a restored table, and does not let go of it by accident', async () => {
  project.configure({ playersParameters: { ExistingTable: 'ask-restored' } }, 'staging');
  expect(await isStopped('release')).toContain('could not find the table ask-restored');
  await moto.dynamoDb.send(new CreateTableCommand({ ...TABLE_DEFINITION, TableName: 'ask-restored' }));
  project.write(
    'src/alexa/lambda.ts',
    `${project.read('src/alexa/lambda.ts')}\nprocess.title = 'the-second-release';\n`,
  );
  await succeeds('release');
  expect(await stack('players')).toMatchObject({ ...published.stack, TableName: 'ask-restored' });
  expect([amazon.skills.size, await moto.items(published.stack.TableName)]).toEqual([1, published.items]);

  project.configure({}, 'staging');
  expect(await isStopped('release')).toContain('Players use the table ask-restored');
  project.configure({ playersParameters: { ExistingTable: 'ask-restored' } }, 'staging');
});

it('an earlier release is put back without an import, but never across a stored format', async () => {
  const history = JSON.parse(project.read(RELEASES));
  const older = history.releases.map((release) => ({ ...release, format: release.format - 1 }));
  project.write(RELEASES, { ...history, releases: older });
  expect(await isStopped('release', '--to', '1')).toContain('would lock out');
  project.write(RELEASES, history);
  expect(await isStopped('release', '--to', '7')).toMatch(/no release 7.*\n1 .*\n2 .*\(current\)/);

  expect((await playersCode()).includes('the-second-release')).toBe(true);
  const changes = [...amazon.changes];
  await succeeds('release', '--to', '1');
  expect([(await playersCode()).includes('the-second-release'), amazon.changes]).toEqual([false, changes]);
  expect((await stack('players')).TableName).toBe('ask-restored');
  expect(await looks('release', '--list')).toMatch(/^1 .*\(current\)\n2 /);
});

it("without .ask/, maintain still finds the players' table, and relink finds both stacks", async () => {
  rmSync(project.at('.ask'), { recursive: true });
  expect(await looks('maintain', '--dry-run')).toContain('The players table: ask-restored');
  await looks('relink', '--skill-id', skillId());
  for (const [script, stage] of Object.entries({ deploy: 'development', release: 'players' })) {
    const name = (await stack(stage)).id.split('/')[1];
    expect(await looks(script, '--dry-run')).toContain(`Stack: ${name}`);
  }
});
