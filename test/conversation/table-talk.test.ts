import { describe, expect, it } from 'vitest';
import { readWords } from '../../src/hearing/reader.ts';
import { GERMAN } from '../../src/language/de/index.ts';
import { ENGLISH } from '../../src/language/en/index.ts';
import { EUROPEAN_SPANISH } from '../../src/language/es/index.ts';
import { talk } from './talk.ts';

const LANGUAGES = { en: ENGLISH, de: GERMAN, es: EUROPEAN_SPANISH };

/** What is said in a language, with the elephant at B2 face up. */
function afterB2(language, said) {
  return talk('start a game', 'B2').mean(readWords(said, LANGUAGES[language]));
}

it.each([
  ['en', 'the one below it', 'B3'],
  ['en', 'to the left of that', 'A2'],
  ['en', 'same row, column d', 'D2'],
  ['en', 'i think it was a2', 'A2'],
  ['en', "wasn't it b3", 'B3'],
  ['en', 'with b1', 'B1'],
  ['en', 'hmm go on then c3', 'C3'],
  ['de', 'die darüber', 'B1'],
  ['de', 'gleiche spalte, reihe vier', 'B4'],
  ['de', 'war es nicht b3', 'B3'],
  ['de', 'na gut dann eben c3', 'C3'],
  ['es', 'la de abajo', 'B3'],
  ['es', 'creo que era a2', 'A2'],
])('in %s, "%s" flips %s', (language, said, cell) => {
  expect(afterB2(language, said).seat.game.lastTurn.map((card) => card.cell)).toEqual(['B2', cell]);
});

it.each([
  ['en', 'the one next to it'],
  ['en', 'not the one below it'],
  ['en', "it wasn't b3"],
  ['de', 'die daneben'],
  ['de', 'es war nicht b3'],
  ['es', 'la de al lado'],
])('in %s, "%s" flips nothing', (language, said) => {
  expect(afterB2(language, said).seat.game).toMatchObject({ turns: 0, faceUp: [{ cell: 'B2' }] });
});

describe('a card named from the last one', () => {
  it('is asked about where several fit', () =>
    talk('start a game', 'A1').hears(`
      > the one above it
        {repair.noSuchNeighbour} …
      > the one next to it
        … {questions.whichOf: B1, A2}`));

  it('is flipped where only one is still in play', () => {
    expect(talk('start a game', 'A2 and B2', 'A1', 'the one next to it').heard).toMatch(/^B1, lion/);
  });

  it('is only offered once the turn is over', () => {
    expect(talk('start a game', 'A1 and C1', 'the one below it').heard).toSay('{questions.didYouMean: C2}');
  });
});

it('"whose go is it" gets that one fact', () => {
  expect(talk('start a two player game', 'A1 and C1', 'whose go is it').heard).toSay(
    '{prompts.seatsCard: player two, 0}',
  );
  expect(talk('play against you', 'whose go is it').heard).toSay('{prompts.yourTurn} {prompts.card: 0}');
});

it.each([
  ['en', 'yes! got it', 'cheer'],
  ['en', 'oh no', 'groan'],
  ['en', 'player two is called tom', 'nameSeat'],
  ['en', 'this is Tom and Jerry', 'start'],
  ['en', "what's the challenge", 'explain'],
  ['en', "what's new today", 'whatsNew'],
  ['en', 'oh where was the other pig again', 'aboutCard'],
  ['en', 'another new one', 'newCard'],
  ['en', 'which cards have I already seen', 'heardSoFar'],
  ['en', 'what are my points', 'score'],
  ['en', 'what were those', 'whatWasThat'],
  ['en', 'what are partners', 'explainTheme'],
  ['en', 'was that a match', 'lastFlip'],
  ['en', 'what are the rows and columns', 'board'],
  ['en', "you're going too fast slow down", 'slower'],
  ['en', 'you are so slow speed up', 'faster'],
  ['de', 'du sprichst zu schnell mach langsamer', 'slower'],
  ['es', 'hablas muy rápido ve más despacio', 'slower'],
  ['en', 'no never mind', 'no'],
  ['en', "who's merry robin", 'myName'],
  ['en', 'how long did that take', 'myTime'],
  ['en', 'remove me', 'deleteData'],
  ['en', 'take it easy on your sister', 'unknown'],
  ['en', 'that dog is so slow', 'unknown'],
  ['en', "it's time for bed kids", 'unknown'],
  ['en', 'the sound on the tv is off', 'unknown'],
  ['es', 'ese perro es muy lento', 'unknown'],
  ['de', 'juhu', 'cheer'],
  ['de', 'so ein pech', 'groan'],
  ['de', 'spieler zwei heißt tom', 'nameSeat'],
  ['es', 'toma ya', 'cheer'],
  ['es', 'a quién le toca', 'whoseTurn'],
  ['es', 'el jugador dos se llama marta', 'nameSeat'],
])('in %s, "%s" means %s', (language, said, kind) => {
  expect(readWords(said, LANGUAGES[language]).kind).toBe(kind);
});

it.each([
  ['en', 'how does the scoring work', 'scoring'],
  ['en', 'so how is my score calculated', 'scoring'],
  ['en', 'what does a hint cost me', 'hint'],
  ['en', 'how do hints work', 'hint'],
  ['en', 'how big is medium', 'sizes'],
  ['en', 'is my game saved', 'saving'],
  ['en', "how many cards in today's challenge", 'daily'],
  ['de', 'was kostet denn ein tipp', 'hint'],
  ['es', 'cómo se calculan los puntos', 'scoring'],
])('in %s, "%s" has %s explained', (language, said, term) => {
  expect(readWords(said, LANGUAGES[language])).toMatchObject({ kind: 'explain', term });
});

