/** A party's seats and its tally, and who starts in Melee. */

import type { Command, GameRequest } from '../../engine/commands.ts';
import type { SeatChange } from '../../engine/events.ts';
import type { Standings } from '../../engine/game/game.ts';
import { OPPONENT_SEAT } from '../../engine/game/game.ts';
import { isParty, MODE_TRAITS } from '../../engine/game/modes.ts';
import { presentSeats } from '../../engine/game/standings.ts';
import { isNearName } from '../../engine/player/given-name.ts';
import { seatNamed } from '../../engine/player/party.ts';
import type { PlayerView } from '../../engine/player/player-view.ts';
import type { HeardSeat } from '../../hearing/details.ts';
import type { MeaningOf } from '../../hearing/meaning.ts';
import type { Topic } from '../aim.ts';
import { seatName, seatsOf } from '../naming.ts';
import { refused } from '../narration/refusals.ts';
import type { Plan, Scene } from '../scene.ts';
import { justSay } from '../scene.ts';
import type { Question } from '../session.ts';
import { RECORDS } from './records.ts';
import { LET_PASS } from './repairs.ts';
import { dealGame, dealWished } from './starts.ts';

export const PARTY = {
  changeSeat(aim, before) {
    const { change, who, isGuess = false } = aim;
    const { game } = before.view;
    if (who === 'alexa') return letAlexaStart(aim, before);
    if (!game?.standings || !isParty(game)) return outsideAParty(aim, before);
    return change === 'join'
      ? join(who, isGuess, game.standings, before)
      : changeSeat(change, who, isGuess, game.standings, before);
  },
  tally(_, before) {
    const { game } = before.view;
    const standings = isParty(game) && game?.standings;
    if (!standings) return RECORDS.stats();
    return justSay(({ says, view }) => ({
      speech: says.endings.tally(seatsOf(says, standings.wins, standings.names)),
      question: rematchOffered(view),
    }));
  },
} satisfies Topic;

const rematchOffered = ({ active }: PlayerView): Question | undefined =>
  active ? undefined : { kind: 'play', offer: 'again', request: { again: true } };

type Person = Exclude<HeardSeat, 'alexa'>;

const carryOut = (command: Command): Plan => ({ command, remark: ({ view }) => ({ question: rematchOffered(view) }) });

/** -1 for a name that no seat has. */
const seatOf = (who: NonNullable<Person>, standings: Standings): number =>
  'seat' in who ? who.seat : seatNamed(standings, who.name);

/** The engine gives a name back the seat that it left. */
function join(who: Person, isGuess: boolean, standings: Standings, { says }: Scene): Plan {
  const seat = who && 'seat' in who ? Math.min(who.seat, standings.pairs.length) : standings.pairs.length;
  const name = who && 'name' in who ? who.name : '';
  if (isGuess)
    return justSay(() => ({ question: { kind: 'seat', change: 'join', who, called: name || says.status.seat(seat) } }));
  return carryOut(
    seat < standings.pairs.length ? { type: 'changeSeat', change: 'join', seat } : { type: 'join', name },
  );
}

/** With nobody named it is about whoever's turn it is, or whoever is being helped. A near name is asked about. */
function changeSeat(change: SeatChange, who: Person, isGuess: boolean, standings: Standings, before: Scene): Plan {
  const { seat: playing, helped, names } = standings;
  const unnamed = change === 'stopHelping' && !helped.includes(playing) ? (helped[0] ?? playing) : playing;
  const named = who ? seatOf(who, standings) : unnamed;
  const near = who && 'name' in who ? names?.findIndex((one) => one !== '' && isNearName(one, who.name)) : -1;
  const seat = named < 0 ? (near ?? -1) : named;
  const present = presentSeats(standings);
  if (!present.includes(seat))
    return isGuess ? LET_PASS : justSay((scene) => ({ speech: refused(scene, { reason: 'noSuchSeat' }) }));
  if (isGuess || seat !== named)
    return justSay(({ says }) => ({
      question: { kind: 'seat', change, who: { seat }, called: seatName(says.status, seat, names) },
    }));
  return change === 'start' && !before.view.active
    ? dealGame({ again: true, starter: present.indexOf(seat) }, 'flipped')
    : carryOut({ type: 'changeSeat', change, seat });
}

/** Someone who wants to play too makes a party of two, and someone who needs help is offered a hint. */
function outsideAParty({ change, who, isGuess }: MeaningOf<'changeSeat'>, before: Scene): Plan {
  if (change === 'help' && !isGuess && before.view.active?.hints?.left)
    return justSay(() => ({ question: { kind: 'confirm', order: 'hint' } }));
  if (change !== 'join') return isGuess ? LET_PASS : justSay(({ says }) => ({ speech: says.refusals.noParty }));
  if (!who || who === 'alexa' || !('name' in who)) return dealWished({ players: 2 }, isGuess, before.view);
  return dealWished({ names: [before.session.member?.name ?? '', who.name] }, true, before.view);
}

function letAlexaStart({ isGuess }: MeaningOf<'changeSeat'>, before: Scene): Plan {
  const { view, session } = before;
  if (view.active?.opponent)
    return isGuess && !view.active.hasFlips
      ? dealWished({ again: true, starter: OPPONENT_SEAT }, true, view)
      : { command: { type: 'changeSeat', change: 'start', seat: OPPONENT_SEAT } };
  if (view.active) return LET_PASS;
  const offered: GameRequest = session.question?.kind === 'play' ? session.question.request : {};
  const choice = view.choiceFor(offered);
  const isOnOffer = !('reason' in choice) && MODE_TRAITS[choice.mode].rivals === 'alexa';
  return dealWished(
    { ...(isOnOffer ? offered : { mode: 'MELEE' }), starter: OPPONENT_SEAT },
    isGuess || !isOnOffer,
    view,
  );
}
