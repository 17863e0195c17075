import { masculine } from '../nouns.ts';
import { LATIN_SCRIPT } from '../script.ts';
import type { BoardSentences } from '../sentences/board.ts';
import { capitalized, cell, column, say } from '../speech.ts';
import {
  cardsAt,
  columnRange,
  counted,
  described,
  gridRange,
  groupNoun,
  groupsFound,
  list,
  withSubject,
} from './grammar.ts';
import { CARD, PAIR, POINT, TURN } from './nouns.ts';
import { inWords } from './numbers.ts';

export const BOARD_SENTENCES: BoardSentences = {
  status: {
    playing: (game, theme) => `Você está jogando ${described(game, theme, game)}`,
    noneYet: (turns, groupSize) =>
      `Nenhum ${groupNoun(groupSize).one} ainda${turns > 0 ? `, depois de ${counted(turns, TURN)}` : ''}.`,
    stillOn: 'A partida ainda não acabou.',
    found: (found, groups, turns, groupSize) =>
      `Você achou ${groupsFound(found, groups, groupSize)}, em ${counted(turns, TURN)}.`,
    standings: (seats) =>
      say`Até agora, ${list(seats.map(({ name, count }) => `${name} ${count > 0 ? `tem ${counted(count, PAIR)}` : 'não tem nenhum par'}`))}.`,
    groupsLeft: (groups, groupSize) => `${withSubject('Falta', groups, groupNoun(groupSize))}.`,
    streak: (matches) =>
      matches === 0
        ? 'Nenhuma sequência agora. O próximo acerto começa uma.'
        : `Sua sequência é de ${counted(matches, masculine('acerto'))}.`,
    points: (points) => `${capitalized(counted(points, POINT))} até agora.`,
    cardsUp: (cards) => say`Você virou ${cardsAt(cards)}.`,
    seat: (seat) => `participante ${inWords(seat + 1)}`,
  },
  bearings: {
    faceDown: (cards) => capitalized(`${counted(cards, CARD)} na mesa`),
    untried: (cards) => capitalized(`${counted(cards, CARD)} ainda sem virar`),
    allTried: 'Todas as cartas já foram viradas pelo menos uma vez.',
    wholeBoard: (grid) => say`todas, ${gridRange(grid)}`,
    rows: (count, which) => say`${count > 1 ? 'Linhas' : 'Linha'} ${which}`,
    all: 'todas',
    allBut: (lines) => say`todas menos ${list(lines)}`,
    range: (first, last) => say`${first} até ${last}`,
    row: (row) => say`linha ${row}`,
    column: (letter) => say`coluna ${column(letter)}`,
    emptyLine: (line) => say`Não sobrou nada na ${line}.`,
    fullLine: (line) => say`A ${line} ainda está inteira.`,
    leftInLine: (line, which) => say`O que sobrou na ${line}: ${which}.`,
    extent: (grid) => say`Neste tabuleiro, as colunas vão ${columnRange(grid)}, e as linhas, de 1 a ${grid.rows}.`,
    wasMatched: (card) => say`A carta ${cell(card.cell)} era ${card.name}, e já saiu do jogo.`,
    was: (card) => say`A carta ${cell(card.cell)} era ${card.name}.`,
    isFaceDown: (named) => say`A carta ${cell(named)} está escondida, então não posso contar. É só pedir que eu viro.`,
    noneUp: 'Não tem nenhuma carta aberta.',
    nothingFlipped: 'Nenhuma carta foi virada ainda.',
    lastTurn: (cards) => say`Na última jogada, tinha ${cardsAt(cards)}.`,
    yourLastTurn: (cards) => say`Você tirou ${cardsAt(cards)}.`,
    myLastMiss: (cards) => say`Eu errei com ${cardsAt(cards)}.`,
    partners: (names) => say`O par é ${list(names)}.`,
  },
  cardNumber: inWords,
  script: LATIN_SCRIPT,
  list,
};
