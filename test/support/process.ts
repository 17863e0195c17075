import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished, vi } from 'vitest';

export const CLI = resolve('dist/cli/main.mjs');

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'flip-match-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function startNode(args: string[], options = {}) {
  const child = spawn(process.execPath, args, options);
  child.stdin.on('error', () => {});
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

export async function runNode(args: string[], { input = '', ...options } = {}) {
  const child = startNode(args, options);
  child.stdin.end(input);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { stdout, stderr, status };
}

export const runCli = (args: string[], ...lines: string[]) =>
  runNode([CLI, ...args], { input: lines.map((line) => `${line}\n`).join('') });

/** Runs a command of the CLI in this process, and gives what it printed. It throws what the CLI would call bad use. */
export async function runCommand(command: (args: string[]) => Promise<number>, args: string[]) {
  const spies = (['log', 'error'] as const).map((name) => vi.spyOn(console, name).mockImplementation(() => {}));
  try {
    const status = await command(args);
    const [stdout, stderr] = spies.map(({ mock }) => mock.calls.map((parts) => `${parts.join(' ')}\n`).join(''));
    return { stdout, stderr, status };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

export const jsonLines = (output: string) =>
  output
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
