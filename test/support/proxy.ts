import { createServer, request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { listenOnLoopback } from '../../src/cli/loopback.ts';
import type { Connection } from '../../src/store/connection.ts';

export interface Call {
  readonly operation: string;
  /** The first part of the endpoint's path, which tells clients apart. */
  readonly client: string;
  /** The partition key that it is about, if it is about one. */
  readonly pk: string;
  readonly isWrite: boolean;
  /** A fault may change it before it is passed on. */
  readonly body: Record<string, never>;
  reply?: Record<string, never>;
}

export type Fault = 'drop' | 'loseReply' | 'throttle' | 'serverError' | 'refuse' | 'clockSkew' | 'silence' | undefined;

interface Answer {
  readonly status: number;
  readonly text: string;
}

const HEADERS = { 'content-type': 'application/x-amz-json-1.0' };

const ERRORS = {
  throttle: [400, 'ProvisionedThroughputExceededException'],
  serverError: [500, 'InternalServerError'],
  clockSkew: [400, 'InvalidSignatureException'],
  refuse: [400, 'AccessDeniedException'],
};

/** Stands between a client and a DynamoDB server on loopback, noting each call and letting `fault` spoil it. */
export async function startProxy(target: string) {
  const underWay = new Map<Promise<void>, string>();
  const proxy = {
    calls: [] as Call[],
    fault: (_call: Call): Fault | Promise<Fault> => undefined,
    /** Resolves once a client's delayed calls have landed. */
    settled: (client: string) =>
      Promise.all([...underWay].flatMap(([work, owner]) => (owner === client ? [work] : []))),
  };

  /** Gives no answer to a call that is silenced, and fails as a broken connection would for one that is lost. */
  async function relay(call: Call, headers): Promise<Answer | null> {
    const fault = await proxy.fault(call);
    if (fault === 'silence') return null;
    if (fault === 'drop') throw new Error('socket hang up');
    if (fault in ERRORS) {
      const [status, name] = ERRORS[fault];
      return { status, text: JSON.stringify({ __type: `com.amazonaws.dynamodb.v20120810#${name}`, message: name }) };
    }
    const answer = await forward(target, headers, JSON.stringify(call.body));
    call.reply = JSON.parse(answer.text || '{}');
    if (fault === 'loseReply') throw new Error('socket hang up');
    return answer;
  }

  function take(headers, path: string, bytes): Promise<Answer | null> {
    const call = callOf(headers, path, JSON.parse(new TextDecoder().decode(bytes)));
    proxy.calls.push(call);
    const answer = relay(call, headers);
    const done = () => void underWay.delete(work);
    const work = answer.then(done, done);
    underWay.set(work, call.client);
    return answer;
  }

  const server = createServer((incoming, response) =>
    buffer(incoming)
      .then((bytes) => take(incoming.headers, incoming.url, bytes))
      .then((answer) => answer && response.writeHead(answer.status, HEADERS).end(answer.text))
      .catch(() => response.destroy()),
  );

  /** Takes the signed requests of a client in this process, which halves the trips over a socket. */
  function intercept(connection: Connection): Connection {
    const send = async ({ request: { headers, path, body } }) => {
      const { status, text } = (await take(headers, path, body)) ?? (await new Promise<never>(() => {}));
      return { response: { statusCode: status, headers: { ...HEADERS }, body: Buffer.from(text) } };
    };
    connection.client.middlewareStack.add(() => send, { step: 'deserialize', priority: 'low' });
    return connection;
  }

  return Object.assign(proxy, { intercept }, await listenOnLoopback(server));
}

function callOf(headers, path: string, body): Call {
  const operation = headers['x-amz-target'].split('.')[1];
  const pk = (body.Key ?? body.Item)?.pk.S ?? body.ExpressionAttributeValues?.[':pk']?.S ?? '';
  return { operation, client: path.split('/')[1], pk, isWrite: /^(Put|Delete)Item$/.test(operation), body };
}

function forward(target: string, { 'content-length': _, host: __, ...headers }, body: string) {
  return new Promise<Answer>((resolve, reject) => {
    request(target, { method: 'POST', headers: { ...headers, 'content-length': Buffer.byteLength(body) } }, (reply) => {
      let text = '';
      reply.setEncoding('utf8').on('error', reject);
      reply.on('data', (chunk) => (text += chunk)).on('end', () => resolve({ status: reply.statusCode, text }));
    })
      .on('error', reject)
      .end(body);
  });
}

/** A fault for the first `times` calls that `matches` picks out. */
export function failing(fault: Fault, matches: (call: Call) => boolean = () => true, times = Number.POSITIVE_INFINITY) {
  let left = times;
  return (call: Call): Fault => (matches(call) && left-- > 0 ? fault : undefined);
}

/** Lets `writes` writes through and refuses every call after them, as if the process had died. */
export function crashingAfter(writes: number) {
  let left = writes;
  return (call: Call): Fault => {
    if (left === 0) return 'refuse';
    if (call.isWrite) left -= 1;
    return undefined;
  };
}

/** How many items the database handed back or counted for some calls. */
export function itemsRead(calls: readonly Call[]): number {
  const read = ({ reply = {} }: Call) =>
    reply.Count ?? (reply.Item ? 1 : Object.values(reply.Responses ?? {}).flat().length);
  return calls.reduce((sum, call) => sum + read(call), 0);
}
