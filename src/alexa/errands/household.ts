/** Choosing, adding, naming and deleting a household's players. The roster is read afresh, as another Echo may have changed it. */

import type { AimOf, NamePurpose } from '../../conversation/aim.ts';
import { everyoneDeleted, playerDeleted } from '../../conversation/bare-replies.ts';
import type { Reply } from '../../conversation/converse.ts';
import { lasting } from '../../conversation/session.ts';
import { required } from '../../engine/invariant.ts';
import { tidyName } from '../../engine/player/given-name.ts';
import type { Household, Member, Presence } from '../../engine/player/household.ts';
import { MOST_PLAYERS, memberIn, memberNamed } from '../../engine/player/household.ts';
import { eraseHousehold, erasePlayer } from '../../service/erasure.ts';
import {
  addPlayer,
  linkVoice,
  memberWithVoice,
  namePlayer,
  notePlaying,
  openHousehold,
  peekHousehold,
} from '../../service/households.ts';
import { asMember } from '../../service/service.ts';
import { fetchTimeZone } from '../alexa-services.ts';
import type { Call } from '../call.ts';
import { actUnheard, answer, withPresence } from '../call.ts';
import { removeReminders } from '../reminders.ts';
import type { Errands } from './errands.ts';

export const HOUSEHOLD_ERRANDS: Errands<
  | 'whoIsPlaying'
  | 'firstPlayer'
  | NamePurpose
  | 'addPlayer'
  | 'knowVoice'
  | 'deleteData'
  | 'erasePlayer'
  | 'eraseEveryone'
> = {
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
    if (member && isGuess)
      return answer(call, { kind: 'ask', question: { kind: 'switchPlayer', name: member.name ?? name } });
    if (member) return switchTo(call, household, member);
    if (household.members.length >= MOST_PLAYERS) return answer(call, { kind: 'householdFull' });
    return answer(call, { kind: 'ask', question: { kind: 'addPlayer', name, voice: newVoice(call, household) } });
  }),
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
    const member = memberNamed(await householdOf(call), name);
    return answer(
      call,
      member
        ? { kind: 'ask', question: { kind: 'removePlayer', member: { berth: member.berth, name: member.name } } }
        : { kind: 'noSuchPlayer', name },
    );
  }),
  async deleteData(call) {
    const isShared = (await householdOf(call)).members.length > 1;
    return answer({ ...call, session: { ...call.session, isShared } }, { kind: 'askToDelete' });
  },
  async erasePlayer(call, { member }) {
    const household = await householdOf(call);
    // The berth may have been emptied, and given to someone else, since the question was asked.
    if (call.change === 'repeated' || memberIn(household, member.berth)?.name !== member.name)
      return answer(call, { kind: 'playerRemoved', member });
    if (household.members.length === 1) return eraseEveryone(call);
    await erasePlayer(asMember(call.scope, member.berth));
    if (member.berth === call.scope.berth) return playerDeleted(call.language.says, member);
    return answer(
      { ...call, session: { ...call.session, isShared: household.members.length > 2 } },
      { kind: 'playerRemoved', member },
    );
  },
  eraseEveryone,
};

const householdOf = async ({ scope }: Call): Promise<Household> => (await peekHousehold(scope, null)).household;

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
async function handOver(call: Call, presence: Presence): Promise<Call> {
  const { scope, incoming, session, visit } = call;
  if (presence.member.berth === scope.berth) return withPresence(call, presence);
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
async function eraseEveryone(call: Call): Promise<Reply> {
  const [erasure, reminder] = await Promise.all([eraseHousehold(call.scope), removeReminders(call, 'inPassing')]);
  return everyoneDeleted(call.language.says, { isClearedUp: erasure === 'done', mayHaveReminder: reminder === 'down' });
}

/** When the session's player has been removed on another Echo. What was said was about their game, so it is not done to another's. */
export async function startAfresh(call: Call): Promise<Reply> {
  const presence = await openHousehold(asMember(call.scope, 0), null);
  return answer(withPresence({ ...call, session: lasting(call.session) }, presence), { kind: 'launch' });
}
