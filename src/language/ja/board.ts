import type { BoardSentences } from '../sentences/board.ts';
import { cell, column, joined, say } from '../speech.ts';
import { cardsAt, described, gridRange, groups, list, san } from './grammar.ts';
import { JAPANESE_SCRIPT } from './writing.ts';

export const BOARD_SENTENCES: BoardSentences = {
  status: {
    playing: (game, theme) => `今は、${described(game, theme, game)}`,
    noneYet: (turns) => `${turns > 0 ? `${turns}手で、` : ''}まだひとつもそろっていません。`,
    stillOn: 'ゲームはまだ続いています。',
    found: (found, all, turns, groupSize) =>
      `${turns}手で、${groups(all, groupSize)}中${groups(found, groupSize)}そろいました。`,
    standings: (seats) =>
      `今のところ、${seats.map(({ name, count }) => `${san(name)}が${groups(count)}`).join('、')}です。`,
    groupsLeft: (left, groupSize) => `残りは${groups(left, groupSize)}です。`,
    streak: (matches) =>
      matches === 0 ? '連続記録は、次にそろえたところから始まります。' : `今、${matches}連続です。`,
    points: (points) => `ここまで${points}点です。`,
    cardsUp: (cards) => say`${cardsAt(cards)}が表になっています。`,
    seat: (seat) => `プレイヤー${seat + 1}`,
  },
  bearings: {
    faceDown: (cards) => `裏向きのカードは${cards}枚`,
    untried: (cards) => `まだめくっていないカードは${cards}枚`,
    allTried: 'どのカードも、一度はめくりました。',
    wholeBoard: (grid) => say`全部です。${gridRange(grid)}`,
    rows: (_count, which) => say`${which}行目`,
    all: '全部',
    allBut: (lines) => say`${list(lines)}以外`,
    range: (first, last) => say`${first}から${last}`,
    row: (row) => say`${row}行目`,
    column: (letter) => say`${column(letter)}列`,
    emptyLine: (line) => say`${line}には、もう残っていません。`,
    fullLine: (line) => say`${line}は、全部残っています。`,
    leftInLine: (line, which) => say`${line}の残りは、${which}です。`,
    extent: (grid) => say`${gridRange(grid)}まであります。`,
    wasMatched: (card) => say`${cell(card.cell)}は${card.name}で、もうそろっています。`,
    was: (card) => say`${cell(card.cell)}は${card.name}でした。`,
    isFaceDown: (named) => say`${cell(named)}は裏向きなので、ないしょです。場所を言えば、めくりますよ。`,
    noneUp: '表になっているカードはありません。',
    nothingFlipped: 'まだ1枚もめくっていません。',
    lastTurn: (cards) => say`さっきは、${cardsAt(cards)}でした。`,
    yourLastTurn: (cards) => say`あなたは、${cardsAt(cards)}でした。`,
    myLastMiss: (cards) => say`私がはずしたのは、${cardsAt(cards)}です。`,
    partners: (names) => say`${joined(names, 'と')}がペアです。`,
  },
  cardNumber: (number) => `${number}番`,
  script: JAPANESE_SCRIPT,
  list,
};
