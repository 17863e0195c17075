/** The one source of the Italian interaction model, and of what the reader knows. */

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
  invocationName: 'carte gemelle',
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
  quoted:
    phrasesIn(`inizia una partita facile, iniziare una partita facile, inizia una partita difficile, inizia una partita in due,
    inizia il viaggio, gioca contro di te, gioca con quattro coppie, gioca con sei coppie, gioca con i suoni,
    gioca con gli abbinamenti, gioca con Anna e Luca, gioca con le parole in inglese, classifica difficile,
    giocare la sfida del giorno, comprare il pass temi, cancellare i miei dati`),
};
