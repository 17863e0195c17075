import { masculine } from '../nouns.ts';
import { LATIN_SCRIPT } from '../script.ts';
import type { BoardSentences } from '../sentences/board.ts';
import { cell, column, say } from '../speech.ts';
import { cardsAt, counted, described, gridRange, groupNoun, list, someOfThe, withSubject } from './grammar.ts';
import { CARD, POINT, TURN } from './nouns.ts';
import { inWords } from './numbers.ts';
import type { Region } from './regions.ts';

export function boardSentences(region: Region): BoardSentences {
  const { past, flip } = region;
  return {
    status: {
      playing: (game, theme) => `Estás jugando ${described(game, theme, game, region)}`,
      noneYet: (turns, groupSize) =>
        `${turns > 0 ? `${withSubject('Va', turns, TURN)}, y todavía` : 'Todavía'} no hay ${groupNoun(groupSize, region).many}.`,
      stillOn: 'La partida sigue.',
      found: (found, groups, turns, groupSize) =>
        `Llevas ${someOfThe(found, groups, groupNoun(groupSize, region))}, en ${counted(turns, TURN)}.`,
      standings: (seats) => say`Por ahora, ${list(seats.map(({ name, count }) => `${name} lleva ${count}`))}.`,
      groupsLeft: (groups, groupSize) => `${withSubject('Queda', groups, groupNoun(groupSize, region))}.`,
      streak: (matches) =>
        matches === 0
          ? 'Ahora mismo no llevas racha. Empieza con tu próximo acierto.'
          : `Llevas una racha de ${counted(matches, masculine('acierto'))}.`,
      points: (points) => `Tienes ${counted(points, POINT)}.`,
      cardsUp: (cards) => say`Tienes ${cardsAt(cards)}.`,
      seat: (seat) => `jugador ${inWords(seat + 1)}`,
    },
    bearings: {
      faceDown: (cards) => `${withSubject('Queda', cards, CARD)} boca abajo`,
      untried: (cards) => `${withSubject('Queda', cards, CARD)} por ver`,
      allTried: 'Ya han salido todas las cartas al menos una vez.',
      wholeBoard: (grid) => say`todas, con columnas ${gridRange(grid)}`,
      rows: (count, which) => say`${count > 1 ? 'Filas' : 'Fila'} ${which}`,
      all: 'todas',
      allBut: (lines) => say`todas menos ${list(lines.map((line) => say`la ${line}`))}`,
      range: (first, last) => say`de la ${first} a la ${last}`,
      row: (row) => say`la fila ${row}`,
      column: (letter) => say`la columna ${column(letter)}`,
      emptyLine: (line) => say`En ${line} no queda nada.`,
      fullLine: (line) => say`Toda ${line} sigue boca abajo.`,
      leftInLine: (line, which) => say`Lo que queda en ${line}: ${which}.`,
      extent: (grid) => say`Este tablero tiene columnas ${gridRange(grid)}.`,
      wasMatched: (card) => say`La ${cell(card.cell)} ya está emparejada: era ${card.name}.`,
      was: (card) => say`La ${cell(card.cell)} era ${card.name}.`,
      isFaceDown: (named) => say`La ${cell(named)} está boca abajo. Para saber qué es, hay que ${flip}arla.`,
      noneUp: 'No hay ninguna carta boca arriba.',
      nothingFlipped: 'Todavía no ha salido ninguna carta.',
      lastTurn: (cards) => say`En el último turno ${past('han salido', 'salieron')} ${cardsAt(cards)}.`,
      yourLastTurn: (cards) => say`Tú ${past('has sacado', 'sacaste')} ${cardsAt(cards)}.`,
      myLastMiss: (cards) => say`Yo ${past('he fallado', 'fallé')} con ${cardsAt(cards)}.`,
      partners: (names) => say`Son inseparables: ${list(names)}.`,
    },
    cardNumber: inWords,
    script: LATIN_SCRIPT,
    list,
  };
}
