import type { Cell } from '../../engine/game/cell.ts';
import { cardCount } from '../../engine/game/cell.ts';
import type { GameView } from '../../engine/game/game-view.ts';
import { MOST_NUMBERED_CARDS } from '../../engine/game/game-view.ts';
import { isParty } from '../../engine/game/modes.ts';
import type { Doubt } from '../../hearing/cells/doubt.ts';
import { settle } from '../../hearing/cells/settle.ts';
import type { MeaningOf } from '../../hearing/meaning.ts';
import type { Words } from '../../language/speech.ts';
import { SILENCE, sentences, varied } from '../../language/speech.ts';
import type { Topics } from '../aim.ts';
import { MOST_FAILURES, survivingQuestion } from '../answers.ts';
import { refused } from '../narration/refusals.ts';
import { aboutTheGame, exampleCell, noGame } from '../prompts.ts';
import type { Plan, Scene } from '../scene.ts';
import { hasGameEnded, justSay, refusalIn } from '../scene.ts';
import type { Question, Session } from '../session.ts';

export const MOVES: Topics<
  'move' | 'flip' | 'unknown' | 'wordless' | 'undo' | 'newCard' | 'finish' | 'hint' | 'stopClock' | 'giveUp'
> = {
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
  unknown: () => LET_PASS,
  wordless: () => notUnderstood('wordless', false),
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
};

/** In a party, the card that a correction would take back is then another player's. */
const hasTurnPassed = (game: GameView | null): boolean =>
  isParty(game) && game?.barToCorrecting === null && game.faceUp.length === 0;

const askWhoseCard = (cells: readonly Cell[]): Plan => justSay(() => ({ question: { kind: 'lastCard', cells } }));

export const LET_PASS: Plan = notUnderstood('unknown', false);

const WHICH_WAS_MEANT: Question = { kind: 'cell', doubt: { kind: 'garble' }, correcting: true };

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

/** For cells that may only have been mentioned. The question begins one failure from its end, so it is asked once. */
export function suggestOnce(...options: (readonly Cell[])[]): Plan {
  const { remark, ...plan } = askAbout({ kind: 'which', options }, false);
  return {
    ...plan,
    remark: (scene) => ({ ...remark?.(scene), remember: { failures: MOST_FAILURES - 1, failedFlip: 'wrongCell' } }),
  };
}

/** Left unasked, the player's next try at a correction would be flipped as a new card. */
function keepCorrecting({ view }: Scene, correcting: boolean): Question | undefined {
  return correcting && view.active?.barToCorrecting === null ? WHICH_WAS_MEANT : undefined;
}

export function noSuchNumber({ says, view: { active } }: Scene): Words {
  if (!active) return SILENCE;
  const cards = cardCount(active);
  return cards <= MOST_NUMBERED_CARDS ? says.repair.noSuchNumber(cards) : says.repair.noNumbers(exampleCell(active));
}

/** Half a cell is a way to play, and counts on the clock as any move does. A suggestion is a stumble. */
function askAbout(doubt: Doubt, correcting: boolean): Plan {
  const isHalf = doubt.kind !== 'which';
  return {
    command: { type: isHalf ? 'look' : 'stumble' },
    stumble: isHalf ? undefined : 'doubtful',
    remark(scene) {
      if (hasGameEnded(scene)) return {};
      const { session, says, view } = scene;
      const failures = isHalf && session.question?.kind !== 'cell' ? 0 : (session.failures ?? 0) + 1;
      return {
        speech:
          view.active && !view.active.isNumbered && failures === 2 && session.question?.kind === 'cell'
            ? says.repair.spellingWords(view.active)
            : SILENCE,
        question: { kind: 'cell', doubt, correcting },
        remember: { failures, failedFlip: correcting ? undefined : 'wrongCell' },
      };
    },
  };
}

function notUnderstood(stumble: 'unknown' | 'wordless' | 'garble', correcting: boolean): Plan {
  return {
    command: { type: 'stumble' },
    stumble,
    remark(scene) {
      if (hasGameEnded(scene)) return {};
      const { question, isWaiting, failures: before = 0 } = scene.session;
      const failures = before + 1;
      const [last, another] = scene.view.active?.hidden ?? [];
      if (last && !another && !question && !isWaiting && !correcting)
        return { question: { kind: 'cell', doubt: { kind: 'which', options: [[last]] }, correcting } };
      const opened = question?.kind === 'cell' ? undefined : keepCorrecting(scene, correcting);
      const isAsked = Boolean(opened ?? survivingQuestion({ type: 'stumble' }, scene, failures));
      return {
        speech: advice(scene, stumble === 'garble', isAsked, before),
        question: opened,
        // After "hold on", what is not understood is most likely said to someone else.
        remember: { failures, isWaiting, failedFlip: correcting ? undefined : 'garbled' },
      };
    },
  };
}

/** Advice on saying cells is for speech that looked like one. Anything else gets a few words, and then what can be done now. */
function advice(
  { says: { repair }, view: { active } }: Scene,
  isGarble: boolean,
  isAsked: boolean,
  failuresBefore: number,
): Words {
  if (isGarble && active && !active.isNumbered) return varied(failuresBefore, repair.garbled(active));
  if (isAsked || failuresBefore === 0) return varied(failuresBefore, repair.beforeQuestion);
  return varied(
    failuresBefore,
    active ? repair.inGame(exampleCell(active), Boolean(active.hints?.left)) : repair.betweenGames,
  );
}
