/**
 * What lasts for one session and no longer. It comes back from outside, so it has a schema.
 * The larger parts are lazy, since making a schema takes time, and a session's first request has none.
 */

import * as z from 'zod/mini';
import type { GameRequest } from '../engine/commands.ts';
import { SEAT_CHANGES } from '../engine/events.ts';
import { ALL_CELLS, COLUMNS } from '../engine/game/cell.ts';
import { DIFFICULTIES } from '../engine/game/difficulty.ts';
import { MODES, OPPONENT_STYLES } from '../engine/game/game.ts';
import { THEME_IDS } from '../engine/game/themes.ts';
import { LANGUAGE_IDS } from '../engine/game/words.ts';
import { MOST_PLAYERS } from '../engine/player/household.ts';
import { doubt } from '../hearing/cells/settle.ts';
import { CONFIRMED } from '../hearing/meaning.ts';
import { DAY_PARTS } from '../hearing/time-words.ts';
import { MARKS } from '../language/script.ts';
import { OFFERS } from '../language/sentences/dialogue.ts';
import type { Speech } from '../language/speech.ts';
import { SOUNDS } from '../language/speech.ts';

const speech: z.ZodMiniType<Speech> = z.lazy(() =>
  z.array(
    z.union([
      z.string(),
      z.object({ mark: z.enum(MARKS) }),
      z.object({ cell: z.enum(ALL_CELLS) }),
      z.object({ column: z.enum(COLUMNS) }),
      z.object({ sound: z.enum(SOUNDS) }),
      z.object({ pauseMs: z.int() }),
      z.object({ language: z.enum(LANGUAGE_IDS), name: z.string() }),
      z.object({ clip: z.int(), name: z.string() }),
    ]),
  ),
);

const gameRequest: z.ZodMiniType<GameRequest> = z.lazy(() =>
  z.object({
    mode: z.optional(z.enum(MODES)),
    difficulty: z.optional(z.enum(DIFFICULTIES)),
    size: z.optional(z.int()),
    grid: z.optional(z.object({ columns: z.int(), rows: z.int() })),
    pairs: z.optional(z.int()),
    level: z.optional(z.int()),
    again: z.optional(z.boolean()),
    resize: z.optional(z.enum(['easier', 'harder'])),
    names: z.optional(z.array(z.string())),
    theme: z.optional(z.nullable(z.enum(THEME_IDS))),
    relaxed: z.optional(z.boolean()),
    players: z.optional(z.int()),
    opponent: z.optional(z.enum(OPPONENT_STYLES)),
    starter: z.optional(z.int()),
    heardFirst: z.optional(z.boolean()),
    language: z.optional(z.nullable(z.enum(LANGUAGE_IDS))),
  }),
);

const hour = z.int().check(z.gte(0), z.lte(24));
const minute = z.int().check(z.gte(0), z.lt(60));
const time = z.object({ hour, minute });

const berth = z.int().check(z.gte(0), z.lt(MOST_PLAYERS));
const occupant = z.object({ berth, generation: z.nullable(z.string()) });
const member = z.extend(occupant, { name: z.nullable(z.string()) });

const heardName = z.union([
  z.object({ name: z.string() }),
  z.object({ fault: z.enum(['missing', 'tooLong', 'gameWord']) }),
]);

const displayName = z.object({ adjective: z.int(), creature: z.int() });

/** What is about one player alone, and so waits on a question when another's voice asks for it. */
export const personalAim = z.lazy(() =>
  z.discriminatedUnion('kind', [
    z.object({
      kind: z.enum(['deleteData', 'supportCode', 'startClub', 'clubCode', 'club', 'clubYesterday', 'leaveClub']),
    }),
    z.object({ kind: z.literal('namePlayer'), who: heardName }),
    z.object({ kind: z.literal('joinClub'), digits: z.string() }),
    z.object({ kind: z.literal('nickname'), member: z.nullable(displayName), who: heardName }),
    z.object({ kind: z.literal('nameNewcomer'), joined: z.int(), displayName, who: heardName }),
    z.object({
      kind: z.literal('rivalry'),
      rival: z.union([z.string(), displayName]),
      day: z.enum(['today', 'yesterday']),
    }),
    z.object({ kind: z.literal('deal'), request: gameRequest, guard: z.literal('flipped') }),
  ]),
);

