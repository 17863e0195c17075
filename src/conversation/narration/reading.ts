/** Reading cards out: slowly, with a pause after each. */

import type { Sighting } from '../../engine/game/game.ts';
import type { GameView } from '../../engine/game/game-view.ts';
import type { Speech } from '../../language/speech.ts';
import { cell, PAUSE, sentences, statement } from '../../language/speech.ts';
import { named } from '../naming.ts';
import type { Scene } from '../scene.ts';
import { cardFlipped } from './cards.ts';

export function cardsRead(scene: Scene, game: GameView, cards: readonly Sighting[]): Speech {
  return sentences(
    scene.says.reading.opening,
    PAUSE,
    ...cards.flatMap((card) => [cardFlipped(scene, game, card), PAUSE]),
  );
}

/** It is a hint, so sounds go by their names. */
export function cardsReminded(scene: Scene, { theme, hints }: GameView, cards: readonly Sighting[]): Speech {
  const { says } = scene;
  return sentences(
    hints && !hints.isUnlimited && (hints.left > 0 ? says.hints.left(hints.left) : says.hints.wasLast),
    says.reading.heardSoFar,
    ...named(scene, theme, cards).flatMap((card) => [statement(cell(card.cell), card.name), PAUSE]),
  );
}
