/** From a fresh clone to a tested skill with a product, and back from what goes wrong on the way. */
import { readFileSync, rmSync } from 'node:fs';
import { expect, it } from 'vitest';
import { dialogFiles } from '../../infra/dialog-files.ts';
import { readReplay } from '../../src/cli/replay.ts';
import { LOCALES } from '../../src/language/locales.ts';
import { PUBLISHER } from '../infra/amazon-schema.ts';
import { newPublisher } from './publisher.ts';

const { project, moto, lambda, amazon, succeeds, fails, looks, isStopped, stack, skill, skillId } =
  await newPublisher('default');

it('a dry run says what would happen, and changes nothing', async () => {
  expect(await looks('deploy', '--dry-run')).toMatch(/Skill: a new one\nStack: a new one/);
  expect([project.read('.ask/ask-states.json'), project.read('dist/package.json')]).toEqual([null, null]);
});

it('after a failed first import, a retry makes no second skill', async () => {
  amazon.faults.imports = 1;
  expect(await fails('deploy')).toMatch(/The model did not build.*infra\/deployer-policy.json/s);
  expect(await isStopped('deploy')).toMatch(/may have left a skill.*relink -- --skill-id.*--new-skill/s);
  await looks('relink', '--skill-id', skillId());
});

it('a first deploy makes the stack, points the skill at it, and leaves the clone clean', async () => {
  const resources = project.read('ask-resources.json');
  await succeeds('deploy');
  const endpoint = { uri: (await stack('development')).SkillEndpoint };
  expect(skill().manifest).toMatchObject({
    apis: { custom: { endpoint } },
    events: { endpoint, subscriptions: [{ eventName: 'SKILL_DISABLED' }] },
  });
  expect(skill().models).toEqual(
    Object.fromEntries(LOCALES.map((locale) => [locale, JSON.parse(readFileSync(`models/${locale}.json`, 'utf8'))])),
  );
  expect([amazon.skills.size, skill().isEnabled, project.read('ask-resources.json')]).toEqual([1, true, resources]);
});

it('the plain CLI replays a dialog', async () => {
  const { status, stdout } = await project.run('ask', ['dialog', '--replay', '.ask/dialogs/classic.json']);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/Alexa > Welcome.*Alexa > .*Goodbye/s)]);
});

it('the product is made once, even if attaching it fails, and a changed price is sent', async () => {
  expect(await isStopped('product')).toContain('privacyPolicyUrl');
  project.write('infra/publisher.json', PUBLISHER);
  amazon.faults.associations = 1;
  await fails('product');
  project.write('infra/publisher.json', {
    ...PUBLISHER,
    subscription: { ...PUBLISHER.subscription, monthlyPriceUsd: 1.99 },
  });
  await succeeds('product');
  const [{ publishingInformation }, ...others] = amazon.products.values();
  expect([publishingInformation.pricing['amazon.com'].defaultPriceListing.price, others]).toEqual([1.99, []]);
  expect(skill().productIds).toEqual([...amazon.products.keys()]);
});

it('a deploy stops where the CLI would make a new stack', async () => {
  const states = project.read('.ask/ask-states.json');
  project.write('.ask/ask-states.json', states.replaceAll('123456789012', '111122223333'));
  expect(await isStopped('deploy')).toContain('is not in this AWS account');
  project.write('.ask/ask-states.json', { profiles: { default: { skillId: skillId() } } });
  expect(await isStopped('deploy')).toContain('that .ask/ lacks');
});

it('a deploy stops without .ask/, which relink writes again', async () => {
  rmSync(project.at('.ask'), { recursive: true });
  expect(await isStopped('deploy')).toContain(`npm run relink -- --skill-id ${skillId()}`);
  await looks('relink', '--skill-id', skillId());
});

