import { isDeepStrictEqual } from 'node:util';
import { required } from '../engine/invariant.ts';
import type { DisplayName } from '../engine/player/account.ts';
import type { Household, HouseholdChange, Member, Occupant, Presence } from '../engine/player/household.ts';
import {
  addMember,
  chooseMember,
  giveSupportCode,
  LONE_PLAYER,
  mayBeSame,
  memberIn,
  nameMember,
} from '../engine/player/household.ts';
import { noteDamage } from '../store/errors.ts';
import { channelOf, householdIdOf, newGeneration, newSupportCode, shortHash } from '../store/ids.ts';
import { rosterKey } from '../store/keys.ts';
import { profilesOf } from '../store/profiles.ts';
import { allFinished, backOff } from '../store/retry.ts';
import type { Roster } from '../store/rosters.ts';
import { generationsIn, loadRoster, salvageRoster, saveRoster } from '../store/rosters.ts';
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
export async function openHousehold(scope: Scope, personId: string | null, returning?: Occupant): Promise<Presence> {
  const presence = presenceIn(await bestKnown(scope, openedRoster(scope)), personId, returning);
  const { member, household } = presence;
  if (member.berth !== household.lastBerth) await optionally(asMember(scope, member), notePlaying);
  return presence;
}

/** The same, changing nothing. */
export async function peekHousehold(scope: Scope, personId: string | null): Promise<Presence> {
  return presenceIn(await bestKnown(scope, loadRoster(scope.table, householdIdOf(scope.playerId))), personId);
}

/** Adds a player, or chooses the one of that name, and knows them by the voice if one is given. */
export const addPlayer = (scope: Scope, name: string, personId: string | null): Promise<HouseholdChange> =>
  changeMembers(scope, (household) => addMember(household, name, voiceOf(personId), newGeneration()));

export const namePlayer = (scope: Scope, name: string): Promise<HouseholdChange> =>
  changeMembers(scope, (household) => nameMember(household, scope.berth, name));

export const linkVoice = (scope: Scope, personId: string | null): Promise<HouseholdChange> =>
  changeMembers(scope, (household) => chooseMember(household, scope.berth, voiceOf(personId)));

export const notePlaying = (scope: Scope): Promise<HouseholdChange> => linkVoice(scope, null);

export async function supportCodeOf(scope: Scope): Promise<string> {
  const change = await changeMembers(scope, (household) => giveSupportCode(household, scope.berth, newSupportCode()));
  if ('refusal' in change) throw new PlayerRemoved();
  return required(change.member.supportCode, 'support code');
}

export async function generatedNameOf({ table, playerId }: Scope): Promise<DisplayName | undefined> {
  return (await profilesOf(table, [{ player: playerId }])).get(playerId)?.displayName;
}

/** The generation for a player's first save. It keeps a session that outlived its player from making them again. */
export async function admit(scope: Scope): Promise<string> {
  if (channelOf(scope.playerId) !== 'voice') return newGeneration();
  return ownMember(await bestKnown(scope, settledRoster(scope)), scope).generation ?? newGeneration();
}

/** Throws if the request's player has gone, whether or not someone else has come in their place. */
function ownMember(household: Household, { berth, generation }: Occupant): Member {
  const member = memberIn(household, berth);
  if (!member || (generation !== null && member.generation !== generation)) throw new PlayerRemoved();
  return member;
}

/** Throws unless the request's player is still one of the household. */
export async function checkMembership(scope: Scope): Promise<void> {
  ownMember(await withGenerations(scope, (await peekHousehold(scope, null)).household), scope);
}

/** Saves a change to what the household shares, or gives false where the rule gives null. It runs again after a conflict. */
export async function changeHousehold(
  scope: Scope,
  rule: (household: Household) => Household | null,
): Promise<boolean> {
  for (const pause = backOff(); ; await pause()) {
    const roster = await settledRoster(scope);
    const known = await withGenerations(scope, roster.household);
    if (scope.generation !== null) ownMember(known, scope);
    const household = rule(known);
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

/**
 * A first player was there before their roster, and one of format 2 knew no generations. Each is taken from the
 * player's item, or made for the item to come. Saved on the roster's version, it is certain to be that member's.
 */
async function withGenerations({ table, playerId }: Scope, household: Household): Promise<Household> {
  const isWhole = household.members.every(({ generation }) => generation !== null);
  if (isWhole || channelOf(playerId) !== 'voice') return household;
  const living = await generationsIn(table, householdIdOf(playerId));
  const generationFor = (berth: number): string | null =>
    living.has(berth) ? (living.get(berth) ?? null) : newGeneration();
  const members = household.members.map((one) => ({ ...one, generation: one.generation ?? generationFor(one.berth) }));
  return { ...household, members };
}

/** An account with no roster is left without one. */
async function openedRoster(scope: Scope): Promise<Roster> {
  for (const pause = backOff(); ; await pause()) {
    const roster = await settledRoster(scope);
    const household = roster.version === null ? roster.household : await withGenerations(scope, roster.household);
    if (isDeepStrictEqual(household, roster.household)) return roster;
    if (await saveRoster(scope.table, householdIdOf(scope.playerId), { ...roster, household }))
      return { ...roster, household };
  }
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

/** While a roster cannot be read, everyone plays on by what can be made of it. Nothing is written to it. */
async function bestKnown({ table, playerId }: Scope, loading: Promise<Roster>): Promise<Household> {
  const roster = await loading.catch((error) => noteDamage(table.damage, error));
  const unreadable = roster ? undefined : await table.get(rosterKey(householdIdOf(playerId)));
  const household = unreadable ? await salvageRoster(table, unreadable) : roster?.household;
  return household?.members.length ? household : LONE_PLAYER;
}

function presenceIn(household: Household, personId: string | null, returning?: Occupant): Presence {
  const member =
    household.members.find((one) => returning && mayBeSame(one, returning)) ??
    memberWithVoice(household, personId) ??
    memberIn(household, household.lastBerth) ??
    household.members[0];
  return { household, member: required(member, 'member') };
}
