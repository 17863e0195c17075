import type { Day } from '../calendar.ts';
import { isNearName, isSameName, tidyName } from './given-name.ts';
import { plainSpelling } from './name-sounds.ts';

export const MOST_PLAYERS = 6;

/** A place for each player. The first is the account's own, and one that is vacated goes to the next to come. */
export const BERTHS: readonly number[] = [...Array(MOST_PLAYERS).keys()];

/** One life in a berth. While its generation is not known, it is whoever is there. */
export interface Occupant {
  readonly berth: number;
  readonly generation: string | null;
}

export interface Member extends Occupant {
  readonly name: string | null;
  /** Random, and made when they first ask for it. */
  readonly supportCode: string | null;
  /** Stand-ins for the voices that Alexa knows them by. */
  readonly voices: readonly string[];
}

/** Who plays on one account, and the little that they share. */
export interface Household {
  readonly members: readonly Member[];
  /** Who played last. */
  readonly lastBerth: number;
  /** For the latest dates played: who first turned a card of the daily challenge, unless they have gone. */
  readonly firstDailies: readonly { readonly day: Day; readonly berth: number | null }[];
  /** On the latest day that club codes were looked up: how many found no club, and those whose answer is not in yet. */
  readonly lookUps: { readonly day: Day; readonly failed: number; readonly pending: readonly string[] } | null;
}

export const LONE_PLAYER: Household = {
  members: [{ berth: 0, generation: null, name: null, supportCode: null, voices: [] }],
  lastBerth: 0,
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

const memberLike = ({ members }: Household, isLike: (name: string) => boolean): Member | undefined =>
  members.find(({ name }) => name !== null && isLike(name));

/** The spelling decides first, since a household of format 2 may have both a Sara and a Sarah. */
export function memberNamed(household: Household, name: string): Member | undefined {
  return (
    memberLike(household, (one) => plainSpelling(one) === plainSpelling(name)) ??
    memberLike(household, (one) => isSameName(one, name))
  );
}

export const memberNearlyNamed = (household: Household, name: string): Member | undefined =>
  memberLike(household, (one) => isNearName(one, name));

export function mayBeSame(one: Occupant, other: Occupant): boolean {
  const isKnown = one.generation !== null && other.generation !== null;
  return one.berth === other.berth && (!isKnown || one.generation === other.generation);
}

export const isListed = ({ members }: Household, occupant: Occupant): boolean =>
  members.some((member) => mayBeSame(member, occupant));

export function memberIn({ members }: Household, berth: number): Member | undefined {
  return members.find((member) => member.berth === berth);
}

/** Makes someone the one who plays, and knows them by a voice if one is given. A voice belongs to one player. */
export function chooseMember(household: Household, berth: number, voice: string | null = null): HouseholdChange {
  const members = household.members.map((member) => {
    const others = member.voices.filter((one) => one !== voice);
    return { ...member, voices: member.berth === berth && voice !== null ? [...others, voice] : others };
  });
  const member = members.find((one) => one.berth === berth);
  return member ? { household: { ...household, members, lastBerth: berth }, member } : { refusal: 'noSuchPlayer' };
}

/** A name that is there already is chosen instead. */
export function addMember(
  household: Household,
  text: string,
  voice: string | null,
  generation: string,
): HouseholdChange {
  const name = tidyName(text);
  if (name === null) return { refusal: 'badName' };
  const known = memberNamed(household, name);
  if (known) return chooseMember(household, known.berth, voice);
  const berth = BERTHS.find((one) => !memberIn(household, one));
  if (berth === undefined) return { refusal: 'householdFull' };
  const members = [...household.members, { berth, generation, name, supportCode: null, voices: [] }];
  return chooseMember({ ...household, members }, berth, voice);
}

export function nameMember(household: Household, berth: number, text: string): HouseholdChange {
  const name = tidyName(text);
  if (name === null) return { refusal: 'badName' };
  if ((memberNamed(household, name)?.berth ?? berth) !== berth) return { refusal: 'nameTaken' };
  const members = household.members.map((member) => (member.berth === berth ? { ...member, name } : member));
  return chooseMember({ ...household, members }, berth);
}

/** One that they have already stands. */
export function giveSupportCode(household: Household, berth: number, code: string): HouseholdChange {
  const members = household.members.map((member) =>
    member.berth === berth ? { ...member, supportCode: member.supportCode ?? code } : member,
  );
  return chooseMember({ ...household, members }, berth);
}

/** The others have still overheard the daily challenge of one who goes. */
export function removeMember(household: Household, berth: number): Household {
  const { firstDailies, lastBerth } = household;
  const members = household.members.filter((member) => member.berth !== berth);
  return {
    ...household,
    members,
    lastBerth: lastBerth === berth ? (members[0]?.berth ?? 0) : lastBerth,
    firstDailies: firstDailies.map((first) => (first.berth === berth ? { ...first, berth: null } : first)),
  };
}

// A date is open for fifty hours, from its start in the first time zone to its end in the last.
const DATES_OPEN_AT_ONCE = 3;

/** Null if someone else in the household turned a card of that date's challenge first. */
export function claimDaily(household: Household, berth: number, day: Day): Household | null {
  const first = household.firstDailies.find((one) => one.day === day);
  if (first) return first.berth === berth ? household : null;
  const byDate = [...household.firstDailies, { day, berth }].sort((a, b) => (a.day < b.day ? -1 : 1));
  return { ...household, firstDailies: byDate.slice(-DATES_OPEN_AT_ONCE) };
}
