/** What a row of the table of questions holds. */

import type { Meaning, MeaningOf } from '../hearing/meaning.ts';
import type { Situation } from '../hearing/situation.ts';
import type { Prompt } from '../language/speech.ts';
import type { Aim } from './aim.ts';
import type { Scene } from './scene.ts';
import type { Question } from './session.ts';

export type QuestionOf<Kind extends Question['kind']> = Extract<Question, { kind: Kind }>;

export interface Rules<Asked extends Question> {
  readonly ask: (question: Asked, scene: Scene) => Prompt;
  readonly expecting: NonNullable<Situation['expecting']>;
  /** The least that counts as a yes: anything like one, a sure "okay" too, or a sure yes alone. */
  readonly consent: (question: Asked) => 'guess' | 'okay' | 'yes';
  /** The meanings that answer it, and the aim of each. Null is no answer after all. A plain no always closes it. */
  readonly answers: { readonly [Kind in Meaning['kind']]?: (question: Asked, meaning: MeaningOf<Kind>) => Aim | null };
  /** For a question that nothing outlives: the aim of whatever is neither an answer nor a sure order. */
  readonly otherwise?: Aim;
}

export type RulesFor<Some extends Question['kind']> = { readonly [Kind in Some]: Rules<QuestionOf<Kind>> };
