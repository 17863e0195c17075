import type { GameEvent } from '../engine/events.ts';
import { OPPONENT_SEAT } from '../engine/opponent.ts';
import type { PlayerView } from '../engine/player-view.ts';
import type { GameView } from '../engine/view.ts';
import { rewardPaid } from './account.ts';
import { gameEnded, PERSONAL_BEST, unlocked } from './endings.ts';
import { CLOCK_STOPPED, cardFlipped, hint, leftAlone, matched, missed, takenBack, timeWarning } from './moves.ts';
import { MEMORY_WIPED, opponentsTurn } from './opponent.ts';
import { refused } from './refusals.ts';
import { SILENCE, type Speech, sentences } from './speech.ts';
import { gameStarted } from './starts.ts';
import { recap, status } from './status.ts';

/** Tells what happened, in order. Alexa's flips are told as one turn, and achievements in one sentence. */
export function narrate(events: readonly GameEvent[], view: PlayerView): Speech {
  const { game } = view;
  const hers = game?.opponent ? events.filter((event) => 'seat' in event && event.seat === OPPONENT_SEAT) : [];
  const told = events.map((event) => {
    if (!game || !hers.includes(event)) return tell(event, view);
    return event === hers[0] ? opponentsTurn(hers, game, view.detail) : SILENCE;
  });
  return sentences(
    ...told,
    unlocked(events.flatMap((event) => (event.type === 'achievementUnlocked' ? [event.key] : []))),
  );
}

function tell(event: GameEvent, view: PlayerView): Speech {
  switch (event.type) {
    case 'rewardPaid':
      return rewardPaid(event);
    case 'refused':
      return refused(event.refusal, view);
    case 'gameEnded':
      return view.lastResult ? gameEnded(event.ending, view.lastResult) : SILENCE;
    case 'personalBest':
      return PERSONAL_BEST;
    case 'alreadyApplied':
      return status(view);
    default:
      return view.game ? tellOfGame(event, view.game, view) : SILENCE;
  }
}

function tellOfGame(event: GameEvent, game: GameView, { detail }: PlayerView): Speech {
  switch (event.type) {
    case 'gameStarted':
      return gameStarted(event, game);
    case 'dailyResumed':
      return recap(game);
    case 'cardFlipped':
      return cardFlipped(event);
    case 'pairMatched':
      return matched(event, game, detail);
    case 'turnMissed':
      return missed(game, detail);
    case 'cellsLeftAlone':
      return leftAlone(event);
    case 'cardTakenBack':
      return takenBack(event);
    case 'hintGiven':
      return hint(event, game);
    case 'memoryWiped':
      return MEMORY_WIPED;
    case 'timeRunningOut':
      return timeWarning(event, detail);
    case 'clockStopped':
      return CLOCK_STOPPED;
    // The rest are answered by whoever asked, who knows more than the event does.
    default:
      return SILENCE;
  }
}
