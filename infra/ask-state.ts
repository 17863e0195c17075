/** What the ASK CLI and earlier deploys have left in the project. */
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import * as z from 'zod/mini';
import { readJsonFile } from '../src/cli/json-file.ts';

const STATES_FILE = '.ask/ask-states.json';
const PRODUCTS_FILE = '.ask/products.json';

const outputs = z.array(z.object({ OutputKey: z.string(), OutputValue: z.string() }));
const deployer = z.object({
  deployState: z.optional(z.object({ default: z.optional(z.object({ outputs: z.optional(outputs) })) })),
});
const states = z.object({
  profiles: z.record(
    z.string(),
    z.object({
      skillId: z.optional(z.string()),
      skillInfrastructure: z.optional(z.object({ '@ask-cli/cfn-deployer': z.optional(deployer) })),
    }),
  ),
});

const userConfig = z.object({
  skillEvents: z.object({ subscriptions: z.array(z.string()) }),
  cfn: z.optional(z.object({ parameters: z.record(z.string(), z.string()) })),
});
const resources = z.object({
  profiles: z.record(z.string(), z.object({ skillInfrastructure: z.object({ userConfig }) })),
});

export interface DeployState {
  readonly skillId?: string;
  readonly endpoint?: string;
  readonly productId?: string;
  readonly subscriptions: readonly string[];
  readonly parameters: Readonly<Record<string, string>>;
}

/** The ASK CLI's own choice of profile, when it is given no flag. */
export const askProfile = (): string => process.env.ASK_DEFAULT_PROFILE || 'default';

export function readStackConfig(): z.infer<typeof userConfig> | undefined {
  return readJsonFile('ask-resources.json', resources).profiles[askProfile()]?.skillInfrastructure.userConfig;
}

export function readDeployState(): DeployState {
  const state = existsSync(STATES_FILE) ? readJsonFile(STATES_FILE, states).profiles[askProfile()] : undefined;
  const stack = state?.skillInfrastructure?.['@ask-cli/cfn-deployer']?.deployState?.default?.outputs;
  const config = readStackConfig();
  return {
    skillId: state?.skillId,
    endpoint: stack?.find(({ OutputKey }) => OutputKey === 'SkillEndpoint')?.OutputValue,
    productId: readProducts()[askProfile()],
    subscriptions: config?.skillEvents.subscriptions ?? [],
    parameters: config?.cfn?.parameters ?? {},
  };
}

export function saveProductId(productId: string): void {
  mkdirSync('.ask', { recursive: true });
  writeFileSync(PRODUCTS_FILE, `${JSON.stringify({ ...readProducts(), [askProfile()]: productId }, null, 2)}\n`);
}

function readProducts(): Record<string, string> {
  return existsSync(PRODUCTS_FILE) ? readJsonFile(PRODUCTS_FILE, z.record(z.string(), z.string())) : {};
}
