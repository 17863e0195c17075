/** What there is to tell of a household, once an errand has read or changed it. */

import { isParty } from '../../engine/game/modes.ts';
import { MOST_PLAYERS } from '../../engine/player/household.ts';
import { SILENCE, sentences } from '../../language/speech.ts';
import type { AimOf, Topic } from '../aim.ts';
import { memberName, presentSeatNames } from '../naming.ts';
import type { Plan } from '../scene.ts';
import { justSay } from '../scene.ts';
import { greeting, pickUp } from './visits.ts';

export const HOUSEHOLD = {
  listPlayers: ({ others }) =>
    justSay(({ says, view, session: { member } }) => ({
      greeting: SILENCE,
      speech:
        isParty(view.active) && view.active?.standings
          ? says.party.seats(presentSeatNames(says, view.active.standings))
          : others.length === 0
            ? sentences(member?.name && says.household.playingAs(member.name), says.household.alone)
            : says.household.players(
                memberName(says, member),
                others.map((other) => memberName(says, other)),
              ),
    })),
  playerAdded: ({ isFirstNameless }) =>
    justSay((scene) => {
      const { says, session } = scene;
      return {
        ...pickUp(scene),
        greeting: sentences(
          says.household.welcome(memberName(says, session.member)),
          isFirstNameless && says.household.wayBack,
        ),
      };
    }),
  playerChosen: ({ voice }) =>
    justSay((scene) => ({
      ...(voice ? { question: { kind: 'knowVoice', voice } } : pickUp(scene)),
      ...greeting(scene),
    })),
  voiceKnown: () =>
    justSay((scene) => ({
      ...pickUp(scene),
      greeting: scene.says.household.voiceKnown(memberName(scene.says, scene.session.member)),
    })),
  playerNamed: () =>
    justSay(({ says, session }) => ({ speech: says.household.named(memberName(says, session.member)) })),
  householdFull: () => justSay(({ says }) => ({ speech: says.household.full(MOST_PLAYERS) })),
  playerRemoved: ({ member }) => justSay(({ says }) => ({ speech: says.household.removed(memberName(says, member)) })),
  nameSeat: () => justSay(({ says }) => ({ speech: says.household.howToNameSeats })),
  nameTaken: tellOfName,
  noSuchPlayer: tellOfName,
  notAdded: ({ name }) =>
    justSay(({ says, session }) => ({
      speech: session.member?.name ? says.greetings.okay : says.household.notAdded(name),
    })),
  badName: ({ fault, purpose }) =>
    justSay(({ says }) => ({
      speech: fault === 'missing' || purpose === 'removePlayer' ? SILENCE : says.household.badName[fault],
      question: purpose ? { kind: 'name', purpose } : undefined,
    })),
} satisfies Topic;

function tellOfName({ kind, name }: AimOf<'nameTaken' | 'noSuchPlayer'>): Plan {
  return justSay(({ says }) => ({ speech: says.household[kind](name) }));
}
