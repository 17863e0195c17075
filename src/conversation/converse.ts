/** The conversation's one door: an aim in and a command out, then what happened in and a reply out. */

import { findEvent } from '../engine/events.ts';
import type { Grid } from '../engine/game/cell.ts';
import type { GameView } from '../engine/game/game-view.ts';
import { isParty } from '../engine/game/modes.ts';
import type { Preferences, Tip } from '../engine/player/player.ts';
import type { PlayerView } from '../engine/player/player-view.ts';
import type { Confirmed } from '../hearing/meaning.ts';
import type { AppCard, Prompt, Speech, Words } from '../language/speech.ts';
import { sentences } from '../language/speech.ts';
import type { AimOf, PlannedAim, Plans } from './aim.ts';
import { survivingQuestion } from './answers.ts';
import { memberName } from './naming.ts';
import { narrate, tipsNarrated } from './narration/narrate.ts';
import { newsTold } from './narration/news.ts';
import { besideTheOffer } from './offers.ts';
import { usualPrompt, usualQuestion } from './prompts.ts';
import { askQuestion } from './questions.ts';
import type { Plan, Scene, Trip } from './scene.ts';
import { hasGameEnded, justSay, refusalIn } from './scene.ts';
import type { Question, Session } from './session.ts';
import { lasting } from './session.ts';
import { ACHIEVEMENTS } from './topics/achievements.ts';
import { BEARINGS } from './topics/bearings.ts';
import { CLUBS } from './topics/clubs.ts';
import { FACTS } from './topics/facts.ts';
import { HELP } from './topics/help.ts';
import { HOUSEHOLD } from './topics/household.ts';
import { LEADERBOARDS } from './topics/leaderboards.ts';
import { isReadable, LEARNING } from './topics/learning.ts';
import { MOVES } from './topics/moves.ts';
import { NAMED_CARDS } from './topics/named-cards.ts';
import { ONWARD } from './topics/onward.ts';
import { OWN_DATA } from './topics/own-data.ts';
import { PARTY } from './topics/party.ts';
import { PROGRESS } from './topics/progress.ts';
import { RECORDS } from './topics/records.ts';
import { REMINDERS } from './topics/reminders.ts';
import { REPAIRS } from './topics/repairs.ts';
import { SETTINGS } from './topics/settings.ts';
import { SHOP } from './topics/shop.ts';
import { SMALL_TALK } from './topics/small-talk.ts';
import { STARTS } from './topics/starts.ts';
import { VISITS } from './topics/visits.ts';

/** How a player likes to be spoken to. */
export interface Style extends Pick<Preferences, 'nato' | 'sounds'> {
  /** Steps from the usual. Gentle play is one slower than the setting. */
  readonly speed: number;
  /** The board, while its cards go by numbers. */
  readonly numbered: Grid | null;
}

export interface Reply {
  readonly speech: Speech;
  /** What "repeat" says in its place. */
  readonly forRepeat?: Speech;
  /** Null ends the session. */
  readonly prompt: Prompt | null;
  readonly style: Style;
  /** What the next request should know. */
  readonly session: Session;
  readonly trip?: Trip;
  readonly card?: AppCard;
  readonly told?: readonly Tip[];
  readonly isRefusal?: boolean;
  readonly stumble?: Plan['stumble'];
}

/** Whether an order would cost anything in the game in hand. The other orders always do. */
const COSTS = {
  hint: (game) => Boolean(game.hints?.left),
  newCard: () => true,
  finish: (game) => game.groupsLeft === 1,
  stopClock: (game) => game.seconds !== null && !game.day,
  giveUp: () => true,
  hearFirst: isReadable,
  heardSoFar: (game) => Boolean(game.hints?.left) && !game.hints?.isUnlimited,
} satisfies Partial<Record<Confirmed, (game: GameView) => boolean>>;

const isAboutTheGame = (order: Confirmed): order is keyof typeof COSTS => order in COSTS;

