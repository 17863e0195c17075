/** What to offer unasked, and when. A reply that names something to play offers that same thing. */

import type { GameRequest } from '../engine/commands.ts';
import { findEvent } from '../engine/events.ts';
import { isWin } from '../engine/game/game.ts';
import type { GameView } from '../engine/game/game-view.ts';
import { isDaily } from '../engine/game/modes.ts';
import { gamesIn, gamesInAllModes } from '../engine/player/account.ts';
import { namedMode } from '../engine/player/choice.ts';
import type { ClubMate } from '../engine/player/club.ts';
import type { PlayerView } from '../engine/player/player-view.ts';
import type { GameOffer } from '../language/sentences/dialogue.ts';
import type { Remark, Scene } from './scene.ts';
import { hasGameEnded } from './scene.ts';
import type { Question } from './session.ts';
import { declining } from './session.ts';

const offer = (why: GameOffer, request: GameRequest): Question => ({ kind: 'play', offer: why, request });

export const OFFER_A_GAME: Question = offer('deal', {});
export const OFFER_A_HINT: Question = { kind: 'confirm', order: 'hint' };
const OFFER_THE_JOURNEY = offer('journey', { mode: 'JOURNEY' });

const MISSES_BEFORE_A_HINT = 3;
const DAYS_BEFORE_A_REMINDER = 3;

/** For someone who has just come, and has no game in hand. */
export function invitation(view: PlayerView): Question {
  if (view.isNewcomer && (view.account.visitRun <= 1 || view.preferences.gentle)) return offer('first', {});
  return offerTheDaily(view) ?? insteadOfTheDaily(view, 'invitation');
}

/** The challenge has a clock and no hints, which is not what gentle play is for. */
export function offerTheDaily({ isDailyOpen, preferences }: PlayerView): Question | undefined {
  return isDailyOpen && !preferences.gentle ? offer('daily', { mode: 'DAILY' }) : undefined;
}

function insteadOfTheDaily(view: PlayerView, why: 'invitation' | 'usual'): Question {
  if (isJourneyNews(view)) return OFFER_THE_JOURNEY;
  const hasBegun = Boolean(view.game?.level) || gamesIn(view.account, 'JOURNEY') > 0;
  const isOnJourney = hasBegun && view.nextLevel > view.account.journey.length;
  return offer(why, isOnJourney ? { mode: 'JOURNEY' } : {});
}

const isJourneyNews = ({ told, account, preferences }: PlayerView): boolean =>
  !told.includes('journey') && gamesIn(account, 'JOURNEY') === 0 && !preferences.gentle;

const HEARD_FIRST: GameRequest = { again: true, heardFirst: true };

const isReadingNews = ({ preferences, told, game, choiceFor }: PlayerView): boolean =>
  preferences.gentle && !told.includes('heardFirst') && !game?.isHeardFirst && !('reason' in choiceFor(HEARD_FIRST));

/** The journey starts small, so it comes up early for whoever slips, and later for whoever is bound for a harder board. */
export function offerNextGame(view: PlayerView): Question {
  const { lastResult: result, account } = view;
  if (result?.day) return view.isDailyOpen ? invitation(view) : insteadOfTheDaily(view, 'usual');
  const isFirstWin = result && isWin(result.ending) && !view.told.includes('slip');
  const isDue = !isFirstWin && result?.slips && gamesInAllModes(account) >= (result.slips.count > 0 ? 2 : 4);
  const { why, request } = view.nextGame();
  if (why === 'again' && isReadingNews(view)) return offer('heardFirst', HEARD_FIRST);
  return why === 'again' && isDue && isJourneyNews(view) ? OFFER_THE_JOURNEY : offer(why, request);
}

/** Between games, a mode or a theme that has just been explained is what a "yes" should start. */
export function offerExplained(request: GameRequest, { view, session: { question } }: Scene): Question | undefined {
  const isFree = !view.active && (!question || question.kind === 'play' || question.kind === 'more');
  const isOffered = request.mode && question?.kind === 'play' && namedMode(question.request) === request.mode;
  const isOpen = !isDaily(request) || view.isDailyOpen;
  return isFree && isOpen && !isOffered
    ? { kind: 'play', offer: isDaily(request) ? 'daily' : 'guess', request }
    : undefined;
}

/** Straight after a miss: a hint in gentle play, or once a session a smaller board. */
export function offerInGame({ events, view, session }: Scene, game: GameView): Question | undefined {
  if (events.at(-1)?.type !== 'turnMissed') return undefined;
  if (view.preferences.gentle && game.hints?.left && game.missesInARow % MISSES_BEFORE_A_HINT === 0)
    return OFFER_A_HINT;
  return game.isStruggling && !session.declined?.includes('smaller') ? offerSmaller(view, game) : undefined;
}

export function offerSmaller(view: PlayerView, game: GameView): Question | undefined {
  const request = view.smallerGame();
  return request && !game.day ? { kind: 'replace', why: 'smaller', request } : undefined;
}

export function askWhoIs(newcomer?: ClubMate | null): Question | undefined {
  return newcomer ? { kind: 'whoIs', joined: newcomer.joined, displayName: newcomer.displayName } : undefined;
}

/** When the break is first told, and again after that day's challenge for whoever was not asked then. */
export function offerToMend(scene: Scene): Question | undefined {
  const { view, events, session } = scene;
  const isMoment = findEvent(events, 'runBroken') || (hasGameEnded(scene) && view.lastResult?.day);
  return isMoment && view.mendableRun !== null && !view.preferences.gentle && !session.declined?.includes('mend')
    ? { kind: 'mend', days: view.mendableRun }
    : undefined;
}

/** Once, at the end of the daily challenge that makes a run of three days. */
export function offerReminder({ lastResult, dailyRun, told }: PlayerView): Question | undefined {
  const isMoment = lastResult?.day && isWin(lastResult.ending) && dailyRun >= DAYS_BEFORE_A_REMINDER;
  return isMoment && !told.includes('reminder') ? { kind: 'reminderOffer' } : undefined;
}

/** What follows a "no". Null is goodbye: they have turned down the usual game. */
export function offerAfterNo(declined: GameOffer, view: PlayerView): Question | undefined | null {
  switch (declined) {
    case 'daily':
      return insteadOfTheDaily(view, 'usual');
    case 'journey':
      return view.game?.ending && !view.game.day ? offer('again', { again: true }) : offer('usual', {});
    case 'heardFirst':
      return view.game?.ending ? offer('again', { again: true }) : undefined;
    case 'harder':
    case 'smaller':
    case 'bigger':
      return offer('again', { again: true });
    case 'first':
    case 'invitation':
    case 'deal':
    case 'again':
    case 'usual':
      return view.active ? undefined : null;
    default:
      return undefined;
  }
}

/** What keeps a new offer from being made twice. Gentle play is mentioned once, to someone who is finding it hard. */
export function besideTheOffer(
  question: Question | undefined,
  { isStruggle }: Remark,
  { says, view, session }: Scene,
): Remark {
  if (question?.kind === 'reminderOffer') return { told: ['reminder'] };
  const why = question?.kind === 'play' ? question.offer : question?.kind === 'replace' ? question.why : null;
  if (why === 'journey' || why === 'heardFirst') return { told: [why] };
  const remember = why === 'smaller' ? declining(session, 'smaller') : {};
  const isGentleNews = (why === 'smaller' || isStruggle) && !view.preferences.gentle && !view.told.includes('gentle');
  return isGentleNews ? { remember, speech: says.starts.gentleTip, told: ['gentle'] } : { remember };
}
