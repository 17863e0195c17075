/** Format 2, as released in 1.1. Frozen. Each schema is made on first use, since most requests meet no old item. */
import * as z from 'zod/mini';
import { commonValues, jsonList, numbersByName, row, smallNumbers, text, upgraded } from './frozen.ts';

type Word<Text extends string> = Text extends `${infer First} ${infer Rest}` ? First | Word<Rest> : Text;
const words = <const Text extends string>(list: Text): Word<Text>[] => list.split(' ') as Word<Text>[];

// These were stored by their places in these lists.
const THEMES = words('animals flowers food transport sounds partners mythical space ocean dinosaurs');
const TIPS = words('slip bonusHint journey gentle sounds partners numbers overheard name');
const PRACTICE_PAIRS = words('3 4 6 8 10 12 15 18 21 24 28 32');
export const ACHIEVEMENT_KEYS = [
  ...words('wins1 wins10 wins50 wins100 winM winH pairs50 pairs250 pairs1k perfect fast fastM fastH run3 run5 run10'),
  ...words('world tour recallE recallM recallH lv5 lv20 st30 st60 day3 day7 day30'),
];

const PLAIN_REFUSALS = [
  ...words('noGame timeUp sameCell tooManyCells nothingToCorrect noCorrectionsLeft noHintsLeft noHintsInMode noClock'),
  ...words('clockRequired partySize notForParties dailyIsFixed dailyPlayed gameInProgress unknownTheme'),
  ...words('themeNeedsPairs levelIsFixed easiestAlready hardestAlready nameTooLong nothingToMend tooFewCredits'),
];

const cellAt = (place: number): string => `${'ABCDEFGH'[place % 8]}${Math.floor(place / 8) + 1}`;

/** One bit for each place in a list. */
function someOf<T>(all: readonly T[]): z.ZodMiniType<T[]> {
  return z.pipe(
    z.int().check(z.nonnegative(), z.lt(2 ** all.length)),
    z.transform((bits) => all.filter((_, place) => bits & (1 << place))),
  );
}

/** Numbers in base 36, in the order of their names, and blank where there is none. */
function numbersFor(names: readonly string[]): z.ZodMiniType<Record<string, number>> {
  const named = (stored: string): string[] =>
    stored.split(' ').flatMap((digits, place) => (digits ? `${names[place] ?? ''}:${digits}` : []));
  return text((stored) => numbersByName(named(stored).join(' ')), z.record(z.string(), z.int()));
}

/** A match was two characters and a flip three, the first of which also held whether it was familiar, and its face. */
function lengthen(stored: unknown): unknown {
  if (typeof stored !== 'string') return stored;
  const [details = 0, value, place] = smallNumbers(stored);
  const seat = details % 4;
  if (place === undefined) return { type: 'pairMatched', seat, streak: value };
  return {
    type: 'cardFlipped',
    seat,
    cell: cellAt(place),
    card: value,
    ...(details >= 8 && { face: Math.floor(details / 8) - 1 }),
    ...(details & 4 && { isFamiliar: true }),
  };
}

