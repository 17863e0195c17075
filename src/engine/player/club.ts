import { DAY_MS, type Day, mondayOf, utcDay } from '../calendar.ts';
import type { Random } from '../random.ts';
import type { DisplayName } from './account.ts';
import type { Household } from './household.ts';
import { withSharedPlaces } from './leaderboard.ts';

export const MOST_MEMBERS = 20;
export const CLUB_CODE_DIGITS = 8;
export const FAILED_LOOK_UPS_A_DAY = 10;

const SCORES_IN_A_WEEK = 5;
// Members in other time zones may still be in the week before.
const DAYS_KEPT = 9;

export type ClubCode = string;

export interface ClubMember {
  readonly id: string;
  /** Their latest daily challenges, by each attempt's date. */
  readonly scores: Readonly<Record<Day, number>>;
  /** What they call other members, by id. */
  readonly nicknames: Readonly<Record<string, string>>;
}

export type Club = readonly ClubMember[];

/** A member as the asker knows them. */
export interface ClubMate {
  readonly id: string;
  readonly displayName: DisplayName;
  readonly nickname: string | null;
  readonly isAsker: boolean;
}

export interface ClubPlacing {
  readonly place: number;
  readonly score: number;
  readonly member: ClubMate;
}

export interface ClubTables {
  readonly code: ClubCode;
  readonly members: readonly ClubMate[];
  readonly today: readonly ClubPlacing[];
  readonly week: readonly ClubPlacing[];
}

// Damm's quasigroup ("Total anti-symmetrische Quasigruppen", 2004): any one wrong digit shows, and any swap of neighbours.
const DAMM = [
  '0317598642',
  '7092154863',
  '4206871359',
  '1750983426',
  '6123045978',
  '3674209581',
  '5869720134',
  '8945362017',
  '9438617205',
  '2581436790',
];

const checkDigit = (digits: string): number =>
  [...digits].reduce((sofar, digit) => Number(DAMM[sofar]?.[Number(digit)]), 0);

/** Neither group of four begins with a zero, which would be lost if it were heard as a number. */
export function newClubCode(random: Random): ClubCode {
  const digits = `${1000 + random(9000)}${100 + random(900)}`;
  return digits + checkDigit(digits);
}

/** Null unless it is eight digits, however grouped, with the right check digit. */
export function parseClubCode(text: string): ClubCode | null {
  const code = text.normalize('NFKC').replace(/[\s.,\p{Pd}]/gu, '');
  return /^\d+$/.test(code) && code.length === CLUB_CODE_DIGITS && checkDigit(code) === 0 ? code : null;
}

/** Counts a look-up as failed before it is made, so that many at once cannot pass the limit. Null at the limit. */
export function chargeLookUp(household: Household, day: Day): Household | null {
  const lookUps = household.lookUps && household.lookUps.day >= day ? household.lookUps : { day, failed: 0 };
  if (lookUps.failed >= FAILED_LOOK_UPS_A_DAY) return null;
  return { ...household, lookUps: { ...lookUps, failed: lookUps.failed + 1 } };
}

export function refundLookUp(household: Household): Household {
  const { lookUps } = household;
  return { ...household, lookUps: lookUps && lookUps.failed > 1 ? { ...lookUps, failed: lookUps.failed - 1 } : null };
}

/** Keeps the members who pass, and no nickname for any other. */
export function keepMembers(club: Club, isKept: (id: string) => boolean): Club {
  return club
    .filter(({ id }) => isKept(id))
    .map((member) => ({
      ...member,
      nicknames: Object.fromEntries(Object.entries(member.nicknames).filter(([id]) => isKept(id))),
    }));
}

export function addScore(club: Club, id: string, day: Day, score: number): Club {
  const oldest = utcDay(Date.parse(day) - DAYS_KEPT * DAY_MS);
  return changeMember(club, id, ({ scores }) => ({
    scores: Object.fromEntries(Object.entries({ ...scores, [day]: score }).filter(([one]) => one >= oldest)),
  }));
}

export function giveNickname(club: Club, id: string, otherId: string, nickname: string): Club {
  return changeMember(club, id, ({ nicknames }) => ({ nicknames: { ...nicknames, [otherId]: nickname } }));
}

function changeMember(club: Club, id: string, change: (member: ClubMember) => Partial<ClubMember>): Club {
  return club.map((member) => (member.id === id ? { ...member, ...change(member) } : member));
}

/** The sum of the best five scores from Monday to Sunday, in the week of a day. Null with none. */
export function weekScore({ scores }: ClubMember, day: Day): number | null {
  const best = Object.entries(scores)
    .flatMap(([one, score]) => (mondayOf(one) === mondayOf(day) ? [score] : []))
    .sort((a, b) => b - a)
    .slice(0, SCORES_IN_A_WEEK);
  return best.length === 0 ? null : best.reduce((sum, score) => sum + score);
}

/** The tables among those members who have a display name, as one of them hears them. */
export function tablesOf(
  club: Club,
  names: ReadonlyMap<string, DisplayName>,
  askerId: string,
  day: Day,
): Omit<ClubTables, 'code'> {
  const nicknames = club.find(({ id }) => id === askerId)?.nicknames;
  const rows = club.flatMap((member) => {
    const { id } = member;
    const displayName = names.get(id);
    if (!displayName) return [];
    return { member, mate: { id, displayName, nickname: nicknames?.[id] ?? null, isAsker: id === askerId } };
  });
  const tableBy = (scoreOf: (member: ClubMember) => number | null): ClubPlacing[] => {
    const scored = rows.flatMap(({ member, mate }) => {
      const score = scoreOf(member);
      return score === null ? [] : { score, member: mate };
    });
    return withSharedPlaces(scored.sort((a, b) => b.score - a.score));
  };
  return {
    members: rows.map(({ mate }) => mate),
    today: tableBy(({ scores }) => scores[day] ?? null),
    week: tableBy((member) => weekScore(member, day)),
  };
}
