import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { flipEnvelope } from './rig.ts';

const PLAYERS = 100;

// Plain JavaScript in a fresh process, so that the heap holds the bundle and nothing of the benchmark's tooling.
const SCRIPT = `(async () => {
  const { handler } = require(process.argv[1]);
  const envelopes = JSON.parse(require('fs').readFileSync(0));
  const heap = [];
  process.stdout.write = () => true;
  for (let sent = 1; sent <= 10000; sent += 1) {
    const envelope = structuredClone(envelopes[sent % envelopes.length]);
    envelope.request.requestId += sent;
    if (!(await handler(envelope)).response.outputSpeech.ssml.includes(' 8, ')) throw new Error('Not flipped');
    if (sent % 2000 === 0) heap.push((gc(), process.memoryUsage().heapUsed / 2 ** 20));
  }
  require('fs').writeSync(1, JSON.stringify(heap));
  process.exit();
})()`;

export async function measureHeap(rig) {
  const users = Array.from({ length: PLAYERS }, (_, at) => `heap${at}`);
  for (const user of users) await rig.seatVeteran(user);
  const input = JSON.stringify([0, 1].flatMap((flips) => users.map((user) => flipEnvelope(user, flips))));
  const output = execFileSync(process.execPath, ['--expose-gc', '-e', SCRIPT, resolve('dist/lambda/index.js')], {
    env: rig.environment,
    input,
  });
  const heap = JSON.parse(output.toString()).map((megabytes) => megabytes.toFixed(1));
  return [['Heap at every 2,000 of 10,000 requests', 'flat, under 32 MB', `${heap.join(', ')} MB`]];
}
