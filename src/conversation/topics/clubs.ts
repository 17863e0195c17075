/** What there is to tell of a club, once an errand has read or changed it. */

import type { ClubPlacing, ClubTables } from '../../engine/player/club.ts';
import type { Speech, Words } from '../../language/speech.ts';
import { portionsOf, sentences, spokenCode, writtenCode } from '../../language/speech.ts';
import type { Topics } from '../aim.ts';
import { offerTheDaily } from '../offers.ts';
import type { Scene } from '../scene.ts';
import { inPortions, justSay } from '../scene.ts';

export const CLUBS: Topics<
  'tellClubCode' | 'clubJoined' | 'clubNotJoined' | 'clubTables' | 'nicknamed' | 'noClub' | 'clubLeft' | 'noSuchMember'
> = {
  tellClubCode: ({ code, isNew }) =>
    justSay(({ says: { club } }) => ({
      speech: sentences(isNew && club.started, club.code(spokenCode(code))),
      card: club.card(writtenCode(code)),
    })),
  clubJoined: ({ members }) =>
    justSay(({ says, view }) => ({
      speech: says.club.joined(members),
      question: view.active ? undefined : offerTheDaily(view),
    })),
  clubNotJoined: ({ why }) =>
    justSay(({ says }) => ({
      speech: says.club.notJoined[why],
      question: why === 'badCode' ? { kind: 'clubCode', digits: '' } : undefined,
    })),
  clubTables: ({ tables }) => justSay((scene) => inPortions(tablesTold(scene, tables))),
  nicknamed: ({ member, nickname }) =>
    justSay(({ says, names }) => ({ speech: says.club.nicknamed(names.player(member), nickname) })),
  noClub: () => justSay(({ says }) => ({ speech: says.club.none })),
  clubLeft: () => justSay(({ says }) => ({ speech: says.club.left })),
  noSuchMember: () => justSay(({ says }) => ({ speech: says.club.noSuchMember })),
};

const SCORES_IN_A_PORTION = 4;

/** Today's finishers and then the week's table, in one breath if they are few. */
function tablesTold({ says: { club }, names }: Scene, { members, today, week }: ClubTables): Words[] {
  const table = (title: Words, placings: readonly ClubPlacing[]): Speech[] => {
    const scores = placings.map(({ place, score, member }) =>
      club.score({ place, score, name: member.isAsker ? null : (member.nickname ?? names.player(member.displayName)) }),
    );
    return portionsOf(scores, SCORES_IN_A_PORTION).map((portion, at) => sentences(at === 0 && title, portion));
  };
  const isWeekNews = week.length > today.length || week.some(({ score }, at) => score !== today[at]?.score);
  const portions = [
    ...(today.length > 0 ? table(club.today, today) : [club.nobodyToday]),
    ...(isWeekNews ? table(club.week, week) : today.length > 0 ? [club.weekIsToday] : []),
    ...(members.length === 1 ? [club.alone] : []),
  ];
  return today.length + week.length <= 2 * SCORES_IN_A_PORTION ? [sentences(...portions)] : portions;
}
