/** What there is to tell of a club, once an errand has read or changed it. */

import type { ClubPlacing, ClubTables } from '../../engine/player/club.ts';
import { mateCalled } from '../../engine/player/club.ts';
import type { Details } from '../../hearing/details.ts';
import type { Speech, Words } from '../../language/speech.ts';
import { portionsOf, sentences, spokenCode, writtenCode } from '../../language/speech.ts';
import type { Topic } from '../aim.ts';
import { leadOf, mateName } from '../naming.ts';
import { askWhoIs, invitation, offerTheDaily } from '../offers.ts';
import type { Scene } from '../scene.ts';
import { inPortions, justSay } from '../scene.ts';

export const CLUBS = {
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
  clubTables: ({ tables, day }) =>
    justSay((scene) => {
      const told = inPortions(day === 'today' ? tablesTold(scene, tables) : yesterdayTold(scene, tables));
      return { ...told, question: told.question ?? (scene.view.active ? undefined : askWhoIs(tables.newcomer)) };
    }),
  tellRivalry: ({ tables, asked }) => justSay((scene) => ({ speech: rivalryTold(scene, tables, asked) })),
  nicknamed: ({ member, nickname }) =>
    justSay(({ says, names, view }) => ({
      speech: says.club.nicknamed(names.player(member), nickname),
      question: view.active ? undefined : invitation(view),
    })),
  noClub: () => justSay(({ says }) => ({ speech: says.club.none })),
  clubLeft: () => justSay(({ says }) => ({ speech: says.club.left })),
  noSuchMember: () => justSay(({ says }) => ({ speech: says.club.noSuchMember })),
} satisfies Topic;

const SCORES_IN_A_PORTION = 4;

function tableTold(scene: Scene, title: Words, placings: readonly ClubPlacing[]): Speech[] {
  const scores = placings.map(({ place, score, member }) =>
    scene.says.club.score({ place, score, name: member.isAsker ? null : mateName(scene, member) }),
  );
  return portionsOf(scores, SCORES_IN_A_PORTION).map((portion, at) => sentences(at === 0 && title, portion));
}

function yesterdayTold(scene: Scene, { today: finishers }: ClubTables): Words[] {
  const { mates } = scene.says;
  return finishers.length > 0 ? tableTold(scene, mates.yesterday, finishers) : [mates.nobodyYesterday];
}

function rivalryTold(
  scene: Scene,
  { members, today: finishers }: ClubTables,
  { rival, day }: Details['rivalry'],
): Words {
  const { mates, club } = scene.says;
  const others = members.filter(({ isAsker }) => !isAsker);
  const mate = mateCalled(others, rival);
  if (!mate) {
    const example = others.find(({ nickname }) => nickname === null) ?? others[0];
    if (!example) return club.alone;
    return typeof rival === 'string'
      ? mates.unknown(rival, scene.names.player(example.displayName))
      : club.noSuchMember;
  }
  const name = mateName(scene, mate);
  const theirs = finishers.find(({ member }) => member.id === mate.id)?.score;
  const own = finishers.find(({ member }) => member.isAsker)?.score;
  if (theirs === undefined) return mates.unfinished(day, name);
  if (own === undefined) return mates.scored(day, name, theirs);
  return mates.versus[leadOf(own, theirs)](day, name, Math.max(own, theirs), Math.min(own, theirs));
}

/** Today's finishers and then the week's table, in one breath if they are few. */
function tablesTold(scene: Scene, { members, today, week }: ClubTables): Words[] {
  const { club } = scene.says;
  const isWeekNews = week.length > today.length || week.some(({ score }, at) => score !== today[at]?.score);
  const portions = [
    ...(today.length > 0 ? tableTold(scene, club.today, today) : [club.nobodyToday]),
    ...(isWeekNews ? tableTold(scene, club.week, week) : today.length > 0 ? [club.weekIsToday] : []),
    ...(members.length === 1 ? [club.alone] : []),
  ];
  return today.length + week.length <= 2 * SCORES_IN_A_PORTION ? [sentences(...portions)] : portions;
}
