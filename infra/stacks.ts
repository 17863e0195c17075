/** The stacks as AWS has them, seen with the credentials that the ASK CLI would use. */

import { CloudFormationClient, type Stack as Described, paginateDescribeStacks } from '@aws-sdk/client-cloudformation';
import { DescribeTableCommand, DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { readAskProfile } from './ask-cli.ts';
import { readStackConfig, type Stage } from './ask-state.ts';
import { refusal } from './script.ts';

export const POLICY_ADVICE = 'If AWS denied access, attach infra/deployer-policy.json to the AWS user.';

// The SDK is pinned at a version that supports Node 20, so its notice about later ones would only alarm.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';

export interface Stack {
  readonly id: string;
  readonly name: string;
  readonly stage: Stage;
  readonly parameters: Readonly<Partial<Record<string, string>>>;
  readonly outputs: Readonly<Partial<Record<string, string>>>;
}

export function awsAccount(): { readonly profile?: string; readonly region?: string } {
  const name = readAskProfile()?.aws_profile;
  // The CLI writes this placeholder where it takes credentials from the environment.
  const profile = name && name !== '__AWS_CREDENTIALS_IN_ENVIRONMENT_VARIABLE__' ? name : undefined;
  return { profile, region: readStackConfig()?.awsRegion };
}

/** Every stack of the game in the account and region, leaving out those that were deleted or never came up. */
export async function listStacks(): Promise<Stack[]> {
  const described: Described[] = [];
  await askAws('describe the stacks', async () => {
    const client = new CloudFormationClient(clientConfig());
    for await (const page of paginateDescribeStacks({ client }, {})) described.push(...(page.Stacks ?? []));
  });
  return described
    .filter(({ StackStatus = '' }) => !/^(DELETE_COMPLETE|ROLLBACK_|CREATE_FAILED)/.test(StackStatus))
    .filter(({ Description }) => Description?.startsWith('Flip Match'))
    .map(({ StackId = '', StackName = '', Parameters = [], Outputs = [] }) => {
      const parameters = Object.fromEntries(Parameters.map((one) => [one.ParameterKey, one.ParameterValue]));
      const outputs = Object.fromEntries(Outputs.map((one) => [one.OutputKey, one.OutputValue]));
      // Any stack that is not marked as development's may have players.
      const stage = parameters.Stage === 'development' ? 'development' : 'players';
      return { id: StackId, name: StackName, stage, parameters, outputs };
    });
}

export const checkTable = (TableName: string): Promise<unknown> =>
  askAws(`find the table ${TableName}`, () =>
    new DynamoDBClient(clientConfig()).send(new DescribeTableCommand({ TableName })),
  );

const clientConfig = (): object => ({
  ...awsAccount(),
  requestHandler: { requestTimeout: 30_000, throwOnRequestTimeout: true },
});

async function askAws(aim: string, call: () => Promise<unknown>): Promise<void> {
  try {
    await call();
  } catch (error) {
    const { profile = 'default', region } = awsAccount();
    throw refusal(`The AWS profile "${profile}" could not ${aim} in ${region}: ${error}`, POLICY_ADVICE);
  }
}
