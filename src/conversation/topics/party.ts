/** A party's seats and its tally, and who starts in Melee. */

import type { GameRequest } from '../../engine/commands.ts';
import type { SeatChange } from '../../engine/events.ts';
import type { Standings } from '../../engine/game/game.ts';
import { OPPONENT_SEAT } from '../../engine/game/game.ts';
import { isParty, MODE_TRAITS } from '../../engine/game/modes.ts';
import { presentSeats } from '../../engine/game/standings.ts';
import { isNearName } from '../../engine/player/given-name.ts';
import { seatNamed } from '../../engine/player/party.ts';
import type { PlayerView } from '../../engine/player/player-view.ts';
import type { HeardSeat, MeaningOf } from '../../hearing/meaning.ts';
import type { Topics } from '../aim.ts';
import { seatName, seatsOf } from '../naming.ts';
import { refused } from '../narration/refusals.ts';
import type { Plan, Scene } from '../scene.ts';
import { justSay } from '../scene.ts';
import type { Question } from '../session.ts';
import { MOVES } from './moves.ts';
import { RECORDS } from './records.ts';
import { dealGame, dealWished } from './starts.ts';

export const PARTY: Topics<'changeSeat' | 'tally'> = {
  changeSeat(aim, before) {
    const { change, who, isGuess } = aim;
    const { game } = before.view;
    if (who === 'alexa') return letAlexaStart(aim, before);
    if (!game?.standings || !isParty(game)) return outsideAParty(aim, before);
    const { standings } = game;
    const seat = seatMeant(change, who, standings);
    const name = who && 'name' in who ? who.name : '';
    const isNew = change === 'join' && (seat < 0 || seat >= standings.pairs.length);
    const near =
      seat < 0 && !isNew && name
        ? (standings.names?.findIndex((one) => one !== '' && isNearName(one, name)) ?? -1)
        : -1;
    if (near >= 0) return PARTY.changeSeat({ ...aim, who: { seat: near }, isGuess: true }, before);
    if (change !== 'join' && !presentSeats(standings).includes(seat))
      return isGuess ? letPass(before) : justSay((scene) => ({ speech: refused(scene, { reason: 'noSuchSeat' }) }));
    if (isGuess) {
      const called = isNew
        ? name || before.says.status.seat(standings.pairs.length)
        : seatName(before.says.status, seat, standings.names);
      return justSay(() => ({ question: { kind: 'seat', change, who, called } }));
    }
    if (change === 'start' && game.ending)
      return dealGame({ again: true, starter: presentSeats(standings).indexOf(seat) }, 'flipped');
    return {
      command: isNew ? { type: 'join', name } : { type: 'changeSeat', change, seat },
      remark: ({ view }) => ({ question: rematchOffered(view) }),
    };
  },
  tally(_, before) {
    const { game } = before.view;
    const standings = isParty(game) && game?.standings;
    if (!standings) return RECORDS.stats({ kind: 'stats' }, before);
    return justSay(({ says, view }) => ({
      speech: says.endings.tally(seatsOf(says, standings.wins, standings.names)),
      question: rematchOffered(view),
    }));
  },
};

const rematchOffered = ({ active }: PlayerView): Question | undefined =>
  active ? undefined : { kind: 'play', offer: 'again', request: { again: true } };

/** -1 for nobody who has a seat. */
function seatMeant(change: SeatChange, who: Exclude<HeardSeat, 'alexa'>, standings: Standings): number {
  if (who) return 'seat' in who ? who.seat : seatNamed(standings, who.name);
  if (change === 'join') return -1;
  return change === 'stopHelping'
    ? (standings.helped.find((one) => one === standings.seat) ?? standings.helped[0] ?? standings.seat)
    : standings.seat;
}

/** It was most likely said to someone else. */
const letPass = (before: Scene): Plan => MOVES.unknown({ kind: 'unknown' }, before);

/** Someone who wants to play too makes a party of two. */
function outsideAParty({ change, who, isGuess }: MeaningOf<'changeSeat'>, before: Scene): Plan {
  if (change !== 'join') return isGuess ? letPass(before) : justSay(({ says }) => ({ speech: says.refusals.noParty }));
  if (!who || who === 'alexa' || !('name' in who)) return dealWished({ players: 2 }, isGuess, before.view);
  return dealWished({ names: [before.session.member?.name ?? '', who.name] }, true, before.view);
}

function letAlexaStart({ isGuess }: MeaningOf<'changeSeat'>, before: Scene): Plan {
  const { view, session } = before;
  if (view.active?.opponent)
    return isGuess && !view.active.hasFlips
      ? dealWished({ again: true, starter: OPPONENT_SEAT }, true, view)
      : { command: { type: 'changeSeat', change: 'start', seat: OPPONENT_SEAT } };
  if (view.active) return letPass(before);
  const offered: GameRequest = session.question?.kind === 'play' ? session.question.request : {};
  const choice = view.choiceFor(offered);
  const isOnOffer = !('reason' in choice) && MODE_TRAITS[choice.mode].rivals === 'alexa';
  return dealWished(
    { ...(isOnOffer ? offered : { mode: 'MELEE' }), starter: OPPONENT_SEAT },
    isGuess || !isOnOffer,
    view,
  );
}
