/** Format 1, as released in 1.0. Frozen. Each schema is made on first use, since most requests meet no old item. */
import * as z from 'zod/mini';
import { commonValues, jsonList, numbersByName, row, text, upgraded } from './frozen.ts';

// Display names were stored as English words, one from each of these lists.
const ADJECTIVES = `Able Agile Bold Bouncy Brave Breezy Bright Brisk Calm Careful Cheerful
  Clever Cosmic Cozy Curious Daring Dapper Dashing Dazzling Eager Earnest Fearless Festive Friendly Gallant Gentle
  Gleeful Golden Graceful Happy Hardy Helpful Honest Hopeful Jaunty Jolly Joyful Keen Kind Lively Loyal Lucky Mellow
  Merry Mighty Nimble Noble Patient Peaceful Playful Plucky Polite Proud Quiet Radiant Silver Snappy Speedy Spirited
  Steady Sunny Swift Tidy Trusty Upbeat Valiant Wise Witty Zesty Zippy`;
const CREATURES = `Albatross Alpaca Antelope Armadillo Badger Beagle Bison Bobcat Canary
  Caribou Cheetah Chinchilla Chipmunk Collie Condor Coyote Cricket Dove Eagle Egret Elk Falcon Ferret Finch Firefly
  Gazelle Gecko Goldfish Hamster Hawk Heron Hummingbird Ibis Impala Jaguar Kestrel Kingfisher Kitten Lark Lemur Leopard
  Mallard Lynx Magpie Marmot Meerkat Moose Nightingale Ocelot Osprey Ostrich Otter Owl Platypus Pony Puffin Quail Raven
  Reindeer Robin Salamander Sparrow Squirrel Swan Terrier Toucan Wallaby Wombat Wren Yak`;

function placesOf(name: string): object {
  const [adjective = '', creature = ''] = name.split(' ');
  return { adjective: ADJECTIVES.split(/\s+/).indexOf(adjective), creature: CREATURES.split(/\s+/).indexOf(creature) };
}

