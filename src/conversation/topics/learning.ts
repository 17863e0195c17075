/** Learning the cards instead of guessing them: hearing them first, and being reminded. */

import type { GameRequest } from '../../engine/commands.ts';
import { cardCount, gridOf } from '../../engine/game/cell.ts';
import type { GameView } from '../../engine/game/game-view.ts';
import { nearestLayout } from '../../engine/game/layouts.ts';
import { MODE_TRAITS } from '../../engine/game/modes.ts';
import { MOST_CARDS_READ, mayBeRead } from '../../engine/game/reading.ts';
import type { Topic } from '../aim.ts';
import { justSay } from '../scene.ts';

export const LEARNING = {
  hearFirst(_, { view: { active, game } }) {
    if (active && isReadable(active))
      return { command: { type: 'hearFirst' }, remark: () => ({ told: ['heardFirst'] }) };
    const request = nearestRead(game);
    return justSay(({ says, view }) => ({
      speech: view.active ? says.refusals.cannotRead : undefined,
      question: { kind: 'play', offer: 'heardFirst', request },
    }));
  },
  heardSoFar: () => ({ command: { type: 'remindOfCards' } }),
} satisfies Topic;

export const isReadable = (game: GameView): boolean => mayBeRead(game.mode, game) && !game.hasFlips;

/** A party keeps its seats, and any other game becomes practice. */
function nearestRead(last: GameView | null): GameRequest {
  if (!last) return { heardFirst: true };
  const grid = gridOf(nearestLayout('PRACTICE', Math.min(cardCount(last), MOST_CARDS_READ)));
  return MODE_TRAITS[last.mode].teaches ? { again: true, grid, heardFirst: true } : { grid, heardFirst: true };
}
