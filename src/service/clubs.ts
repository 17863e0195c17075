/**
 * A member is in a club while their item names it and it has their row. The name is written first and cleared last,
 * so a deletion always finds the row, and either half alone, which is all that a crash can leave, means nothing.
 */

import type { Day } from '../engine/calendar.ts';
import { utcDay } from '../engine/calendar.ts';
import type { DisplayName } from '../engine/player/account.ts';
import type { Club, ClubCode, ClubFinish, ClubTables } from '../engine/player/club.ts';
import {
  beginLookUp,
  endLookUp,
  enrolMember,
  giveNickname,
  isScoreKept,
  keepMembers,
  MOST_MEMBERS,
  newClubCode,
  noteAsked,
  parseClubCode,
  tablesOf,
} from '../engine/player/club.ts';
import { tidyName } from '../engine/player/given-name.ts';
import {
  changeClub,
  clubMemberIdOf,
  dropFormerMembers,
  lifeOfMember,
  loadClub,
  presentMembers,
  profilesOfMembers,
} from '../store/clubs.ts';
import { noteDamage } from '../store/errors.ts';
import type { ClubId } from '../store/ids.ts';
import { clubIdOf } from '../store/ids.ts';
import type { PlayerFile } from '../store/players.ts';
import { savePlayer } from '../store/players.ts';
import { displayNameOf } from '../store/profiles.ts';
import { backOff } from '../store/retry.ts';
import { tryFiling } from './filing.ts';
import { changeHousehold } from './households.ts';
import { loadOwn, openFile, saveFile } from './player-file.ts';
import type { Scope } from './service.ts';

export type Joining =
  | { readonly kind: 'joined'; readonly code: ClubCode; readonly members: number }
  | { readonly kind: 'alreadyMember' | 'inAnotherClub'; readonly code: ClubCode }
  | { readonly kind: 'badCode' | 'noSuchClub' | 'clubFull' | 'tooManyTries' };

interface Membership {
  readonly code: ClubCode;
  readonly id: ClubId;
  readonly club: Club;
  readonly memberId: string;
}

export async function clubCodeOf(scope: Scope): Promise<ClubCode | null> {
  return (await membershipOf(scope))?.code ?? null;
}

/** Someone who is in a club gets its code. */
export async function startClub(scope: Scope): Promise<{ readonly code: ClubCode; readonly isNew: boolean }> {
  const own = await clubCodeOf(scope);
  if (own) return { code: own, isNew: false };
  for (;;) {
    const code = newClubCode(scope.random);
    if (await enrol(scope, code, (members) => members === 0)) return { code, isNew: true };
  }
}

export async function joinClub(scope: Scope, text: string, now: number): Promise<Joining> {
  const code = parseClubCode(text);
  if (!code) return { kind: 'badCode' };
  const own = await clubCodeOf(scope);
  if (own) return { kind: own === code ? 'alreadyMember' : 'inAnotherClub', code: own };

  if (!(await changeHousehold(scope, (household) => beginLookUp(household, code, utcDay(now)))))
    return { kind: 'tooManyTries' };
  const id = clubIdOf(scope.playerId, code);
  const isFound = (await loadClub(scope.table, id)).length > 0;
  await changeHousehold(scope, (household) => endLookUp(household, code, isFound));
  if (!isFound) return { kind: 'noSuchClub' };

  const club = await enrol(scope, code, (members) => members > 0 && members < MOST_MEMBERS);
  if (club) return { kind: 'joined', code, members: club.length };
  return { kind: (await loadClub(scope.table, id)).length === 0 ? 'noSuchClub' : 'clubFull' };
}

/** False if they were in none. */
export async function leaveClub(scope: Scope): Promise<boolean> {
  const { table, playerId } = scope;
  const stored = await loadOwn(scope);
  if (stored.kind !== 'saved' || !stored.club) return false;
  const memberId = clubMemberIdOf({ player: playerId, generation: stored.generation });
  let wasMember = false;
  await changeClub(table, clubIdOf(playerId, stored.club), (club) => {
    wasMember ||= hasMember(club, memberId);
    return hasMember(club, memberId) ? keepMembers(club, (id) => id !== memberId) : null;
  }).catch((error) => {
    noteDamage(scope.damage, error);
    wasMember = true;
  });
  await forgetClub(scope, stored.club);
  return wasMember;
}

/** Three calls, whatever the size of the club. Null for someone who is in none. */
export async function clubTables(scope: Scope, day: Day): Promise<ClubTables | null> {
  const membership = await membershipOf(scope, { filesFirst: true });
  if (!membership) return null;
  const { code, id, club, memberId } = membership;
  const profiles = await profilesOfMembers(scope.table, club);
  const names = new Map<string, DisplayName>();
  for (const member of presentMembers(id, club, profiles)) {
    const name = displayNameOf(lifeOfMember(member.id), profiles);
    if (name) names.set(member.id, name);
  }
  return { code, ...tablesOf(club, names, memberId, day) };
}

