import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { openDatabase } from '../../src/cli/database.ts';
import { playerIdOf } from '../../src/store/ids.ts';
import { loadPlayer, savePlayer } from '../../src/store/players.ts';
import { Table } from '../../src/store/table.ts';
import { localAwsEnvironment } from '../support/aws-environment.ts';
import { NOON } from '../support/seat.ts';
import { veteranFile } from '../support/veteran.ts';

const SERVE =
  "const s = require('dynalite')({ createTableMs: 0 }).listen(0, '127.0.0.1', () => console.log(s.address().port))";

const LOAD = 'require(process.argv[1])';
const INVOKE = `${LOAD}.handler(JSON.parse(process.argv[2])).then((reply) => {
  const { user, system } = process.cpuUsage();
  console.log(JSON.stringify({ reply, processorMs: (user + system) / 1000 }));
  process.exit();
})`;

export const SKILL = resolve('dist/lambda/index.js');

/** Dynalite in a process of its own, so that its work and its heap are not counted as the skill's. */
export async function startRig() {
  const server = spawn(process.execPath, ['-e', SERVE], { stdio: ['ignore', 'pipe', 'inherit'] });
  process.on('exit', () => server.kill());
  const url = `http://127.0.0.1:${parseInt((await once(server.stdout, 'data')).join(), 10)}`;
  const { connection } = await openDatabase({ endpoint: url });
  const table = new Table(connection, Number.POSITIVE_INFINITY);
  const environment = { ...localAwsEnvironment(url), TABLE_NAME: connection.tableName, SKILL_ID: 'bench' };
  const env = { ...environment, AWS_SDK_JS_SUPPRESS_MAINTENANCE_MODE_MESSAGE: '1' };
  const node = (...args) => execFileSync(process.execPath, ['-e', ...args], { env, encoding: 'utf8' });
  return {
    url,
    connection,
    table,
    environment,
    /** Each is a whole process, with an emptied environment, and gives what that printed. */
    load: (path: string) => node(LOAD, path),
    invoke: (path: string, envelope: object) => node(INVOKE, path, JSON.stringify(envelope)),
    async seatVeteran(userId: string) {
      const id = playerIdOf('voice', userId);
      await savePlayer(table, id, veteranFile(), (await loadPlayer(table, id)).version);
      return id;
    },
  };
}

/** Flips that miss for ever on the veteran's board, whose last two pairs are E8 with F8 and G8 with H8. */
export function flipEnvelope(userId: string, flips: number, attributes?: object, locale?: string) {
  const [value, id] = flips % 2 ? ['golf 8', 'G8'] : ['echo 8', 'E8'];
  const resolution = { authority: 'CELL', status: { code: 'ER_SUCCESS_MATCH' }, values: [{ value: { name: id, id } }] };
  const slots = { first: { name: 'first', value, resolutions: { resolutionsPerAuthority: [resolution] } } };
  return intentEnvelope(userId, { name: 'FlipIntent', slots }, attributes, locale);
}

/** They ask how the game stands at length, and in words that no example has. */
export const LONG_PHRASES = [
  'could you give us a rundown of the current situation',
  'how is this game going so far',
  "sorry, I've lost track of where we stand",
  "I don't know how the game is going",
  'give me an update on how this game is looking',
];

export const catchAll = (value: string) => ({
  name: 'CatchAllIntent',
  slots: { catchAllWords: { name: 'catchAllWords', value } },
});

export function intentEnvelope(userId: string, intent: object, attributes?: object, locale = 'en-US') {
  const application = { applicationId: 'bench' };
  return {
    version: '1.0',
    session: { new: !attributes, sessionId: 'session', application, user: { userId }, attributes },
    context: { System: { application, user: { userId } } },
    request: {
      type: 'IntentRequest',
      requestId: randomUUID(),
      timestamp: new Date(NOON).toISOString(),
      locale,
      intent,
    },
  };
}