it('a second deploy keeps the skill, the stack, the table and the product', async () => {
  const { CodeVersion, ...before } = await stack('development');
  await succeeds('deploy');
  expect(await moto.stacks()).toEqual([{ ...before, CodeVersion: expect.not.stringContaining(CodeVersion) }]);
  expect([amazon.skills.size, skill().productIds]).toEqual([1, [...amazon.products.keys()]]);
  expect(skill().manifest.privacyAndCompliance.allowsPurchases).toBe(true);
});

it("every dialog holds, on the uploaded zip and the stack's table, with a line for each verdict", async () => {
  const byLocale = LOCALES.map((locale) => dialogFiles().filter((file) => readReplay(file).locale === locale));
  const replay = async (files) => {
    const lines = (await succeeds('test:live', ...files)).trim().split('\n');
    expect(lines).toEqual([...files.map((file) => `ok    ${file}`), expect.stringContaining(' 0 failed')]);
  };
  await Promise.all(byLocale.filter((files) => files.length > 0).map(replay));

  const { id, TableName } = await stack('development');
  expect(await moto.items(TableName)).not.toEqual([]);
  expect(lambda.logs.filter(({ level }) => level !== 'INFO')).toEqual([]);
  for (const { _aws } of lambda.logs.filter((line) => line._aws))
    expect(id).toContain(_aws.CloudWatchMetrics[0].Namespace);
});

it('a refused simulation is named and tried again, and a broken expectation fails', async () => {
  project.write('short.json', { locale: 'en-US', userInput: ['open flip match'] });
  project.write('short.expect.json', { replies: [{ input: 'open flip match', contains: ['Farewell'] }] });
  amazon.faults.simulations = 1;
  expect(await fails('test:live', 'short.json')).toMatch(
    /^again short.json: Amazon refused to simulate "open flip match".*\nFAIL {2}short.json\n.*should contain "Farewell" but was: .*Shall we.*\n0 passed, 1 failed/,
  );
});

it("routing is measured on the project's own lines, through a 429", async () => {
  amazon.faults.throttles = 1;
  const printed = await succeeds('test:routing', '--locale', 'de-DE', '--sample', '4');
  expect(printed).toMatch(/^4 lines in de-DE\n +[1-4] {2}understood.* 0 {2}did harm\n.*answered 429.*\n4\/4 /s);
  expect(amazon.profiler.asked).toHaveLength(4);
});

it("routing names a harmful line of the operator's, and a run that broke off asks nothing twice", async () => {
  const { asked, choices } = amazon.profiler;
  asked.length = 0;
  project.write('lines.txt', 'bravo three\nmy stats\ngo to bed\n');
  choices.set('my stats', { name: 'AMAZON.FallbackIntent' }).set('go to bed', null);
  expect(await fails('test:routing', 'lines.txt')).toContain('Run this again to go on');
  choices.set('go to bed', { name: 'AMAZON.StopIntent' });
  expect(await fails('test:routing', 'lines.txt')).toMatch(
    / 1 {2}understood.* 1 {2}not understood, as the words did not.* 1 {2}did harm\n +"go to bed" as AMAZON.StopIntent/s,
  );
  expect(asked).toEqual(['bravo three', 'my stats', 'go to bed']);
});

it("maintain finds development's table when asked, and never takes it for the players'", async () => {
  expect(await isStopped('maintain')).toContain('There is no players stack');
  const { TableName } = await stack('development');
  expect(await looks('maintain', '--development', '--dry-run')).toMatch(new RegExp(`Dry run.*${TableName}`, 's'));
});

it("a first release makes the players' stack, with a table of its own", async () => {
  const development = await stack('development');
  await succeeds('release');
  const players = await stack('players');
  expect([await stack('development'), await moto.items(players.TableName)]).toEqual([development, []]);
  expect(skill().manifest.apis.custom.endpoint.uri).toBe(players.SkillEndpoint);
  expect([amazon.skills.size, skill().productIds]).toEqual([1, [...amazon.products.keys()]]);
});
