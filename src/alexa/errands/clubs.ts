import type { PlannedAim } from '../../conversation/aim.ts';
import type { Reply } from '../../conversation/converse.ts';
import { dayBefore } from '../../engine/calendar.ts';
import type { ClubMate, ClubTables } from '../../engine/player/club.ts';
import { CLUB_CODE_DIGITS, isSameDisplayName, mateCalled, mateToNickname } from '../../engine/player/club.ts';
import type { Details, HeardName } from '../../hearing/details.ts';
import type { RecentDay } from '../../language/sentences/daily.ts';
import { clubCodeOf, clubTables, joinClub, leaveClub, nicknameMate, startClub } from '../../service/clubs.ts';
import { savedView } from '../../service/saved-view.ts';
import type { Call, Errands } from '../call.ts';
import { answer } from '../call.ts';

export const CLUB_ERRANDS = {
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
  club: (call) => withTables(call, 'today', (tables) => ({ kind: 'clubTables', tables, day: 'today' })),
  clubYesterday: (call) =>
    withTables(call, 'yesterday', (tables) => ({ kind: 'clubTables', tables, day: 'yesterday' })),
  async rivalry(call, asked) {
    if (isAboutTheParty(asked, call)) return answer(call, { kind: 'score' });
    const tables = await tablesOn(call, asked.day);
    // Not every question about somebody's yesterday is for the game.
    if (asked.isGuess && !(tables && mateCalled(tables.members, asked.rival))) return answer(call, { kind: 'unknown' });
    return answer(call, tables ? { kind: 'tellRivalry', tables, asked } : { kind: 'noClub' });
  },
  async leaveClub(call) {
    const hasLeft = (await leaveClub(call.scope)) || call.change === 'repeated';
    return answer(call, { kind: hasLeft ? 'clubLeft' : 'noClub' });
  },
  // "That's Kate" names nobody, unless it answers who a newcomer is.
  nickname: (call, { member, who }) =>
    member
      ? withTables(call, 'today', ({ members }) =>
          giveNickname(call, mateToNickname(members, member, 'name' in who ? who.name : ''), who),
        )
      : answer(call, { kind: 'unknown' }),
  // The answer may be for another player than the one who was asked, and each club counts its own joinings.
  nameNewcomer: (call, { joined, displayName, who }) =>
    withTables(call, 'today', ({ members }) =>
      giveNickname(
        call,
        members.find(
          (mate) => !mate.isAsker && mate.joined === joined && isSameDisplayName(mate.displayName, displayName),
        ),
        who,
      ),
    ),
} satisfies Partial<Errands>;

/** At a party, today's rivals are in the room. */
export const isAboutTheParty = ({ day }: Details['rivalry'], { session }: Call): boolean =>
  Boolean(session.game?.isParty) && day === 'today';

async function tablesOn({ scope, visit }: Call, day: RecentDay): Promise<ClubTables | null> {
  const { today } = await savedView(scope, visit);
  return clubTables(scope, day === 'today' ? today : dayBefore(today));
}

async function withTables(
  call: Call,
  day: RecentDay,
  aimFor: (tables: ClubTables) => PlannedAim | Promise<PlannedAim>,
): Promise<Reply> {
  const tables = await tablesOn(call, day);
  return answer(call, tables ? await aimFor(tables) : { kind: 'noClub' });
}

async function giveNickname(call: Call, mate: ClubMate | undefined, who: HeardName): Promise<PlannedAim> {
  if (!mate || ('fault' in who && who.fault === 'missing')) return { kind: 'noSuchMember' };
  if ('fault' in who) return { kind: 'badName', fault: who.fault, purpose: null };
  const outcome = await nicknameMate(call.scope, mate.id, who.name);
  if (outcome === 'named') return { kind: 'nicknamed', member: mate.displayName, nickname: who.name };
  return outcome === 'badName' ? { kind: 'badName', fault: 'tooLong', purpose: null } : { kind: outcome };
}
