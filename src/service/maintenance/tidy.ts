import { isDeepStrictEqual } from 'node:util';
import { DAY_MS } from '../../engine/calendar.ts';
import type { Club } from '../../engine/player/club.ts';
import { expireScores } from '../../engine/player/club.ts';
import { isListed } from '../../engine/player/household.ts';
import { changeClub, dropFormerMembers, lifeOfMember, presentMembers } from '../../store/clubs.ts';
import { finishSteps, removeEntries } from '../../store/entries.ts';
import { isOfNewerFormat } from '../../store/formats/item-format.ts';
import type { ClubId, Life, PlayerId } from '../../store/ids.ts';
import { berthOf, householdIdOf } from '../../store/ids.ts';
import type { Stored } from '../../store/inventory.ts';
import { deleteStored } from '../../store/inventory.ts';
import { blockOf, entryAt, kindOf, lifeOfBest, lifeOfRecord } from '../../store/keys.ts';
import type { ErasureMarker, SavedPlayer } from '../../store/players.ts';
import { hasEnded, profilesOf } from '../../store/profiles.ts';
import { stepOf } from '../../store/rank-counts.ts';
import { removeRecords } from '../../store/records.ts';
import { generationsIn, loadRoster } from '../../store/rosters.ts';
import { clearUp, finishRemovals } from '../erasure.ts';
import { fileEndedGames } from '../filing.ts';
import { repair, restoreDamagedEntry, willBeRepaired } from './repair.ts';
import type { MaintenancePlan, Run } from './run.ts';
import { doChore, skippingUnreadable } from './run.ts';

/** The first pass over a page of items: finishes what crashes left, and removes or repairs what the plan asks for. */
export async function finishWork(run: Run, page: readonly Stored[]): Promise<void> {
  const { table, plan } = run;
  for (const stored of page) {
    if (plan.removeExpired && isExpired(stored, plan)) await doChore(run, 'expired', () => deleteStored(table, stored));
    else if (isOldAbandonedGame(stored, plan)) await doChore(run, 'abandoned', () => deleteStored(table, stored));
    else await finishItem(run, stored);
  }
}

/** The second pass: removes what belongs to lives that have ended, readable or not, and deals with other damage. */
export async function sweep(run: Run, page: readonly Stored[]): Promise<void> {
  const { table } = run;
  const profiles = await profilesOf(table, page.flatMap(livesIn));
  const orphans = page.filter(
    (stored) => stored.kind !== 'club' && livesIn(stored).some((life) => hasEnded(life, profiles)),
  );
  const entries = orphans.flatMap(({ kind, key }) => (kind === 'entry' ? [entryAt(key)] : []));
  const records = orphans
    .filter(({ key }) => kindOf(key) === 'record')
    .map((stored) => ({ key: stored.key, entry: stored.kind === 'record' ? stored.record.entry : null }));
  const derived = orphans.flatMap(({ kind, key }) => (kind === 'leader' || kindOf(key) === 'best' ? [key] : []));
  await doChore(run, 'orphans', () => table.deleteMany(derived), derived.length);
  await doChore(run, 'orphans', () => removeEntries(table, entries), entries.length);
  await doChore(run, 'orphans', () => removeRecords(table, records), records.length);

  for (const stored of page.filter((one) => !orphans.includes(one))) {
    if (stored.kind === 'club' && presentMembers(stored.id, stored.club, profiles).length < stored.club.length) {
      await doChore(run, 'orphans', () => dropFormerMembers(table, stored.id));
    } else if (stored.kind === 'record') {
      await restoreDamagedEntry(run, stored.record);
    } else if (stored.kind === 'unreadable' && !willBeRepaired(run, stored)) {
      run.report.unreadable.add(stored.why);
    }
  }
}

async function finishItem(run: Run, stored: Stored): Promise<void> {
  const { table } = run;
  switch (stored.kind) {
    case 'player':
      return finishPlayer(run, stored.id, stored.file);
    case 'roster': {
      const { isRemoving, household } = stored.roster;
      return isRemoving || household.members[0]?.berth !== 0 || household.members.length > 1
        ? removeUnlisted(run, stored.householdId)
        : undefined;
    }
    case 'club':
      return expireClubScores(run, stored.id, stored.club);
    case 'entry': {
      const entry = entryAt(stored.key);
      if (stepOf(stored.item)) await doChore(run, 'recounted', () => finishSteps(table, blockOf(entry), [entry.sk]));
      return;
    }
    case 'unreadable':
      return repair(run, stored);
    default:
  }
}

/** TTL cannot remove part of an item, and a club that nobody plays in is never written. */
async function expireClubScores(run: Run, id: ClubId, scanned: Club): Promise<void> {
  const change = (club: Club): Club | null => {
    const kept = expireScores(club, run.plan.now);
    return isDeepStrictEqual(kept, club) ? null : kept;
  };
  if (change(scanned)) await doChore(run, 'expired', () => changeClub(run.table, id, change));
}

async function finishPlayer(run: Run, playerId: PlayerId, file: SavedPlayer | ErasureMarker): Promise<void> {
  const { table, abandonedDays } = run;
  if (file.kind === 'erasing') return doChore(run, 'erased', () => clearUp(table, [playerId, file]));
  if (file.unfiled.length > 0)
    await doChore(run, 'filed', () => fileEndedGames({ table, playerId, abandonedDays }, file));
  if (berthOf(playerId) > 0) await removeUnlisted(run, householdIdOf(playerId));
}

/** Looks only if a removal is under way, or a life that has an item is not on the roster. */
function removeUnlisted(run: Run, householdId: PlayerId): Promise<void> {
  const { table } = run;
  return skippingUnreadable(run, async () => {
    const { isRemoving, household } = await loadRoster(table, householdId);
    const living = [...(await generationsIn(table, householdId))];
    const isUnlisted = living.some(([berth, generation = null]) => !isListed(household, { berth, generation }));
    if (!isRemoving && !isUnlisted) return;
    await doChore(run, 'erased', async () => {
      for (const ended of await finishRemovals(table, householdId)) await clearUp(table, ended);
    });
  });
}

function livesIn(stored: Stored): Life[] {
  if (kindOf(stored.key) === 'record') return [lifeOfRecord(stored.key)];
  if (stored.kind === 'club') return stored.club.map(({ id }) => lifeOfMember(id));
  if (kindOf(stored.key) === 'best') return [lifeOfBest(stored.key)];
  return 'entry' in stored && stored.entry ? [stored.entry] : [];
}

function isExpired({ expiresAtMs, item }: Stored, { now }: MaintenancePlan): boolean {
  return expiresAtMs !== null && expiresAtMs < now && !isOfNewerFormat(item);
}

function isOldAbandonedGame(stored: Stored, { abandonedOlderThanDays: days, now }: MaintenancePlan): boolean {
  if (stored.kind !== 'record' || days === undefined) return false;
  const { ending, endedAt } = stored.record.result;
  return ending.kind === 'abandoned' && endedAt <= now - days * DAY_MS;
}
