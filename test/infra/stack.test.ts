import { existsSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { metricFields } from '../../src/service/metrics.ts';
import { TABLE_DEFINITION } from '../../src/store/table-definition.ts';
import { conversation } from '../support/conversation.ts';
import { failing } from '../support/proxy.ts';

const text = readFileSync('infra/stack.yaml', 'utf8');
const { Parameters, Resources, Outputs } = parse(text, { logLevel: 'error' });
const { userConfig } = JSON.parse(readFileSync('ask-resources.json', 'utf8')).profiles.default.skillInfrastructure;
const TABLE_ARN = ['HasExistingTable', expect.stringMatching(/:table\/\$\{ExistingTable\}$/), 'Table.Arn'];
const ofType = (type) => Object.values(Resources).filter((resource) => resource.Type === type);

it("has what the ASK CLI's deployer needs", () => {
  const given = [
    'SkillId',
    'LambdaRuntime',
    'LambdaHandler',
    'CodeBucket',
    'CodeKey',
    'CodeVersion',
    ...Object.keys(userConfig.cfn.parameters),
  ];
  expect(Object.keys(Parameters)).toEqual(expect.arrayContaining(given));
  expect(Object.keys(Parameters).filter((name) => !given.includes(name) && !('Default' in Parameters[name]))).toEqual(
    [],
  );
  expect([Outputs.SkillEndpoint.Value, userConfig.runtime]).toEqual(['SkillFunction.Arn', 'nodejs24.x']);
  expect(Buffer.byteLength(text)).toBeLessThan(51_200);
});

it('names a bundle for each function', () => {
  const handlers = ofType('AWS::Lambda::Function').map(({ Properties }) => Properties.Handler);
  const files = handlers.map((name) => name.replace('LambdaHandler', userConfig.handler).replace(/\.handler$/, '.js'));
  expect(files.filter((file) => !existsSync(`dist/lambda/${file}`))).toEqual([]);
});

it('has the same table as the local database, and keeps it', () => {
  const { TimeToLiveSpecification, PointInTimeRecoverySpecification, ...table } = Resources.Table.Properties;
  expect(table).toEqual(TABLE_DEFINITION);
  expect([TimeToLiveSpecification.AttributeName, PointInTimeRecoverySpecification.PointInTimeRecoveryEnabled]).toEqual([
    'expiresAt',
    true,
  ]);
  expect(Resources.Table.DeletionPolicy).toBe('RetainExceptOnCreate');
});

it('allows exactly the calls that the game makes, on its table alone', async () => {
  const player = await conversation();
  await player.win();
  await player.say('leaderboard', 'daily challenge', 'delete my data', 'yes');
  const made = new Set(player.database.proxy.calls.map((call) => `dynamodb:${call.operation}`));
  const [statement] = Resources.Role.Properties.Policies[0].PolicyDocument.Statement;
  expect(statement).toEqual({ Effect: 'Allow', Action: [...made].sort(), Resource: TABLE_ARN });

  // So that a new kind of call cannot slip past the conversation above. Only maintenance scans.
  const written = new Set(readFileSync('src/store/table.ts', 'utf8').match(/(?<=new )\w+(?=Command)/g));
  expect(written.size).toBe(made.size + 1);
});

it("runs maintenance on a schedule, with the game's rights and a scan", () => {
  const [game, maintenance] = [Resources.Role, Resources.MaintenanceRole].map(
    (role) => role.Properties.Policies[0].PolicyDocument.Statement,
  );
  expect(maintenance).toEqual([{ ...game[0], Action: [...game[0].Action, 'dynamodb:Scan'].sort() }, game[1]]);
  expect(Resources.MaintenanceFunction.Properties.Role).toBe('MaintenanceRole.Arn');
  expect(Resources.MaintenanceSchedule.Properties.Targets).toMatchObject([{ Arn: 'MaintenanceFunction.Arn' }]);
  expect(Resources.MaintenancePermission.Properties.SourceArn).toBe('MaintenanceSchedule.Arn');
});

it('keeps the names of the table and the function, which CloudFormation would otherwise replace', () => {
  expect([Resources.Table.Type, Outputs.SkillEndpoint.Value]).toEqual(['AWS::DynamoDB::Table', 'SkillFunction.Arn']);
  expect(Object.keys(Resources.SkillFunction.Properties)).not.toContain('FunctionName');
});

it('uses an existing table everywhere, if it is given one', () => {
  const uses = text.match(/.*!Ref Table\b.*/g);
  expect(uses.filter((line) => !line.includes('!If [HasExistingTable, !Ref ExistingTable, !Ref Table]'))).toEqual([]);
});

it('has a dashboard of every metric and field that the log lines hold, and of no other', () => {
  const games = ['begun', 'finished', 'abandoned'].map((stage) => ({ mode: 'CLASSIC', stage }));
  const { _aws, ...fields } = metricFields({ opensSession: true, games, stumble: { reason: 'a', question: 'b' } }, 'x');
  const filtered = ofType('AWS::Logs::MetricFilter').map((one) => one.Properties.MetricTransformations[0].MetricName);
  const shown = JSON.parse(Resources.Dashboard.Properties.DashboardBody).widgets.flatMap(
    ({ properties }) => properties.metrics?.map(([, name]) => name) ?? / by (\w+)/.exec(properties.query)[1],
  );
  expect(shown.sort()).toEqual([...Object.keys(fields), ...filtered].sort());
  expect(Resources.SkillFunction.Properties.Environment.Variables.METRICS_NAMESPACE).toBe('AWS::StackName');
});

it('has an alarm on each count that it takes from the log', () => {
  const watched = ofType('AWS::CloudWatch::Alarm').map(({ Properties }) => Properties.MetricName);
  expect(watched).toEqual(expect.arrayContaining(['Apologies', 'Damage']));
  expect(Resources.DamageFilter.Properties.FilterPattern).toBe('{ $.damage = "*" }');
});

it('lets only this skill invoke its function', () => {
  const permissions = ofType('AWS::Lambda::Permission').filter(
    ({ Properties }) => Properties.FunctionName === 'SkillFunction.Arn',
  );
  expect(permissions).toMatchObject([
    { Properties: { Principal: 'alexa-appkit.amazon.com', EventSourceToken: 'SkillId' } },
  ]);
});

it('alarms on the log line of an apology', async () => {
  const player = await conversation();
  player.database.proxy.fault = failing('refuse');
  await player.say('open flip match');
  expect(Resources.ApologyFilter.Properties.FilterPattern).toBe(`{ $.outcome = "${player.logs[0].outcome}" }`);
});

it('has no API unless asked, and no route without a token', () => {
  const apiParts = Object.entries(Resources).filter(([name]) => name.startsWith('Api'));
  expect(new Set(apiParts.map(([, resource]) => resource.Condition))).toEqual(new Set(['HasApi']));
  expect(ofType('AWS::ApiGatewayV2::Route').map((route) => route.Properties.AuthorizationType)).toEqual(['JWT', 'JWT']);
});
