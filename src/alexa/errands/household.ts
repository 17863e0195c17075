/** Choosing, adding, naming and deleting a household's players. The roster is read afresh, as another Echo may have changed it. */

import type { AimOf, NamePurpose } from '../../conversation/aim.ts';
import { everyoneDeleted, playerDeleted } from '../../conversation/bare-replies.ts';
import type { Reply } from '../../conversation/converse.ts';
import { lasting } from '../../conversation/session.ts';
import { required } from '../../engine/invariant.ts';
import { tidyName } from '../../engine/player/given-name.ts';
import type { Household, Member, Presence } from '../../engine/player/household.ts';
import { MOST_PLAYERS, mayBeSame, memberNamed, memberNearlyNamed } from '../../engine/player/household.ts';
import type { Erasure } from '../../service/erasure.ts';
import { eraseHousehold, erasePlayer } from '../../service/erasure.ts';
import {
  addPlayer,
  checkMembership,
  linkVoice,
  memberWithVoice,
  namePlayer,
  notePlaying,
  openHousehold,
  peekHousehold,
} from '../../service/households.ts';
import { asMember } from '../../service/service.ts';
import { fetchTimeZone } from '../alexa-services.ts';
import type { Call, Errands } from '../call.ts';
import { actUnheard, answer, asNamed, withEveryoneNamed, withPresence } from '../call.ts';
import { removeReminders } from '../reminders.ts';

export const HOUSEHOLD_ERRANDS = {
  async whoIsPlaying(call) {
    const { members } = await householdOf(call);
    return answer(call, { kind: 'listPlayers', others: members.filter(({ berth }) => berth !== call.scope.berth) });
  },
  async firstPlayer(call) {
    const household = await householdOf(call);
    return switchTo(call, household, required(household.members[0], 'member'));
  },
  switchPlayer: withName(async (call, name, isGuess) => {
    const household = await householdOf(call);
    const member = memberNamed(household, name);
    if (member && !isGuess) return switchTo(call, household, member);
    const likely = member ?? memberNearlyNamed(household, name);
    if (!likely?.name) return offerToAdd(call, household, name);
    const heard = member ? undefined : name;
    return answer(call, { kind: 'ask', question: { kind: 'switchPlayer', name: likely.name, heard } });
  }),
  offerToAdd: async (call, { name }) => offerToAdd(call, await householdOf(call), name),
  async addPlayer(call, { name, voice }) {
    const added = await addPlayer(call.scope, name, voice);
    if ('refusal' in added) return answer(call, { kind: 'householdFull' });
    const isFirstNameless = added.household.members.some((member) => member.name === null);
    return answer(await handOver(call, added), { kind: 'playerAdded', isFirstNameless });
  },
  namePlayer: withName(async (call, name) => {
    const changed = await namePlayer(call.scope, name);
    return 'refusal' in changed
      ? answer(call, { kind: 'nameTaken', name })
      : answer(withPresence(call, changed), { kind: 'playerNamed' });
  }),
  async knowVoice(call, { voice }) {
    await linkVoice(call.scope, voice);
    return answer(call, { kind: 'voiceKnown' });
  },
  removePlayer: withName(async (call, name) => {
    const household = await householdOf(call);
    const member = memberNamed(household, name) ?? memberNearlyNamed(household, name);
    if (!member) return answer(call, { kind: 'noSuchPlayer', name });
    return answer(call, { kind: 'ask', question: { kind: 'removePlayer', member: asNamed(member) } });
  }),
  async deleteData(call) {
    const isShared = (await householdOf(call)).members.length > 1;
    return answer({ ...call, session: { ...call.session, isShared } }, { kind: 'askToDelete' });
  },
  async erasePlayer(call, { member = required(call.session.member, 'member') }) {
    const { scope, session, language } = call;
    const isAsker = mayBeSame(member, scope);
    const others = (await householdOf(call)).members.filter((one) => !mayBeSame(one, member));
    const erasure = erasePlayer(asMember(scope, isAsker && member.generation === null ? scope : member));
    if (others.length === 0) return closeAccount(call, erasure);
    await erasure;
    if (isAsker) return playerDeleted(language.says, member);
    return answer({ ...call, session: { ...session, isShared: others.length > 1 } }, { kind: 'playerRemoved', member });
  },
  async eraseEveryone(call) {
    await checkMembership(call.scope);
    return closeAccount(call, eraseHousehold(call.scope));
  },
} satisfies Partial<Errands>;

export async function householdOf({ scope, language }: Call): Promise<Household> {
  return withEveryoneNamed(scope, language, (await peekHousehold(scope, null)).household);
}

function offerToAdd(call: Call, household: Household, name: string): Promise<Reply> {
  if (household.members.length >= MOST_PLAYERS) return answer(call, { kind: 'householdFull' });
  return answer(call, { kind: 'ask', question: { kind: 'addPlayer', name, voice: newVoice(call, household) } });
}

/** An errand that needs a name, and asks for another where the one heard will not do. */
function withName(
  run: (call: Call, name: string, isGuess?: boolean) => Promise<Reply>,
): (call: Call, errand: AimOf<NamePurpose>) => Promise<Reply> {
  return (call, { kind: purpose, who, isGuess }) => {
    const name = 'name' in who ? tidyName(who.name) : null;
    return name
      ? run(call, name, isGuess)
      : answer(call, { kind: 'badName', fault: 'fault' in who ? who.fault : 'tooLong', purpose });
  };
}

/** The speaker's voice, if Alexa knows it and no player is known by it yet. */
function newVoice({ incoming: { personId } }: Call, household: Household): string | null {
  return personId && !memberWithVoice(household, personId) ? personId : null;
}

async function switchTo(call: Call, household: Household, member: Member): Promise<Reply> {
  const next = await handOver(call, { household, member });
  await notePlaying(next.scope);
  return answer(next, {
    kind: 'playerChosen',
    voice: member.name && household.members.length > 1 ? newVoice(call, household) : null,
  });
}

/** Pauses the clock of whoever was playing. The newcomer's visit is the first of a session, time zone and all. */
export async function handOver(call: Call, presence: Presence): Promise<Call> {
  const { scope, incoming, session, visit } = call;
  if (mayBeSame(presence.member, scope)) return withPresence(call, presence);
  const [timeZone] = await Promise.all([
    visit.timeZone ?? fetchTimeZone(incoming, scope.setbacks),
    session.servicesAsked && actUnheard(scope, incoming, { type: 'leave', pause: true }),
  ]);
  const { servicesAsked, product } = session;
  const declined = session.declined?.filter((offer) => offer === 'subscription');
  return withPresence(
    { ...call, session: { servicesAsked, product, declined }, visit: { ...visit, timeZone, continuesSession: false } },
    presence,
  );
}

/** The erasure does not wait for Alexa's reminders, nor depend on them. */
async function closeAccount(call: Call, erasing: Promise<Erasure>): Promise<Reply> {
  const [erasure, reminder] = await Promise.all([erasing, removeReminders(call, 'inPassing')]);
  return everyoneDeleted(call.language.says, { isClearedUp: erasure === 'done', mayHaveReminder: reminder === 'down' });
}

/** When the session's player has been removed on another Echo. What was said was about their game, so it is not done to another's. */
export async function startAfresh(call: Call): Promise<Reply> {
  const presence = await openHousehold(call.scope, null);
  return answer(withPresence({ ...call, session: lasting(call.session) }, presence), { kind: 'launch' });
}