/** Null unless they are in a club and have finished that day's challenge. */
export async function finishInClub(scope: Scope, day: Day): Promise<ClubFinish | null> {
  const tables = await clubTables(scope, day);
  const own = tables?.today.find(({ member }) => member.isAsker);
  return tables && own
    ? { place: own.place, finishers: tables.today.length, members: tables.members.length, newcomer: tables.newcomer }
    : null;
}

/** The same with nothing about any other member, for the API to give out. */
export async function placeInClub(scope: Scope, day: Day): Promise<Omit<ClubFinish, 'newcomer'> | null> {
  const finish = await finishInClub(scope, day);
  return finish && { place: finish.place, finishers: finish.finishers, members: finish.members };
}

/** Only the giver ever hears it. */
export async function nicknameMate(
  scope: Scope,
  mateId: string,
  text: string,
): Promise<'named' | 'badName' | 'noSuchMember'> {
  const nickname = tidyName(text);
  if (nickname === null) return 'badName';
  const membership = await membershipOf(scope);
  if (!membership || mateId === membership.memberId) return 'noSuchMember';
  const left = await changeClub(scope.table, membership.id, (club) =>
    hasMember(club, mateId) ? giveNickname(club, membership.memberId, mateId, nickname) : null,
  );
  return hasMember(left, mateId) ? 'named' : 'noSuchMember';
}

/** So that they are asked only once who a newcomer is. */
export async function noteAskedAbout(scope: Scope, joined: number): Promise<void> {
  const membership = await membershipOf(scope);
  if (membership) await changeClub(scope.table, membership.id, (club) => noteAsked(club, membership.memberId, joined));
}

const hasMember = (club: Club, memberId: string): boolean => club.some(({ id }) => id === memberId);

async function membershipOf(scope: Scope, { filesFirst = false } = {}): Promise<Membership | null> {
  const { table, playerId } = scope;
  const stored = await loadOwn(scope);
  if (stored.kind !== 'saved' || !stored.club) return null;
  if (filesFirst) await tryFiling(scope, stored);
  const id = clubIdOf(playerId, stored.club);
  const club = await loadClub(table, id);
  const memberId = clubMemberIdOf({ player: playerId, generation: stored.generation });
  return hasMember(club, memberId) ? { code: stored.club, id, club, memberId } : null;
}

/** The club with the player in it, or null if it has no place for them. Their last daily challenge comes with them. */
async function enrol(scope: Scope, code: ClubCode, hasPlace: (members: number) => boolean): Promise<Club | null> {
  const { table, playerId } = scope;
  const id = clubIdOf(playerId, code);
  const { player, generation } = await nameClub(scope, code);
  const { lastDaily, lastVisit } = player.account;
  const scores =
    lastDaily && lastDaily.score !== null && isScoreKept(lastDaily.day, Date.parse(lastVisit ?? lastDaily.day))
      ? { [lastDaily.day]: lastDaily.score }
      : {};
  const member = { id: clubMemberIdOf({ player: playerId, generation }), scores };

  const joined = await changeClub(table, id, async (club) => {
    // Written even so, to stop anyone who is about to drop the row as a former member's.
    if (hasMember(club, member.id)) return club;
    const isFull = club.length >= MOST_MEMBERS;
    const present = isFull ? presentMembers(id, club, await profilesOfMembers(table, club)) : club;
    return hasPlace(present.length) ? enrolMember(present, member) : null;
  });
  if (!hasMember(joined, member.id)) return forgetClub(scope, code).then(() => null);
  // A deletion, or a move to another club, may have come between the two writes and missed the row.
  const own = keepMembers(joined, (one) => one === member.id);
  if (presentMembers(id, own, await profilesOfMembers(table, own)).length === 0) await dropFormerMembers(table, id);
  return joined;
}

async function nameClub(scope: Scope, club: ClubCode): Promise<PlayerFile> {
  for (const pause = backOff(); ; await pause()) {
    const open = await openFile(scope);
    const file = open.file.club === club ? open.file : await saveFile(scope, open, { ...open.file, club });
    if (file) return file;
  }
}

async function forgetClub(scope: Scope, club: ClubCode): Promise<void> {
  const { table, playerId } = scope;
  for (const pause = backOff(); ; await pause()) {
    const stored = await loadOwn(scope);
    if (stored.kind !== 'saved' || stored.club !== club) return;
    if (await savePlayer(table, playerId, { ...stored, club: null }, stored.version)) return;
  }
}
