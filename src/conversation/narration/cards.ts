/** Telling of cards: the player's flips and hints, and Alexa's turns. */

import type { EventOf, GameEvent } from '../../engine/events.ts';
import type { Sighting } from '../../engine/game/game.ts';
import type { GameView } from '../../engine/game/game-view.ts';
import type { CardId } from '../../engine/game/themes.ts';
import { hasTwoFaces, themeById } from '../../engine/game/themes.ts';
import type { Sentences } from '../../language/language.ts';
import { faceNames } from '../../language/names.ts';
import type { Speech, Words } from '../../language/speech.ts';
import {
  cell,
  PAUSE,
  parted,
  SILENCE,
  say,
  sentences,
  sound,
  statement,
  toSpeech,
  varied,
} from '../../language/speech.ts';
import { leadOf, shown } from '../naming.ts';
import type { Scene } from '../scene.ts';

const MOST_PAIRS_PLACED = 3;
const PAIRS_IN_A_BREATH = 8;

export function cardFlipped(scene: Scene, { theme }: GameView, flip: Sighting): Speech {
  return statement(cell(flip.cell), shown(scene, theme, flip).name);
}

export function ownFlip(scene: Scene, game: GameView, flip: EventOf<'cardFlipped'>): Speech {
  if (scene.view.isExpert && scene.namedCells?.includes(flip.cell)) {
    const [first = '', ...rest] = toSpeech(shown(scene, game.theme, flip).name);
    return statement([typeof first === 'string' ? scene.says.script.opening(first) : first, ...rest]);
  }
  const isWorthANudge =
    flip.isFamiliar && scene.view.preferences.gentle && !game.matched.some((one) => one.cell === flip.cell);
  return sentences(cardFlipped(scene, game, flip), isWorthANudge && scene.says.flips.heardBefore);
}

export function matched(scene: Scene, game: GameView, match: EventOf<'pairMatched'>): Speech {
  const { flips } = scene.says;
  const { detail, isExpert, preferences } = scene.view;
  const { streak, seat } = match;
  const flip = scene.events.slice(0, scene.events.indexOf(match)).findLast((event) => event.type === 'cardFlipped');
  const cards = flip && matchedCards(scene, game, flip.card);
  const run = streak > 1 && flips.streak(streak);
  if (game.ending) return sentences(cards, run);
  // The effect is longer than all of an expert's reply, and a streak is told by its length alone.
  if (isExpert) return sentences(cards, run ? statement(streak) : flips.match);
  if (detail === 'brief') return sentences(sound('match'), run || flips.match, cards);
  const cheer = run ? flips.match : varied(game.groupsFound - 1, flips.cheers(game.groupSize));
  const pairs = game.standings?.pairs[seat];
  const toGo =
    (detail === 'full' || preferences.gentle || game.groupsLeft === 1) && flips.toGo(game.groupsLeft, game.groupSize);
  return sentences(
    sound('match'),
    cheer,
    cards,
    run,
    pairs === undefined ? toGo : (!run || pairs > streak) && flips.pairsHeld(pairs),
  );
}

/** What a match was, where its flips have not said so. */
function matchedCards({ says, names, view }: Scene, { theme }: GameView, card: CardId): Words | null {
  const { kind } = themeById(theme);
  const isUnsaid = hasTwoFaces(theme) || (kind === 'sounds' && view.preferences.sounds);
  return isUnsaid ? says.flips.matchedCards(faceNames(names, theme, card)) : null;
}

export function missed({ says: { flips }, view: { detail, isExpert } }: Scene, game: GameView): Words {
  // Where the turn does not pass, an expert's cue says that it is over.
  if (isExpert && !game.standings) return SILENCE;
  if (detail === 'brief') return flips.briefMiss;
  return detail === 'full' && game.turns === 1 ? flips.firstMiss : varied(game.turns, flips.misses(game.groupSize));
}

/** Follows whatever has cost a hint. */
export function hintsNowLeft({ hints }: Sentences, game: GameView): Words | null {
  if (!game.hints || game.hints.isUnlimited) return null;
  return game.hints.left > 0 ? hints.left(game.hints.left) : hints.wasLast;
}

