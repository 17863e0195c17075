import type { Refusal } from '../../engine/events.ts';
import { cardCount } from '../../engine/game/cell.ts';
import { LEVELS } from '../../engine/game/levels.ts';
import { isParty, MODE_TRAITS } from '../../engine/game/modes.ts';
import { required } from '../../engine/invariant.ts';
import { languagesToLearn } from '../../language/second-language.ts';
import type { Words } from '../../language/speech.ts';
import { SILENCE, sentences } from '../../language/speech.ts';
import { presentSeatNames, seatName, themeNames } from '../naming.ts';
import type { Scene } from '../scene.ts';
import { fewLeft } from './cards.ts';

export function refused(scene: Scene, refusal: Refusal): Words {
  const {
    says: { refusals },
    names,
    view,
  } = scene;
  const { active: game } = view;
  switch (refusal.reason) {
    // The end of the game, and the question about replacing it, say all there is to say.
    case 'timeUp':
    case 'gameInProgress':
      return SILENCE;
    case 'offBoard':
      if (!game) return SILENCE;
      return game.isNumbered ? scene.says.repair.noSuchNumber(cardCount(game)) : refusals.offBoard(refusal.cell, game);
    case 'levelLocked': {
      const { level, open } = refusal;
      return LEVELS.some(({ id }) => id === level)
        ? refusals.levelLocked(level, open)
        : refusals.noSuchLevel(LEVELS.length, open);
    }
    case 'noSuchBoard':
      return MODE_TRAITS[refusal.mode].boards === 'any' ? refusals.noSuchBoard : refusals.noSuchBoardInMode;
    case 'alreadyMatched':
      return sentences(refusals.alreadyMatched(refusal.cell), game && fewLeft(scene.says, game));
    case 'alreadyFaceUp':
      return refusals.alreadyFaceUp(refusal.cell);
    case 'nothingToCorrect':
      return game?.hasFlips ? refusals.nothingToCorrect : scene.says.bearings.nothingFlipped;
    case 'noSuchSeat':
    case 'alreadySeated': {
      const standings = view.game?.standings;
      return sentences(
        refusals[refusal.reason],
        standings && scene.says.party.seats(presentSeatNames(scene.says, standings)),
      );
    }
    case 'noSuchLanguage': {
      const languages = languagesToLearn(names).map((id) => names.languages[id]);
      return scene.says.words.languages(languages, required(languages[0], 'language'));
    }
    case 'noHintsInMode': {
      const standings = isParty(game) && game?.standings;
      const seat = standings && seatName(scene.says.status, standings.seat, standings.names);
      return sentences(refusals.noHintsInMode, seat && scene.says.party.commands(seat));
    }
    case 'tooManyCells':
      return refusals.tooManyCells(game?.groupSize ?? 2);
    case 'unknownTheme':
      return refusals.unknownTheme(themeNames(scene, view.playableThemes));
    case 'themeLocked':
      return refusals.themeLocked(
        names.themes[refusal.theme].name,
        themeNames(scene, view.playableThemes),
        view.premium === 'unknown',
      );
    default:
      return refusals[refusal.reason];
  }
}
