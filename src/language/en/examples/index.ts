/** The one source of the English interaction models, and of what the reader knows. */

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
  quoted: phrasesIn(`start an easy game, start a medium game, start a hard game, start a hard game with flowers,
    start a relaxed hard game, start a relaxed medium game, start an easy game with sounds, start an easy game with partners,
    start a two player game, start a three player game, play against you, play the grandmaster, play the grandmaster on hard,
    play triples, play six by six, play with six pairs, play with four pairs, play again with food, play with Emma and Sam,
    start the journey, level three, always use food, always play hard, where was the lion, did I find the lion, what's left in row two,
    is A1 matched, what is a bonus hint, how big is medium, what are partners, what goes with lock, hard leaderboard,
    remind me every day at eight in the morning, what's my best time on hard,
    this is Emma, call me Sam, remove Emma, join club 1 2 3 4 5 6 7 8, call Able Albatross Grandma,
    Sam wants to play too, skip Sam, Sam is leaving, Sam goes first, help Sam, stop helping Sam, play with my two kids,
    play with Spanish words, let me hear the cards first, no I said B3, how do hints work, how does scoring work,
    what's the best strategy, how many pairs are left, which achievements are left, have I played this before,
    cancel my subscription`),
};
