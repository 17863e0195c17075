/** The one source of the Spanish interaction models, and of what the reader knows. Every region's words are in all of them. */

import type { Examples } from '../../../hearing/examples.ts';
import { phrasesIn } from '../../../hearing/text.ts';
import { ACCOUNT_EXAMPLES, SETTING_EXAMPLES } from './account.ts';
import { BUILT_IN_EXAMPLES } from './built-in.ts';
import { COMING_BACK_EXAMPLES } from './coming-back.ts';
import { EVERYDAY_EXAMPLES } from './everyday.ts';
import { FAMILY_EXAMPLES } from './family.ts';
import { MOVE_EXAMPLES, PLAY_EXAMPLES } from './play.ts';
import { START_EXAMPLES } from './starts.ts';
import { TALK_EXAMPLES } from './talk.ts';
import { TOGETHER_EXAMPLES } from './together.ts';

export const EXAMPLES: Examples = {
  invocationName: 'flip match',
  moves: MOVE_EXAMPLES,
  phrasings: {
    ...PLAY_EXAMPLES,
    ...START_EXAMPLES,
    ...SETTING_EXAMPLES,
    ...ACCOUNT_EXAMPLES,
    ...COMING_BACK_EXAMPLES,
    ...TOGETHER_EXAMPLES,
    ...FAMILY_EXAMPLES,
    ...TALK_EXAMPLES,
    ...EVERYDAY_EXAMPLES,
  },
  builtIn: BUILT_IN_EXAMPLES,
  quoted: phrasesIn(`empieza una partida fácil, empieza una partida difícil, jugar contra ti,
    jugar con Ana y Luis, jugar con palabras en inglés`),
};
