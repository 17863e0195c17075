import type { AimOf, PlannedAim } from '../../conversation/aim.ts';
import type { ClubTables } from '../../engine/player/club.ts';
import { CLUB_CODE_DIGITS, mateToNickname } from '../../engine/player/club.ts';
import { clubCodeOf, clubTables, joinClub, leaveClub, nicknameMate, startClub } from '../../service/clubs.ts';
import { savedView } from '../../service/saved-view.ts';
import type { Call } from '../call.ts';
import { answer } from '../call.ts';
import type { Errands } from './errands.ts';

export const CLUB_ERRANDS: Errands<'startClub' | 'clubCode' | 'joinClub' | 'club' | 'leaveClub' | 'nickname'> = {
  startClub: async (call) => answer(call, { kind: 'tellClubCode', ...(await startClub(call.scope)) }),
  async clubCode(call) {
    const code = await clubCodeOf(call.scope);
    return answer(call, code ? { kind: 'tellClubCode', code, isNew: false } : { kind: 'noClub' });
  },
  async joinClub(call, { digits }) {
    if (digits.length < CLUB_CODE_DIGITS) return answer(call, { kind: 'ask', question: { kind: 'clubCode', digits } });
    const joining = await joinClub(call.scope, digits, call.visit.now);
    return answer(
      call,
      joining.kind === 'joined'
        ? { kind: 'clubJoined', members: joining.members }
        : { kind: 'clubNotJoined', why: joining.kind },
    );
  },
  async club(call) {
    const tables = await tablesToday(call);
    return answer(call, tables ? { kind: 'clubTables', tables } : { kind: 'noClub' });
  },
  async leaveClub(call) {
    const hasLeft = (await leaveClub(call.scope)) || call.change === 'repeated';
    return answer(call, { kind: hasLeft ? 'clubLeft' : 'noClub' });
  },
  nickname: async (call, asked) => answer(call, await giveNickname(call, asked)),
};

async function tablesToday({ scope, visit }: Call): Promise<ClubTables | null> {
  return clubTables(scope, (await savedView(scope, visit)).today);
}

async function giveNickname(call: Call, { member, who }: AimOf<'nickname'>): Promise<PlannedAim> {
  const tables = await tablesToday(call);
  if (!tables) return { kind: 'noClub' };
  const mate = member && mateToNickname(tables.members, member, 'name' in who ? who.name : '');
  if (!mate || ('fault' in who && who.fault === 'missing')) return { kind: 'noSuchMember' };
  if ('fault' in who) return { kind: 'badName', fault: who.fault, purpose: null };
  const outcome = await nicknameMate(call.scope, mate.id, who.name);
  if (outcome === 'named') return { kind: 'nicknamed', member: mate.displayName, nickname: who.name };
  return outcome === 'badName' ? { kind: 'badName', fault: 'tooLong', purpose: null } : { kind: outcome };
}
