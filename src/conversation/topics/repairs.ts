/** Speech that was not understood, or not well enough to flip a card: what is said, and what is asked. */

import type { Cell } from '../../engine/game/cell.ts';
import { cardCount } from '../../engine/game/cell.ts';
import { MOST_NUMBERED_CARDS } from '../../engine/game/game-view.ts';
import type { Doubt } from '../../hearing/cells/settle.ts';
import type { Words } from '../../language/speech.ts';
import { SILENCE, varied } from '../../language/speech.ts';
import type { Topic } from '../aim.ts';
import { MOST_FAILURES, survivingQuestion } from '../answers.ts';
import { exampleCell } from '../prompts.ts';
import { WHICH_WAS_MEANT } from '../questions.ts';
import type { Plan, Scene } from '../scene.ts';
import { hasGameEnded } from '../scene.ts';
import type { Question } from '../session.ts';

export const LET_PASS: Plan = notUnderstood('unknown', false);

export const REPAIRS = {
  unknown: () => LET_PASS,
  wordless: () => notUnderstood('wordless', false),
} satisfies Topic;

/** For cells that may only have been mentioned. The question begins one failure from its end, so it is asked once. */
export function suggestOnce(...options: (readonly Cell[])[]): Plan {
  const { remark, ...plan } = askAbout({ kind: 'which', options }, false);
  return {
    ...plan,
    remark: (scene) => ({ ...remark?.(scene), remember: { failures: MOST_FAILURES - 1, failedFlip: 'wrongCell' } }),
  };
}

/** Left unasked, the player's next try at a correction would be flipped as a new card. */
export function keepCorrecting({ view }: Scene, correcting: boolean): Question | undefined {
  return correcting && view.active?.barToCorrecting === null ? WHICH_WAS_MEANT : undefined;
}

export function noSuchNumber({ says, view: { active } }: Scene): Words {
  if (!active) return SILENCE;
  const cards = cardCount(active);
  return cards <= MOST_NUMBERED_CARDS ? says.repair.noSuchNumber(cards) : says.repair.noNumbers(exampleCell(active));
}

/** Half a cell is a way to play, and counts on the clock as any move does. A suggestion is a stumble. */
export function askAbout(doubt: Doubt, correcting: boolean): Plan {
  const isHalf = doubt.kind !== 'which';
  return {
    command: { type: isHalf ? 'look' : 'stumble' },
    stumble: isHalf ? undefined : 'doubtful',
    remark(scene) {
      if (hasGameEnded(scene)) return {};
      const { session, says, view } = scene;
      const failures = isHalf && session.question?.kind !== 'cell' ? 0 : (session.failures ?? 0) + 1;
      return {
        speech:
          view.active && !view.active.isNumbered && failures === 2 && session.question?.kind === 'cell'
            ? says.repair.spellingWords(view.active)
            : SILENCE,
        question: { kind: 'cell', doubt, correcting },
        remember: { failures, failedFlip: correcting ? undefined : 'wrongCell' },
      };
    },
  };
}

export function notUnderstood(stumble: 'unknown' | 'wordless' | 'garble', correcting: boolean): Plan {
  return {
    command: { type: 'stumble' },
    stumble,
    remark(scene) {
      if (hasGameEnded(scene)) return {};
      const { question, isWaiting, failures: before = 0 } = scene.session;
      const failures = before + 1;
      const [last, another] = scene.view.active?.hidden ?? [];
      if (last && !another && !question && !isWaiting && !correcting)
        return { question: { kind: 'cell', doubt: { kind: 'which', options: [[last]] }, correcting } };
      const opened = question?.kind === 'cell' ? undefined : keepCorrecting(scene, correcting);
      const isAsked = Boolean(opened ?? survivingQuestion({ type: 'stumble' }, scene, failures));
      return {
        speech: advice(scene, stumble === 'garble', isAsked, before),
        question: opened,
        // After "hold on", what is not understood is most likely said to someone else.
        remember: { failures, isWaiting, failedFlip: correcting ? undefined : 'garbled' },
      };
    },
  };
}

/** Advice on saying cells is for speech that looked like one. Anything else gets a few words, and then what can be done now. */
function advice(
  { says: { repair }, view: { active } }: Scene,
  isGarble: boolean,
  isAsked: boolean,
  failuresBefore: number,
): Words {
  if (isGarble && active && !active.isNumbered) return varied(failuresBefore, repair.garbled(active));
  if (isAsked || failuresBefore === 0) return varied(failuresBefore, repair.beforeQuestion);
  return varied(
    failuresBefore,
    active ? repair.inGame(exampleCell(active), Boolean(active.hints?.left)) : repair.betweenGames,
  );
}
