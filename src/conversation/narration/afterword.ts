/** What is worded only once a move is saved, since it has to be looked up then. */

import { dayAfter } from '../../engine/calendar.ts';
import { isWin } from '../../engine/game/game.ts';
import type { GameResult } from '../../engine/game/result.ts';
import { rankedWin } from '../../engine/game/result.ts';
import { kindOn } from '../../engine/game/week.ts';
import { gamesInAllModes, gamesWon } from '../../engine/player/account.ts';
import type { ClubFinish } from '../../engine/player/club.ts';
import type { Rank } from '../../engine/player/leaderboard.ts';
import { isDifficulty } from '../../engine/player/leaderboard.ts';
import type { Speech, Words } from '../../language/speech.ts';
import { sentences } from '../../language/speech.ts';
import type { Reply } from '../converse.ts';
import { askWhoIs } from '../offers.ts';
import { askQuestion } from '../questions.ts';
import type { Scene } from '../scene.ts';
import { hasGameEnded } from '../scene.ts';
import { slipsTold } from './endings.ts';

/** Each is null if it was not wanted, or could not be read. */
export interface Ranks {
  readonly rank: Rank | null;
  readonly inClub: ClubFinish | null;
}

const GAMES_WITH_A_POINTER_TO_SLIPS = 5;
const DAILIES_BEFORE_A_CLUB = 2;

/** Adds what could be looked up only after the write. Who a newcomer to the club is comes before the usual offer of a game. */
export function withAfterword(reply: Reply, after: Scene, ranks: Ranks): Reply {
  const told = { ...reply, speech: sentences(reply.speech, afterword(after, ranks)) };
  const offered = reply.session.question;
  const question = offered?.kind === 'play' && offered.offer === 'usual' && askWhoIs(ranks.inClub?.newcomer);
  return question ? { ...told, prompt: askQuestion(question, after), session: { ...reply.session, question } } : told;
}

function afterword(scene: Scene, { rank, inClub }: Ranks): Speech {
  const { says, view } = scene;
  const result = hasGameEnded(scene) ? view.lastResult : null;
  const isOnlyTheClub =
    inClub && rank?.kind === 'ranked' && rank.finishers === inClub.finishers && rank.place === inClub.place;
  return sentences(
    result && rank && !isOnlyTheClub && rankTold(scene, result, rank),
    inClub ? says.club.placeToday(inClub.place, inClub.finishers) : result && pointer(scene, result),
    result && tomorrowsKind(scene, result),
  );
}

/** Not while today's is still to be played, nor in the breath that starts another game. */
function tomorrowsKind({ says, view }: Scene, { day }: GameResult): Words | null {
  return day === view.today && !view.active ? says.daily.tomorrow(kindOn(dayAfter(day))) : null;
}

/** A rank is news only with a new best, and a first win has enough to tell. */
function rankTold({ says, view }: Scene, result: GameResult, rank: Rank): Words | null {
  const win = rankedWin(result);
  if (!win || rank.kind === 'unranked' || win.score < rank.best) return null;
  if (isDifficulty(win.contest) && gamesWon(view.account) === 1) return null;
  if (rank.kind === 'ranked' && rank.shareBeaten) return says.daily.shareBeaten(rank.shareBeaten);
  const where = isDifficulty(win.contest) ? win.contest : win.contest === view.today ? 'today' : 'earlier';
  return says.leaderboards.afterWin(where, rank);
}

/** For a learner: the way to a club, or to their slips. */
function pointer({ says, view }: Scene, result: GameResult): Words | null {
  const { account, told, detail } = view;
  if (result.day)
    return isWin(result.ending) && account.tallies.DAILY.won === DAILIES_BEFORE_A_CLUB ? says.club.tip : null;
  const isLearning =
    told.includes('slip') && detail !== 'brief' && gamesInAllModes(account) <= GAMES_WITH_A_POINTER_TO_SLIPS;
  return isLearning && result.level === null && slipsTold(view, result) ? says.review.offer : null;
}
