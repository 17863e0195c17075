import { MOST_BONUS_HINTS } from '../../engine/game/hints.ts';
import { PREMIUM_THEMES } from '../../engine/game/themes.ts';
import { namesOfThemes } from '../grammar.ts';
import type { HelpSentences } from '../sentences/help.ts';
import { cell, say, toText } from '../speech.ts';
import { difficultyName, list } from './grammar.ts';
import { THEME_NAMES } from './themes.ts';

export const PRODUCT_NAME = 'Theme Pass';
export const PREMIUM_THEME_NAMES: string = toText(list(namesOfThemes(PREMIUM_THEMES, THEME_NAMES)));

const fromNow = (isInGame: boolean): string => (isInGame ? 'from your next game on' : 'from now on');

export const HELP_SENTENCES: HelpSentences = {
  help: {
    betweenGames: [
      say`Flip Match is a memory game. Cards lie face down in a grid, and you find the pairs by naming them, like ${cell('B2')}. Say start a game. For a slower, easier one, say turn on gentle mode. Or say help again for more.`,
      'Games are easy, medium or hard, and a relaxed one has no clock. For something smaller, say play with four pairs. You can also ask what can I play, or list the themes.',
      'You can ask for my stats, my achievements, or the leaderboard. To change how I talk, say speak slower, shorter, expert mode, or sounds off. To start afresh, say delete my data.',
      'To share this device, say this is, and a name. To compare daily challenges with friends, say start a club.',
    ],
    findTheTwin: 'Name the card that you think matches.',
    askAgain: 'Say help again for more.',
    commands: (hasHints) =>
      `You can ask what's left, which haven't I tried, or what did I just flip. You can also say ${hasHints ? 'hint, ' : ''}flip a new card, pause or give up.`,
    stoppingTheClock: 'To take your time, say stop the clock.',
    correcting: say`If I flip the wrong card, say: no, I said ${cell('B2')}.`,
    wholeTurn: say`You can name a whole turn at once: ${cell('A1')} and ${cell('B2')}.`,
    howToLeave: 'To keep the game for later, say pause. To end it, say give up.',
    modes: [
      "There's the classic game; the journey, with twenty levels that start small; the daily challenge, one board for everyone; triples; and Melee, against me. Say, for example, start the journey.",
      "There's also a party game, for two to six, and practice, on any board from three pairs up. Say, for example, play with six pairs. For a change of cards, play with sounds, with partners, or with Spanish words.",
    ],
    sympathy: ['It happens.', 'Never mind.', 'Easily done.'],
    despair: "It's a tricky one. If you want to end this game, say give up.",
    whoIAm: "I'm Alexa.",
    whatWeAreDoing: 'This is Flip Match, a memory game: we turn cards over, and look for ones that match.',
    tired: 'We can rest at any time, and nothing is lost.',
    strategy:
      "Take any pair you already know. Otherwise turn a new card first: if you've heard its twin, you have a match. Going row by row makes the places easier to keep.",
    newChallenge: "There's a new challenge every day.",
    lacks: {
      online: "There's no online play. To compare daily challenges with friends, say start a club.",
      teams: 'There are no teams, but people here can take turns: say start a two player game.',
      ratings: "There are no ratings, but there are leaderboards: ask what's my rank.",
      ownCards: "You can't add cards of your own. For a change, say list the themes.",
      volume:
        "I can't change the volume from inside the game: use the device's buttons. I can slow down, if you say speak slower.",
      otherSkill: "I can't do that inside Flip Match. Say stop, and then ask again.",
    },
    terms: {
      scoring:
        'In classic, triples and the daily challenge, a win scores more the fewer turns, seconds and hints it takes, and the bigger the board.',
      hint: "A hint names both cards of one pair, the face-up card's if there is one, and takes no turn but lowers your score.",
      sizes:
        'Easy is four by four with no time limit, medium is six by six in four minutes, and hard is eight by eight in five.',
      saving: 'Your game is saved after every card: say pause to leave it for later, or give up to end it.',
      slip: "A slip is a miss that you could have avoided, because you'd already heard where a card was.",
      bonusHint: `A bonus hint is an extra hint that you earn by visiting each day, and a game can use up to ${MOST_BONUS_HINTS}.`,
      charge: "In Melee, each miss of yours adds to the charge, and when it's full it wipes my memory.",
      streak: 'A streak is matches in a row with no miss between them, and your longest adds to your score.',
      relaxed: 'A relaxed game has no clock, and stays off the leaderboard.',
      melee: 'In Melee, you and I take turns on one board, and most pairs wins.',
      grandmaster: 'The grandmaster is me at my best: I never forget a card.',
      party: 'In a party game, two to six of you take turns here, and most pairs wins.',
      triples: 'In triples there are three of each card, and a turn is three flips.',
      daily:
        'The daily challenge is one board a day, with the same luck for everyone, one attempt and no hints. Each day of the week has its own kind.',
      practice: 'Practice is any board from 3 pairs to 32, with no clock, no score, and all the hints you like.',
      journey: 'The journey is twenty levels that start small, each opened by finishing the one before.',
      stars: 'A level earns one star for finishing, two with few slips and hints, and three with none.',
      gentle: 'In gentle play I speak more slowly, boards start small, and cards go by number.',
      club: 'A club is up to twenty friends, anywhere, who compare their daily challenges.',
    },
  },
  settings: {
    themes: (playable) => say`You can play with ${list(playable)}.`,
    lockedThemes: (locked) => say`Subscribers also get ${list(locked)}.`,
    howToPrefer: (example) => `To choose your usual one, say: always use ${example}.`,
    themePreferred: (theme, isInGame) => `I'll deal ${theme} ${fromNow(isInGame)}.`,
    difficultyPreferred: (difficulty, isInGame) =>
      `I'll deal ${difficultyName(difficulty)} games ${fromNow(isInGame)}.`,
    spelling: say`Okay, I'll name cards like this: ${cell('B3')}.`,
    sounds: (areOn) => `Sounds ${areOn ? 'on' : 'off'}.`,
    detail: {
      expert: 'Expert mode: just the card, and a word to go on. To undo it, say normal replies.',
      brief: 'Okay, shorter.',
      normal: 'Okay, back to normal.',
      full: "Okay, I'll give more detail.",
    },
    gentleOn: "Gentle play is on. We'll take our time, and new games start small.",
    gentleOff: 'Gentle play is off.',
    newSpeed: "Okay, I'll speak like this.",
    normalSpeed: 'Okay, this is my usual speed.',
    slowest: 'This is as slow as I go.',
    fastest: 'This is as fast as I go.',
  },
  shop: {
    upsell: (theme) =>
      `${theme} is one of ${PREMIUM_THEMES.length} extra themes in the ${PRODUCT_NAME} subscription. Want to learn more?`,
    onSale: `There's one thing to buy: the ${PRODUCT_NAME} subscription, which adds ${PREMIUM_THEME_NAMES}.`,
    price: `You'll hear the ${PRODUCT_NAME}'s price at the next step, before anything is charged.`,
    details: `The ${PRODUCT_NAME} adds ${PREMIUM_THEME_NAMES}, for everyone on this account. You can cancel at any time, and the rest of the game is free.`,
    owned: `You have the ${PRODUCT_NAME}, with ${PREMIUM_THEME_NAMES}. There's nothing else to buy.`,
    nothingOwned: "You haven't bought anything.",
    nothingToBuy: "There's nothing to buy here.",
    nothingToCancel: 'You have nothing to cancel.',
    notLookedUp: "I can't look up purchases from here. You can check or cancel them in the Alexa app.",
    down: "Sorry, I can't check purchases just now. Please try again later.",
    needsSubscription: `It comes with the ${PRODUCT_NAME}: to hear about that, ask what can I buy.`,
    unlocked: `${PREMIUM_THEME_NAMES} are yours to play.`,
    pending: 'The extra themes will unlock once the purchase is approved.',
    back: 'Back to Flip Match.',
  },
};
