import { DAY_MS, type Day, mondayOf, utcDay } from '../calendar.ts';
import type { Random } from '../random.ts';
import type { DisplayName } from './account.ts';
import { isSameName } from './given-name.ts';
import type { Household } from './household.ts';
import type { Finish } from './leaderboard.ts';
import { withSharedPlaces } from './leaderboard.ts';

export const MOST_MEMBERS = 20;
export const CLUB_CODE_DIGITS = 8;
export const FAILED_LOOK_UPS_A_DAY = 10;

const SCORES_IN_A_WEEK = 5;
// Before UTC's today. The last time zone's Sunday still needs its Monday, and maintenance has a day to spare within the ten promised.
const DAYS_KEPT = 7;

export type ClubCode = string;

export interface ClubMember {
  readonly id: string;
  /** Their latest daily challenges, by each attempt's date. */
  readonly scores: Readonly<Record<Day, number>>;
  /** What they call other members, by id. */
  readonly nicknames: Readonly<Record<string, string>>;
  /** Members are numbered as they join. This one has been asked who the others are, up to `askedUpTo`. */
  readonly joined: number;
  readonly askedUpTo: number;
}

export type Club = readonly ClubMember[];

/** A member as the asker knows them. */
export interface ClubMate {
  readonly id: string;
  readonly displayName: DisplayName;
  readonly nickname: string | null;
  readonly isAsker: boolean;
  readonly joined: number;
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
  /** The earliest to join after the asker whom they have neither named nor been asked about. */
  readonly newcomer: ClubMate | null;
}

export interface ClubFinish extends Finish, Pick<ClubTables, 'newcomer'> {
  readonly members: number;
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

/**
 * Sets one of the day's look-ups aside for a code, so that many at once cannot pass the limit. Null at the limit.
 * A code whose look-up was cut short keeps its place, so trying it again costs nothing.
 */
export function beginLookUp(household: Household, code: ClubCode, day: Day): Household | null {
  const lookUps =
    household.lookUps && household.lookUps.day >= day ? household.lookUps : { day, failed: 0, pending: [] };
  const pending = [...new Set([...lookUps.pending, code])];
  return lookUps.failed + pending.length > FAILED_LOOK_UPS_A_DAY
    ? null
    : { ...household, lookUps: { ...lookUps, pending } };
}

export function endLookUp(household: Household, code: ClubCode, isFound: boolean): Household {
  const { lookUps } = household;
  if (!lookUps?.pending.includes(code)) return household;
  const failed = lookUps.failed + (isFound ? 0 : 1);
  const pending = lookUps.pending.filter((one) => one !== code);
  return { ...household, lookUps: failed + pending.length > 0 ? { ...lookUps, failed, pending } : null };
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

/** A number is never given again while anyone remembers having been asked about it. */
export function enrolMember(club: Club, { id, scores }: Pick<ClubMember, 'id' | 'scores'>): Club {
  const joined = 1 + Math.max(0, ...club.flatMap((member) => [member.joined, member.askedUpTo]));
  return [...club, { id, scores, nicknames: {}, joined, askedUpTo: joined }];
}

export function noteAsked(club: Club, id: string, joined: number): Club {
  return changeMember(club, id, ({ askedUpTo }) => ({ askedUpTo: Math.max(askedUpTo, joined) }));
}

export function addScore(club: Club, id: string, day: Day, score: number): Club {
  return changeMember(club, id, ({ scores }) => ({ scores: { ...scores, [day]: score } }));
}

export const isScoreKept = (day: Day, now: number): boolean => day >= utcDay(now - DAYS_KEPT * DAY_MS);

/** Without the scores that no member's week can need any more. */
export function expireScores(club: Club, now: number): Club {
  return club.map((member) => ({
    ...member,
    scores: Object.fromEntries(Object.entries(member.scores).filter(([day]) => isScoreKept(day, now))),
  }));
}

export const isSameDisplayName = (one: DisplayName, other: DisplayName): boolean =>
  one.adjective === other.adjective && one.creature === other.creature;

/** By a nickname, or by a generated name, which the asker hears only of those who have none. */
export function mateCalled(mates: readonly ClubMate[], name: string | DisplayName): ClubMate | undefined {
  if (typeof name === 'string') return mates.find(({ nickname }) => nickname !== null && isSameName(nickname, name));
  const namesakes = mates.filter(({ isAsker, displayName }) => !isAsker && isSameDisplayName(displayName, name));
  return namesakes.find(({ nickname }) => nickname === null) ?? namesakes[0];
}

/** Two members may share a generated name. It then means whichever has no nickname yet, unless the request is a repeat. */
export function mateToNickname(mates: readonly ClubMate[], name: DisplayName, nickname: string): ClubMate | undefined {
  const named = mateCalled(mates, nickname);
  return named && isSameDisplayName(named.displayName, name) ? named : mateCalled(mates, name);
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
  const asker = club.find(({ id }) => id === askerId);
  const rows = club.flatMap((member) => {
    const { id, joined } = member;
    const displayName = names.get(id);
    if (!displayName) return [];
    return {
      member,
      mate: { id, displayName, joined, nickname: asker?.nicknames[id] ?? null, isAsker: id === askerId },
    };
  });
  const members = rows.map(({ mate }) => mate);
  const tableBy = (scoreOf: (member: ClubMember) => number | null): ClubPlacing[] => {
    const scored = rows.flatMap(({ member, mate }) => {
      const score = scoreOf(member);
      return score === null ? [] : { score, member: mate };
    });
    return withSharedPlaces(scored.sort((a, b) => b.score - a.score));
  };
  return {
    members,
    newcomer: members.find(({ joined, nickname }) => asker && joined > asker.askedUpTo && nickname === null) ?? null,
    today: tableBy(({ scores }) => scores[day] ?? null),
    week: tableBy((member) => weekScore(member, day)),
  };
}
