/** Reading cards out: slowly, with a pause after each. */

import type { Sighting } from '../../engine/game/game.ts';
import type { GameView } from '../../engine/game/game-view.ts';
import type { Speech } from '../../language/speech.ts';
import { cell, PAUSE, parted, sentences, statement } from '../../language/speech.ts';
import { named } from '../naming.ts';
import type { Scene } from '../scene.ts';
import { cardFlipped, hintsNowLeft } from './cards.ts';

/** Row by row, except that a word and its translation are read together. */
export function cardsRead(scene: Scene, game: GameView, cards: readonly Sighting[]): Speech {
  const told = game.languages ? wordsRead(scene, game, cards) : cards.map((card) => cardFlipped(scene, game, card));
  return sentences(scene.says.reading.opening, PAUSE, ...told.flatMap((one) => [one, PAUSE]));
}

function wordsRead(scene: Scene, game: GameView, cards: readonly Sighting[]): Speech[] {
  const isForeign = ({ face }: Sighting): boolean => face === scene.names.themes.words.foreign?.face;
  return cards
    .filter((own) => !isForeign(own))
    .map((own) => {
      const pair = [own, ...cards.filter((one) => one.card === own.card && isForeign(one))];
      return statement(
        parted(
          named(scene, game.theme, pair).map((one) => parted([cell(one.cell), one.name], 'comma')),
          'semicolon',
        ),
      );
    });
}

/** It is a hint, so sounds go by their names. */
export function cardsReminded(scene: Scene, game: GameView, cards: readonly Sighting[]): Speech {
  const { says } = scene;
  return sentences(
    hintsNowLeft(says, game),
    says.reading.heardSoFar,
    ...named(scene, game.theme, cards).flatMap((card) => [statement(cell(card.cell), card.name), PAUSE]),
  );
}