const question = z.lazy(() =>
  z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('play'), offer: z.enum(OFFERS), request: gameRequest }),
    z.object({
      kind: z.literal('replace'),
      why: z.enum(['asked', 'bought', 'smaller']),
      request: gameRequest,
    }),
    z.object({ kind: z.literal('difficulty'), request: gameRequest }),
    z.object({ kind: z.literal('cell'), doubt, correcting: z.boolean() }),
    z.object({ kind: z.literal('confirm'), order: z.enum(CONFIRMED) }),
    z.object({ kind: z.literal('hintAbout'), card: z.int() }),
    z.object({ kind: z.literal('more'), portions: z.array(speech) }),
    z.object({
      kind: z.literal('seat'),
      change: z.enum(SEAT_CHANGES),
      who: z.nullable(z.union([z.object({ name: z.string() }), z.object({ seat: z.int() })])),
      called: z.string(),
    }),
    // The cells that were said to be meant, which may be none.
    z.object({ kind: z.literal('lastCard'), cells: z.readonly(z.array(z.enum(ALL_CELLS))) }),
    z.object({ kind: z.literal('delete') }),
    z.object({ kind: z.literal('subscribe') }),
    z.object({ kind: z.literal('reminderOffer') }),
    z.object({
      kind: z.literal('reminderTime'),
      heard: z.partial(z.object({ hour, minute, dayPart: z.enum(DAY_PARTS) })),
    }),
    z.object({ kind: z.literal('reminder'), time }),
    z.object({ kind: z.literal('mend'), days: z.int() }),
    z.object({ kind: z.literal('name'), purpose: z.enum(['switchPlayer', 'namePlayer', 'removePlayer']) }),
    // The voice is kept from when the name was said, since Alexa often recognises none in a short "yes".
    z.object({ kind: z.literal('addPlayer'), name: z.string(), voice: z.nullable(z.string()) }),
    // `heard` is the name as it came, where that is only near the player's. After a no it may be someone new.
    z.object({ kind: z.literal('switchPlayer'), name: z.string(), heard: z.optional(z.string()) }),
    z.object({ kind: z.literal('whoIsMeant'), speaker: member, asked: personalAim }),
    z.object({ kind: z.literal('knowVoice'), voice: z.string() }),
    z.object({ kind: z.literal('removePlayer'), member }),
    z.object({ kind: z.literal('whoseData'), member }),
    z.object({
      kind: z.literal('whoIs'),
      joined: z.int(),
      displayName,
    }),
    z.object({ kind: z.literal('clubCode'), digits: z.string() }),
  ]),
);

/** Who left for one of Alexa's dialogs, and what they wanted. It alone outlives a session, in the trip's token. */
const afterTrip = z.object({
  buyer: z.optional(occupant),
  start: z.optional(gameRequest),
  prefer: z.optional(z.enum(THEME_IDS)),
  remindAt: z.optional(time),
});

const product = z.object({ id: z.string(), isOwned: z.boolean(), isOnSale: z.boolean() });

const session = z.lazy(() =>
  z.object({
    /** Set by the first reply that is not an apology, which would have lost the services' answers. */
    servicesAsked: z.optional(z.boolean()),
    /** Absent until the purchasing service has answered, and null if it has no product of ours. */
    product: z.optional(z.nullable(product)),
    /** The offers that are not to be made again in this session. */
    declined: z.optional(z.array(z.enum(['subscription', 'smaller', 'mend']))),
    /** Who of the household is playing, and whether it has anyone else. */
    member: z.optional(member),
    isShared: z.optional(z.boolean()),
    /** The mode whose rule was told last, so that trying one board after another does not repeat it. */
    taught: z.optional(z.enum(MODES)),
    question: z.optional(question),
    /** Speech that was not understood, since the open question was asked or else in a row. */
    failures: z.optional(z.int()),
    // The rest is about the last reply alone.
    /** What the reader needs of the game in hand, since words are read before the player is loaded. */
    game: z.optional(z.object({ board: z.enum(['none', 'dealt', 'begun']), isParty: z.boolean() })),
    /** After "hold on", silence pauses the clock. */
    isWaiting: z.optional(z.boolean()),
    said: z.optional(z.object({ speech, cue: speech, reprompt: speech })),
    helps: z.optional(z.int().check(z.nonnegative())),
    /** Why the last flip did not happen, in which case "I said B3" may be that flip again and no correction. */
    failedFlip: z.optional(z.enum(['garbled', 'wrongCell'])),
  }),
);

export type Question = z.infer<typeof question>;
export type NamedMember = z.infer<typeof member>;
export type PersonalAim = z.infer<typeof personalAim>;
export type AfterTrip = z.infer<typeof afterTrip>;
export type Product = z.infer<typeof product>;
export type Session = z.infer<typeof session>;

// Nobody knows whether Alexa hands a null back, so this goes in its place.
const NULL = { isNull: true };

export function writeSession(written: Session): Record<string, unknown> {
  return JSON.parse(JSON.stringify(written, (_, value) => (value === null ? NULL : value)));
}

/** A field that cannot be read is left out, and costs nothing else. */
export function readSession(attributes: unknown): Session {
  if (!attributes) return {};
  const fields = JSON.parse(JSON.stringify(attributes), (_, value) => (value?.isNull === true ? null : value));
  const { data, error } = z.safeParse(session, fields);
  if (data) return data;
  const bad = error.issues.map(({ path }) => path[0]);
  return z.parse(session, Object.fromEntries(Object.entries(Object(fields)).filter(([name]) => !bad.includes(name))));
}

export function readAfterTrip(token?: string): AfterTrip {
  try {
    return token ? z.parse(afterTrip, JSON.parse(token)) : {};
  } catch {
    return {};
  }
}

export const declining = ({ declined = [] }: Session, offer: NonNullable<Session['declined']>[number]): Session => ({
  declined: [...new Set([...declined, offer])],
});

/** All but the open question, and what is about the last reply. */
export function lasting({ servicesAsked, product, declined, member, isShared, taught }: Session): Session {
  return { servicesAsked, product, declined, member, isShared, taught };
}