const PLANS: Plans = {
  ...MOVES,
  ...REPAIRS,
  ...NAMED_CARDS,
  ...ONWARD,
  ...FACTS,
  ...STARTS,
  ...BEARINGS,
  ...VISITS,
  ...SMALL_TALK,
  ...OWN_DATA,
  ...HELP,
  ...SETTINGS,
  ...RECORDS,
  ...PROGRESS,
  ...REMINDERS,
  ...ACHIEVEMENTS,
  ...LEADERBOARDS,
  ...SHOP,
  ...HOUSEHOLD,
  ...CLUBS,
  ...PARTY,
  ...LEARNING,
  doubted({ order }, before) {
    const { active } = before.view;
    if (isAboutTheGame(order) && !(active && COSTS[order](active))) return planFor({ kind: order }, before);
    return justSay((after) => (hasGameEnded(after) ? {} : { question: { kind: 'confirm', order } }));
  },
};

export function planFor<Kind extends PlannedAim['kind']>(aim: AimOf<Kind>, before: Scene): Plan {
  const kind: Kind = aim.kind;
  return PLANS[kind](aim, before);
}

export function replyTo(plan: Plan, after: Scene): Reply {
  const remark = (findEvent(after.events, 'alreadyApplied') ? null : plan.remark?.(after)) ?? {};
  const { trip, endsSession = Boolean(trip) } = remark;
  const { failures } = { ...after.session, ...remark.remember };
  const surviving = remark.question ? undefined : survivingQuestion(plan.command, after, failures);
  const question = remark.question ?? surviving ?? (remark.prompt ? undefined : usualQuestion(after));
  const prompt = remark.prompt ?? (question ? askQuestion(question, after) : usualPrompt(after));
  const beside = besideTheOffer(surviving || endsSession ? undefined : question, remark, after);
  return {
    speech: sentences(
      remark.greeting ?? whoIsPlaying(after),
      newsTold(after),
      narrate({ ...after, namedCells: plan.namedCells }, remark.lesson),
      remark.speech,
      beside.speech,
    ),
    prompt: endsSession ? null : surviving && !remark.prompt ? { ...prompt, cue: prompt.again ?? prompt.cue } : prompt,
    forRepeat: forRepeat(plan, after),
    style: styleOf(after.view),
    session: {
      ...lasting(after.session),
      ...beside.remember,
      failures: surviving && failures,
      ...remark.remember,
      question,
      game: gameInHand(after.view, question),
    },
    trip,
    card: remark.card,
    told: [...tipsNarrated(after), ...(beside.told ?? []), ...(remark.told ?? [])],
    isRefusal: refusalIn(after) !== undefined,
    stumble: plan.stumble,
  };
}

/** A challenge's cards are read once. And whoever asks again after "I didn't get that" wants what came before it. */
function forRepeat({ stumble }: Plan, after: Scene): Speech | undefined {
  const { events, view, says, session } = after;
  if (findEvent(events, 'cardsRead') && view.game?.day) return sentences(says.daily.readOnce);
  return stumble === 'unknown' && !hasGameEnded(after) ? session.said?.speech : undefined;
}

/** A party lasts while its rematch is on offer. */
const gameInHand = ({ active, game }: PlayerView, question?: Question): Session['game'] => ({
  board: !active ? 'none' : active.hasFlips ? 'begun' : 'dealt',
  isParty: isParty(game) && (active !== null || (question?.kind === 'play' && question.request.again === true)),
});

/** In a household, a session's first reply says whose games these are. */
function whoIsPlaying(scene: Scene): Words | null {
  const { says, session } = scene;
  return session.isShared && !session.servicesAsked ? says.household.playingAs(memberName(says, session.member)) : null;
}

function styleOf({ preferences: { nato, sounds, speed, gentle }, game }: PlayerView): Style {
  return { nato, sounds, speed: gentle ? speed - 1 : speed, numbered: game?.isNumbered ? game : null };
}
