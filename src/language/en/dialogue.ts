import type { Cell, Grid } from '../../engine/game/cell.ts';
import { columnsOf } from '../../engine/game/cell.ts';
import type { DialogueSentences } from '../sentences/dialogue.ts';
import type { Speech } from '../speech.ts';
import { asking, capitalized, cell, column, SILENCE, say } from '../speech.ts';
import {
  cellList,
  countedOrNo,
  gameTitle,
  gridName,
  gridRange,
  groupName,
  groupsOn,
  list,
  YES_OR_NO,
} from './grammar.ts';
import { PRODUCT_NAME } from './help.ts';
import { LEXICON } from './lexicon.ts';

const { spelling } = LEXICON;

const nthCard = (place: number): string => `${['first', 'second', 'third'][place]} card`;
const after = (cells: readonly Cell[]): Speech => (cells.length > 0 ? say`${cellList(cells)}, then ` : SILENCE);
const spellingWords = (grid: Grid): Speech =>
  say`Try a word for the letter: ${list(
    columnsOf(grid).map((letter) => spelling[letter]),
    'or',
  )}.`;

const OTHER_GAMES = 'You can also ask what can I play.';

export const DIALOGUE_SENTENCES: DialogueSentences = {
  greetings: {
    welcome: 'Welcome to Flip Match, the memory game you play by ear.',
    welcomeBack: [
      'Welcome back.',
      'Hello, and welcome back.',
      'Good to hear you! Welcome back.',
      'There you are! Welcome back.',
      'A warm welcome back.',
    ],
    welcomeBackTo: (name) => [
      `Welcome back, ${name}.`,
      `Hello and welcome back, ${name}.`,
      `Good to hear you! Welcome back, ${name}.`,
      `There you are! Welcome back, ${name}.`,
      `A warm welcome back, ${name}.`,
    ],
    hello: 'Hello!',
    thanked: ["You're welcome.", 'My pleasure.', 'Any time.'],
    cheered: ['Nice!', "That's the spirit!"],
    consoled: ['Never mind.', 'It happens.'],
    takeYourTime: (isInGame) => (isInGame ? 'Sure. If I go quiet, your game is saved.' : 'Sure.'),
    goodbyes: [
      'Thanks for playing. Goodbye!',
      'Goodbye for now!',
      'Until next time. Goodbye!',
      'Come back soon. Goodbye!',
    ],
    gameSaved: (isClockPaused) =>
      `Your game is saved${isClockPaused ? ', and the clock is paused' : ''}. Open Flip Match to carry on.`,
    unchanged: "Okay, I haven't changed anything.",
    okay: 'Okay.',
    nothingMore: "There's nothing more to tell.",
  },
  prompts: {
    whatNext: asking('What next?', 'You can say start a game, what can I play, or help.'),
    card: (place) => `${capitalized(nthCard(place))}?`,
    secondCard: ['And?', 'Second card?', 'And?', 'With?'],
    nextTurn: ['Next?', 'Next card?', 'Next?', 'Where next?'],
    expert: { sameTurn: 'And?', newTurn: 'Next?' },
    whichCard: 'Which card?',
    seatsCard: (seat, place) => `${capitalized(seat)}, ${nthCard(place)}?`,
    seatsTurn: (seat) => `Your turn, ${seat}?`,
    seatGoesOn: (seat) => `Go again, ${seat}?`,
    yourTurn: "It's your turn.",
    yourMove: 'Your move?',
    yourNextCard: 'Your next card?',
    reminder: (example) => say`Say a letter and a number, like ${cell(example)}, or ask what's left.`,
    numberReminder: (cards) => `Say a number from 1 to ${cards}, or ask what's left.`,
  },
  offers: {
    first: (game) => asking(`Shall we start with ${gameTitle(game)}?`, OTHER_GAMES, 'Start a game?'),
    invitation: (game) => asking(`Shall we play ${gameTitle(game)}?`, OTHER_GAMES, 'Shall we play?'),
    deal: () => asking('Shall I deal a game?', 'You can also say easy, medium or hard.'),
    again: () => asking('Play again?', 'You can ask how did I do, or say my stats, or leaderboard.'),
    guess: (game, theme, grid) =>
      asking(
        `Shall I start ${gameTitle(game)}${theme ? `, with ${theme}` : ''}${grid ? `, on ${gridName(grid)}` : ''}?`,
        YES_OR_NO,
      ),
    usual: (game) => asking(`How about ${gameTitle(game)}?`, OTHER_GAMES, 'Shall we play?'),
    harder: (game) => asking(`Ready for ${gameTitle(game)}?`, 'Or say play again, for the same board.'),
    smaller: (game) =>
      asking(`Shall we try a smaller board, with ${groupsOn(game)}?`, YES_OR_NO, 'Try the smaller board?'),
    bigger: (game) =>
      asking(
        `Shall we try a bigger board, with ${groupsOn(game)}?`,
        'Or say play again, for the same board.',
        'Try the bigger board?',
      ),
    nextLevel: (game) => asking(`On to level ${game.level}?`, 'You can also ask how is my journey going.'),
    journey: () =>
      asking(
        "There's also the journey: twenty levels that start small, with stars to win. Shall we try it?",
        YES_OR_NO,
        'Try the journey?',
      ),
    heardFirst: (game) => asking(`Shall we play ${gameTitle(game)}, and hear the cards first?`, YES_OR_NO),
    nearest: (game) =>
      asking(
        `The nearest is ${gridName(game)}, with ${groupsOn(game)}. Shall I deal that?`,
        YES_OR_NO,
        `Shall I deal ${gridName(game)}?`,
      ),
  },
  questions: {
    stakes: {
      begun: "That would end the game you've begun.",
      daily: 'That would forfeit your one attempt at the daily challenge.',
      earlierDaily: "That would forfeit your one attempt at an earlier day's challenge.",
      solo: (found, groups, groupSize) =>
        `That would end your game, with ${found} of ${groups} ${groupName(groupSize)}s found.`,
      melee: (yours, mine) =>
        `That would end our game, where you have ${countedOrNo(yours, 'pair')} and I have ${mine || 'none'}.`,
      party: (seats) =>
        say`That would end the game, where ${list(seats.map(({ name, count }) => `${name} has ${countedOrNo(count, 'pair')}`))}.`,
    },
    replace: {
      asked: (stake) =>
        asking(say`${stake} Are you sure?`, 'Say yes for a new game, or no to carry on.', 'Give up this game?'),
      smaller: (stake) =>
        asking(
          say`I could deal a smaller board. ${stake} Shall I?`,
          'Say yes, or name a card to carry on.',
          'End this game, for a smaller board?',
        ),
      bought: (stake) =>
        asking(
          say`I can start the new game now. ${stake} Shall I?`,
          'Say yes for the new game, or no to carry on.',
          'End this game?',
        ),
    },
    confirm: {
      hint: asking('Would you like a hint?', 'Say yes, or name a card.', 'Want a hint?'),
      newCard: asking('Shall I flip a new card?', 'Say yes, or name a card.'),
      finish: asking('Shall I turn the last cards?', 'Say yes, or name a card.'),
      stopClock: asking('The game would stay off the leaderboard. Stop the clock?', YES_OR_NO, 'Stop the clock?'),
      hearFirst: asking('Shall I read you the cards first?', YES_OR_NO),
      heardSoFar: asking("For one hint, shall I go over the cards you've heard?", YES_OR_NO),
      giveUp: asking('Do you want to give up?', 'Say yes to end it, or no to carry on.', 'Give up?'),
      newName: asking('Would you like a new name?', YES_OR_NO),
      cancelPurchase: asking('Do you want to cancel a purchase?', YES_OR_NO),
      startClub: asking('Shall I start a club, to compare daily challenges with friends?', YES_OR_NO, 'Start a club?'),
      stopReminding: asking('Do you want to remove your daily reminder?', YES_OR_NO),
      leaveClub: asking('Do you want to leave your club?', YES_OR_NO),
      stop: asking('Shall we stop for now?', YES_OR_NO),
      shorter: asking('Shall I say less?', YES_OR_NO),
      expert: asking('Shall I switch to expert mode, and say just the card?', YES_OR_NO),
      moreDetail: asking('Shall I explain more as we play?', YES_OR_NO),
      normalDetail: asking('Shall I go back to normal replies?', YES_OR_NO),
      natoOn: asking('Shall I say words for the letters?', YES_OR_NO),
      natoOff: asking('Shall I say plain letters?', YES_OR_NO),
      soundsOn: asking('Shall I turn the sounds on?', YES_OR_NO),
      soundsOff: asking('Shall I turn the sounds off?', YES_OR_NO),
      gentleOn: asking('Gentle mode is slower, on small boards. Shall I turn it on?', YES_OR_NO),
      gentleOff: asking('Shall I turn gentle mode off?', YES_OR_NO),
      slower: asking('Shall I speak more slowly?', YES_OR_NO),
      faster: asking('Shall I speak faster?', YES_OR_NO),
      normalSpeed: asking('Shall I speak at my usual speed?', YES_OR_NO),
    },
    mend: (days, credits) =>
      asking(`Shall I mend your ${days} day run, for ${credits} bonus hints?`, YES_OR_NO, 'Mend your run?'),
    unknownDifficulty: "I don't know that kind of game.",
    difficulty: asking('Easy, medium or hard?', 'There are three sizes.'),
    didYouMean: (cells) => asking(say`Did you mean ${cellList(cells)}?`, 'Say yes, or name the card again.'),
    whichOf: (options) =>
      asking(say`${list(options, 'or')}?`, `Name the card again, or use a word like ${spelling.A} for its letter.`),
    whichRow: (before, letter, { rows }) =>
      asking(say`${after(before)}${column(letter)}. Which row?`, `Say a number from 1 to ${rows}.`),
    whichColumn: (before, row, grid) =>
      asking(
        say`${after(before)}${before.length > 0 ? 'row' : 'Row'} ${row}. Which column?`,
        say`Columns are ${gridRange(grid)}.`,
      ),
    whichWasMeant: asking('Which card did you mean?', "I'll turn the wrong one back."),
    more: asking('Want to hear more?', 'Say more to hear the rest.'),
    delete: asking(
      "This deletes your game, stats, achievements and leaderboard scores, and it can't be undone. Delete everything?",
      'Say yes to delete, or no to keep it.',
      'Delete everything?',
    ),
    subscribe: asking('Would you like to subscribe?', `Say yes to hear about the ${PRODUCT_NAME}.`),
    needYesOrNo: 'I need a yes or a no.',
  },
  repair: {
    betweenGames: [
      "Sorry, I didn't get that. You can say start a game, or help.",
      'Sorry, I missed that too. You can ask what can I play, or say stop.',
    ],
    inGame: (example, hasHints) => [
      say`Sorry, I didn't get that. You can name a card, like ${cell(example)}, or ask what's left.`,
      `Sorry, I missed that too. You can say flip a new card, ${hasHints ? 'hint, ' : ''}help, or pause.`,
    ],
    beforeQuestion: ["Sorry, I didn't get that.", 'Sorry, I missed that too.'],
    garbled: (grid) => [
      say`Sorry, which card was that? ${spellingWords(grid)}`,
      `Sorry. Say just the column, like ${spelling.B}, and I'll ask for the row.`,
      say`Sorry. Columns are ${gridRange(grid)}. Or say flip a new card.`,
    ],
    spellingWords,
    noSuchNumber: (cards) => `The cards are numbered 1 to ${cards}.`,
    noSuchNeighbour: "There's no card to flip there.",
    noNumbers: (example) => say`On this board, cards go by letter and number, like ${cell(example)}.`,
  },
  trouble: {
    apology: "Sorry, I'm having trouble, and that may not have gone through.",
    offerStatus: asking('Say status to check. What next?'),
    onLeaving: "Sorry, I'm having trouble, so any clock may still be running. Goodbye.",
    cannotOpen: "Sorry, I can't open your game just now, so I've left it as it is. Please try again later.",
  },
};
