/** Flipping cards, correcting them, and the other orders of a game in hand. */

import type { Cell } from '../../engine/game/cell.ts';
import type { GameView } from '../../engine/game/game-view.ts';
import { isParty } from '../../engine/game/modes.ts';
import { settle } from '../../hearing/cells/settle.ts';
import type { MeaningOf } from '../../hearing/meaning.ts';
import { sentences } from '../../language/speech.ts';
import type { Topic } from '../aim.ts';
import { refused } from '../narration/refusals.ts';
import { aboutTheGame, noGame } from '../prompts.ts';
import { WHICH_WAS_MEANT } from '../questions.ts';
import type { Plan } from '../scene.ts';
import { hasGameEnded, justSay, refusalIn } from '../scene.ts';
import type { Session } from '../session.ts';
import { askAbout, keepCorrecting, noSuchNumber, notUnderstood, suggestOnce } from './repairs.ts';

export const MOVES = {
  move({ target, lead }, { session, view }) {
    const asked = session.question?.kind === 'cell' ? session.question : null;
    const correcting = Boolean(asked?.correcting) || isCorrection(lead, session);
    const settled = settle(target, asked?.doubt ?? null, view.active);
    if (correcting && !asked?.correcting && hasTurnPassed(view.active))
      return askWhoseCard(settled.kind === 'cells' ? settled.cells : []);
    switch (settled.kind) {
      case 'cells':
        return {
          ...flip(settled.cells, correcting),
          namedCells: target.kind === 'cells' && target.isExact ? settled.cells : [],
        };
      case 'noSuchNumber':
        return justSay((scene) => ({ speech: noSuchNumber(scene), question: keepCorrecting(scene, correcting) }));
      case 'noSuchNeighbour':
        return justSay((scene) => ({
          speech: scene.says.repair.noSuchNeighbour,
          question: keepCorrecting(scene, correcting),
        }));
      case 'nothing':
      case 'garble':
        return notUnderstood(settled.kind === 'garble' ? 'garble' : 'unknown', correcting);
      default:
        if (settled.kind === 'which' && target.kind === 'cells' && target.strength === 'faint' && !correcting)
          return suggestOnce(...settled.options);
        return askAbout(settled, correcting);
    }
  },
  flip: ({ cells, correcting }) => flip(cells, correcting),
  undo: () =>
    justSay((scene) => {
      if (!scene.view.active) return noGame(scene);
      if (hasTurnPassed(scene.view.active)) return { question: { kind: 'lastCard', cells: [] } };
      const reason = scene.view.active.barToCorrecting;
      return reason ? { speech: refused(scene, { reason }) } : { question: WHICH_WAS_MEANT };
    }),
  newCard: (_, { view }) => flipNew(view.active, 1),
  finish(_, { view: { active } }) {
    if (!active || active.groupsLeft === 1) return flip(active?.hidden ?? [], false);
    // "Flip those two" may be about a hint.
    const hinted = active.hints?.latest?.cells.filter((cell) => active.hidden.includes(cell));
    if (hinted?.length) return askAbout({ kind: 'which', options: [hinted] }, false);
    return aboutTheGame(({ says }, game) => ({
      speech: sentences(says.status.groupsLeft(game.groupsLeft, game.groupSize), says.help.howToLeave),
    }));
  },
  hint: () => ({ command: { type: 'hint' } }),
  stopClock: () => ({ command: { type: 'stopClock' } }),
  giveUp: () => ({ command: { type: 'giveUp' } }),
} satisfies Topic;

/** In a party, the card that a correction would take back is then another player's. */
const hasTurnPassed = (game: GameView | null): boolean =>
  isParty(game) && game?.barToCorrecting === null && game.faceUp.length === 0;

const askWhoseCard = (cells: readonly Cell[]): Plan => justSay(() => ({ question: { kind: 'lastCard', cells } }));

/**
 * "No" is about the last card, unless there was a wrong cell or a question for it to be about. Without its "no", and
 * after any failure, "I said B3" is the same flip again. "No, I said B3" answers no offer.
 */
function isCorrection(lead: MeaningOf<'move'>['lead'], { failedFlip, question }: Session): boolean {
  if (lead === 'iSaid') return !failedFlip && question?.kind !== 'cell';
  const isAnswer = lead === 'no' ? Boolean(question) : question?.kind === 'cell';
  return lead !== null && !isAnswer && failedFlip !== 'wrongCell';
}

function flip(cells: readonly Cell[], correcting: boolean): Plan {
  return {
    command: { type: correcting ? 'correct' : 'flip', cells },
    remark(scene) {
      const reason = refusalIn(scene);
      if (!reason || hasGameEnded(scene)) return {};
      return {
        question: keepCorrecting(scene, correcting && reason !== 'alreadyFaceUp'),
        remember: { failedFlip: correcting ? undefined : 'wrongCell' },
      };
    },
  };
}

/** The next cards that have not been shown, row by row, as far as the turn has room. A last pair is turned whole. */
export function newCells({ groupsLeft, groupSize, faceUp, hidden, untried }: GameView, count: number): Cell[] {
  const cells = [...new Set([...untried, ...hidden])];
  return groupsLeft === 1 ? [...hidden] : cells.slice(0, Math.min(count, groupSize - faceUp.length));
}

export const flipNew = (game: GameView | null, count: number): Plan => flip(game ? newCells(game, count) : [], false);
