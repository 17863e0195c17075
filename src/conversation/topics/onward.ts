/** "Next", "again" and "another": in mid-game they are about the turn, the card or the sound, and otherwise about a game. */

import type { Topic } from '../aim.ts';
import { justSay } from '../scene.ts';
import { BEARINGS } from './bearings.ts';
import { flipNew, newCells } from './moves.ts';
import { suggestOnce } from './repairs.ts';
import { SMALL_TALK } from './small-talk.ts';
import { dealWished, STARTS } from './starts.ts';

const OFFER_A_NEW_CARD = justSay(() => ({ question: { kind: 'confirm', order: 'newCard' } }));

export const ONWARD = {
  next({ isGuess }, { view }) {
    if (view.active) return isGuess ? OFFER_A_NEW_CARD : flipNew(view.active, 1);
    return dealWished(view.game ? view.nextGame().request : {}, isGuess, view);
  },
  nextTwo: ({ isGuess }, { view: { active } }) =>
    active && isGuess ? suggestOnce(newCells(active, 2)) : flipNew(active, 2),
  again({ about, isGuess }, before) {
    if (!before.view.active) return STARTS.playAgain({ kind: 'playAgain', isGuess }, before);
    if (about === 'card') return OFFER_A_NEW_CARD;
    return about === 'turn' ? BEARINGS.whoseTurn() : SMALL_TALK.whatWasThat();
  },
} satisfies Topic;
