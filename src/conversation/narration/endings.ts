/** How a game ended: as it happens, and looking back. */

import type { Ending } from '../../engine/game/game.ts';
import { isWin, OPPONENT_SEAT } from '../../engine/game/game.ts';
import { faultsAllowed, LEVELS, MOST_STARS } from '../../engine/game/levels.ts';
import { isParty } from '../../engine/game/modes.ts';
import type { GameResult } from '../../engine/game/result.ts';
import { isLate } from '../../engine/game/result.ts';
import { required } from '../../engine/invariant.ts';
import { gamesIn, winsIn } from '../../engine/player/account.ts';
import { wordsLearnt } from '../../engine/player/learning-words.ts';
import type { PlayerView } from '../../engine/player/player-view.ts';
import type { Sentences } from '../../language/language.ts';
import type { Words } from '../../language/speech.ts';
import { sentences, sound, varied } from '../../language/speech.ts';
import { seatsOf } from '../naming.ts';
import type { Scene } from '../scene.ts';
import { dayNumber } from '../scene.ts';
import { byLead } from './cards.ts';

const SECONDS_OF_AN_ABSENCE = 600;

export function gameEnded(scene: Scene, ending: Ending, result: GameResult): Words {
  const { says, view } = scene;
  const { endings } = says;
  switch (ending.kind) {
    case 'won':
      return sentences(
        sound('win'),
        varied(result.day ? dayNumber(view) : winsIn(view.account, result.mode) - 1, endings.won(ending.score)),
        ending.score === 0 && (result.seconds ?? 0) > SECONDS_OF_AN_ABSENCE
          ? endings.clockRanOn
          : effort(scene, result),
        result.day && view.dailyRun > 1 && varied(view.dailyRun, says.daily.run(view.dailyRun)),
        isLate(result) && says.daily.tooLate,
        result.isOverheard && !view.told.includes('overheard') && says.daily.overheard,
      );
    case 'cleared':
      return sentences(
        sound('win'),
        ending.stars === null
          ? sentences(
              varied(gamesIn(view.account, result.mode) - 1, endings.cleared(result.layout.groupSize)),
              wordsKnown(scene) ?? effort(scene, result),
            )
          : levelCleared(scene, ending.stars, result),
      );
    case 'decided': {
      const isLost = !isParty(result) && ending.winners.every((seat) => seat === OPPONENT_SEAT);
      return sentences(
        sound(isLost ? 'loss' : 'win'),
        verdict(scene, ending.winners, result),
        tally(scene, ending.winners),
      );
    }
    case 'abandoned':
      if (ending.reason === 'replaced') return result.day ? endings.forfeited : endings.abandoned.replaced;
      return sentences(
        ending.reason === 'timeUp' && sound('loss'),
        endings.abandoned[ending.reason],
        groupsTold(says, result),
      );
  }
}

/** Null where slips are not counted, or go unmentioned. */
export const slipsTold = ({ preferences }: PlayerView, { slips, ending }: GameResult): number | null =>
  slips && isWin(ending) && !preferences.gentle ? slips.count : null;

function effort({ says: { endings }, view }: Scene, result: GameResult): Words {
  const slips = slipsTold(view, result);
  return slips === null || view.told.includes('slip') ? endings.effort(result.turns, slips) : endings.firstSlips(slips);
}

/** What a game of Words is for, and so told in place of its turns. */
function wordsKnown({ says, names, view }: Scene): Words | null {
  const language = view.game?.languages && names.themes.words.foreign?.language;
  return language ? says.words.learnt(wordsLearnt(view.account, language).length, names.languages[language]) : null;
}

function levelCleared(scene: Scene, stars: number, result: GameResult): Words {
  const { endings } = scene.says;
  const { preferences, account } = scene.view;
  const level = required(result.level, 'level');
  const forMore = stars === 1 ? endings.forTwoStars(faultsAllowed(result.groups, 2)) : endings.forThreeStars;
  return sentences(
    endings.levelCleared(level, stars),
    !preferences.gentle && effort(scene, result),
    stars < MOST_STARS && (preferences.gentle ? endings.forMoreStars : forMore),
    level === LEVELS.length && account.journey.length === LEVELS.length && endings.journeyCleared,
  );
}

function groupsTold({ endings }: Sentences, { found, groups, layout }: GameResult): Words | null {
  const [count = 0] = found;
  return found.length > 1 || count === 0 ? null : endings.found(count, groups, layout.groupSize);
}

function verdict({ says, view: { game } }: Scene, winners: readonly number[], { mode, found }: GameResult): Words {
  if (!isParty({ mode })) return byLead(says.endings.melee, found);
  const seats = seatsOf(says, found, game?.ending ? game.standings?.names : null);
  const others = seats.filter((_, seat) => !winners.includes(seat)).sort((a, b) => b.count - a.count);
  const [first = '', ...tied] = seats.filter((seat) => !others.includes(seat)).map(({ name }) => name);
  const most = Math.max(...found);
  return sentences(
    tied.length > 0 ? says.endings.tie([first, ...tied], most) : says.endings.winner(first, most),
    others.length > 0 && says.endings.otherSeats(others),
  );
}

/** Only once an earlier game has been won. */
function tally({ says, view: { game } }: Scene, winners: readonly number[]): Words | null {
  const standings = isParty(game) ? game?.standings : null;
  const isRematch = standings && standings.wins.reduce((sum, wins) => sum + wins) > (winners.length === 1 ? 1 : 0);
  return isRematch ? says.endings.tally(seatsOf(says, standings.wins, standings.names)) : null;
}

export function resultInBrief(scene: Scene, result: GameResult): Words {
  const { review } = scene.says;
  const { ending } = result;
  switch (ending.kind) {
    case 'won':
      return review.lastWon(ending.score);
    case 'cleared':
      return review.lastCleared(result.turns, ending.stars);
    case 'decided':
      return sentences(review.lastDecided, verdict(scene, ending.winners, result));
    case 'abandoned':
      return sentences(
        ending.reason === 'timeUp' ? review.lastTimedOut : review.lastUnfinished,
        groupsTold(scene.says, result),
      );
  }
}
