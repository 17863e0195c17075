/**
 * No test here proves that a deploy is allowed. The calls below are written from AWS's documentation, and cfn-lint's
 * resource schemas come without the permissions of their handlers. Its list of AWS's actions does show whether each
 * action exists, and whether it can be given on the resource that the policy names.
 */
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';

const { Resources } = parse(readFileSync('infra/stack.yaml', 'utf8'), { logLevel: 'error' });
const policy = JSON.parse(readFileSync('infra/deployer-policy.json', 'utf8'));

const API = 'apigateway: POST GET PATCH DELETE';

/** The calls that create, read, update and delete each type. A new type in the template needs a row. */
const CALLS = {
  'AWS::ApiGatewayV2::Api': API,
  'AWS::ApiGatewayV2::Authorizer': API,
  'AWS::ApiGatewayV2::Integration': API,
  'AWS::ApiGatewayV2::Route': API,
  'AWS::ApiGatewayV2::Stage': API,
  'AWS::CloudWatch::Alarm': 'cloudwatch: PutMetricAlarm DescribeAlarms DeleteAlarms',
  'AWS::CloudWatch::Dashboard': 'cloudwatch: PutDashboard GetDashboard DeleteDashboards',
  'AWS::DynamoDB::Table': 'dynamodb: CreateTable DescribeTable UpdateTimeToLive UpdateContinuousBackups DeleteTable',
  'AWS::Events::Rule': 'events: PutRule PutTargets DescribeRule ListTargetsByRule RemoveTargets DeleteRule',
  'AWS::IAM::Role': 'iam: CreateRole GetRole PutRolePolicy PassRole DeleteRolePolicy DeleteRole',
  'AWS::Lambda::Function':
    'lambda: CreateFunction GetFunction UpdateFunctionCode UpdateFunctionConfiguration DeleteFunction',
  'AWS::Lambda::Permission': 'lambda: AddPermission GetPolicy RemovePermission',
  'AWS::Logs::LogGroup':
    'logs: CreateLogGroup DescribeLogGroups DescribeIndexPolicies PutRetentionPolicy DeleteLogGroup',
  'AWS::Logs::MetricFilter': 'logs: PutMetricFilter DescribeMetricFilters DeleteMetricFilter',
  'AWS::SNS::Subscription': 'sns: Subscribe GetSubscriptionAttributes Unsubscribe',
  'AWS::SNS::Topic': 'sns: CreateTopic GetTopicAttributes DeleteTopic',
};

const actionsIn = (row) => {
  const [service, ...calls] = row.split(' ');
  return calls.map((call) => `${service}${call}`);
};
const patternOf = (action) => new RegExp(`^${action.replace('*', '.*')}$`, 'i');
const allowed = policy.Statement.flatMap(({ Action }) => Action).map(patternOf);
const denied = (actions) => actions.filter((action) => !allowed.some((pattern) => pattern.test(action)));

it('covers every type of resource in the template', () => {
  const types = new Set(Object.values(Resources).map(({ Type }) => Type));
  expect([...types].sort()).toEqual(Object.keys(CALLS));
  expect(denied(Object.values(CALLS).flatMap(actionsIn))).toEqual([]);
});

it("covers the ASK CLI's own calls, and maintenance", () => {
  const rows = [
    'cloudformation: CreateStack UpdateStack DescribeStacks DescribeStackEvents',
    's3: ListBucket CreateBucket GetBucketVersioning PutBucketVersioning PutObject GetObjectVersion',
  ];
  const [onTable] = Resources.MaintenanceRole.Properties.Policies[0].PolicyDocument.Statement;
  expect(denied([...rows.flatMap(actionsIn), ...onTable.Action])).toEqual([]);
});

it("allows no service whole, and fits IAM's limit for a managed policy", () => {
  expect(denied(['iam:CreateUser', 's3:DeleteBucket', 'lambda:InvokeFunction'])).toHaveLength(3);
  expect(JSON.stringify(policy).length).toBeLessThan(6144);
});

// `.ci/run` names the file.
describe.runIf(process.env.AWS_ACTIONS_FILE)("by cfn-lint's list of AWS's actions", () => {
  /** For each action that a pattern covers, the forms of the resources that it can be given on. None means only `*`. */
  function formsOf(pattern, services) {
    const [name] = pattern.split(':');
    const { Actions, Resources } = services[name];
    return Object.entries(Actions)
      .filter(([action]) => patternOf(pattern).test(`${name}:${action}`))
      .map(([, { Resources: kinds = [] }]) => kinds.flatMap((kind) => Resources[kind.toLowerCase()].ARNFormats));
  }
  const fits = (resource, form) =>
    new RegExp(`^${form.replace(/\$\{\w+\}/g, '[^:]*')}`).test(resource.replace(/\*$/, 'x/x'));

  it('each call that a deploy needs exists, and is given on a resource that it can have', () => {
    const services = JSON.parse(readFileSync(process.env.AWS_ACTIONS_FILE, 'utf8'));
    const isGiven = (action) =>
      policy.Statement.filter(({ Action }) => Action.some((one) => patternOf(one).test(action))).some(({ Resource }) =>
        formsOf(action, services).some(
          (forms) => Resource === '*' || [Resource].flat().some((one) => forms.some((form) => fits(one, form))),
        ),
      );
    // The list lacks API Gateway's two actions for tags. Giving an action that does not exist does no harm.
    const named = policy.Statement.flatMap(({ Action }) => Action).filter(
      (one) => !/^apigateway:.*Resource$/.test(one),
    );
    expect([...new Set([...named, ...Object.values(CALLS).flatMap(actionsIn)])].filter((one) => !isGiven(one))).toEqual(
      [],
    );
  });
});
