import type { DailyKind } from '../../engine/game/week.ts';
import type { DailySentences } from '../sentences/daily.ts';
import { asking } from '../speech.ts';
import { ordinal } from './grammar.ts';

/** Each follows "today's challenge is". */
const KINDS: Readonly<Record<DailyKind, string>> = {
  plain: 'the classic four by four',
  partners: 'Partners',
  sounds: 'Sounds',
  triples: 'triples',
  heardFirst: 'a board that I read out before you start',
  bigger: 'bigger, with ten pairs',
  biggest: 'the big one, with twelve pairs',
};

const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

export const DAILY_SENTENCES: DailySentences = {
  daily: {
    offer: (kind) =>
      asking(
        `Today's challenge is ${KINDS[kind]}. Shall we play it?`,
        'It is one board, the same for everyone.',
        "Play today's challenge?",
      ),
    tomorrow: (kind) => `Tomorrow's challenge is ${KINDS[kind]}.`,
    readOnce: 'In the challenge, everyone hears the cards just once.',
    correctionIsMiss: 'In the challenge, that counts as a miss.',
    tooLate: "That day's leaderboard has closed, so this one isn't ranked.",
    shareBeaten: (percent) => `You beat ${percent} percent of the other players so far.`,
    run: (days) => [
      `That's ${days} challenges in a row.`,
      `Your run is now ${days} days.`,
      `${days} days without a gap!`,
    ],
    missedYesterday: "You missed yesterday's challenge.",
    runBroken: (days) =>
      `Your run of challenges ended at ${days} days, and a good run it was. A new one can start today.`,
    runMended: (days) => `Mended! Your ${days} day run goes on.`,
    overheard: 'Someone here played it first, so this one stays off the public leaderboard.',
  },
  news: {
    youWon: [
      "You won yesterday's challenge in your club!",
      'Nobody in your club beat you yesterday!',
      'You came top of your club yesterday!',
    ],
    mateWon: (name, score) => [
      `${name} won yesterday's challenge in your club, with ${score}.`,
      `Yesterday's best in your club was ${name}, with ${score}.`,
      `${name} came top of your club yesterday, with ${score}.`,
    ],
    tied: (score) => `Yesterday your club had a tie at the top, on ${score}.`,
    yourPlace: (place) => `You were ${ordinal(place)}.`,
    finalPlace: (weekday, place, finishers) =>
      `In ${weekday === null ? 'yesterday' : WEEKDAYS[weekday]}'s challenge, you came ${ordinal(place)} of ${finishers}.`,
  },
  mates: {
    whoIs: (name) =>
      asking(
        `${name} has joined your club. What shall I call them?`,
        'Say a first name, which only you will hear, or say no.',
        `What shall I call ${name}?`,
      ),
    unknown: (name, example) =>
      `I don't know who ${name} is in your club. To tell me, say, for example: call ${example} ${name}.`,
    versus: {
      ahead: (day, name, higher, lower) => `You beat ${name} ${day}, ${higher} to ${lower}.`,
      behind: (day, name, higher, lower) => `${name} beat you ${day}, ${higher} to ${lower}.`,
      level: (day, name, score) => `You and ${name} tied ${day}, on ${score}.`,
    },
    scored: (day, name, score) => `${name} scored ${score} ${day}, and you have no score to set against it.`,
    unfinished: (day, name) =>
      day === 'today'
        ? `${name} hasn't finished today's challenge yet.`
        : `${name} didn't finish yesterday's challenge.`,
    yesterday: 'Yesterday in your club.',
    nobodyYesterday: "Nobody in your club finished yesterday's challenge.",
  },
};
