/** When the voice of one player asks for something personal while another is present, one question settles who is meant. */

import * as z from 'zod/mini';
import type { Aim } from '../../conversation/aim.ts';
import type { Reply } from '../../conversation/converse.ts';
import type { NamedMember, PersonalAim, Question } from '../../conversation/session.ts';
import { personalAim } from '../../conversation/session.ts';
import { isDaily } from '../../engine/game/modes.ts';
import { mayBeSame } from '../../engine/player/household.ts';
import { memberWithVoice, notePlaying, PlayerRemoved } from '../../service/households.ts';
import type { Call } from '../call.ts';
import { answer, asNamed } from '../call.ts';
import { isAboutTheParty } from './clubs.ts';
import { handOver, householdOf } from './household.ts';

/** These only ask for the rest of a request, and whose that is was settled when it was made. */
const FOLLOW_UPS: readonly (Question['kind'] | undefined)[] = ['name', 'clubCode', 'replace'];

function ifPersonal(aim: Aim, call: Call): PersonalAim | null {
  if (aim.kind === 'rivalry' && isAboutTheParty(aim, call)) return null;
  // A start that is only a guess leads to an offer, and the deal comes here after that.
  const isStart = aim.kind === 'deal' || (aim.kind === 'start' && !aim.isGuess);
  if (isStart) return isDaily(aim.request) ? { kind: 'deal', request: aim.request, guard: 'flipped' } : null;
  return z.safeParse(personalAim, aim).data ?? null;
}

/** Null where there is no doubt. */
export async function askWhoIsMeant(call: Call, aim: Aim): Promise<Reply | null> {
  const { personId } = call.incoming;
  const asked = personId && !FOLLOW_UPS.includes(call.answered) && ifPersonal(aim, call);
  if (!asked) return null;
  const speaker = memberWithVoice(await householdOf(call), personId);
  if (!speaker || speaker.berth === call.scope.berth) return null;
  // What is only like a question about a rival may be talk in the room, which opens no question.
  if (aim.kind === 'rivalry' && aim.isGuess) return answer(call, { kind: 'unknown' });
  return answer(call, { kind: 'ask', question: { kind: 'whoIsMeant', speaker: asNamed(speaker), asked } });
}

export async function handOverTo(call: Call, speaker: NamedMember): Promise<Call> {
  const household = await householdOf(call);
  const member = household.members.find((one) => mayBeSame(one, speaker));
  if (!member) throw new PlayerRemoved();
  const next = await handOver(call, { household, member });
  await notePlaying(next.scope);
  // So that the reply begins by saying who is playing.
  return { ...next, session: { ...next.session, servicesAsked: false } };
}
