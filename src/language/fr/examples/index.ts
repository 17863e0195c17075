/** The one source of the French interaction models, and of what the reader knows. Both regions' words are in each. */

import type { Examples } from '../../../hearing/examples.ts';
import { phrasesIn } from '../../../hearing/text.ts';
import { ACCOUNT_EXAMPLES, SETTING_EXAMPLES } from './account.ts';
import { BUILT_IN_EXAMPLES } from './built-in.ts';
import { COMING_BACK_EXAMPLES } from './coming-back.ts';
import { EVERYDAY_EXAMPLES } from './everyday.ts';
import { FAMILY_EXAMPLES } from './family.ts';
import { withOptionalNe } from './negation.ts';
import { MOVE_EXAMPLES, PLAY_EXAMPLES } from './play.ts';
import { START_EXAMPLES } from './starts.ts';
import { TALK_EXAMPLES } from './talk.ts';
import { TOGETHER_EXAMPLES } from './together.ts';

export const EXAMPLES: Examples = {
  invocationName: 'cartes jumelles',
  moves: MOVE_EXAMPLES,
  phrasings: withOptionalNe({
    ...PLAY_EXAMPLES,
    ...START_EXAMPLES,
    ...SETTING_EXAMPLES,
    ...ACCOUNT_EXAMPLES,
    ...COMING_BACK_EXAMPLES,
    ...TOGETHER_EXAMPLES,
    ...FAMILY_EXAMPLES,
    ...TALK_EXAMPLES,
    ...EVERYDAY_EXAMPLES,
  }),
  builtIn: BUILT_IN_EXAMPLES,
  quoted: phrasesIn(`lancer une partie facile, lancer le défi du jour, achète le passe thèmes, supprimer mes données,
    commence une partie facile, lance une partie difficile, lance une partie à deux,
    jouer contre toi, commence le voyage, jouer avec quatre paires, jouer avec six paires, jouer avec Emma et Hugo,
    jouer avec des mots en anglais, classement difficile, c'est Emma, appelle-moi Emma, supprime Emma`),
};
