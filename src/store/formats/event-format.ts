import { deflateRawSync, inflateRawSync } from 'node:zlib';
import * as z from 'zod/mini';
import {
  BARE_EVENTS,
  CELL_REFUSALS,
  type GameEvent,
  PLAIN_REFUSALS,
  SEAT_CHANGES,
  START_NOTES,
} from '../../engine/events.ts';
import { ALL_CELLS } from '../../engine/game/cell.ts';
import { MODES } from '../../engine/game/game.ts';
import { ACHIEVEMENTS } from '../../engine/player/achievement-catalogue.ts';
import { fromCharacters, packed, toCharacter } from './packing.ts';
import { parseUnpacked } from './unknown-ids.ts';
import { cell, count, day, ending, face, themeId } from './values.ts';

const cells = z.readonly(z.array(cell));

const refusal = z.lazy(() =>
  z.union([
    z.object({ reason: z.enum(PLAIN_REFUSALS) }),
    z.object({ reason: z.enum(CELL_REFUSALS), cell }),
    z.object({ reason: z.literal('themeLocked'), theme: themeId }),
    z.object({
      reason: z.literal('noSuchBoard'),
      mode: z.enum(MODES),
      nearest: z.object({ columns: count, rows: count }),
    }),
    z.object({ reason: z.literal('levelLocked'), level: z.number(), open: count }),
  ]),
);

const event = z.lazy(() =>
  z.discriminatedUnion('type', [
    z.object({ type: z.enum(BARE_EVENTS) }),
    z.object({ type: z.literal('gameStarted'), notes: z.readonly(z.array(z.enum(START_NOTES))) }),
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
    z.object({ type: z.literal('cellsLeftAlone'), cells }),
    z.object({ type: z.enum(['cardTakenBack', 'twinTold']), cell }),
    z.object({
      type: z.enum(['cardsRead', 'cardsReminded']),
      cards: z.readonly(z.array(z.object({ cell, card: count, face: z.optional(face) }))),
    }),
    z.object({ type: z.literal('seatChanged'), change: z.enum(SEAT_CHANGES), seat: count }),
    z.object({ type: z.literal('hintGiven'), card: count, cells }),
    z.object({ type: z.literal('timeRunningOut'), secondsLeft: count }),
    z.object({ type: z.literal('gameEnded'), ending }),
    z.object({ type: z.literal('achievementUnlocked'), key: z.enum(ACHIEVEMENTS.map(({ key }) => key)) }),
    z.object({ type: z.literal('rewardPaid'), credits: count, run: count }),
    z.object({ type: z.enum(['runBroken', 'runMended']), length: count }),
    z.object({ type: z.literal('dailyClosed'), day, score: count }),
    z.object({ type: z.literal('subscriptionOffered'), theme: themeId }),
    z.object({ type: z.literal('refused'), refusal }),
  ]),
);
const eventList = z.array(event);

/** Packing gives this type, so an event that the schema lacks is a type error, and not an item that cannot be opened. */
type StoredEvent = z.output<typeof event>;

// A flip's seat takes the three lowest bits of its details, which hold `MOST_SEATS`.
const FAMILIAR = 8;
const FACE = 16;

// Any flip's details are less than this, and a match's are this and its seat.
const MATCH = 48;

/** Flips and matches are nearly all of a long turn, so each is a few characters: three for a flip, two for a match. */
function shorten(one: GameEvent): string | StoredEvent {
  if (one.type === 'pairMatched') return [MATCH + one.seat, one.streak].map(toCharacter).join('');
  if (one.type !== 'cardFlipped') return one;
  const details = one.seat + (one.isFamiliar ? FAMILIAR : 0) + FACE * (one.face === undefined ? 0 : one.face + 1);
  return [details, one.card, ALL_CELLS.indexOf(one.cell)].map(toCharacter).join('');
}

/** Those that follow one another make one text. */
function shortened(list: readonly GameEvent[]): (string | StoredEvent)[] {
  const runs: (string | StoredEvent)[] = [];
  for (const short of list.map(shorten)) {
    const last = runs.at(-1);
    if (typeof short === 'string' && typeof last === 'string') runs[runs.length - 1] = last + short;
    else runs.push(short);
  }
  return runs;
}

function lengthen(stored: unknown): unknown[] {
  if (typeof stored !== 'string') return [stored];
  if (stored === '') return [];
  const [details = 0, value, place = -1] = fromCharacters(stored.slice(0, 3));
  const seat = details % FAMILIAR;
  if (details >= MATCH) return [{ type: 'pairMatched', seat, streak: value }, ...lengthen(stored.slice(2))];
  const flip = {
    type: 'cardFlipped',
    seat,
    cell: ALL_CELLS[place],
    card: value,
    ...(details >= FACE && { face: Math.floor(details / FACE) - 1 }),
    ...(details & FAMILIAR && { isFamiliar: true }),
  };
  return [flip, ...lengthen(stored.slice(3))];
}

// An ordinary move is not worth the time that deflating takes.
const DEFLATE_OVER = 240;

/** JSON, or base 64 of deflated JSON where that is long and deflating shortens it. */
export const events: z.ZodMiniType<readonly GameEvent[]> = packed(z.string(), {
  pack: (list: readonly GameEvent[]) => {
    const json = JSON.stringify(shortened(list));
    const deflated = json.length > DEFLATE_OVER ? deflateRawSync(json).toString('base64') : json;
    return deflated.length < json.length ? deflated : json;
  },
  unpack: (text) =>
    parseUnpacked(
      eventList,
      JSON.parse(text.startsWith('[') ? text : inflateRawSync(Buffer.from(text, 'base64')).toString()).flatMap(
        lengthen,
      ),
    ),
});