// Its type is left to inference: written out, it would be these schemas again.
function schemas() {
  const { count, counts, best, day, cell, cards, marks, difficulty, channelId, clock, classic, tally, zone } =
    commonValues();
  const cells = text((stored) => smallNumbers(stored).map(cellAt), z.array(cell));
  const theme = z.enum(THEMES);
  const mode = z.enum(words('CLASSIC MELEE PARTY TRIPLES DAILY PRACTICE JOURNEY'));
  const face = z.literal([0, 1]);
  const layout = { columns: count, rows: count, groupSize: count.check(z.gte(2), z.lte(3)) };

  const ending = z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('won'), score: count }),
    z.object({ kind: z.literal('cleared'), stars: best }),
    z.object({ kind: z.literal('decided'), winners: counts }),
    z.object({ kind: z.literal('abandoned'), reason: z.enum(words('gaveUp timeUp replaced')) }),
  ]);
  const slips = row({
    count,
    earliest: z.array(row({ kind: z.enum(words('forgotTwin flippedAgain')), card: count, cell, face })),
  });
  const result = row({
    gameId: z.string(),
    mode,
    difficulty,
    theme,
    layout: row(layout),
    level: best,
    ending,
    endedAt: count,
    groups: count,
    found: counts,
    turns: count,
    seconds: best,
    hintsUsed: count,
    longestStreak: count,
    slips: z.nullable(slips),
    day: z.nullable(day),
    isOverheard: z.boolean(),
  });

  const hints = row({ own: best, bonus: count, used: count, given: cards });
  const names = z.nullable(z.array(z.string()));
  const standings = row({ pairs: counts, seat: count, starter: count, wins: counts, names });
  const opponent = row({ style: z.enum(words('ALEXA GRANDMASTER')), memory: cells, charge: count });
  const game = row({
    id: z.string(),
    difficulty,
    theme,
    board: row({ ...layout, cards, marks, faceUp: cells, lastMiss: cells }),
    turns: count,
    streak: count,
    longestStreak: count,
    missesInARow: count,
    corrections: count,
    turn: z.nullable(row({ streakBefore: count, slipsBefore: count, fresh: cells })),
    lastFlips: cells,
    lastTurn: cells,
    ending: z.nullable(ending),
    parts: z.discriminatedUnion('mode', [
      z.object({ mode: z.literal('CLASSIC'), clock: z.nullable(clock), hints, slips }),
      z.object({ mode: z.literal('DAILY'), day, isOverheard: z.boolean(), clock, slips }),
      z.object({ mode: z.literal('PRACTICE'), hints, slips }),
      z.object({ mode: z.literal('JOURNEY'), level: count, hints, slips }),
      z.object({ mode: z.literal('TRIPLES'), hints }),
      z.object({ mode: z.literal('PARTY'), standings }),
      z.object({ mode: z.literal('MELEE'), standings, opponent }),
    ]),
  });

  const dailyRun = z.nullable(row({ length: count, lastDay: day }));
  const statistics = row({
    gamesPlayed: count,
    winStreak: count,
    longestWinStreak: count,
    pairsFound: count,
    classic: row({ EASY: classic, MEDIUM: classic, HARD: classic }),
    themesWon: someOf(THEMES),
    unlocked: numbersFor(ACHIEVEMENT_KEYS),
    hintCredits: count,
    lastVisit: z.nullable(day),
    visitRun: count,
    tallies: row({ MELEE: tally, PARTY: tally, TRIPLES: tally, DAILY: tally, PRACTICE: tally, JOURNEY: tally }),
    triplesBests: row({ EASY: best, MEDIUM: best, HARD: best }),
    lastDaily: z.nullable(row({ day, score: best })),
    dailyRun,
    brokenRun: dailyRun,
    longestDailyRun: count,
    unplaced: z.array(row({ day, score: count })),
    journey: text(smallNumbers, z.array(count.check(z.gte(1), z.lte(3)))),
    fewestTurns: numbersFor(PRACTICE_PAIRS),
    quickWins: z.nullable(row({ pairs: count, count })),
  });

  const refusal = z.union([
    z.object({ reason: z.enum(PLAIN_REFUSALS) }),
    z.object({ reason: z.enum(words('offBoard alreadyMatched alreadyFaceUp')), cell }),
    z.object({ reason: z.literal('themeLocked'), theme }),
    z.object({ reason: z.literal('noSuchBoard'), mode, nearest: z.object({ columns: count, rows: count }) }),
    z.object({ reason: z.literal('levelLocked'), level: z.number(), open: count }),
  ]);
  const event = z.discriminatedUnion('type', [
    z.object({
      type: z.enum(
        words('dailyResumed memoryWiped clockStopped personalBest preferencesChanged renamed alreadyApplied'),
      ),
    }),
    z.object({
      type: z.literal('gameStarted'),
      notes: z.array(z.enum(words('replacedUntouched oddSize unknownTheme themeLapsed'))),
    }),
    z.object({
      type: z.literal('cardFlipped'),
      seat: count,
      cell,
      card: count,
      face: z.optional(face),
      isFamiliar: z.optional(z.literal(true)),
    }),
    z.object({ type: z.literal('pairMatched'), seat: count, streak: count }),
    z.object({ type: z.literal('turnMissed'), seat: count }),
    z.object({ type: z.literal('cellsLeftAlone'), cells: z.array(cell) }),
    z.object({ type: z.literal('cardTakenBack'), cell }),
    z.object({ type: z.literal('hintGiven'), card: count, cells: z.array(cell) }),
    z.object({ type: z.literal('timeRunningOut'), secondsLeft: count }),
    z.object({ type: z.literal('gameEnded'), ending }),
    z.object({ type: z.literal('achievementUnlocked'), key: z.enum(ACHIEVEMENT_KEYS) }),
    z.object({ type: z.literal('rewardPaid'), credits: count, run: count }),
    z.object({ type: z.enum(words('runBroken runMended')), length: count }),
    z.object({ type: z.literal('dailyClosed'), day, score: count }),
    z.object({ type: z.literal('subscriptionOffered'), theme }),
    z.object({ type: z.literal('refused'), refusal }),
  ]);

  const version = z.string();
  const club = z.nullable(z.string());
  const nameWord = count.check(z.lt(70));
  const place = count.check(z.lt(6));
  return {
    player: z.object({
      version,
      generation: z.string(),
      club,
      displayName: row({ adjective: nameWord, creature: nameWord }),
      player: row({
        account: statistics,
        preferences: row({
          theme,
          difficulty,
          detail: z.nullable(z.enum(words('brief normal full'))),
          nato: z.boolean(),
          sounds: z.boolean(),
          speed: z.literal([-2, -1, 0, 1, 2]),
          gentle: z.boolean(),
        }),
        game: z.nullable(game),
        lastResult: z.nullable(result),
        namedTheme: z.nullable(theme),
        lastDifficulty: difficulty,
        gentlePairs: count,
        told: someOf(TIPS),
        unheardTimeUp: z.boolean(),
        zone,
        provisional: row({ visitAt: best, dailyAt: best }),
        subscribed: z.boolean(),
        offerDeclinedOn: z.nullable(day),
      }),
      requests: z.array(z.string()),
      events: text((stored) => jsonList(stored).map(lengthen), z.array(event)),
      unfiled: z.array(result),
    }),
    erasureMarker: z.object({ version, erasing: z.literal(true), club }),
    record: z.object({
      result,
      entry: z.nullable(z.object({ leaderboard: channelId, sk: z.string().check(z.regex(/^\d{4}#/)) })),
    }),
    entry: z.object({
      player: channelId,
      generation: z.string(),
      score: count,
      turns: count,
      seconds: count,
      theme,
      achievedAt: count,
    }),
    block: z.object({
      version,
      counts: text(numbersByName, z.record(z.string(), count)),
      stepped: z.record(z.string(), z.string()),
    }),
    pruning: z.object({ version, top: count, lowest: count }),
    dailyDeal: z.object({ theme, cards }),
    roster: z
      .object({
        version,
        isRemoving: z.boolean(),
        members: z.array(z.object({ slot: place, name: z.nullable(z.string()), voices: z.array(z.string()) })),
        lastSlot: place,
        firstDaily: z.nullable(z.object({ day, slot: z.nullable(place) })),
        lookUps: z.nullable(z.object({ day, failed: count })),
      })
      .check(z.refine(({ members, isRemoving }) => members.length > 0 || isRemoving)),
    club: z.object({
      version,
      members: z.array(
        z.object({
          id: z.string().check(z.regex(/^\w+#\S+ \w*$/)),
          scores: z.record(day, count),
          nicknames: z.record(z.string(), z.string()),
        }),
      ),
    }),
  };
}

type Schemas = ReturnType<typeof schemas>;

export type Kind = keyof Schemas;

/** What an item of a kind held. */
export type Format2<K extends Kind> = z.output<Schemas[K]>;

let made: Schemas | undefined;

export function fromFormat2<K extends Kind, T>(kind: K, upgrade: (old: Format2<K>) => T | null): z.ZodMiniType<T> {
  return upgraded(() => {
    made ??= schemas();
    return made[kind] as z.ZodMiniType as z.ZodMiniType<Format2<K>>;
  }, upgrade);
}
