/** Asking after a card by its name. That it is matched is no secret, and where it hides is told only as a hint. */

import { findEvent } from '../../engine/events.ts';
import type { Cell } from '../../engine/game/cell.ts';
import type { GameView } from '../../engine/game/game-view.ts';
import type { CardId } from '../../engine/game/themes.ts';
import { settle } from '../../hearing/cells/settle.ts';
import { faceNames } from '../../language/names.ts';
import { sentences } from '../../language/speech.ts';
import type { Topic } from '../aim.ts';
import { aboutTheGame } from '../prompts.ts';
import type { Plan, Remark, Scene } from '../scene.ts';
import { MOVES } from './moves.ts';
import { LET_PASS, suggestOnce } from './repairs.ts';

export const NAMED_CARDS = {
  aboutCard({ name, asks, isGuess }, { view: { active, preferences } }) {
    const card = active && name[active.theme];
    // A card's name is an everyday word, so outside gentle play it takes a question about a card of this theme.
    const isMeant =
      preferences.gentle && active ? asks !== 'nothing' || !isGuess : asks !== 'nothing' && (card || !active);
    if (!isMeant) return LET_PASS;
    if (!active || !card) return aboutTheGame(({ says }) => ({ speech: says.hints.notDealt }));
    const isAtOnce = preferences.gentle && asks !== 'found' && !isGuess && Boolean(active.hints?.left);
    return isAtOnce && matchedCells(active, card).length === 0
      ? hintAbout(card)
      : aboutTheGame((scene, game) => whetherMatched(scene, game, card));
  },
  hintAbout: ({ card }) => hintAbout(card),
  // "The hippo was at A1" is thinking aloud, unless the hippo is what they are looking for.
  cardAt({ name, move, isGuess }, before) {
    const { active } = before.view;
    if (!active) return LET_PASS;
    const isSought = active.faceUp.some(({ card }) => card === name[active.theme]);
    const settled = settle(move.target, null, active);
    if (settled.kind !== 'cells' || !settled.cells.every((cell) => active.hidden.includes(cell))) return LET_PASS;
    return isSought && !isGuess ? MOVES.move({ kind: 'move', ...move }, before) : suggestOnce(settled.cells);
  },
} satisfies Topic;

const matchedCells = ({ matched }: GameView, card: CardId): Cell[] =>
  matched.filter((one) => one.card === card).map(({ cell }) => cell);

/** The same is said of a card that was never dealt, since which were is hidden too. */
function whetherMatched({ says, names }: Scene, game: GameView, card: CardId): Remark {
  const { hints, refusals, list } = says;
  const [cells, faces] = [matchedCells(game, card), faceNames(names, game.theme, card)];
  if (cells.length > 0) return { speech: hints.matched(faces, cells) };
  const speech = hints.unmatched(list(faces));
  if (game.hints?.left) return { speech, question: { kind: 'hintAbout', card } };
  return { speech: sentences(speech, game.hints ? refusals.noHintsLeft : refusals.noHintsInMode) };
}

function hintAbout(card: CardId): Plan {
  return {
    command: { type: 'hint', card },
    remark({ says, events }) {
      const given = findEvent(events, 'hintGiven');
      return given && given.card !== card ? { greeting: says.hints.notDealt } : {};
    },
  };
}
