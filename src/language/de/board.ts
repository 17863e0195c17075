import { LATIN_SCRIPT } from '../script.ts';
import type { BoardSentences } from '../sentences/board.ts';
import { capitalized, cell, column, say } from '../speech.ts';
import {
  CARD,
  cardsAt,
  counted,
  countedOrNo,
  described,
  gridRange,
  groupNoun,
  inWords,
  list,
  noun,
  POINT,
  seatList,
  someOf,
  TURN,
} from './grammar.ts';

export const BOARD_SENTENCES: BoardSentences = {
  status: {
    playing: (game, theme) => `Gerade läuft ${described(game, theme, game)}`,
    noneYet: (turns, groupSize) =>
      `${turns > 0 ? `Nach ${counted(turns, TURN, 'dative')} noch` : 'Noch'} ${countedOrNo(0, groupNoun(groupSize))}.`,
    stillOn: 'Das Spiel läuft noch.',
    found: (found, groups, turns, groupSize) =>
      `Nach ${counted(turns, TURN, 'dative')} hast du ${someOf(found, groups, groupNoun(groupSize))}.`,
    standings: (seats) => say`${seatList(seats)}.`,
    groupsLeft: (groups, groupSize) => `Noch ${counted(groups, groupNoun(groupSize))}.`,
    streak: (matches) =>
      matches === 0
        ? 'Gerade hast du keine Serie. Mit dem nächsten Treffer beginnt eine.'
        : `Deine Serie steht bei ${counted(matches, noun('der', 'Treffer'), 'dative')}.`,
    points: (points) => `Bisher ${counted(points, POINT)}.`,
    cardsUp: (cards) => say`Aufgedeckt ${cards.length === 1 ? 'ist' : 'sind'} ${cardsAt(cards)}.`,
    seat: (seat) => `Spieler ${inWords(seat + 1)}`,
  },
  bearings: {
    faceDown: (cards) => `Noch ${counted(cards, CARD)} verdeckt`,
    untried: (cards) => `${capitalized(counted(cards, CARD))} ${cards === 1 ? 'war' : 'waren'} noch nie offen`,
    allTried: 'Jede Karte war schon einmal offen.',
    wholeBoard: (grid) => say`alle, also die ${gridRange(grid)}`,
    rows: (count, which) => say`${count > 1 ? 'Reihen' : 'Reihe'} ${which}`,
    all: 'alle',
    allBut: (lines) => say`alle außer ${list(lines)}`,
    range: (first, last) => say`${first} bis ${last}`,
    row: (row) => say`Reihe ${row}`,
    column: (letter) => say`Spalte ${column(letter)}`,
    emptyLine: (line) => say`In ${line} liegt nichts mehr.`,
    fullLine: (line) => say`In ${line} ist noch alles verdeckt.`,
    leftInLine: (line, which) => say`Übrig in ${line}: ${which}.`,
    extent: (grid) => say`Dieses Spielfeld hat die ${gridRange(grid)}.`,
    wasMatched: (card) => say`${cell(card.cell)} war ${card.name} und ist schon weg.`,
    was: (card) => say`${cell(card.cell)} war ${card.name}.`,
    isFaceDown: (named) => say`${cell(named)} liegt verdeckt. Wenn du die Karte nennst, drehe ich sie um.`,
    noneUp: 'Gerade liegt keine Karte offen.',
    nothingFlipped: 'Bisher wurde keine Karte aufgedeckt.',
    lastTurn: (cards) => say`Der letzte Zug: ${cardsAt(cards)}.`,
    yourLastTurn: (cards) => say`Dein letzter Zug: ${cardsAt(cards)}.`,
    myLastMiss: (cards) => say`Ich lag daneben: ${cardsAt(cards)}.`,
    partners: (names) => say`Das Paar ist ${list(names)}.`,
  },
  cardNumber: inWords,
  script: LATIN_SCRIPT,
  list,
};
