/** The one source of the German interaction models, and of what the reader knows. */

import type { Examples } from '../../../hearing/example-shape.ts';
import { ACCOUNT_EXAMPLES, SETTING_EXAMPLES } from './account.ts';
import { MOVE_EXAMPLES, PLAY_EXAMPLES } from './play.ts';
import { START_EXAMPLES } from './starts.ts';
import { BUILT_IN_EXAMPLES, TALK_EXAMPLES } from './talk.ts';
import { TOGETHER_EXAMPLES } from './together.ts';

export const EXAMPLES: Examples = {
  invocationName: 'flip match',
  custom: {
    ...MOVE_EXAMPLES,
    ...PLAY_EXAMPLES,
    ...START_EXAMPLES,
    ...SETTING_EXAMPLES,
    ...ACCOUNT_EXAMPLES,
    ...TOGETHER_EXAMPLES,
    ...TALK_EXAMPLES,
  },
  builtIn: BUILT_IN_EXAMPLES,
};
