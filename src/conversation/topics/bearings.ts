/** Finding one's way about the board without eyes. Nothing here names a hidden card, beyond repeating the last turn. */

import type { Cell, Column, Row } from '../../engine/game/cell.ts';
import { cardCount, cellsOf, columnOf, columnsOf, rowOf, rowsOf } from '../../engine/game/cell.ts';
import type { GameView } from '../../engine/game/game-view.ts';
import { isParty } from '../../engine/game/modes.ts';
import { cellOfPlace } from '../../hearing/cells/settle.ts';
import type { Place } from '../../hearing/cells/target.ts';
import type { MeaningOf } from '../../hearing/meaning.ts';
import type { Sentences } from '../../language/language.ts';
import { faceNames } from '../../language/names.ts';
import type { Speech, Words } from '../../language/speech.ts';
import {
  cell,
  column,
  labelled,
  portionsOf,
  SILENCE,
  say,
  sentences,
  statement,
  varied,
} from '../../language/speech.ts';
import type { Topic } from '../aim.ts';
import { named, themeName, titleOf } from '../naming.ts';
import { standingHint } from '../narration/cards.ts';
import { cardsUp, status, timeLeft } from '../narration/status.ts';
import { OFFER_A_HINT, offerSmaller } from '../offers.ts';
import { aboutTheGame } from '../prompts.ts';
import type { Plan, Remark, Scene } from '../scene.ts';
import { hasGameEnded, inPortions, justSay } from '../scene.ts';
import { LET_PASS, noSuchNumber } from './repairs.ts';

export const BEARINGS = {
  status: () => justSay((scene) => (hasGameEnded(scene) ? {} : { speech: status(scene) })),
  board: () =>
    aboutTheBoard((scene, game) => [
      sentences(
        scene.says.status.playing(titleOf(game), themeName(scene, game.theme)),
        game.isNumbered ? noSuchNumber(scene) : scene.says.bearings.extent(game),
      ),
    ]),
  // In a party the prompt names the player.
  whoseTurn: () => aboutTheBoard(({ says }, game) => [isParty(game) ? SILENCE : says.prompts.yourTurn]),
  whatsLeft: ({ line }) =>
    aboutTheBoard(({ says }, game) =>
      line === undefined ? portions(says, says.bearings.faceDown, game.hidden, game) : [leftInLine(says, game, line)],
    ),
  untried: () =>
    aboutTheBoard(({ says }, game) =>
      game.untried.length === 0 ? [says.bearings.allTried] : portions(says, says.bearings.untried, game.untried, game),
    ),
  whatWas: ({ place }) => aboutTheBoard((scene, game) => [whatIsAt(scene, game, place)]),
  lastFlip: () => aboutTheBoard((scene, game) => [cardsUp(scene, game) ?? lastTurn(scene, game)]),
  lastHint: () => aboutTheBoard((scene, game) => [standingHint(scene, game) ?? scene.says.hints.noneToRepeat]),
  faceUp: () => aboutTheBoard((scene, game) => [cardsUp(scene, game) ?? scene.says.bearings.noneUp]),
  pairsLeft: () => aboutTheBoard(({ says }, game) => [says.status.groupsLeft(game.groupsLeft, game.groupSize)]),
  timeLeft: () =>
    aboutTheBoard((scene, game) => [
      game.secondsLeft === null ? scene.says.clock.noLimit : (timeLeft(scene, game) ?? SILENCE),
    ]),
  hintsLeft: () => justSay((scene) => ({ speech: hintsLeft(scene) })),
  // Which things go together is no secret, and is told whether or not they were dealt.
  partnerOf: ({ card }, { view: { active } }) =>
    active?.theme === 'partners'
      ? justSay(({ says, names }) => ({ speech: says.bearings.partners(faceNames(names, 'partners', card)) }))
      : LET_PASS,
  forgot: () => aboutTheGame(sympathy),
  despair: () =>
    aboutTheGame(({ says, view }, game) => ({
      speech: says.help.despair,
      isStruggle: true,
      question: game.hints?.left ? OFFER_A_HINT : offerSmaller(view, game),
    })),
} satisfies Topic;

/** Never the place of a hidden card. */
function sympathy({ says }: Scene, game: GameView): Remark {
  const speech = varied(game.turns, says.help.sympathy);
  if (game.hints?.left) return { speech, question: OFFER_A_HINT };
  const [first, ...rest] = portions(says, says.bearings.faceDown, game.hidden, game);
  return inPortions([sentences(speech, first), ...rest]);
}

const aboutTheBoard = (describe: (scene: Scene, game: GameView) => Words[]): Plan =>
  aboutTheGame((scene, game) => inPortions(describe(scene, game)));

const MOST_CELLS_LISTED = 4;
const ROW_GROUPS_IN_A_PORTION = 3;

