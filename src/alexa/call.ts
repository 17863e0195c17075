import type { AimOf, Errand, PlannedAim } from '../conversation/aim.ts';
import type { Reply } from '../conversation/converse.ts';
import { planFor, replyTo } from '../conversation/converse.ts';
import type { Ranks } from '../conversation/narration/afterword.ts';
import { withAfterword } from '../conversation/narration/afterword.ts';
import type { Scene } from '../conversation/scene.ts';
import type { NamedMember, Product, Question, Session } from '../conversation/session.ts';
import { readAfterTrip, readSession } from '../conversation/session.ts';
import type { Command, Premium, Visit } from '../engine/commands.ts';
import type { GameEvent } from '../engine/events.ts';
import { findEvent } from '../engine/events.ts';
import { isLate, rankedWin } from '../engine/game/result.ts';
import type { Household, Member, Presence } from '../engine/player/household.ts';
import { mayBeSame, memberIn } from '../engine/player/household.ts';
import type { PlayerView } from '../engine/player/player-view.ts';
import type { Language } from '../language/language.ts';
import { hasPurchasing, usualTimeZone } from '../language/locales.ts';
import { withWords } from '../language/second-language.ts';
import { sentences } from '../language/speech.ts';
import type { Acted } from '../service/act.ts';
import { act } from '../service/act.ts';
import { finishInClub, noteAskedAbout } from '../service/clubs.ts';
import { generatedNameOf, openHousehold } from '../service/households.ts';
import { rankIn } from '../service/leaderboards.ts';
import type { Scope } from '../service/service.ts';
import { asMember, optionally } from '../service/service.ts';
import { fetchProduct, fetchTimeZone } from './alexa-services.ts';
import { allowanceFor } from './allowance.ts';
import type { Incoming } from './envelope.ts';

/** One request by a known player, with all that is needed to answer it. */
export interface Call {
  readonly incoming: Incoming;
  readonly language: Language;
  readonly session: Session;
  readonly scope: Scope;
  readonly visit: Visit;
  /** The question that this request has closed. */
  readonly answered?: Question['kind'];
  /** For an errand that changes a household, a club or a reminder: whether this very request has run it before. */
  readonly change?: 'new' | 'repeated';
}

/** Alexa's services and the household's roster are asked once, side by side, at a session's first request. */
export async function openCall(
  incoming: Incoming,
  language: Language,
  scope: Scope,
  allThemesFree: boolean,
): Promise<Call> {
  const session = readSession(incoming.attributes);
  const isFirst = !session.servicesAsked;
  const isSold = !allThemesFree && hasPurchasing(incoming.request.locale);
  const [timeZone, product, presence] = await Promise.all([
    isFirst ? fetchTimeZone(incoming, scope.setbacks) : null,
    isFirst && isSold ? fetchProduct(incoming, scope.setbacks) : session.product,
    typeof session.member?.generation === 'string' ? null : openSession(incoming, language, scope),
  ]);
  const premium: Premium = allThemesFree ? 'free' : isSold ? 'unknown' : 'hidden';
  const visit = {
    now: incoming.now,
    continuesSession: incoming.continuesSession,
    timeZone,
    usualTimeZone: usualTimeZone(incoming.request.locale),
    premium,
    mayOffer: false,
  };
  const opened = {
    incoming,
    language,
    scope: session.member ? asMember(scope, session.member) : scope,
    visit,
    session,
  };
  const call = presence ? withPresence(opened, presence) : opened;
  return isSold ? withProduct(call, product) : call;
}

async function openSession({ personId, request }: Incoming, language: Language, scope: Scope): Promise<Presence> {
  const { buyer } = readAfterTrip(request.token);
  const opened = await openHousehold(scope, personId ?? null, buyer);
  const household = await withEveryoneNamed(scope, language, opened.household);
  const member = memberIn(household, opened.member.berth) ?? opened.member;
  // An account with no roster has no generation to compare, so the buyer's is tried on the player's item.
  return { household, member: buyer && mayBeSame(member, buyer) ? { ...member, ...buyer } : member };
}

