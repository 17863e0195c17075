/** The one source of the Portuguese interaction model, and of what the reader knows. */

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
  invocationName: 'vira cartas',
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
  quoted: phrasesIn(`começar uma partida fácil, começar uma partida média, começar uma partida difícil,
    começar uma partida difícil com flores, começar uma partida para duas pessoas, jogar contra você, jogar trios,
    jogar com sons, jogar com combinações, jogar com seis pares, jogar com quatro pares, jogar com Ana e Pedro,
    jogar com palavras em inglês, começar a jornada, usar sempre flores, ranking do difícil, cadê o leão,
    me lembra às oito da manhã, aqui é a Ana, me chame de Pedro, remover Ana, ajudar Pedro, pular Pedro,
    entrar no clube 1 2 3 4 5 6 7 8`),
};
