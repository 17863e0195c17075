/** Coming, going, and picking up where the player left off. */

import { sentences, varied } from '../../language/speech.ts';
import type { Topics } from '../aim.ts';
import { memberName } from '../naming.ts';
import { recap } from '../narration/status.ts';
import { invitation, offerToMend } from '../offers.ts';
import type { Plan, Remark, Scene } from '../scene.ts';
import { dayNumber, justSay, occasion } from '../scene.ts';

export const GOODBYE: Plan = {
  command: { type: 'pause' },
  remark: ({ says: { greetings }, view }) => ({
    speech: view.active
      ? greetings.gameSaved(view.active.secondsLeft !== null)
      : varied(dayNumber(view), greetings.goodbyes),
    endsSession: true,
  }),
};

export const VISITS: Topics<'launch' | 'resume' | 'letsPlay' | 'stop' | 'wait'> = {
  launch: () => justSay((scene) => ({ ...greeting(scene), ...pickUp(scene) })),
  // The game that they are after may be that of whoever played before them.
  resume: () =>
    justSay((scene) => {
      const { says, view, session } = scene;
      if (view.active || !session.member?.slot) return pickUp(scene);
      const whose = sentences(says.household.playingAs(memberName(says, session.member)), says.household.wayBack);
      return { ...pickUp(scene), speech: whose };
    }),
  letsPlay: () => justSay(pickUp),
  stop: () => GOODBYE,
  wait: () =>
    justSay(({ says, view, session }) => ({
      speech: says.greetings.takeYourTime(view.active !== null),
      remember: { isWaiting: true, failedFlip: session.failedFlip },
    })),
};

/** By the name that the player gave, or else by their generated one once a game has been played under it. */
export function greeting({ says, names, view, session: { member, isShared } }: Scene): Remark {
  const { greetings } = says;
  const name = member?.name ?? names.player(view.account.displayName);
  if (!member?.name) {
    if (isShared)
      return { greeting: sentences(greetings.welcomeBack, says.household.playingAs(memberName(says, member))) };
    if (view.isNewcomer) return { greeting: view.game ? greetings.welcomeBack : greetings.welcome };
    if (!view.told.includes('name')) return { greeting: greetings.introduction(name), told: ['name'] };
  }
  return { greeting: varied(occasion(view) + (member?.slot ?? 0), greetings.welcomeBackTo(name)) };
}

/** Goes on with the game in hand, or else offers one. */
export function pickUp(scene: Scene): Remark {
  const { active } = scene.view;
  return active
    ? { speech: recap(scene, active), question: offerToMend(scene) }
    : { question: offerToMend(scene) ?? invitation(scene.view) };
}
