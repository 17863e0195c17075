/** Courtesies, repeating, and the answers that need nothing done. */

import { namedMode } from '../../engine/player/choice.ts';
import { MODE_TERMS } from '../../hearing/details.ts';
import { sentences, varied } from '../../language/speech.ts';
import type { Topic } from '../aim.ts';
import { survivingQuestion } from '../answers.ts';
import { named } from '../naming.ts';
import { standingHint } from '../narration/cards.ts';
import { OFFER_A_GAME } from '../offers.ts';
import { silenceOffersHint } from '../prompts.ts';
import type { Plan, Remark, Scene } from '../scene.ts';
import { hasGameEnded, inPortions, justSay, occasion } from '../scene.ts';
import { pickUp } from './visits.ts';

export const SMALL_TALK = {
  hello: () => justSay(({ says }) => ({ speech: says.greetings.hello })),
  thanks: () => inAWord('thanked'),
  cheer: () => inAWord('cheered'),
  groan: () => inAWord('consoled'),
  repeat: () => justSay(repeat),
  whatWasThat: () => justSay((scene) => nameTheSounds(scene) ?? repeat(scene)),
  yes: ({ isGuess }, { view }) => (silenceOffersHint(view) && !isGuess ? { command: { type: 'hint' } } : justSay(goOn)),
  okay: () => justSay(goOn),
  no: () => acknowledge('unchanged'),
  dont: () => acknowledge('unchanged'),
  declined: () => acknowledge('okay'),
  justMe: () => justSay(goOn),
  everyone: () => justSay(goOn),
  more: () =>
    justSay(({ says, session: { question } }) => {
      const mode = question?.kind === 'play' ? namedMode(question.request) : undefined;
      const term = mode && MODE_TERMS[mode];
      return { speech: term ? says.help.terms[term] : says.greetings.nothingMore };
    }),
  portions: ({ portions }) => justSay(() => inPortions(portions)),
  ask: ({ question }) => justSay(() => ({ question })),
  askAgain: () => justSay(() => ({})),
  needYesOrNo: () =>
    justSay((scene) => {
      const failures = (scene.session.failures ?? 0) + 1;
      const isAskedAgain = survivingQuestion({ type: 'look' }, scene, failures) !== undefined;
      return isAskedAgain
        ? { speech: scene.says.questions.needYesOrNo, remember: { failures } }
        : { remember: { failures } };
    }),
} satisfies Topic;

const goOn = ({ view, session }: Scene): Remark => (view.active || session.question ? {} : { question: OFFER_A_GAME });

const inAWord = (forms: 'thanked' | 'cheered' | 'consoled'): Plan =>
  justSay(({ says, view }) => ({ speech: varied(occasion(view), says.greetings[forms]) }));

const acknowledge = (line: 'okay' | 'unchanged'): Plan =>
  justSay(({ says, session }) => ({ speech: says.greetings[line], remember: { failedFlip: session.failedFlip } }));

function nameTheSounds(scene: Scene): Remark | null {
  const { says } = scene;
  const { active } = scene.view;
  if (active?.theme !== 'sounds' || active.lastFlips.length === 0) return null;
  const played = active.faceUp.length > 0 ? active.faceUp : active.lastFlips.slice(-active.groupSize);
  return { speech: sentences(...named(scene, active.theme, played).map(says.bearings.was)) };
}

/** Says the last reply again, question and all. A new session has none, so it gets the recap and any standing hint. */
function repeat(scene: Scene): Remark {
  const { session, view } = scene;
  if (hasGameEnded(scene)) return {};
  if (session.said) return { speech: session.said.speech, prompt: session.said, remember: session };
  const remark = pickUp(scene);
  return { ...remark, speech: sentences(remark.speech, view.active && standingHint(scene, view.active)) };
}