export function hintGiven(
  { says, names }: Scene,
  game: GameView,
  { card, cells }: Omit<EventOf<'hintGiven'>, 'type'>,
): Speech {
  return sentences(says.hints.given(faceNames(names, game.theme, card), cells), hintsNowLeft(says, game));
}

/** The newest hint, while its cards are still in play. */
export const standingHint = (scene: Scene, game: GameView): Speech | null =>
  game.hints?.latest ? hintGiven(scene, game, game.hints.latest) : null;

/** Alexa's whole turn. Her miss comes last and slowly, since that is what the player learns from. */
export function opponentsTurn(scene: Scene, game: GameView, events: readonly GameEvent[]): Speech {
  const { says, view } = scene;
  const flips = events.filter((event) => event.type === 'cardFlipped');
  if (flips.length === 0) return SILENCE;
  const pairs = events.filter((event) => event.type === 'pairMatched').length;
  const miss = flips.slice(2 * pairs).flatMap((flip) => [cardFlipped(scene, game, flip), PAUSE]);
  const opening = sentences(PAUSE, varied(game.turns, says.opponent.myTurn));
  if (pairs === 0) {
    const shrug = varied(game.turns, says.opponent.shrugs[game.opponent?.style ?? 'ALEXA']);
    return sentences(opening, ...miss, view.detail !== 'brief' && shrug);
  }
  const taken = pairsTaken(scene, game, flips.slice(0, 2 * pairs));
  return game.ending
    ? sentences(opening, taken)
    : sentences(
        opening,
        taken,
        meleeScore(says, game),
        pairs > MOST_PAIRS_PLACED && fewLeft(says, game),
        PAUSE,
        says.opponent.thenMissed,
        ...miss,
      );
}

function pairsTaken(scene: Scene, game: GameView, flips: readonly Sighting[]): Words {
  const { opponent } = scene.says;
  const cards = [...new Set(flips.map(({ card }) => card))];
  if (cards.length === 1) {
    const told = flips.map((flip) => cardFlipped(scene, game, flip));
    return sentences(
      ...told,
      varied(game.turns, opponent.boasts),
      ...cards.map((card) => matchedCards(scene, game, card)),
    );
  }
  const isPlaced = cards.length <= MOST_PAIRS_PLACED && !game.ending;
  return opponent.run(cards.length, isPlaced ? pairsPlaced(scene, game, flips) : pairsNamed(scene, game, cards));
}

function pairsNamed({ says: { list }, names }: Scene, { theme }: GameView, cards: readonly CardId[]): Speech {
  const faces = cards.map((card) => faceNames(names, theme, card));
  const pairs = faces.map((both, at) => say`${at > 0 && at % PAIRS_IN_A_BREATH === 0 ? PAUSE : SILENCE}${list(both)}`);
  return faces.some((both) => both.length > 1) ? parted(pairs, 'semicolon') : list(pairs);
}

/** "Lion, A1 and B1; tiger, C1 and D1". */
export function pairsPlaced(scene: Scene, game: GameView, flips: readonly Sighting[]): Speech {
  const pairs = [...new Set(flips.map(({ card }) => card))].map((card) => {
    const cells = flips.filter((flip) => flip.card === card).map((flip) => cell(flip.cell));
    return parted([pairsNamed(scene, game, [card]), scene.says.list(cells)], 'comma');
  });
  return parted(pairs, 'semicolon');
}

const FEW_CARDS = 8;

/** Null while they are too many to list. */
export const fewLeft = ({ refusals }: Sentences, { hidden }: GameView): Words | null =>
  hidden.length <= FEW_CARDS ? refusals.stillInPlay(hidden) : null;

export function meleeScore({ opponent, status }: Sentences, { standings, groupsFound }: GameView): Words {
  return groupsFound === 0 ? status.noneYet(0, 2) : byLead(opponent.score, standings?.pairs ?? []);
}

/** Words a score of Melee, in which the listener has the first seat. */
export function byLead(forms: Sentences['opponent']['score'], [yours = 0, mine = 0]: readonly number[]): Words {
  return forms[leadOf(yours, mine)](Math.max(yours, mine), Math.min(yours, mine));
}
