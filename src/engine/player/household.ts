import type { Day } from '../calendar.ts';
import { isSameName, tidyName } from './given-name.ts';

export const MOST_PLAYERS = 6;

/** A place for each player. The first is the account's own. */
export const SLOTS: readonly number[] = [...Array(MOST_PLAYERS).keys()];

export interface Member {
  readonly slot: number;
  readonly name: string | null;
  /** Stand-ins for the voices that Alexa knows them by. */
  readonly voices: readonly string[];
}

/** Who plays on one account, and the little that they share. */
export interface Household {
  readonly members: readonly Member[];
  /** Who played last. */
  readonly lastSlot: number;
  /** For the latest dates played: who first turned a card of the daily challenge, unless they have gone. */
  readonly firstDailies: readonly { readonly day: Day; readonly slot: number | null }[];
  /** On the latest day that club codes were looked up: how many found no club, and those whose answer is not in yet. */
  readonly lookUps: { readonly day: Day; readonly failed: number; readonly pending: readonly string[] } | null;
}

export const LONE_PLAYER: Household = {
  members: [{ slot: 0, name: null, voices: [] }],
  lastSlot: 0,
  firstDailies: [],
  lookUps: null,
};

/** A household, and the one of it who is playing. */
export interface Presence {
  readonly household: Household;
  readonly member: Member;
}

export type HouseholdChange =
  Presence | { readonly refusal: 'badName' | 'nameTaken' | 'householdFull' | 'noSuchPlayer' };

export function memberNamed({ members }: Household, name: string): Member | undefined {
  return members.find((member) => member.name !== null && isSameName(member.name, name));
}

export function memberIn({ members }: Household, slot: number): Member | undefined {
  return members.find((member) => member.slot === slot);
}

/** Makes someone the one who plays, and knows them by a voice if one is given. A voice belongs to one player. */
export function chooseMember(household: Household, slot: number, voice: string | null = null): HouseholdChange {
  const members = household.members.map((member) => {
    const others = member.voices.filter((one) => one !== voice);
    return { ...member, voices: member.slot === slot && voice !== null ? [...others, voice] : others };
  });
  const member = members.find((one) => one.slot === slot);
  return member ? { household: { ...household, members, lastSlot: slot }, member } : { refusal: 'noSuchPlayer' };
}

/** A name that is there already is chosen instead. */
export function addMember(household: Household, text: string, voice: string | null): HouseholdChange {
  const name = tidyName(text);
  if (name === null) return { refusal: 'badName' };
  const known = memberNamed(household, name);
  if (known) return chooseMember(household, known.slot, voice);
  const slot = SLOTS.find((one) => !memberIn(household, one));
  if (slot === undefined) return { refusal: 'householdFull' };
  return chooseMember({ ...household, members: [...household.members, { slot, name, voices: [] }] }, slot, voice);
}

export function nameMember(household: Household, slot: number, text: string): HouseholdChange {
  const name = tidyName(text);
  if (name === null) return { refusal: 'badName' };
  if ((memberNamed(household, name)?.slot ?? slot) !== slot) return { refusal: 'nameTaken' };
  const members = household.members.map((member) => (member.slot === slot ? { ...member, name } : member));
  return chooseMember({ ...household, members }, slot);
}

/** The others have still overheard the daily challenge of one who goes. */
export function removeMember(household: Household, slot: number): Household {
  const { firstDailies, lastSlot } = household;
  const members = household.members.filter((member) => member.slot !== slot);
  return {
    ...household,
    members,
    lastSlot: lastSlot === slot ? (members[0]?.slot ?? 0) : lastSlot,
    firstDailies: firstDailies.map((first) => (first.slot === slot ? { ...first, slot: null } : first)),
  };
}

// A date is open for fifty hours, from its start in the first time zone to its end in the last.
const DATES_OPEN_AT_ONCE = 3;

/** Null if someone else in the household turned a card of that date's challenge first. */
export function claimDaily(household: Household, slot: number, day: Day): Household | null {
  const first = household.firstDailies.find((one) => one.day === day);
  if (first) return first.slot === slot ? household : null;
  const byDate = [...household.firstDailies, { day, slot }].sort((a, b) => (a.day < b.day ? -1 : 1));
  return { ...household, firstDailies: byDate.slice(-DATES_OPEN_AT_ONCE) };
}