/** Only the first player goes without a name. Anyone who lost theirs to damage answers to their generated one. */
export async function withEveryoneNamed(scope: Scope, { names }: Language, household: Household): Promise<Household> {
  const named = household.members.map(async (member) => {
    if (member.name !== null || member.berth === 0) return member;
    const generated = await generatedNameOf(asMember(scope, member));
    return generated ? { ...member, name: names.player(generated) } : member;
  });
  return { ...household, members: await Promise.all(named) };
}

export const asNamed = ({ berth, generation, name }: Member): NamedMember => ({ berth, generation, name });

export function withPresence(call: Call, { household, member }: Presence): Call {
  const session = { ...call.session, member: asNamed(member), isShared: household.members.length > 1 };
  return { ...call, session, scope: asMember(call.scope, member) };
}

export function withProduct(call: Call, product: Product | null | undefined): Call {
  if (product === undefined) return call;
  const { session, visit } = call;
  const mayOffer = Boolean(product?.isOnSale) && !session.declined?.includes('subscription');
  return {
    ...call,
    session: { ...session, product },
    visit: { ...visit, premium: product?.isOwned ? 'owned' : 'locked', mayOffer },
  };
}

/** Joins the conversation to the service: plan, decide, word, write. Only ranks are worded after the write. */
export async function answer(call: Call, aim: PlannedAim): Promise<Reply> {
  const {
    scope,
    visit,
    session,
    language: { says, names },
  } = call;
  const sceneOf = (view: PlayerView, events: readonly GameEvent[] = [], known = names): Scene => ({
    says,
    names: known,
    session,
    view,
    events,
  });
  const acted = await act(scope, {
    visit: { ...visit, language: names.language },
    requestId: call.incoming.request.requestId ?? null,
    mustBeRemembered: call.change === 'new',
    tellsNews: true,
    async choose(before) {
      const plan = planFor(aim, sceneOf(before));
      const { command, namesFor } = await withWords(plan.command, names, before.game);
      return {
        command,
        present(happened, after, news) {
          const worded = replyTo(plan, { ...sceneOf(after, happened, namesFor(after.game)), news });
          return {
            reply: worded,
            told: worded.told,
            allowanceMs: allowanceFor(sentences(worded.speech, worded.prompt?.cue), worded.style, says.script),
          };
        },
      };
    },
  });
  const { events, view, generation } = acted;
  const reply = withAfterword(acted.reply, sceneOf(view, events), await ranksAfter(scope, acted));
  const { question } = reply.session;
  if (question?.kind === 'whoIs') await optionally(scope, (hurried) => noteAskedAbout(hurried, question.joined));
  return {
    ...reply,
    // From here on the session is of this life alone.
    session: {
      ...reply.session,
      member: session.member && { ...session.member, generation: scope.generation ?? generation },
    },
  };
}

async function ranksAfter(scope: Scope, { events, view, isInClub }: Acted<Reply>): Promise<Ranks> {
  const result = findEvent(events, 'gameEnded') ? view.lastResult : null;
  const win = result && rankedWin(result);
  const day = isInClub && result?.ending.kind === 'won' && !isLate(result) ? result.day : null;
  const [rank, inClub] = await Promise.all([
    win && optionally(scope, (hurried) => rankIn(hurried, win.contest, view.account)),
    day === null ? null : optionally(scope, (hurried) => finishInClub(hurried, day)),
  ]);
  return { rank, inClub };
}

/** How each kind of errand is run. */
export type Errands = {
  readonly [Kind in Errand['kind']]: (call: Call, errand: AimOf<Kind>) => Promise<Reply>;
};

/** For a request that nobody hears the answer to, or a player whom the session is leaving. */
export async function actUnheard(scope: Scope, { now, request }: Incoming, command: Command): Promise<void> {
  await act(scope, {
    visit: { now, timeZone: null, premium: 'unknown', mayOffer: false, continuesSession: true },
    requestId: request.requestId ?? null,
    choose: () => ({ command, present: () => ({ reply: null }) }),
  });
}
