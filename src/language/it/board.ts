import { LATIN_SCRIPT } from '../script.ts';
import type { BoardSentences } from '../sentences/board.ts';
import { capitalized, cell, column, say } from '../speech.ts';
import {
  cardsAt,
  counted,
  countedOrNone,
  described,
  gridRange,
  groupNoun,
  list,
  theSeat,
  withSubject,
} from './grammar.ts';
import { CARD, feminine, PAIR, POINT, TURN } from './nouns.ts';
import { inWords } from './numbers.ts';

export const BOARD_SENTENCES: BoardSentences = {
  status: {
    playing: (game, theme) => `Stai giocando ${described(game, theme, game)}`,
    noneYet: (turns, groupSize) =>
      `Ancora ${countedOrNone(0, groupNoun(groupSize))}${turns > 0 ? `, dopo ${counted(turns, TURN)}` : ''}.`,
    stillOn: 'La partita è ancora in corso.',
    found: (found, groups, turns, groupSize) =>
      `Hai trovato ${counted(found, groupNoun(groupSize))} su ${groups}, in ${counted(turns, TURN)}.`,
    standings: (seats) =>
      say`Per ora ${list(seats.map(({ name, count }) => `${theSeat(name)} è a ${count || 'zero'}`))}.`,
    groupsLeft: (groups, groupSize) => `${withSubject('Resta', groups, groupNoun(groupSize))}.`,
    streak: (matches) =>
      matches === 0
        ? 'Per ora nessuna serie: parte con la prossima coppia.'
        : `La tua serie è di ${counted(matches, PAIR)}.`,
    points: (points) => `Finora ${counted(points, POINT)}.`,
    cardsUp: (cards) => say`Hai ${cardsAt(cards)}.`,
    seat: (seat) => `giocatore ${inWords(seat + 1)}`,
  },
  bearings: {
    faceDown: (cards) => capitalized(counted(cards, feminine('carta coperta', 'carte coperte'))),
    untried: (cards) => `${capitalized(counted(cards, CARD))} ancora da provare`,
    allTried: 'Ogni carta è già stata girata almeno una volta.',
    wholeBoard: (grid) => say`tutte, ${gridRange(grid)}`,
    rows: (count, which) => say`${count > 1 ? 'Righe' : 'Riga'} ${which}`,
    all: 'tutte',
    allBut: (lines) => say`tutte tranne ${list(lines)}`,
    range: (first, last) => say`da ${first} a ${last}`,
    row: (row) => say`riga ${row}`,
    column: (letter) => say`colonna ${column(letter)}`,
    emptyLine: (line) => say`Nella ${line} non ci sono carte coperte.`,
    fullLine: (line) => say`La ${line} è ancora tutta coperta.`,
    leftInLine: (line, which) => say`Da trovare nella ${line}: ${which}.`,
    extent: (grid) => say`Questa griglia ha ${gridRange(grid)}.`,
    wasMatched: (card) => say`${cell(card.cell)} era ${card.name}, ed è già stata presa.`,
    was: (card) => say`${cell(card.cell)} era ${card.name}.`,
    isFaceDown: (named) => say`${cell(named)} è coperta, quindi non posso dirtelo. Chiamala e la giro.`,
    noneUp: 'Non ci sono carte scoperte.',
    nothingFlipped: 'Non è ancora stata girata nessuna carta.',
    lastTurn: (cards) => say`Nell'ultimo turno: ${cardsAt(cards)}.`,
    yourLastTurn: (cards) => say`Tu avevi girato ${cardsAt(cards)}.`,
    myLastMiss: (cards) => say`Io ho sbagliato con ${cardsAt(cards)}.`,
    partners: (names) => say`La coppia è ${list(names)}.`,
  },
  cardNumber: inWords,
  script: LATIN_SCRIPT,
  list,
};
