/** Coming, going, and picking up where the player left off. */

import { sentences, varied } from '../../language/speech.ts';
import type { Topic } from '../aim.ts';
import { memberName } from '../naming.ts';
import { recap } from '../narration/status.ts';
import { invitation, offerToMend } from '../offers.ts';
import type { Plan, Remark, Scene } from '../scene.ts';
import { dayNumber, justSay, occasion } from '../scene.ts';
import { declining } from '../session.ts';

export const GOODBYE: Plan = {
  command: { type: 'pause' },
  remark: ({ says: { greetings }, view }) => ({
    speech: view.active
      ? greetings.gameSaved(view.active.secondsLeft !== null)
      : varied(dayNumber(view), greetings.goodbyes),
    endsSession: true,
  }),
};

export const VISITS = {
  launch: () => justSay((scene) => ({ ...greeting(scene), ...pickUp(scene) })),
  // The game that they are after may be that of whoever played before them.
  resume: () =>
    justSay((scene) => {
      const { says, view, session } = scene;
      if (view.active || !session.member?.berth) return pickUp(scene);
      const whose = sentences(says.household.playingAs(memberName(says, session.member)), says.household.wayBack);
      return { ...pickUp(scene), speech: whose };
    }),
  letsPlay: () => justSay(pickUp),
  stop: () => GOODBYE,
  tired: () => justSay(({ says }) => ({ speech: says.help.tired, question: { kind: 'confirm', order: 'stop' } })),
  wait: () =>
    justSay(({ says, view, session }) => ({
      speech: says.greetings.takeYourTime(view.active !== null),
      remember: { isWaiting: true, failedFlip: session.failedFlip },
    })),
  mend: () => ({ command: { type: 'mendRun' }, remark: pickUp }),
  declineMend: () =>
    justSay((scene) => ({
      ...pickUp(scene),
      greeting: scene.says.greetings.okay,
      remember: declining(scene.session, 'mend'),
    })),
} satisfies Topic;

/** By the name that the player gave. A generated name is for the leaderboards, and greets nobody. */
export function greeting({ says, view, session: { member, isShared } }: Scene): Remark {
  const { greetings, household } = says;
  const count = occasion(view) + (member?.berth ?? 0);
  if (member?.name) return { greeting: varied(count, greetings.welcomeBackTo(member.name)) };
  if (!view.game && !isShared) return { greeting: greetings.welcome };
  return {
    greeting: sentences(
      varied(view.active ? 0 : count, greetings.welcomeBack),
      isShared && household.playingAs(memberName(says, member)),
    ),
  };
}

/** Goes on with the game in hand, or else offers one. */
export function pickUp(scene: Scene): Remark {
  const { active } = scene.view;
  return active
    ? { speech: recap(scene, active), question: offerToMend(scene) }
    : { question: offerToMend(scene) ?? invitation(scene.view) };
}