// Its type is left to inference: written out, it would be these schemas again.
function schemas() {
  const { count, counts, best, day, cell, cards, marks, difficulty, channelId, clock, classic, tally, zone } =
    commonValues();
  const cells = text((stored) => stored.match(/..?/gs) ?? [], z.array(cell));
  const theme = z.enum(['animals', 'flowers', 'food', 'transport', 'mythical', 'space', 'ocean', 'dinosaurs']);
  const displayName = text(placesOf, z.object({ adjective: count, creature: count }));

  const ending = z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('won'), score: count }),
    z.object({ kind: z.literal('decided'), winners: counts }),
    z.object({ kind: z.literal('abandoned'), reason: z.enum(['gaveUp', 'timeUp', 'replaced']) }),
  ]);
  const slips = row({
    count,
    earliest: z.array(row({ kind: z.enum(['forgotTwin', 'flippedAgain']), card: count, cell })),
  });
  const result = row({
    gameId: z.string(),
    mode: z.enum(['CLASSIC', 'MELEE', 'PARTY', 'TRIPLES', 'DAILY']),
    difficulty,
    theme,
    ending,
    endedAt: count,
    groups: count,
    found: counts,
    turns: count,
    seconds: z.nullable(count),
    hintsUsed: count,
    longestStreak: count,
    slips: z.nullable(slips),
    day: z.nullable(day),
  });

  const hints = row({ own: count, bonus: count, given: counts });
  const standings = row({ pairs: counts, seat: count });
  const opponent = row({ style: z.enum(['ALEXA', 'GRANDMASTER']), memory: cells, charge: count });
  const game = row({
    id: z.string(),
    difficulty,
    theme,
    board: row({ cards, marks, faceUp: cells, lastMiss: cells }),
    turns: count,
    streak: count,
    longestStreak: count,
    corrections: count,
    lastFlips: cells,
    lastTurn: cells,
    ending: z.nullable(ending),
    parts: z.discriminatedUnion('mode', [
      z.object({ mode: z.literal('CLASSIC'), clock: z.nullable(clock), hints, slips }),
      z.object({ mode: z.literal('DAILY'), day, clock, slips }),
      z.object({ mode: z.literal('TRIPLES'), hints }),
      z.object({ mode: z.literal('PARTY'), standings }),
      z.object({ mode: z.literal('MELEE'), standings, opponent }),
    ]),
  });

  const account = row({
    gamesPlayed: count,
    winStreak: count,
    longestWinStreak: count,
    pairsFound: count,
    classic: row({ EASY: classic, MEDIUM: classic, HARD: classic }),
    themesWon: z.array(theme),
    unlocked: text(numbersByName, z.record(z.string(), count)),
    hintCredits: count,
    lastVisit: z.nullable(day),
    visitRun: count,
    tallies: row({ MELEE: tally, PARTY: tally, TRIPLES: tally, DAILY: tally }),
    triplesBests: row({ EASY: best, MEDIUM: best, HARD: best }),
    lastDaily: z.nullable(row({ day, score: best })),
  });

  const words = <const T extends string>(list: readonly T[]): z.ZodMiniType<T> => z.enum(list);
  const refusal = z.union([
    z.object({
      reason: words([
        'noGame',
        'timeUp',
        'sameCell',
        'tooManyCells',
        'nothingToCorrect',
        'noCorrectionsLeft',
        'noHintsLeft',
        'noHintsInMode',
      ]),
    }),
    z.object({
      reason: words([
        'noClock',
        'clockRequired',
        'partySize',
        'notForParties',
        'dailyIsFixed',
        'dailyPlayed',
        'gameInProgress',
        'unknownTheme',
      ]),
    }),
    z.object({ reason: z.enum(['offBoard', 'alreadyMatched', 'alreadyFaceUp']), cell }),
    z.object({ reason: z.literal('themeLocked'), theme }),
  ]);
  const event = z.discriminatedUnion('type', [
    z.object({
      type: z.enum(['dailyResumed', 'memoryWiped', 'clockStopped', 'personalBest', 'preferencesChanged', 'renamed']),
    }),
    z.object({
      type: z.literal('gameStarted'),
      notes: z.array(z.enum(['replacedUntouched', 'oddSize', 'unknownTheme', 'themeLapsed'])),
    }),
    z.object({ type: z.literal('cardFlipped'), seat: count, cell, name: z.string() }),
    z.object({ type: z.literal('pairMatched'), seat: count, streak: count }),
    z.object({ type: z.literal('turnMissed'), seat: count }),
    z.object({ type: z.literal('cellsLeftAlone'), cells: z.array(cell) }),
    z.object({ type: z.literal('cardTakenBack'), cell }),
    z.object({ type: z.literal('hintGiven'), name: z.string(), cells: z.tuple([cell], cell) }),
    z.object({ type: z.literal('timeRunningOut'), secondsLeft: count }),
    z.object({ type: z.literal('gameEnded'), ending }),
    z.object({ type: z.literal('achievementUnlocked'), key: z.string() }),
    z.object({ type: z.literal('rewardPaid'), credits: count, run: count }),
    z.object({ type: z.literal('subscriptionOffered'), theme }),
    z.object({ type: z.literal('notUnderstood') }),
    z.object({ type: z.literal('refused'), refusal }),
  ]);
  const events = text(jsonList, z.array(event));

  const version = z.string();
  return {
    displayName,
    player: z.object({
      version,
      displayName,
      player: row({
        account,
        preferences: row({
          theme,
          detail: z.nullable(z.enum(['brief', 'normal', 'full'])),
          nato: z.boolean(),
          sounds: z.boolean(),
        }),
        game: z.nullable(game),
        lastResult: z.nullable(result),
        namedTheme: z.nullable(theme),
        lastDifficulty: difficulty,
        unheardTimeUp: z.boolean(),
        zone,
        subscribed: z.boolean(),
        offerDeclinedOn: z.nullable(day),
      }),
      requests: z.array(z.string()),
      events,
      unfiled: z.array(result),
    }),
    erasureMarker: z.object({ version, erasing: z.literal(true) }),
    record: z.object({ result, entry: z.nullable(z.object({ board: channelId, score: count, sk: z.string() })) }),
    entry: z.object({
      sk: z.string(),
      player: channelId,
      score: count,
      turns: count,
      seconds: count,
      theme,
      achievedAt: count,
    }),
    block: z.object({ version, counts: text(numbersByName, z.record(z.string(), count)) }),
    pruning: z.object({ version, top: count, lowest: count }),
    dailyDeal: z.object({ theme, cards }),
  };
}

type Schemas = ReturnType<typeof schemas>;

/** What an item of a kind held. */
export type Format1<Kind extends keyof Schemas> = z.output<Schemas[Kind]>;

let made: Schemas | undefined;

export function fromFormat1<Kind extends keyof Schemas, T>(
  kind: Kind,
  upgrade: (old: Format1<Kind>) => T | null,
): z.ZodMiniType<T> {
  return upgraded(() => {
    made ??= schemas();
    return made[kind] as z.ZodMiniType as z.ZodMiniType<Format1<Kind>>;
  }, upgrade);
}
