/** What the ASK CLI and earlier deploys have left in the project. */
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as z from 'zod/mini';
import { readJsonFile } from '../src/cli/json-file.ts';

/** One skill has two stacks: the one that is tried out, and the one that players use. */
export const STAGES = ['development', 'players'] as const;
export type Stage = (typeof STAGES)[number];

const PRODUCTS_FILE = '.ask/products.json';
const DEPLOYER = '@ask-cli/cfn-deployer';

const stackRecord = z.looseObject({
  stackId: z.optional(z.string()),
  outputs: z.optional(z.array(z.looseObject({ OutputKey: z.string(), OutputValue: z.string() }))),
});
const deployer = z.looseObject({ deployState: z.optional(z.looseObject({ default: z.optional(stackRecord) })) });
const profileState = z.looseObject({
  skillId: z.optional(z.string()),
  skillMetadata: z.optional(z.looseObject({ lastImportId: z.optional(z.string()) })),
  skillInfrastructure: z.optional(z.looseObject({ [DEPLOYER]: z.optional(deployer) })),
});
const states = z.looseObject({ profiles: z.record(z.string(), profileState) });

export type StackRecord = z.infer<typeof stackRecord>;

/** What ties a stage to its skill and its stack. */
export interface Link {
  readonly skillId?: string;
  readonly stack?: StackRecord;
}

export interface DeployState {
  readonly skillId?: string;
  readonly endpoint?: string;
  readonly productId?: string;
  readonly subscriptions: readonly string[];
  readonly parameters: Readonly<Record<string, string>>;
}

/** The ASK CLI's own choice of profile, when it is given no flag. */
export const askProfile = (): string => process.env.ASK_DEFAULT_PROFILE || 'default';

/** A command to suggest, under the profile in use. */
export function npmRun(script: string, ...flags: string[]): string {
  const all = askProfile() === 'default' ? flags : [...flags, '-p', askProfile()];
  return ['npm run', script, ...(all.length > 0 ? ['--', ...all] : [])].join(' ');
}

/** The CLI keeps one stack to a project, so the players' stack has a project of its own, which a release writes. */
export const projectFolder = (stage: Stage): string =>
  stage === 'development' ? '.' : join('.ask/players', askProfile());

const statesFile = (stage: Stage): string => join(projectFolder(stage), '.ask/ask-states.json');

function readStates(stage: Stage): z.infer<typeof states> {
  const path = statesFile(stage);
  return existsSync(path) ? readJsonFile(path, states) : { askcliStatesVersion: '2020-03-31', profiles: {} };
}

export function readLink(stage: Stage): Link {
  const state = readStates(stage).profiles[askProfile()];
  return { skillId: state?.skillId, stack: state?.skillInfrastructure?.[DEPLOYER]?.deployState?.default };
}

export function saveLink(stage: Stage, { skillId, stack }: Link): void {
  const all = readStates(stage);
  const skillInfrastructure = stack && { [DEPLOYER]: { deployState: { default: stack } } };
  all.profiles[askProfile()] = { ...all.profiles[askProfile()], skillId, skillInfrastructure };
  writeJson(statesFile(stage), all);
}

export const linkedSkillIds = (): string[] =>
  Object.values(readStates('development').profiles).flatMap(({ skillId }) => skillId ?? []);

export const lastImportId = (): string | undefined =>
  readStates('development').profiles[askProfile()]?.skillMetadata?.lastImportId;

const endpointOf = (stack?: StackRecord): string | undefined =>
  stack?.outputs?.find(({ OutputKey }) => OutputKey === 'SkillEndpoint')?.OutputValue;

const readProductId = (): string | undefined => readProducts()[askProfile()];

export const saveProductId = (productId: string | undefined): void =>
  writeJson(PRODUCTS_FILE, { ...readProducts(), [askProfile()]: productId });

function readProducts(): Record<string, string> {
  return existsSync(PRODUCTS_FILE) ? readJsonFile(PRODUCTS_FILE, z.record(z.string(), z.string())) : {};
}

export function writeJson(path: string, value: object): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `${JSON.stringify(value, null, 2)}\n`);
}

export const RESOURCES_FILE = 'ask-resources.json';

const parameters = z.optional(z.record(z.string(), z.string()));
const userConfig = z.looseObject({
  awsRegion: z._default(z.string(), 'us-east-1'),
  skillEvents: z.looseObject({ subscriptions: z.array(z.string()) }),
  cfn: z.optional(z.looseObject({ parameters, playersParameters: parameters })),
});
const resources = z.object({
  profiles: z.record(z.string(), z.object({ skillInfrastructure: z.object({ userConfig }) })),
});

export function readStackConfig(): z.infer<typeof userConfig> | undefined {
  return readJsonFile(RESOURCES_FILE, resources).profiles[askProfile()]?.skillInfrastructure.userConfig;
}

export function readDeployState(stage: Stage = 'development'): DeployState {
  const { skillId, stack } = readLink('development');
  const config = readStackConfig();
  return {
    skillId,
    endpoint: endpointOf(readLink(stage).stack) ?? endpointOf(stack),
    productId: readProductId(),
    subscriptions: config?.skillEvents.subscriptions ?? [],
    parameters: { ...config?.cfn?.parameters, ...(stage === 'players' && config?.cfn?.playersParameters) },
  };
}
