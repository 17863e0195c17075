import { TOP_LIST_LENGTH } from '../../engine/leaderboard.ts';
import type { PlayerView } from '../../engine/player-view.ts';
import type { Contest } from '../../engine/result.ts';
import { rankIn, topOf } from '../../service/leaderboards.ts';
import { optionally } from '../../service/optional.ts';
import { peekAfterFiling } from '../../service/peek.ts';
import type { Scope } from '../../service/service.ts';
import { DAILY_HAS_ITS_OWN, LEADERBOARD_DOWN, leaderboard, rank, UNKNOWN_BOARD } from '../../wording/leaderboards.ts';
import { type Speech, sentences } from '../../wording/speech.ts';
import type { Slots } from '../envelope.ts';
import type { Handler } from '../exchange.ts';
import { readGameRequest } from '../game-request.ts';
import { inPortions, tell } from '../respond.ts';

type Chooser = (view: PlayerView, slots: Slots) => Contest | undefined;
type Reader = (scope: Scope, contest: Contest, view: PlayerView) => Promise<Speech[]>;

const named: Chooser = (view, slots) => (slots.difficulty ? readGameRequest(slots).request.difficulty : view.lastBoard);
const today: Chooser = (view) => view.today;

const readList: Reader = async (scope, contest, view) => {
  const [placings, own] = await Promise.all([
    topOf(scope, contest, TOP_LIST_LENGTH),
    rankIn(scope, contest, view.account),
  ]);
  return leaderboard(contest, placings, own, view);
};

const readRank: Reader = async (scope, contest, view) => [
  rank(contest, await rankIn(scope, contest, view.account), view),
];

/** The board is read before the visit is saved, because a running clock has to allow for the length of the reply. */
function consult(choose: Chooser, read: Reader): Handler {
  return async (exchange) => {
    const view = await peekAfterFiling(exchange.scope, exchange.visit);
    const contest = choose(view, exchange.slots);
    const portions = contest
      ? await optionally(exchange.scope, (hurried) => read(hurried, contest, view))
      : [UNKNOWN_BOARD];
    const [first, ...rest] = portions ?? [LEADERBOARD_DOWN];
    const mayMeanDaily = choose === named && !exchange.slots.difficulty && view.game?.day;
    return tell(exchange, () => inPortions([sentences(first, mayMeanDaily && DAILY_HAS_ITS_OWN), ...rest]));
  };
}

export const classicList: Handler = consult(named, readList);
export const classicRank: Handler = consult(named, readRank);
export const dailyList: Handler = consult(today, readList);
export const dailyRank: Handler = consult(today, readRank);
