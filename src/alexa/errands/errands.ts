/** The little that the conversation, being pure, needs fetched or done for it. */

import type { Aim, AimOf, Errand, PlannedAim } from '../../conversation/aim.ts';
import type { Reply } from '../../conversation/converse.ts';
import { contestAsked } from '../../conversation/topics/leaderboards.ts';
import type { MeaningOf } from '../../hearing/meaning.ts';
import { kindsWith } from '../../hearing/meaning.ts';
import { repeatOf } from '../../service/act.ts';
import { PlayerRemoved, supportCodeOf } from '../../service/households.ts';
import { countIn, rankIn, topPlayers } from '../../service/leaderboards.ts';
import { savedViewAfterFiling } from '../../service/saved-view.ts';
import { optionally } from '../../service/service.ts';
import { noteDamage } from '../../store/errors.ts';
import { fetchProduct } from '../alexa-services.ts';
import type { Call, Errands } from '../call.ts';
import { answer, withProduct } from '../call.ts';
import { CLUB_ERRANDS } from './clubs.ts';
import { HOUSEHOLD_ERRANDS, startAfresh } from './household.ts';
import { REMINDER_ERRANDS } from './reminders.ts';
import { askWhoIsMeant, handOverTo } from './speaker.ts';

const tellLeaderboard = async (call: Call, asked: MeaningOf<'leaderboard' | 'rank'>): Promise<Reply> =>
  answer(call, await readLeaderboard(call, asked));

const ERRANDS: Errands = {
  ...HOUSEHOLD_ERRANDS,
  ...CLUB_ERRANDS,
  ...REMINDER_ERRANDS,
  leaderboard: tellLeaderboard,
  rank: tellLeaderboard,
  playerCount: async (call, asked) => answer(call, await countPlayers(call, asked)),
  supportCode: async (call) => answer(call, { kind: 'tellSupportCode', code: await supportCodeOf(call.scope) }),
  async meantFor(call, { speaker, asked }) {
    return runAndAnswer(speaker ? await handOverTo(call, speaker) : call, asked);
  },
};

/** A late repeat of one of these would undo what was asked for since, so it gets the present state. */
const CHANGING: readonly Errand['kind'][] = [...kindsWith('runs', 'change'), 'setReminder', 'erasePlayer'];

const SHOPPING: readonly Aim['kind'][] = kindsWith('runs', 'shop');

export const isErrand = (aim: Aim): aim is Errand => Object.hasOwn(ERRANDS, aim.kind);

/** Every spoken request comes through here, whether or not it has an errand to run first. */
export function pursue(call: Call, aim: Aim): Promise<Reply> {
  return askWhoIsMeant(call, aim)
    .then((asking) => asking ?? runAndAnswer(call, aim))
    .catch((error) => (error instanceof PlayerRemoved ? startAfresh(call) : Promise.reject(error)));
}

async function runAndAnswer(call: Call, aim: Aim): Promise<Reply> {
  if (isErrand(aim)) return CHANGING.includes(aim.kind) ? changeOnce(call, aim) : runErrand(call, aim.kind, aim);
  if (aim.kind === 'purchaseEnded' && aim.result === 'bought') return answer(asSubscriber(call), aim);
  return answer(SHOPPING.includes(aim.kind) ? await retryProduct(call) : call, aim as PlannedAim);
}

function runErrand<Kind extends Errand['kind']>(call: Call, kind: Kind, errand: AimOf<Kind>): Promise<Reply> {
  return ERRANDS[kind](call, errand);
}

async function changeOnce(call: Call, errand: Errand): Promise<Reply> {
  const { scope, incoming } = call;
  // Deletion is the way out for a player whose item cannot be read.
  const repeat = await repeatOf(scope, incoming.request.requestId ?? null).catch((error) =>
    errand.kind === 'erasePlayer' ? noteDamage(scope.damage, error) : Promise.reject(error),
  );
  if (repeat === 'older') return answer(call, { kind: 'resume' });
  return runErrand({ ...call, change: repeat ? 'repeated' : 'new' }, errand.kind, errand);
}

/** Read before the visit is saved, because a running clock has to allow for the length of the reply. */
async function readLeaderboard(
  { scope, visit }: Call,
  asked: MeaningOf<'leaderboard' | 'rank'>,
): Promise<AimOf<'tellLeaderboard'>> {
  const view = await savedViewAfterFiling(scope, visit);
  const { contest, mayMeanDaily } = contestAsked(asked, view);
  const found = await optionally(scope, async (hurried) => {
    const [placings, own] = await Promise.all([
      asked.kind === 'leaderboard' ? topPlayers(hurried, contest, view) : null,
      rankIn(hurried, contest, view.account),
    ]);
    return { placings, own };
  });
  return { kind: 'tellLeaderboard', contest, mayMeanDaily, found };
}

async function countPlayers(
  { scope, visit }: Call,
  asked: MeaningOf<'playerCount'>,
): Promise<AimOf<'tellPlayerCount'>> {
  const view = await savedViewAfterFiling(scope, visit);
  const { contest } = contestAsked(asked, view);
  return {
    kind: 'tellPlayerCount',
    contest,
    count: await optionally(scope, (hurried) => countIn(hurried, contest, view)),
  };
}

/** A purchasing service that did not answer in passing gets one more try, and longer, now that the shop is the subject. */
async function retryProduct(call: Call): Promise<Call> {
  if (call.visit.premium !== 'unknown') return call;
  return withProduct(call, await fetchProduct(call.incoming, call.scope.setbacks, 'whenAsked'));
}

/** The purchasing service may lag behind the purchase, or be down. */
function asSubscriber(call: Call): Call {
  const { product } = call.session;
  if (product) return withProduct(call, { ...product, isOwned: true, isOnSale: false });
  return { ...call, visit: { ...call.visit, premium: 'owned' } };
}