it.each([
  ['en', 'I think the snake was a2', 'A2'],
  ['en', "that's the very first one a1", 'A1'],
  ['en', 'third column first row', 'C1'],
  ['en', "tiger was b1 wasn't it", 'B1'],
  ['en', 'the second one in the top row', 'B1'],
  ['en', 'third row first card', 'A3'],
  ['de', 'die dritte Karte in der ersten Reihe', 'C1'],
  ['es', 'la primera de la tercera fila', 'A3'],
  ['es', 'no era b3', 'B3'],
])('in %s, the cell of "%s" is offered, and neither flipped nor passed over', (language, said, cell) => {
  expect(afterB2(language, said).heard).toSay(`{questions.didYouMean: ${cell}}`);
});

it('keeps the theme that comes with "smaller", and names it when it asks', () => {
  const afterAGame = (said) => talk('start an easy game', 'give up', said).heard;
  expect(afterAGame("let's do food but on a smaller board")).toTell('{starts.dealt: PRACTICE, food, 6}');
  expect(afterAGame('she wants the sounds one')).toSay('{offers.guess: Sounds}');
});

it('tells the shape of the board', () => {
  expect(talk('play with six pairs', 'sorry how many rows is that').heard).toContain('columns A to D, rows 1 to 3');
});

it('explains the game on offer, and offers it again', () => {
  expect(talk('ooh something like that daily thing', 'what is it exactly').heard).toSay('{help.terms.daily} …');
});

it('keeps the theme of a party that is given names', () => {
  expect(talk('start a two player game with food', 'can you call us Mum and Lily').heard).toSay(
    '… {starts.dealt: PARTY, food} {prompts.seatsCard: Mum}',
  );
});

it('deals nothing on a question about a game', () => {
  expect(talk('daily challenge', 'is this one timed').heard).not.toContain('replaces');
  expect(talk('daily challenge', 'was that the hard one').heard).not.toContain('replaces');
});

it.each(['the last one', 'the other one', 'flip the remaining card'])(
  'with one card left, "%s" leads to it',
  (said) => {
    expect(talk('play with three pairs', 'A1 and B1', 'C1 and A2', 'B2', said).heard).toMatch(/^([^.]*C2\?|C2, )/);
  },
);

it('takes "that is wrong" for a no to a suggested cell, and keeps the card that is up', () => {
  const { game } = talk('start a game', 'A1', 'P2', "that's wrong", 'B1').seat;
  expect(game.groupsLeft).toBe(7);
});

it.each(['three players and a small board', 'three players, four pairs'])('drops no part of "%s"', (said) => {
  expect(readWords(said, ENGLISH, { board: 'none' }).request.players).toBe(3);
});

it('repeats the card, and not the apology that followed it', () => {
  expect(talk('start a game', 'A1', 'did you feed the cat', 'repeat').heard).toContain('lion');
});

it('offers a hint when someone who plays alone is said to need one', () => {
  expect(talk('start a game', 'Edna needs a hint').question).toEqual({ kind: 'confirm', order: 'hint' });
});

it('keeps the players of a party whose board is on offer and is made smaller', () => {
  const player = talk('status');
  player.session.question = { kind: 'play', offer: 'guess', request: { players: 3, difficulty: 'EASY' } };
  const { mode, groupsLeft, standings } = player.say('yes but smaller').seat.game;
  expect([mode, groupsLeft, standings.pairs.length]).toEqual(['PARTY', 6, 3]);
});

it('makes a party that is on offer smaller', () => {
  const { game } = talk('um I think we want a two player game if possible', 'yes but make it smaller').seat;
  expect(game).toMatchObject({ mode: 'PARTY', groupsLeft: 6 });
});

it('hears two introductions in one breath as the names of a party', () => {
  const said = "I'm Sam and she's Lucy";
  expect(talk('start a two player game', said, 'yes').heard).toTell('{prompts.seatsCard: Sam, 0}');
});

it('offers the mode that it has just explained, between games', () => {
  expect(talk('start a game', 'give up', 'tell me about the journey', "ok let's try it").heard).toMatch(/level 1/i);
  expect(talk('start a game', 'tell me about the journey').heard).toSay('… {prompts.card: 0}');
});

it.each([
  'what goes with lamp',
  'what does the light bulb go with',
  "hang on doesn't a lamp go with a light bulb",
  'no I just want to know what the partner of lamp is',
])('in Partners, "%s" is told the pair and no place', (said) => {
  expect(talk('start an easy game with partners', said).heard).toSay(
    '{bearings.partners: lamp, light bulb} {prompts.card: 0}',
  );
});

it('blames the mode for a board that only practice has', () => {
  expect(talk('play against you', 'make it four by three').heard).toSay('{refusals.noSuchBoardInMode} …');
});

it('asks before dealing on a question about a smaller board', () => {
  expect(talk('start a game', 'give up', 'is there a smaller board').heard).toSay('{offers.guess}');
});

it('takes "those two" for the cards of a hint', () => {
  expect(talk('start a game', 'hint', 'ok flip those two', 'yes').heard).toMatch(/match/i);
});

it('offers a theme that it has just explained, and keeps it on a smaller board', () => {
  const heard = talk('start a game', 'give up', 'what are partners', 'yes but a smaller board').heard;
  expect(heard).toTell('{starts.dealt: PRACTICE, partners, 6}');
});

it('takes a bare German name as the answer to the name question', () => {
  expect(readWords('anna', GERMAN, { expecting: 'name' })).toEqual({ kind: 'namePlayer', who: { name: 'anna' } });
});
