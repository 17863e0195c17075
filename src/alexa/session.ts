/** What lasts for one session and no longer. It travels in the envelope's attributes. */
import * as z from 'zod/mini';
import { ALL_CELLS, COLUMNS } from '../engine/cell.ts';
import type { GameRequest } from '../engine/commands.ts';
import { DIFFICULTIES } from '../engine/difficulty.ts';
import { doubt } from '../engine/hearing/doubt.ts';
import { MODES } from '../engine/modes.ts';
import { OPPONENT_STYLES } from '../engine/opponent.ts';
import { SOUNDS, type Speech } from '../wording/speech.ts';

const speech: z.ZodMiniType<Speech> = z.array(
  z.union([
    z.string(),
    z.object({ cell: z.enum(ALL_CELLS) }),
    z.object({ column: z.enum(COLUMNS) }),
    z.object({ sound: z.enum(SOUNDS) }),
  ]),
);

export const gameRequest: z.ZodMiniType<GameRequest> = z.object({
  mode: z.optional(z.enum(MODES)),
  difficulty: z.optional(z.enum(DIFFICULTIES)),
  size: z.optional(z.int()),
  theme: z.optional(z.string()),
  relaxed: z.optional(z.boolean()),
  players: z.optional(z.int()),
  opponent: z.optional(z.enum(OPPONENT_STYLES)),
});

const question = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['play', 'replace']), request: z.union([z.literal('again'), gameRequest]) }),
  z.object({ kind: z.literal('level'), request: gameRequest }),
  z.object({ kind: z.literal('cell'), doubt, correcting: z.boolean() }),
  z.object({ kind: z.literal('more'), portions: z.array(speech) }),
  z.object({ kind: z.enum(['delete', 'buy']) }),
]);

const product = z.object({ id: z.string(), isOwned: z.boolean(), isOnSale: z.boolean() });

const session = z.object({
  /** Set by the first reply that is not an apology, which would have lost the services' answers. */
  servicesAsked: z.optional(z.boolean()),
  /** Absent until the purchasing service has answered, and null if it has no product of ours. */
  product: z.optional(z.nullable(product)),
  offerDeclined: z.optional(z.boolean()),
  // The rest is about the last reply alone, so a question lasts for one answer.
  said: z.optional(z.object({ speech, cue: speech, reprompt: speech })),
  question: z.optional(question),
  failures: z.optional(z.int()),
  helps: z.optional(z.int().check(z.nonnegative())),
  /** Why the last flip did not happen, in which case "I said B3" may be that flip again and no correction. */
  failedFlip: z.optional(z.enum(['garbled', 'wrongCell'])),
});

export type Product = z.infer<typeof product>;
export type Session = z.infer<typeof session>;

export const readSession = (attributes: unknown): Session => z.safeParse(session, attributes).data ?? {};
