import { LATIN_SCRIPT } from '../script.ts';
import type { BoardSentences } from '../sentences/board.ts';
import { cell, column, say } from '../speech.ts';
import {
  agreeing,
  cardsAt,
  counted,
  described,
  gridRange,
  groupOf,
  inWords,
  is,
  list,
  oblique,
  outOf,
  TURN,
} from './grammar.ts';

export const BOARD_SENTENCES: BoardSentences = {
  status: {
    playing: (game, theme) => `अभी चल रहा है ${described(game, theme, game)}`,
    noneYet: (turns, groupSize) =>
      `${turns > 0 ? `${oblique(turns, TURN)} में ` : ''}अभी कोई ${groupOf(groupSize).one} नहीं बनी।`,
    stillOn: 'गेम अभी चल रहा है।',
    found: (found, groups, turns, groupSize) =>
      `आपने ${oblique(turns, TURN)} में ${outOf(found, groups, groupSize)} ढूँढ ली ${is(found)}।`,
    standings: (seats) =>
      say`अब तक की जोड़ियाँ: ${list(seats.map(({ name, count }) => `${name} की ${count || 'एक भी नहीं'}`))}।`,
    groupsLeft: (groups, groupSize) => `${counted(groups, groupOf(groupSize))} बाक़ी ${is(groups)}।`,
    streak: (matches) => (matches === 0 ? 'अभी कोई स्ट्रीक नहीं है। अगली जोड़ी से शुरू होगी।' : `आपकी स्ट्रीक ${matches} की है।`),
    points: (points) => `अब तक ${points} पॉइंट।`,
    cardsUp: (cards) => say`अभी ${cardsAt(cards)} है।`,
    seat: (seat) => `खिलाड़ी ${inWords(seat + 1)}`,
  },
  bearings: {
    faceDown: (cards) => `${cards} कार्ड बंद ${is(cards)}`,
    untried: (cards) => `${cards} कार्ड अभी नहीं ${agreeing(cards, 'खुला', 'खुले')}`,
    allTried: 'हर कार्ड कम से कम एक बार खुल चुका है।',
    wholeBoard: (grid) => say`सारे के सारे। ${gridRange(grid)}`,
    rows: (_, which) => say`लाइन ${which}`,
    all: 'सभी',
    allBut: (lines) => say`${list(lines)} को छोड़कर सभी`,
    range: (first, last) => say`${first} से ${last}`,
    row: (row) => say`लाइन ${row}`,
    column: (letter) => say`कॉलम ${column(letter)}`,
    emptyLine: (line) => say`${line} में कोई कार्ड बंद नहीं है।`,
    fullLine: (line) => say`${line} के सारे कार्ड बंद हैं।`,
    leftInLine: (line, which) => say`${line} में बाक़ी: ${which}।`,
    extent: (grid) => say`इस बोर्ड में ${gridRange(grid)}।`,
    wasMatched: (card) => say`${cardsAt([card])} है, और उसकी जोड़ी बन चुकी है।`,
    was: (card) => say`${cardsAt([card])} है।`,
    isFaceDown: (named) => say`कार्ड ${cell(named)} बंद है, इसलिए बता नहीं सकती। पलटना हो तो उसकी जगह बताइए।`,
    noneUp: 'कोई कार्ड खुला नहीं है।',
    nothingFlipped: 'अभी तक कोई कार्ड नहीं पलटा गया।',
    lastTurn: (cards) => say`पिछली चाल थी: ${cardsAt(cards)}।`,
    yourLastTurn: (cards) => say`आपकी चाल थी: ${cardsAt(cards)}।`,
    myLastMiss: (cards) => say`मेरी यह चाल ख़ाली गई: ${cardsAt(cards)}।`,
    partners: (names) => say`जोड़ी है: ${list(names)}।`,
  },
  cardNumber: inWords,
  script: { ...LATIN_SCRIPT, marks: { ...LATIN_SCRIPT.marks, stop: '।' }, sentenceEnd: /[।!?]\s*$/ },
  list,
};
