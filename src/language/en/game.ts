import { PARTY_SIZE } from '../../engine/game/modes.ts';
import { MOST_CARDS_READ } from '../../engine/game/reading.ts';
import { MEND_CREDITS } from '../../engine/player/daily-run.ts';
import { LONGEST_NAME } from '../../engine/player/given-name.ts';
import type { GameSentences } from '../sentences/game.ts';
import { capitalized, cell, joined, say } from '../speech.ts';
import {
  cellList,
  counted,
  countedOrNo,
  described,
  duration,
  gridRange,
  groupName,
  inWords,
  list,
  starsInWords,
} from './grammar.ts';

const toNothing = (most: number, least: number): string => `${most} to ${least || 'nothing'}`;

export const GAME_SENTENCES: GameSentences = {
  starts: {
    notes: {
      replacedUntouched: 'This replaces your last game.',
      oddSize: "I don't have that size.",
      unknownTheme: "I don't know that theme.",
      themeLapsed: "The theme you chose isn't available now.",
    },
    dealt: (game, theme, grid) => capitalized(described(game, theme, grid)),
    timeLimit: (seconds) => `You have ${duration(seconds)} on the clock.`,
    howToNameCards: (grid) =>
      say`Columns are ${gridRange(grid)}. Name a card, like ${cell('B2')}, and I'll say what it is.`,
    howToNumberCards: (cards) =>
      `The cards lie face down, numbered 1 to ${cards}. Say a number, and I'll tell you what's there.`,
    rules: {
      CLASSIC: 'Flip two that are alike to make a pair.',
      MELEE: 'A match earns another turn, and I never forget a card.',
      PARTY: 'A match earns another turn, and most pairs wins.',
      TRIPLES: 'Flip three cards a turn; all three must be alike.',
      DAILY: 'Everyone meets the same cards in the same order, and has one attempt with no hints.',
      PRACTICE: "Find two that are alike. There's no clock, and you can always ask for a hint.",
      JOURNEY: 'Find every pair. The better you remember, the more stars you earn.',
    },
    themeRules: {
      sounds: 'Each card plays a sound: find the two that are the same. For its name, ask what was that.',
      partners: 'Here a pair is two things that belong together, like salt and pepper.',
    },
    gentleTip: 'For a slower pace and small boards, you can say turn on gentle mode.',
    chargeRule: (full) =>
      `A match earns another turn. Every ${inWords(full)} misses of yours make me forget the cards.`,
  },
  flips: {
    match: 'Match!',
    matchedCards: (names) => `${capitalized(names.join(' and '))}.`,
    cheers: (groupSize) => ['A match!', `A ${groupName(groupSize)}!`, 'Matched!', 'Found it!'],
    streak: (length) => `${length} in a row!`,
    toGo: (groups, groupSize) => `${counted(groups, groupName(groupSize))} to go.`,
    pairsHeld: (pairs) => `That's ${counted(pairs, 'pair')}.`,
    heardBefore: "You've heard that one before.",
    briefMiss: 'Miss.',
    firstMiss: 'No match, so they turn face down again.',
    misses: (groupSize) => ['No match.', 'No match.', `No ${groupName(groupSize)}.`, 'No luck.'],
    leftAlone: (cells) => say`I left ${cellList(cells)} alone.`,
    takenBack: (wrong) => say`Sorry. I've turned ${cell(wrong)} back.`,
  },
  hints: {
    given: (names, cells) => say`You'll find ${list(names)} at ${cellList(cells)}.`,
    left: (hints) => `${capitalized(countedOrNo(hints, 'hint'))} left.`,
    unlimited: 'You can have as many hints as you like.',
    wasLast: 'That was your last hint.',
    noneToRepeat: "There's no hint to repeat.",
    matched: (names, cells) => say`That one's already matched: ${list(names)}, at ${cellList(cells)}.`,
    unmatched: (name) => say`No match yet for ${name}.`,
    notDealt: "That card isn't on this board.",
  },
  clock: {
    warning: (secondsLeft) => `${duration(secondsLeft)} left!`,
    lastChance: 'Last chance!',
    mayStop: 'You can say, stop the clock.',
    noLimit: "There's no time limit in this game.",
    stopped: 'Clock stopped. This is now a relaxed game, so it stays off the leaderboard.',
    left: (seconds) => `The clock has ${duration(seconds)} left.`,
    taken: (seconds) => `You've taken ${duration(seconds)}.`,
  },
  opponent: {
    myTurn: ['My turn.', 'My turn.', 'My go.'],
    boasts: ['Mine!', 'My pair!', 'Got it!'],
    run: (pairs, taken) => say`I take ${counted(pairs, 'pair')} in a row: ${taken}.`,
    took: (taken) => say`I took ${taken}.`,
    noTurnYet: "I haven't had a turn yet.",
    thenMissed: 'Then I miss:',
    shrugs: {
      ALEXA: ['No match.', 'Missed!', 'Oh, not those.'],
      GRANDMASTER: ['No match. Noted.', 'No match.', 'No match, for now.'],
    },
    score: {
      ahead: (most, least) => `You lead, ${toNothing(most, least)}.`,
      behind: (most, least) => `I lead, ${toNothing(most, least)}.`,
      level: (each) => `It's ${each} all.`,
    },
    wiped: "You've wiped my memory!",
    charge: (misses) => `${counted(misses, 'more miss', 'more misses')} of yours will wipe my memory.`,
    knows: (cards) => `I know ${countedOrNo(cards, 'card')}.`,
  },
  endings: {
    won: (score) => [
      `You win: ${counted(score, 'point')}!`,
      `That's the board! You win ${counted(score, 'point')}.`,
      `All matched, for ${counted(score, 'point')}. You win!`,
    ],
    clockRanOn: 'The clock ran on while you were away, and that took your points. Next time, say pause before you go.',
    cleared: (groupSize) => [
      `That's every ${groupName(groupSize)}. Well done!`,
      'You found them all!',
      'All matched. Nicely done!',
    ],
    levelCleared: (level, stars) => `Level ${level} complete, with ${starsInWords(stars)}!`,
    forThreeStars: 'For three: no slips, no hints.',
    forTwoStars: (faults) => `Two allow ${inWords(faults)} ${faults === 1 ? 'slip or hint' : 'slips or hints'}.`,
    forMoreStars: 'Fewer turns and hints earn more.',
    journeyCleared: "That's the whole journey. What a memory!",
    effort: (turns, slips) => `${counted(turns, 'turn')}${slips === null ? '' : `, ${countedOrNo(slips, 'slip')}`}.`,
    firstSlips: (slips) =>
      `${capitalized(countedOrNo(slips, 'slip'))}, or avoidable ${slips === 1 ? 'miss' : 'misses'}.`,
    abandoned: {
      replaced: "I've ended your last game.",
      gaveUp: 'Okay, game over.',
      timeUp: "Time's up, so that game is over.",
    },
    forfeited: "You've forfeited that challenge.",
    found: (found, groups, groupSize) => `You found ${found} of ${groups} ${groupName(groupSize)}s.`,
    melee: {
      ahead: (most, least) => `You win, ${toNothing(most, least)}! Well played.`,
      behind: (most, least) => `I win, ${toNothing(most, least)}. Good game!`,
      level: (each) => `It's a draw, ${counted(each, 'pair')} each. We're well matched.`,
    },
    winner: (name, pairs) => `${capitalized(name)} wins, with ${counted(pairs, 'pair')}!`,
    tie: (names, pairs) => say`It's a tie between ${list(names)}, with ${counted(pairs, 'pair')} each!`,
    otherSeats: (seats) =>
      say`${list(seats.map(({ name, count }, at) => `${at === 0 ? capitalized(name) : name} found ${count || 'none'}`))}.`,
    tally: (seats) =>
      say`Games won: ${joined(
        seats.map(({ name, count }) => `${name}, ${count || 'none'}`),
        '; ',
      )}.`,
    fewestTurns: 'Your best yet on this board!',
    personalBest: 'New personal best!',
    unlocked: (achievement) => `New achievement: ${achievement}.`,
    unlockedSeveral: (first, others) => `Achievements: ${first}, and ${others} more.`,
  },
  refusals: {
    noGame: "There's no game in progress.",
    offBoard: (named, grid) => say`${cell(named)} is off the board: columns are ${gridRange(grid)}.`,
    alreadyMatched: (named) => say`${cell(named)} is already matched.`,
    stillInPlay: (cells) => say`Still in play: ${cellList(cells)}.`,
    alreadyFaceUp: (named) => say`${cell(named)} is already face up, so pick another.`,
    sameCell: "That's the same card twice, so I flipped nothing.",
    tooManyCells: (most) => `Name at most ${inWords(most)} cards at a time.`,
    nothingToCorrect: "It's too late to take a card back.",
    noCorrectionsLeft: "You've used this game's corrections, so that card stands.",
    noHintsLeft: 'You have no hints left.',
    noHintsInMode: 'There are no hints in this kind of game.',
    noClock: 'This game has no clock.',
    clockRequired: 'The daily challenge keeps its clock, but it has no time limit.',
    partySize: `A party is for ${inWords(PARTY_SIZE.least)} to ${inWords(PARTY_SIZE.most)} players.`,
    cannotRead: `I can read out up to ${MOST_CARDS_READ} cards, before the first flip of a practice game or a party.`,
    nothingHeard: "You haven't heard any of the cards that are left.",
    noParty: "That's for a game with several people. To start one, say, for example, play with Emma and Sam.",
    noSuchSeat: "I don't have that player.",
    alreadySeated: 'That player is in already.',
    twoMustStay: 'Two players have to stay. To end the game, say give up.',
    tooLateToStart: "We've begun, so choose who starts in the next game.",
    notForParties: 'That kind of game is for one person.',
    dailyIsFixed: "The daily challenge is the same for everyone, so its board, theme and clock can't change.",
    dailyPlayed: "You've had today's challenge, and there's a new one tomorrow.",
    themeNeedsPairs: 'That theme is for pairs, not triples.',
    levelIsFixed:
      "A level's board and theme can't change. For a board of your choice, say, for example, play with six pairs.",
    easiestAlready: "That's as easy as this kind of game gets, and it has no smaller board.",
    hardestAlready: "That's already the biggest board.",
    nameTooLong: `A name can have up to ${LONGEST_NAME} letters.`,
    nothingToMend: "There's no run to mend.",
    tooFewCredits: `Mending a run takes ${MEND_CREDITS} bonus hints, and you have fewer.`,
    noSuchBoard: "I don't have that board.",
    noSuchBoardInMode: "This kind of game doesn't come in that size.",
    levelLocked: (level, open) => `Level ${level} isn't open yet. You've reached level ${open}.`,
    noSuchLevel: (levels, open) => `The journey has levels 1 to ${levels}, and you've reached level ${open}.`,
    unknownTheme: (playable) => say`I don't know that theme; you can have ${list(playable, 'or')}.`,
    themeLocked: (theme, playable, isForNow) =>
      say`The ${theme} theme isn't available${isForNow ? ' just now' : ''}; you can have ${list(playable, 'or')}.`,
  },
};
