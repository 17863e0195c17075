import { describe, expect, it } from 'vitest';
import { LANGUAGE_IDS } from '../../src/engine/game/words.ts';
import { loadLanguage, nearestLocale } from '../../src/language/locales.ts';
import { cardName, faceNames } from '../../src/language/names.ts';
import { languagesToLearn, namesWith, withWords } from '../../src/language/second-language.ts';
import { soundAlike } from '../../src/language/sound-alike.ts';
import { Seat } from '../support/seat.ts';

const namesIn = async (tag: string) => (await loadLanguage(tag)).names;

async function start(seat: Seat, request, own = 'en') {
  const last = seat.player.game && seat.game;
  const { command } = await withWords({ type: 'start', request, guard: 'none' }, await namesIn(own), last);
  return seat.with({ language: own }).do(command);
}
const SPANISH = { theme: 'words', language: 'es' };

describe('names that sound alike', () => {
  it.each([
    'lion/león',
    'tiger/Tiger',
    'elephant/elefante',
    'rose/rosa',
    'giraffe/jirafa',
    'panda/パンダ',
    'pizza/पिज़्ज़ा',
    'tiger/タイガー',
    'chocolate/Schokolade',
  ])('include %s', (pair) => expect(soundAlike(...pair.split('/'))).toBe(true));

  it.each(['horse/caballo', 'frog/rana', 'butterfly/Schmetterling', 'rabbit/うさぎ', 'horse/馬', 'monkey/बंदर'])(
    'leave out %s',
    (pair) => expect(soundAlike(...pair.split('/'))).toBe(false),
  );
});

it.each(LANGUAGE_IDS.filter(nearestLocale))(
  '%s has words to learn in every other language, for a 4 by 4 board at least',
  async (own) => {
    const names = await namesIn(own);
    expect([names.language, names.themes.words.untaught.includes(0)]).toEqual([own, false]);
    for (const language of languagesToLearn(names)) {
      const { game } = await start(new Seat(), { theme: 'words', language, pairs: 8 }, own);
      expect(game.languages).toEqual({ home: own, foreign: language });
    }
  },
);

describe('a game of Words', () => {
  it('is four pairs and heard first, until a word of that language has been learnt', async () => {
    const seat = await start(new Seat(), SPANISH);
    expect(seat.game).toMatchObject({ mode: 'PRACTICE', groupsLeft: 4, isHeardFirst: true });
    expect((await start(seat.finish(), SPANISH)).game).toMatchObject({ groupsLeft: 6, isHeardFirst: false });
    expect((await start(seat, { ...SPANISH, language: 'de' })).game.isHeardFirst).toBe(true);
  });

  it('deals words not yet learnt first, and counts each once', async () => {
    const seat = (await start(new Seat(), { ...SPANISH, pairs: 12 })).finish();
    expect((await start(seat, { again: true })).finish().account.words.es).toHaveLength(24);
    const counts = [];
    for (const _ of Array(5)) counts.push((await start(seat, { again: true })).finish().account.words.es.length);
    expect(counts.at(-1)).toBe(counts.at(-2));
    const [lion, monkey] = [1, 6];
    expect(seat.account.words.es.filter((card) => card === lion || card === monkey)).toEqual([]);
  });

  it('goes on in the language that it teaches with its sides swapped, and in a third as it was', async () => {
    const seat = await start(new Seat(), SPANISH);
    const frog = 18;
    const [english, spanish, german] = await Promise.all(
      ['en', 'es', 'de'].map(async (tag) => namesWith(await namesIn(tag), seat.game.languages)),
    );
    expect([english, spanish, german].map((names) => faceNames(names, 'words', frog))).toEqual([
      ['frog', [{ language: 'es', name: 'rana' }]],
      ['rana', [{ language: 'en', name: 'frog' }]],
      ['Frosch', [{ language: 'es', name: 'rana' }]],
    ]);
    expect(cardName(spanish, 'words', frog, 1)).toBe('rana');
    expect(Object.keys(seat.with({ language: 'es' }).finish().account.words)).toEqual(['en']);
    expect((await start(seat, { again: true }, 'es')).game.languages).toEqual({ home: 'es', foreign: 'en' });
  });

  it.each([
    [{ theme: 'words' }, 'noSuchLanguage'],
    [{ ...SPANISH, language: null }, 'noSuchLanguage'],
    [{ ...SPANISH, language: 'en' }, 'noSuchLanguage'],
    [{ ...SPANISH, mode: 'MELEE', difficulty: 'EASY' }, 'wordsNeedPractice'],
    [{ ...SPANISH, mode: 'MELEE' }, 'wordsNeedPractice'],
    [{ ...SPANISH, mode: 'TRIPLES' }, 'wordsNeedPractice'],
  ])('asked for as %j is refused: %s', async (request, reason) => {
    const seat = await start(new Seat(), request);
    expect([seat.refusal, seat.player.game]).toEqual([reason, null]);
  });

  it('keeps a party together, leaves a classic game for practice, and lapses in Melee', async () => {
    expect((await start(new Seat().start({ players: 3 }), { ...SPANISH, again: true })).game.mode).toBe('PARTY');
    const seat = await start(new Seat().start(), { ...SPANISH, again: true });
    expect(seat.game.mode).toBe('PRACTICE');
    expect((await start(seat, { again: true, mode: 'MELEE' })).game.theme).toBe('animals');
  });

  it('names the biggest board that its words can fill', () => {
    const words = { languages: { home: 'es', foreign: 'pt' }, cards: [...Array(13).keys()].map((at) => at + 1) };
    const { events } = new Seat().do({ type: 'start', request: { theme: 'words', pairs: 32 }, guard: 'none', words });
    expect(events.at(-1).refusal.nearest).toEqual({ columns: 6, rows: 4 });
  });
});
