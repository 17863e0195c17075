import { feminine } from '../nouns.ts';
import { LATIN_SCRIPT } from '../script.ts';
import type { BoardSentences } from '../sentences/board.ts';
import { capitalized, cell, column, opening, say } from '../speech.ts';
import { cardsAt, counted, countedOrNone, described, gridRange, groupNoun, list, outOf } from './grammar.ts';
import { CARD, PAIR, POINT, TURN } from './nouns.ts';
import { inWords } from './numbers.ts';
import type { Region } from './regions.ts';

export const boardSentences = (region: Region): BoardSentences => ({
  status: {
    playing: (game, theme) => `Tu fais ${described(game, theme, game)}`,
    noneYet: (turns, groupSize) =>
      `Pas encore de ${groupNoun(groupSize).one}${turns > 0 ? `, après ${counted(turns, TURN)}` : ''}.`,
    stillOn: "La partie n'est pas finie.",
    found: (found, groups, turns, groupSize) =>
      `Tu as trouvé ${outOf(found, groups, groupSize)}, en ${counted(turns, TURN)}.`,
    standings: (seats) =>
      say`Pour l'instant, ${list(seats.map(({ name, count }) => `${countedOrNone(count, PAIR)} pour ${name}`))}.`,
    groupsLeft: (groups, groupSize) => `Il reste ${counted(groups, groupNoun(groupSize))}.`,
    streak: (matches) =>
      matches === 0
        ? 'Pas de série en cours. Ta prochaine réussite en lancera une.'
        : `Ta série en est à ${counted(matches, feminine('réussite'))}.`,
    points: (points) => `${capitalized(counted(points, POINT))} pour l'instant.`,
    cardsUp: (cards) => say`Tu as ${cardsAt(cards)}.`,
    seat: (seat) => `joueur ${inWords(seat + 1)}`,
  },
  bearings: {
    faceDown: (cards) => `${cards === 1 ? 'Une carte' : counted(cards, CARD)} face cachée`,
    untried: (cards) => capitalized(counted(cards, feminine('carte jamais retournée', 'cartes jamais retournées'))),
    allTried: 'Toutes les cartes ont été retournées au moins une fois.',
    wholeBoard: (grid) => say`toutes. ${opening(gridRange(grid, region))}`,
    rows: (count, which) => say`${capitalized(region.row)}${count > 1 ? 's' : ''} ${which}`,
    all: 'toutes',
    allBut: (lines) => say`toutes sauf ${list(lines)}`,
    range: (first, last) => say`${first} à ${last}`,
    row: (row) => say`${region.row} ${row}`,
    column: (letter) => say`colonne ${column(letter)}`,
    emptyLine: (line) => say`Il ne reste rien dans la ${line}.`,
    fullLine: (line) => say`Toute la ${line} est face cachée.`,
    leftInLine: (line, which) => say`Dans la ${line}, il reste ${which}.`,
    extent: (grid) => say`${opening(gridRange(grid, region))}.`,
    wasMatched: (card) => say`En ${cell(card.cell)}, c'était ${card.name}, et c'est déjà trouvé.`,
    was: (card) => say`En ${cell(card.cell)}, c'était ${card.name}.`,
    isFaceDown: (named) => say`${cell(named)} est face cachée, je ne peux pas te le dire. Nomme-la pour la retourner.`,
    noneUp: "Aucune carte n'est retournée.",
    nothingFlipped: "Aucune carte n'a encore été retournée.",
    lastTurn: (cards) => say`Au dernier coup : ${cardsAt(cards)}.`,
    yourLastTurn: (cards) => say`Tu avais ${cardsAt(cards)}.`,
    myLastMiss: (cards) => say`J'ai raté avec ${cardsAt(cards)}.`,
    partners: (names) => say`La paire, c'est ${list(names)}.`,
  },
  cardNumber: inWords,
  script: { ...LATIN_SCRIPT, marks: { ...LATIN_SCRIPT.marks, colon: ' : ' } },
  list,
});
