import { LATIN_SCRIPT } from '../script.ts';
import type { BoardSentences } from '../sentences/board.ts';
import { cell, column, say } from '../speech.ts';
import { cardsAt, counted, described, gridRange, groupName, inWords, list } from './grammar.ts';

export const BOARD_SENTENCES: BoardSentences = {
  status: {
    playing: (game, theme) => `You're playing ${described(game, theme, game)}`,
    noneYet: (turns, groupSize) =>
      `No ${groupName(groupSize)}s yet${turns > 0 ? `, after ${counted(turns, 'turn')}` : ''}.`,
    stillOn: 'The game is still on.',
    found: (found, groups, turns, groupSize) =>
      `You've found ${found} of ${groups} ${groupName(groupSize)}s, in ${counted(turns, 'turn')}.`,
    standings: (seats) => say`So far, ${list(seats.map(({ name, count }) => `${name} has ${count || 'none'}`))}.`,
    groupsLeft: (groups, groupSize) => `${counted(groups, groupName(groupSize))} left.`,
    streak: (matches) =>
      matches === 0
        ? 'No streak just now. Your next match starts one.'
        : `Your streak is ${counted(matches, 'match', 'matches')}.`,
    points: (points) => `${counted(points, 'point')} so far.`,
    cardsUp: (cards) => say`You have ${cardsAt(cards)}.`,
    seat: (seat) => `player ${inWords(seat + 1)}`,
  },
  bearings: {
    faceDown: (cards) => `${counted(cards, 'card')} face down`,
    untried: (cards) => `${counted(cards, 'card')} not tried yet`,
    allTried: 'Every card has been turned up at least once.',
    wholeBoard: (grid) => say`all of them, columns ${gridRange(grid)}`,
    rows: (count, which) => say`${count > 1 ? 'Rows' : 'Row'} ${which}`,
    all: 'all',
    allBut: (lines) => say`all but ${list(lines)}`,
    range: (first, last) => say`${first} to ${last}`,
    row: (row) => say`row ${row}`,
    column: (letter) => say`column ${column(letter)}`,
    emptyLine: (line) => say`Nothing is face down in ${line}.`,
    fullLine: (line) => say`All of ${line} is face down.`,
    leftInLine: (line, which) => say`Left in ${line}: ${which}.`,
    extent: (grid) => say`This board has columns ${gridRange(grid)}.`,
    wasMatched: (card) => say`${cell(card.cell)} was ${card.name}, and it's matched.`,
    was: (card) => say`${cell(card.cell)} was ${card.name}.`,
    isFaceDown: (named) => say`${cell(named)} is face down, so I can't say. Name it to flip it.`,
    noneUp: 'No card is face up.',
    nothingFlipped: 'Nothing has been flipped yet.',
    lastTurn: (cards) => say`The last turn was ${cardsAt(cards)}.`,
    yourLastTurn: (cards) => say`You had ${cardsAt(cards)}.`,
    myLastMiss: (cards) => say`I missed with ${cardsAt(cards)}.`,
    partners: (names) => say`The pair is ${list(names)}.`,
  },
  cardNumber: inWords,
  script: LATIN_SCRIPT,
  list,
};
