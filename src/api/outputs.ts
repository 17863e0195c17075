/** What the API gives. The OpenAPI document and the types in `resources.ts` both come from these. */
import * as z from 'zod/mini';
import { DIFFICULTIES } from '../engine/game/difficulty.ts';
import { MODES, OPPONENT_STYLES } from '../engine/game/game.ts';

const int = z.int();
const text = z.string();
const maybeInt = z.nullable(int);
const grid = z.array(z.array(text));
const byDifficulty = z.object({ EASY: maybeInt, MEDIUM: maybeInt, HARD: maybeInt });

export const game = z.object({
  state: z.enum(['ACTIVE', 'WON', 'ABANDONED', 'ENDED']),
  mode: z.enum(MODES),
  level: maybeInt,
  stars: maybeInt,
  difficulty: z.enum(DIFFICULTIES),
  theme: text,
  language: z.nullable(text).check(z.describe('The language that a game of Words teaches.')),
  size: int,
  relaxed: z.boolean(),
  displayGrid: grid,
  coordinateGrid: grid,
  pairsFound: int,
  pairsRemaining: int,
  currentStreak: int,
  turnsTaken: int,
  hintsUsed: int,
  hintsRemaining: int,
  hintsUnlimited: z.boolean(),
  awaitingSecondFlip: z.boolean(),
  firstFlipCoordinate: z.nullable(text),
  lastFlips: z.array(z.object({ coordinate: text, name: text, id: int })),
  timeElapsedSeconds: int,
  timeRemainingSeconds: maybeInt,
  currentScore: int,
  finalScore: maybeInt,
  standings: z.nullable(z.object({ pairs: z.array(int), currentPlayer: int })),
  opponent: z.nullable(
    z.object({ style: z.enum(OPPONENT_STYLES), cardsKnown: int, charge: maybeInt, fullCharge: maybeInt }),
  ),
});

export const drawnGame = z.extend(game, { boardAscii: text });

const alreadyHandled = z
  .boolean()
  .check(
    z.describe(
      'A retry that later requests have overtaken. It changed nothing, and any game or club given is the present one.',
    ),
  );

export const startedGame = z.extend(game, { message: text, alreadyHandled });

export const flipResult = z.object({
  success: z.literal(true),
  message: text,
  alreadyHandled,
  isSecondFlip: z.boolean(),
  isMatch: z.boolean(),
  isGameComplete: z.boolean(),
  score: maybeInt,
  daily: z
    .nullable(z.object({ streak: int, club: z.nullable(z.object({ place: int, finishers: int, members: int })) }))
    .check(z.describe('On finishing a daily challenge: the run of days, and the place in the club that day.')),
  game,
});

export const hintResult = z.object({
  success: z.literal(true),
  message: text,
  alreadyHandled,
  coordinates: z.array(text),
  game,
});
export const messageResult = z.object({ message: text, alreadyHandled });

export const account = z.object({
  displayName: text,
  gamesPlayed: int,
  gamesWon: int,
  winRate: z.number(),
  winStreak: int,
  longestWinStreak: int,
  matchesFound: int,
  hintCredits: int,
  loginStreak: int,
  preferredTheme: text,
  bestScores: byDifficulty,
  bestTimes: byDifficulty.check(z.describe('In seconds. Like `fewestTurns`, it leaves out wins before version 2.0.')),
  fewestTurns: byDifficulty,
  recall: maybeInt.check(z.describe("This week's share of chances taken, in percent. Null with no chance yet.")),
  recallByWeek: z.array(z.object({ monday: text, recall: maybeInt, chances: int })),
  ranks: byDifficulty,
  achievementPoints: int,
  achievements: z.array(
    z.object({
      name: text,
      description: text,
      icon: text,
      points: int,
      unlocked: z.boolean(),
      unlockedAt: z.nullable(text),
      percent: int,
    }),
  ),
  melee: z.object({ wins: int, losses: int, draws: int }),
  triplesBestScores: byDifficulty,
  practice: z.array(z.object({ pairs: int, fewestTurns: int })),
  words: z.array(z.object({ language: text, learnt: int })),
  journey: z.array(int).check(z.describe('The best stars of each finished level, in order.')),
  dailyStreak: int,
  mendableStreak: maybeInt.check(z.describe('A run of daily challenges that /mend would restore today.')),
  club: z.nullable(text).check(z.describe("The code of the player's club.")),
});

export const leaderboard = z.array(
  z.object({
    rank: int,
    displayName: text,
    score: int,
    turnsTaken: int,
    timeSeconds: int,
    theme: text,
    achievedAt: text,
  }),
);

const member = z.object({
  id: text.check(z.describe('It means something only in this club.')),
  displayName: text,
  nickname: z.nullable(text).check(z.describe('What the asker calls them. Nobody else sees it.')),
  isYou: z.boolean(),
});
const clubTable = z.array(z.extend(member, { rank: int, score: int }));

export const club = z.object({
  code: text,
  members: z.array(member),
  today: clubTable,
  week: clubTable.check(z.describe("The sum of each member's best five scores, from Monday to Sunday.")),
});

export const clubResult = z.object({ success: z.literal(true), message: text, alreadyHandled, club: z.nullable(club) });

export const themes = z.array(
  z.object({ name: text, description: text, premium: z.boolean(), available: z.boolean() }),
);

export const failure = z.object({
  success: z.literal(false),
  code: text,
  message: text,
  field: z.optional(text),
  game: z.optional(game),
});

export type GameResource = z.infer<typeof game>;
export type AccountResource = z.infer<typeof account>;
export type ClubResource = z.infer<typeof club>;
export type Failure = z.infer<typeof failure>;
