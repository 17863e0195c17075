import * as z from 'zod/mini';
import type { Slot, Slots } from '../hearing/slots.ts';

/** Real envelopes leave out much that their types promise, so anything odd counts as absent. */
const lenient = <T>(schema: z.ZodMiniType<T>): z.ZodMiniType<T | undefined> => z.catch(z.optional(schema), undefined);
const text = z.optional(z.transform((value: unknown) => (typeof value === 'string' ? value : undefined)));
const user = lenient(z.object({ userId: text }));

const resolution = z.object({
  status: z.object({ code: z.string() }),
  values: lenient(z.array(z.object({ value: z.object({ id: text }) }))),
});
const slot = z.object({
  value: text,
  resolutions: lenient(z.object({ resolutionsPerAuthority: z.array(resolution) })),
});

const envelope = z.object({
  session: lenient(z.object({ new: lenient(z.boolean()), user, attributes: z.optional(z.unknown()) })),
  context: z.object({
    System: z.object({
      user,
      person: lenient(z.object({ personId: text })),
      device: lenient(z.object({ deviceId: text })),
      apiEndpoint: text,
      apiAccessToken: text,
    }),
  }),
  request: z.object({
    type: z.string(),
    requestId: text,
    timestamp: lenient(z.union([z.string(), z.number()])),
    locale: text,
    intent: lenient(z.object({ name: z.string(), slots: lenient(z.record(z.string(), lenient(slot))) })),
    reason: text,
    error: lenient(z.object({ type: text, message: text })),
    body: lenient(z.object({ userInformationPersistenceStatus: text })),
    name: text,
    token: text,
    status: lenient(z.object({ code: text })),
    payload: lenient(z.object({ purchaseResult: text, status: text })),
  }),
});

type Envelope = z.infer<typeof envelope>;

export interface Incoming {
  readonly request: Envelope['request'];
  readonly system: Envelope['context']['System'];
  readonly userId: string | undefined;
  /** The voice that Alexa recognised, if she did. */
  readonly personId: string | undefined;
  readonly now: number;
  readonly continuesSession: boolean;
  readonly attributes: unknown;
  readonly slots: Slots;
}

const END_OF_TIME = Date.UTC(9999, 0);

/** Throws on what is no Alexa request at all. */
export function readEnvelope(event: unknown): Incoming {
  const parsed = z.safeParse(envelope, event);
  if (!parsed.success) throw new Error('Not an Alexa request: it needs context.System and request.type');
  const { session, context, request } = parsed.data;
  const stamped = new Date(request.timestamp ?? Number.NaN).getTime();
  return {
    request,
    system: context.System,
    userId: context.System.user?.userId ?? session?.user?.userId,
    personId: context.System.person?.personId || undefined,
    now: stamped > 0 && stamped < END_OF_TIME ? stamped : Date.now(),
    continuesSession: session?.new === false,
    attributes: session?.new ? undefined : session?.attributes,
    slots: Object.fromEntries(Object.entries(request.intent?.slots ?? {}).map(([name, one]) => [name, slotOf(one)])),
  };
}

/** Typed input may hold emoji and box characters, and a name is said back. Plain text is spared the slow pattern. */
const withoutPictures = (said: string): string =>
  said.replace(/[^ -~]+/g, (run) => run.replace(/[\p{So}\p{Extended_Pictographic}\p{Emoji_Modifier}]/gu, ''));

function slotOf(given: z.infer<typeof slot> | undefined): Slot {
  const matches = given?.resolutions?.resolutionsPerAuthority.filter(
    ({ status }) => status.code === 'ER_SUCCESS_MATCH',
  );
  const ids = new Set(matches?.flatMap(({ values = [] }) => values.map(({ value }) => value.id)));
  const id = ids.size === 1 ? ([...ids][0] ?? null) : null;
  const said = withoutPictures(given?.value ?? '').trim();
  // Alexa writes "?" for what she could not make out.
  return { text: said === '?' ? '' : said, id };
}
