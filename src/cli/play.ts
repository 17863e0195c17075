import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import type { TextDecoder } from 'node:util';
import { NAMES } from '../language/en/names.ts';
import { DEFAULT_LOCALE } from '../language/locales.ts';
import { namesWith } from '../language/second-language.ts';
import { openDatabase } from './database.ts';
import { decoderFor, encodingFault } from './encoding.ts';
import { localService, logTrouble } from './local-service.ts';
import { type PlayOptions, playOptions, readOptions } from './options.ts';
import { breaches, type Replay, readReplay } from './replay.ts';
import { isSaid } from './simulator/dot-commands.ts';
import { NOTHING_SENT } from './simulator/echo.ts';
import { type Line, openSimulator, type Simulator } from './simulator/simulator.ts';
import { heardIn } from './spoken-text.ts';
import { layOut, YOU } from './transcript.ts';
import { BAD_USE } from './user-error.ts';

const DEFAULT_USER = 'amzn1.ask.account.local';

type Show = (played: Line) => Promise<void>;

export async function play(args: string[]): Promise<number> {
  const options = readOptions(playOptions, args);
  const replay = options.replay ? readReplay(options.replay) : null;
  const isAtTerminal = Boolean(process.stdin.isTTY) && !replay;
  const userId = options.user ?? DEFAULT_USER;
  const startedAt = Date.now();

  const database = await openDatabase(options);
  const simulator = await openSimulator({
    service: localService(database.connection, options, userId),
    allThemesFree: options['all-themes-free'] ?? false,
    log: logTrouble,
    userId,
    locale: options.locale ?? replay?.locale ?? DEFAULT_LOCALE,
    timeZone: options['time-zone'] ?? Intl.DateTimeFormat().resolvedOptions().timeZone,
    // A script's clock moves only when it says .wait, so that it plays the same on a slow machine.
    clock: isAtTerminal ? Date.now : () => startedAt,
  });
  const show: Show = (played) =>
    options.json ? showJson(simulator, played) : showText(simulator, played, options, isAtTerminal);
  try {
    if (replay) return await runReplay(simulator, show, replay, options);
    return await (isAtTerminal ? runTerminal(simulator, show, options) : runPipe(simulator, show));
  } finally {
    await simulator.close();
    await database.close();
  }
}

async function runReplay(simulator: Simulator, show: Show, replay: Replay, options: PlayOptions): Promise<number> {
  const replies: string[] = [];
  for (const line of replay.lines) {
    const played = await simulator.say(line);
    await show(played);
    if (isSaid(line)) replies.push(heardIn(played));
  }
  const broken = breaches(replay.expectations, replies);
  for (const breach of broken) console.error(`${options.replay}: ${breach}`);
  return broken.length > 0 ? 1 : 0;
}

/** A line that could not be decoded is not said, and makes the run one of bad use. */
async function runPipe(simulator: Simulator, show: Show): Promise<number> {
  let status = 0;
  for await (const input of createInterface({
    input: Readable.from(pipedText()),
    crlfDelay: Number.POSITIVE_INFINITY,
  })) {
    const fault = encodingFault(input);
    const played: Line = fault ? { input, ...NOTHING_SENT, note: `That line ${fault}.` } : await simulator.say(input);
    if (fault) status = BAD_USE;
    await show(played);
    if (played.isQuit) break;
  }
  return status;
}

async function* pipedText(): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  for await (const bytes of process.stdin) {
    decoder ??= decoderFor(bytes);
    yield decoder.decode(bytes, { stream: true });
  }
  yield decoder?.decode() ?? '';
}

async function runTerminal(simulator: Simulator, show: Show, { json }: PlayOptions): Promise<number> {
  const output = json ? process.stderr : process.stdout;
  const terminal = createInterface({ input: process.stdin, output, prompt: YOU });
  const lines = terminal[Symbol.asyncIterator]();
  let isOpen = true;
  terminal
    .on('SIGINT', () => terminal.close())
    .on('close', () => {
      isOpen = false;
    });

  output.write('Type what you would say to an Echo. .help lists the controls, and Ctrl-C leaves.\n\n');
  let next: IteratorResult<string> = { value: '.open' };
  while (!next.done) {
    const played = await simulator.say(next.value);
    await show(played);
    if (played.isQuit) break;
    if (isOpen) terminal.prompt();
    next = await lines.next();
  }
  terminal.close();
  output.write('\n');
  await simulator.exitSkill();
  return 0;
}

async function showJson(simulator: Simulator, { input, request, response, note }: Line): Promise<void> {
  if (note) console.error(note);
  console.log(JSON.stringify({ input, request, response, ...(await simulator.resources()) }));
}

async function showText(
  simulator: Simulator,
  played: Line,
  options: PlayOptions,
  isAtTerminal: boolean,
): Promise<void> {
  if (played.input.trim() === '') return;
  if (!isAtTerminal) console.log(YOU + played.input);
  const speech = heardIn(played, '♪');
  const game = options.board && speech ? ((await simulator.view())?.game ?? null) : null;
  if (speech) console.log(layOut(speech, game, process.stdout.columns || 120, await namesWith(NAMES, game?.languages)));
  if (played.note) console.log(played.note);
}
