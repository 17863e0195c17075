import { simulate } from './simulation.ts';

process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';

const [requests = 100_000, seed = 1] = process.argv.slice(2).map(Number);
console.log(await simulate({ seed, players: 24, requests }));
