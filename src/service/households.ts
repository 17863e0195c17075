import { isDeepStrictEqual } from 'node:util';
import { required } from '../engine/invariant.ts';
import type { Household, HouseholdChange, Member, Presence } from '../engine/player/household.ts';
import { addMember, chooseMember, LONE_PLAYER, memberIn, nameMember } from '../engine/player/household.ts';
import { noteDamage } from '../store/errors.ts';
import { channelOf, householdIdOf, shortHash } from '../store/ids.ts';
import { allFinished, backOff } from '../store/retry.ts';
import type { Roster } from '../store/rosters.ts';
import { loadRoster, saveRoster } from '../store/rosters.ts';
import { clearUp, finishRemovals } from './erasure.ts';
import type { Scope } from './service.ts';
import { asMember, optionally } from './service.ts';

/** The session's player was removed from the household on another device. */
export class PlayerRemoved extends Error {
  override readonly name: string = 'PlayerRemoved';
}

const voiceOf = (personId: string | null): string | null => (personId === null ? null : shortHash(personId, 16));

export function memberWithVoice({ members }: Household, personId: string | null): Member | undefined {
  return members.find(({ voices }) => voices.some((voice) => voice === voiceOf(personId)));
}

/** Who a session opens as: the one back from the purchase dialog, the one whose voice it is, or the one who played last. */
export async function openHousehold(scope: Scope, personId: string | null, returning?: number): Promise<Presence> {
  const presence = presenceIn(await householdOrLonePlayer(scope, settledRoster(scope)), personId, returning);
  const { berth } = presence.member;
  if (berth !== presence.household.lastBerth) await optionally(asMember(scope, berth), notePlaying);
  return presence;
}

/** The same, changing nothing. */
export async function peekHousehold(scope: Scope, personId: string | null): Promise<Presence> {
  return presenceIn(
    await householdOrLonePlayer(scope, loadRoster(scope.table, householdIdOf(scope.playerId))),
    personId,
  );
}

/** Adds a player, or chooses the one of that name, and knows them by the voice if one is given. */
export const addPlayer = (scope: Scope, name: string, personId: string | null): Promise<HouseholdChange> =>
  changeMembers(scope, (household) => addMember(household, name, voiceOf(personId)));

export const namePlayer = (scope: Scope, name: string): Promise<HouseholdChange> =>
  changeMembers(scope, (household) => nameMember(household, scope.berth, name));

export const linkVoice = (scope: Scope, personId: string | null): Promise<HouseholdChange> =>
  changeMembers(scope, (household) => chooseMember(household, scope.berth, voiceOf(personId)));

export const notePlaying = (scope: Scope): Promise<HouseholdChange> => linkVoice(scope, null);

/** Keeps a session that outlived its player from making them again. */
export async function checkMembership(scope: Scope): Promise<void> {
  if (channelOf(scope.playerId) !== 'voice') return;
  if (!memberIn(await householdOrLonePlayer(scope, settledRoster(scope)), scope.berth)) throw new PlayerRemoved();
}

/** Saves a change to what the household shares, or gives false where the rule gives null. It runs again after a conflict. */
export async function changeHousehold(
  scope: Scope,
  rule: (household: Household) => Household | null,
): Promise<boolean> {
  for (const pause = backOff(); ; await pause()) {
    const roster = await settledRoster(scope);
    const household = rule(roster.household);
    if (!household) return false;
    if (isDeepStrictEqual(household, roster.household)) return true;
    if (await saveRoster(scope.table, householdIdOf(scope.playerId), { ...roster, household })) return true;
  }
}

async function changeMembers(scope: Scope, rule: (household: Household) => HouseholdChange): Promise<HouseholdChange> {
  let change: HouseholdChange | undefined;
  await changeHousehold(scope, (household) => {
    change = rule(household);
    return 'household' in change ? change.household : null;
  });
  return required(change, 'change');
}

/** A removal that was cut short is finished first, so that its berth is empty before anyone else is given it. */
async function settledRoster(scope: Scope): Promise<Roster> {
  const householdId = householdIdOf(scope.playerId);
  for (;;) {
    const roster = await loadRoster(scope.table, householdId);
    if (!roster.isRemoving) return roster;
    const ended = await finishRemovals(scope.table, householdId);
    await optionally(scope, ({ table }) => allFinished(ended.map((one) => clearUp(table, one, 1))));
  }
}

/** While a roster cannot be read the first player can still play, and ask for deletion. */
async function householdOrLonePlayer({ damage }: Scope, loading: Promise<Roster>): Promise<Household> {
  const roster = await loading.catch((error) => noteDamage(damage, error));
  return roster?.household.members.length ? roster.household : LONE_PLAYER;
}

function presenceIn(household: Household, personId: string | null, returning?: number): Presence {
  const member =
    household.members.find(({ berth }) => berth === returning) ??
    memberWithVoice(household, personId) ??
    memberIn(household, household.lastBerth) ??
    household.members[0];
  return { household, member: required(member, 'member') };
}
