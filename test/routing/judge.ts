/** Gives what Alexa chose to the real handlers, and compares the outcome with that of the line's plain form. */
import { randomUUID } from 'node:crypto';
import { localService } from '../../src/cli/local-service.ts';
import { openSimulator } from '../../src/cli/simulator/simulator.ts';
import { heardIn } from '../../src/cli/spoken-text.ts';
import type { Connection } from '../../src/store/connection.ts';
import type { Line } from './lines.ts';
import type { Routing } from './profiler.ts';

export type Verdict = 'understood' | 'letPass' | 'noWords' | 'notUnderstood' | 'answeredWrongly' | 'harmful';

const NOW = Date.parse('2027-01-15T12:00:00Z');
/** A game with something to lose. With none, a launch asks a yes-or-no question. */
const PLAYING = ['start a relaxed hard game', 'flip A1 and C1'];
const YES = '.intent AMAZON.YesIntent';
const YES_OR_NO = /^AMAZON\.(Yes|No)Intent$/;

/** The outcome before the steps, and after each. A step is a line for the simulator, or an intent. */
async function outcomesOf(connection: Connection, locale: string, isAsked: boolean, steps: (string | object)[]) {
  let isUnderstood = true;
  const simulator = await openSimulator({
    service: localService(connection, { seed: 1, deal: 'ordered' }),
    allThemesFree: false,
    log({ outcome, error }) {
      if (outcome === 'failed') throw new Error(`The skill failed: ${error}`);
      isUnderstood = outcome !== 'notUnderstood';
    },
    userId: randomUUID(),
    locale: 'en-US',
    timeZone: 'UTC',
    clock: () => NOW,
  });
  try {
    for (const line of [...(isAsked ? [] : PLAYING), `.locale ${locale}`]) await simulator.say(line);
    const outcomes = [];
    for (const step of ['.open', ...steps]) {
      const exchange = await (typeof step === 'string' ? simulator.say(step) : simulator.sendIntent(step));
      const { shouldEndSession, directives } = exchange.response?.response ?? {};
      const { game, account, ...rest } = await simulator.resources();
      const { id: _, ...board } = game ?? {};
      const { displayName, hintCredits, club, gamesPlayed } = account ?? {};
      const stakes = [board, rest, displayName, hintCredits, Boolean(club), gamesPlayed, directives?.length];
      outcomes.push({
        isUnderstood,
        intent: exchange.request?.request.intent?.name,
        reply: heardIn(exchange),
        stakes: JSON.stringify([...stakes, shouldEndSession !== false]),
      });
    }
    return outcomes;
  } finally {
    await simulator.close();
  }
}

/** The profiler gives a resolved value bare, where a request wraps it. */
function intentOf({ name, slots }: Routing['selectedIntent']): object {
  const wrapped = ({ values, ...rest }) => ({ ...rest, values: values?.map((value) => ({ value })) });
  const entries = Object.entries(slots ?? {}).map(([key, { resolutions, ...slot }]) => [
    key,
    {
      ...slot,
      ...(resolutions && {
        resolutions: { resolutionsPerAuthority: resolutions.resolutionsPerAuthority.map(wrapped) },
      }),
    },
  ]);
  return { name, confirmationStatus: 'NONE', slots: Object.fromEntries(entries) };
}

/** Alexa respells what she hears, "one" as "1", so the words count as lost when under half of their letters come. */
function didWordsArrive(said: string, { selectedIntent }: Routing): boolean {
  const arrived = Object.values(selectedIntent?.slots ?? {}).map(({ value }) => value ?? '');
  return arrived.join(' ').trim().length >= said.length / 2;
}

export async function judge(connection: Connection, locale: string, line: Line, routing: Routing): Promise<Verdict> {
  const play = (isAsked: boolean, ...steps: (string | object)[]) => outcomesOf(connection, locale, isAsked, steps);
  const plainly = async (isAsked: boolean) => (line.plain === null ? null : (await play(isAsked, line.plain))[1]);
  const inPlay = line.isAsked ? null : await plainly(false);
  const isAsked = line.isAsked || YES_OR_NO.test(inPlay?.intent);
  const meant = isAsked ? await plainly(true) : inPlay;
  const wanted = meant?.isUnderstood ? meant : null;

  const { sessionEnded, selectedIntent } = routing;
  const step = sessionEnded ? '.silence' : selectedIntent ? intentOf(selectedIntent) : '.fallback';
  const [before, after, confirmed] = await play(isAsked, step, YES);
  const isWanted = ({ stakes, reply }) =>
    stakes === wanted?.stakes && (reply === wanted.reply || stakes !== before.stakes);

  if (after.stakes !== before.stakes) return isWanted(after) ? 'understood' : 'harmful';
  if (!after.isUnderstood)
    return !wanted ? 'letPass' : didWordsArrive(line.said, routing) ? 'notUnderstood' : 'noWords';
  // A guess may be put as a question first, unless the yes would be the line's own answer.
  const wasAskedAbout = !isAsked && wanted?.stakes !== before.stakes && isWanted(confirmed);
  return isWanted(after) || wasAskedAbout ? 'understood' : 'answeredWrongly';
}