function leftInLine(says: Sentences, game: GameView, asked: MeaningOf<'whatsLeft'>['line']): Words {
  const { bearings } = says;
  const line = asked === 'lastRow' ? rowsOf(game).at(-1) : asked === 'lastColumn' ? columnsOf(game).at(-1) : asked;
  const inLine = (one: Cell): boolean => rowOf(one) === line || columnOf(one) === line;
  const [whole, left] = [cellsOf(game).filter(inLine), game.hidden.filter(inLine)];
  if (!line || whole.length === 0) return bearings.extent(game);
  const name = typeof line === 'number' ? bearings.row(line) : bearings.column(line);
  if (left.length === 0) return bearings.emptyLine(name);
  if (left.length === whole.length) return bearings.fullLine(name);
  return bearings.leftInLine(
    name,
    typeof line === 'number'
      ? someOf(says, left.map(columnOf), columnsOf(game))
      : someOf(says, left.map(rowOf), rowsOf(game)),
  );
}

/** Between games, the bonus hints that are saved. */
function hintsLeft({ says, view: { active, account, preferences } }: Scene): Words {
  if (!active) return preferences.gentle ? says.hints.unlimited : says.account.credits(account.hintCredits);
  if (!active.hints) return says.refusals.noHintsInMode;
  return active.hints.isUnlimited ? says.hints.unlimited : says.hints.left(active.hints.left);
}

function whatIsAt(scene: Scene, game: GameView, place: Place): Words {
  const asked = cellOfPlace(place, game);
  if (!asked) return noSuchNumber(scene);
  const { bearings, status } = scene.says;
  const [matched, up, missed] = [game.matched, game.faceUp, game.lastMiss].map((cards) =>
    named(scene, game.theme, cards).find((one) => one.cell === asked),
  );
  if (matched) return bearings.wasMatched(matched);
  if (up) return status.cardsUp([up]);
  if (missed) return bearings.was(missed);
  return game.hidden.includes(asked) ? bearings.isFaceDown(asked) : bearings.extent(game);
}

function lastTurn(scene: Scene, game: GameView): Words {
  const { bearings } = scene.says;
  const [own, missed] = [named(scene, game.theme, game.lastTurn), named(scene, game.theme, game.lastMiss)];
  if (own.length === 0) return bearings.nothingFlipped;
  return game.opponent
    ? sentences(bearings.yourLastTurn(own), missed.length > 0 && bearings.myLastMiss(missed))
    : bearings.lastTurn(own);
}

/** Rows that are alike are told together, a few at a time. */
function portions(
  says: Sentences,
  headingFor: (cards: number) => string,
  cells: readonly Cell[],
  game: GameView,
): Speech[] {
  const heading = headingFor(cells.length);
  if (cells.length <= MOST_CELLS_LISTED || game.isNumbered) return [labelled(heading, says.list(cells.map(cell)))];
  if (cells.length === cardCount(game)) return [labelled(heading, says.bearings.wholeBoard(game))];
  const alike = new Map<string, { rows: Row[]; letters: Column[] }>();
  for (const row of rowsOf(game)) {
    const letters = cells.filter((one) => rowOf(one) === row).map(columnOf);
    if (letters.length > 0)
      alike.set(letters.join(), { letters, rows: [...(alike.get(letters.join())?.rows ?? []), row] });
  }
  const groups = [...alike.values()].map(({ rows, letters }) =>
    labelled(says.bearings.rows(rows.length, runs(says, rows, rowsOf(game))), someOf(says, letters, columnsOf(game))),
  );
  const [first, ...rest] = portionsOf(groups, ROW_GROUPS_IN_A_PORTION);
  return [sentences(statement(heading), first), ...rest];
}

const lineName = (line: Row | Column): Speech => (typeof line === 'number' ? say`${line}` : column(line));

function someOf<Line extends Row | Column>(says: Sentences, some: readonly Line[], all: readonly Line[]): Words {
  const others = all.filter((line) => !some.includes(line));
  if (others.length === 0) return says.bearings.all;
  return others.length <= 2 && others.length < some.length - 1
    ? says.bearings.allBut(others.map(lineName))
    : runs(says, some, all);
}

/** "A to D and G": three or more neighbours become a range. */
function runs<Line extends Row | Column>(says: Sentences, some: readonly Line[], all: readonly Line[]): Speech {
  const stretches: Speech[][] = [];
  for (const line of some) {
    const follows = some.some((other) => all.indexOf(other) === all.indexOf(line) - 1);
    if (follows) stretches.at(-1)?.push(lineName(line));
    else stretches.push([lineName(line)]);
  }
  return says.list(
    stretches.flatMap((names): Words[] =>
      names.length < 3 ? names : [says.bearings.range(names[0] ?? SILENCE, names.at(-1) ?? SILENCE)],
    ),
  );
}
