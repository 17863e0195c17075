import { LONGEST_NAME } from '../../engine/player/given-name.ts';
import type { TogetherSentences } from '../sentences/together.ts';
import { asking, capitalized, say } from '../speech.ts';
import { counted, inWords, list, ordinal, YES_OR_NO } from './grammar.ts';

export const TOGETHER_SENTENCES: TogetherSentences = {
  household: {
    firstPlayer: 'the first player',
    playingAs: (name) => `Playing as ${name}.`,
    welcome: (name) => `Welcome, ${name}! You have your own games and scores.`,
    wayBack: 'To switch back, say: this is the first player.',
    alone: "It's just you. Someone else can join by saying: this is, and their name.",
    players: (present, others) => say`${capitalized(present)} is playing. I also know ${list(others)}.`,
    named: (name) => `Okay, I'll call you ${name}.`,
    bothNames: (name, generated) => `You're ${name} to me, and ${generated} on the leaderboards.`,
    voiceKnown: (name) => `I'll know ${name} by this voice.`,
    removed: (name) => `I've removed ${name}, with all their games and scores.`,
    notAdded: (name) => `Okay. If these games are already yours, say: call me ${name}.`,
    badName: {
      tooLong: `That's a little long for me. A name can have up to ${LONGEST_NAME} letters.`,
      gameWord: "That sounds like part of the game, so I'd mix it up. A nickname will do.",
    },
    nameTaken: (name) => `There's already a player called ${name}. To play as them, say: this is ${name}.`,
    noSuchPlayer: (name) => `I don't know a player called ${name}.`,
    full: (most) =>
      `I have room for ${inWords(most)} players, and it's all taken. To make room, say remove, and a name.`,
    howToNameSeats: 'Names begin with a new game. For that, say them like this: play with Emma and Sam.',
    whichName: asking("What's the name?", 'Say just a first name.'),
    add: (name, withVoice) =>
      asking(
        withVoice ? `Shall I add ${name}, and know them by this voice?` : `Shall I add ${name} as a new player?`,
        'Each player has their own games and scores.',
      ),
    switchTo: (name) => asking(`Shall I switch to ${name}?`),
    whoIsMeant: (speaker, present) =>
      asking(
        say`${capitalized(present)} is playing, but you sound like ${speaker}. Is this for ${speaker}?`,
        `Say yes for ${speaker}, or no for ${present}.`,
        `Is this for ${speaker}?`,
      ),
    knowVoice: (name) => asking(`Shall I know ${name} by this voice from now on?`, YES_OR_NO),
    remove: (name) =>
      asking(
        `This deletes all the games and scores of ${name}, and it can't be undone. Remove ${name}?`,
        'Say yes to remove, or no to keep.',
        `Remove ${name}?`,
      ),
    whoseData: (name) =>
      asking(
        `Deleting games and scores can't be undone. Shall I delete just ${name}, or everyone?`,
        'Say just me, everyone, or no.',
        `Just ${name}, or everyone?`,
      ),
  },
  club: {
    tip: 'To compare with friends, say start a club.',
    started: 'Your club is open, for comparing daily challenges with friends.',
    code: (code) => say`The club's code is ${code} Friends say join club, and that code. It's in your Alexa app too.`,
    card: (code) => ({
      title: 'Your Flip Match club',
      text: `Club code: ${code}\nTo join, say: Alexa, ask Flip Match to join club ${code}`,
    }),
    whichCode: asking("What's the club's code?", 'It has eight digits. You can say four at a time.'),
    restOfCode: (digits) =>
      asking(
        digits === 1 ? 'And the last digit?' : `And the other ${inWords(digits)} digits?`,
        'A code has eight digits.',
      ),
    joined: (members) => `You're in! The club has ${counted(members, 'member')}.`,
    notJoined: {
      alreadyMember: "You're already in that club.",
      inAnotherClub: "You're in another club. To change, first say leave my club.",
      badCode: "That isn't a club's code, so I may have misheard a digit.",
      noSuchClub: 'No club has that code. Please check it with your friend.',
      clubFull: 'That club is full, with twenty members. For one of your own, say start a club.',
      tooManyTries: "That's too many codes for one day. Please try again tomorrow.",
    },
    left: "You've left the club, and your scores have gone from its table.",
    none: "You're not in a club. Say start a club, or join club and its code.",
    alone: "You're the only member so far. To invite someone, ask what's my club code.",
    nobodyToday: "Nobody in your club has finished today's challenge yet.",
    today: 'Today in your club.',
    week: 'This week.',
    weekIsToday: "That's the week's table too, so far.",
    score: ({ place, name, score }) => `${ordinal(place)}, ${name ?? 'you'}: ${score}.`,
    placeToday: (place, finishers) =>
      finishers === 1
        ? "You're the first in your club to finish."
        : `In your club, that's ${ordinal(place)} of ${finishers}.`,
    nicknamed: (member, nickname) => `Okay, ${member} is ${nickname}. Only you will hear that.`,
    noSuchMember: "Nobody else in your club has that name. To hear them, ask how's my club doing.",
  },
};
