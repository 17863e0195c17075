import type * as z from 'zod/mini';
import type { Day } from '../engine/calendar.ts';
import type { ClubTables } from '../engine/player/club.ts';
import { MOST_MEMBERS } from '../engine/player/club.ts';
import { LONGEST_NAME, tidyName } from '../engine/player/given-name.ts';
import type { Sentences } from '../language/language.ts';
import type { Words } from '../language/speech.ts';
import { toText, writtenCode } from '../language/speech.ts';
import { unlessOvertaken } from '../service/act.ts';
import { clubTables, joinClub, leaveClub, nicknameMate, startClub } from '../service/clubs.ts';
import { type HttpCall, look, type Route, route } from './call.ts';
import type { Wording } from './failure.ts';
import { HttpFailure } from './failure.ts';
import { joinInput, nicknameInput, nothing } from './inputs.ts';
import * as outputs from './outputs.ts';
import { clubResource, shownIdOf } from './resources.ts';

export const CLUB_ROUTES: readonly Route[] = [
  route({
    method: 'GET',
    path: '/club',
    summary: "The player's club: its members, today's finishers and the week's table",
    input: nothing,
    output: outputs.club,
    handle: async (call) => clubResource(await ownClub(call, (await look(call)).today)),
  }),
  route({
    method: 'POST',
    path: '/start-club',
    summary: 'Start a club. Someone who is in one gets that one',
    input: nothing,
    output: outputs.clubResult,
    handle: (call) => changing(call, async ({ api }) => api.club.code(writtenCode((await startClub(call.scope)).code))),
  }),
  route({
    method: 'POST',
    path: '/join-club',
    summary: 'Join a club by its code',
    input: joinInput,
    output: outputs.clubResult,
    handle: (call, { code }) =>
      changing(call, async ({ club }) => {
        const joining = await joinClub(call.scope, String(code), call.visit.now);
        if (joining.kind === 'joined') return club.joined(joining.members);
        if (joining.kind === 'alreadyMember') return club.notJoined.alreadyMember;
        throw refusal(joining.kind);
      }),
  }),
  route({
    method: 'POST',
    path: '/nickname',
    summary: 'Give another member a nickname that only the giver sees',
    input: nicknameInput,
    output: outputs.clubResult,
    handle: (call, { member, nickname }) =>
      changing(call, async ({ api }, today) => {
        const name = tidyName(nickname);
        if (name === null) throw refusal('badName');
        const { code, members } = await ownClub(call, today);
        const mate = members.find((one) => shownIdOf(code, one) === member);
        if (!mate || (await nicknameMate(call.scope, mate.id, name)) !== 'named') throw refusal('noSuchMember');
        return api.club.nicknamed(call.language.names.player(mate.displayName), name);
      }),
  }),
  route({
    method: 'POST',
    path: '/leave-club',
    summary: 'Leave the club, if the player is in one',
    input: nothing,
    output: outputs.clubResult,
    handle: (call) =>
      changing(call, async ({ api, club }) => ((await leaveClub(call.scope)) ? club.left : api.club.none)),
  }),
];

/** Makes a change, unless it is a retry that later requests have overtaken, and gives the club as it then stands. */
async function changing(
  call: HttpCall,
  change: (says: Sentences, today: Day) => Promise<Words>,
): Promise<z.infer<typeof outputs.clubResult>> {
  const {
    scope,
    language: { says },
  } = call;
  const { today } = await look(call);
  const told = await unlessOvertaken(scope, call.requestId, () => change(says, today));
  const tables = await clubTables(scope, today);
  return {
    success: true,
    message: toText(told ?? (tables ? says.api.club.code(writtenCode(tables.code)) : says.api.club.none), says.script),
    alreadyHandled: told === null,
    club: tables && clubResource(tables),
  };
}

async function ownClub({ scope }: HttpCall, today: Day): Promise<ClubTables> {
  const tables = await clubTables(scope, today);
  if (!tables) throw refusal('noClub');
  return tables;
}

interface ClubRefusal {
  readonly status: HttpFailure['status'];
  readonly field?: string;
  readonly wording: Wording;
}

const REFUSALS = {
  badCode: { status: 400, field: 'code', wording: ({ api }) => api.club.badCode },
  badName: { status: 400, field: 'nickname', wording: ({ api }) => api.club.badName(LONGEST_NAME) },
  noClub: { status: 404, wording: ({ api }) => api.club.none },
  noSuchClub: { status: 404, wording: ({ club }) => club.notJoined.noSuchClub },
  noSuchMember: { status: 404, wording: ({ api }) => api.club.noSuchMember },
  inAnotherClub: { status: 409, wording: ({ api }) => api.club.inAnotherClub },
  clubFull: { status: 409, wording: ({ api }) => api.club.clubFull(MOST_MEMBERS) },
  tooManyTries: { status: 429, wording: ({ club }) => club.notJoined.tooManyTries },
} satisfies Record<string, ClubRefusal>;

function refusal(code: keyof typeof REFUSALS): HttpFailure {
  const { status, field, wording }: ClubRefusal = REFUSALS[code];
  return new HttpFailure(status, { code, field }, wording);
}
