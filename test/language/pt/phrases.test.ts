import { describe, expect, it } from 'vitest';
import { PORTUGUESE } from '../../../src/language/pt/index.ts';
import { toText } from '../../../src/language/speech.ts';
import { each, listenerOf, NUMBERED } from '../../hearing/cells-support.ts';
import { costs, listenerFor, MID_GAME } from '../../hearing/listener.ts';

const hear = listenerFor(PORTUGUESE);
const { flipped, offered } = listenerOf(PORTUGUESE);

describe('cells in Portuguese', () => {
  it.each(
    each(`cê dois = C2 | é cinco = E5 | dê um = D1 | gê meia = G6 | efe treis = F3 | goiaba oito = G8 | cobra um = C1 | bê de bola quatro = B4 |
      vira a a dois = A2 | a b1 com a c2 = B1 C2 | acho que é a d3 = D3 | acho que é b2 = B2 | tá na estrela sete = E7 | canto inferior direito = H8`),
  )('"%s" is %s', (text, cells) => {
    expect(flipped(text)).toBe(cells);
  });

  it.each(
    each(`é uma | e meia | oito e meia | de dois em dois | de novo | dois a zero | às três | há dois | de um | é um | b três e quatro | não sei | se um | jogo de dois |
      não vira a b3 | b3 ou c3 | meu amor | ah sei`),
  )('"%s" flips nothing', (text) => {
    expect(flipped(text)).toBeUndefined();
  });

  it('come in pairs, though the columns A and E are "the" and "and" too', () => {
    const cells = ['A1', 'A4', 'B2', 'E1', 'E3'];
    for (const first of cells)
      for (const second of cells.filter((one) => one !== first))
        for (const link of [' ', ' e ', ' com ', ' e a ', ' com a '])
          for (const article of ['', 'vira a '])
            expect(flipped(article + first + link + second), article + first + link + second).toBe(
              `${first} ${second}`,
            );
  });

  it('are asked about where "a" may be "the" before a card\'s number', () => {
    expect([offered('a dois', NUMBERED), flipped('a um', NUMBERED), flipped('e dois', NUMBERED)]).toEqual([
      'B1 or A2',
      'A1',
      'B1',
    ]);
    expect(['a1 e a2', 'e2 e e4', 'é cinco'].filter((text) => !costs(hear(text, MID_GAME)))).toEqual([]);
  });

  it('go by number on a small board', () => {
    expect(['cinco', 'a carta doze', 'a terceira carta'].map((text) => flipped(text, NUMBERED))).toEqual([
      'A2',
      'D3',
      'C1',
    ]);
  });
});

describe('phrases in Portuguese', () => {
  it.each(['um dois três quatro cinco meia sete oito', 'doze trinta e quatro cinquenta e seis setenta e oito'])(
    '"%s" is a whole code',
    (code) => {
      expect(hear(`entrar no clube ${code}`)).toMatchObject({ kind: 'joinClub', digits: '12345678' });
    },
  );

  it.each([
    ['às sete e meia da noite', { hour: 7, minute: 30, dayPart: 'night' }],
    ['às duas e vinte e cinco da tarde', { hour: 2, minute: 25, dayPart: 'afternoon' }],
    ['às dez pras oito', { hour: 7, minute: 50 }],
    ['ao meio-dia e meia', { hour: 12, minute: 30 }],
    ['às 20h30', { hour: 20, minute: 30 }],
  ])('"%s" is a time', (text, time) => {
    expect(hear(`me lembra de jogar todo dia ${text}`)).toMatchObject({ kind: 'remind', time });
  });

  it('take both imperatives and the infinitive alike', () => {
    for (const verb of ['desliga', 'desligue', 'desligar'])
      expect(hear(`${verb} o relógio`)).toEqual({ kind: 'stopClock' });
  });

  it('cost nothing with a "não" before or after', () => {
    const refusals = [
      'não quero desistir',
      'quero dica não',
      'não para o relógio',
      'não começa uma partida difícil',
      'desiste não',
    ];
    expect(refusals.filter((text) => costs(hear(text, MID_GAME)))).toEqual([]);
  });

  it('are heard surely wherever Alexa suggests them', () => {
    const { prompts, offers, repair, help, settings, household, party, words, mates } = PORTUGUESE.says;
    const game = { columns: 4, rows: 4, groupSize: 2, mode: 'CLASSIC', difficulty: 'EASY' };
    const withFacts = [
      prompts.reminder('A1'),
      Object.values(offers).map((offer) => offer(game)),
      repair.inGame('A1', true),
      help.commands(true),
      settings.howToPrefer('Flores'),
      [household.notAdded, household.nameTaken, household.whoseData].map((say) => say('Marta')),
      household.full(6),
      words.languages(['alemão'], 'alemão'),
      mates.unknown('Marta', 'Abelha Animada'),
    ];
    const textsIn = (value) => {
      if (typeof value !== 'object') return typeof value === 'string' ? [value] : [];
      return Array.isArray(value) && value.some((part) => part.cell)
        ? [toText(value)]
        : Object.values(value).flatMap(textsIn);
    };
    const quotedIn = (value) => textsIn(value).flatMap((text) => text.match(/(?<=“).+?(?=”)/g) ?? []);
    const isUnsure = ({ kind, isGuess }) => isGuess || kind === 'unknown';
    const quoted = quotedIn([PORTUGUESE.says, withFacts]);
    expect(quoted.length).toBeGreaterThan(50);
    expect(quoted.filter((phrase) => isUnsure(hear(phrase)))).toEqual([]);
    for (const phrase of quotedIn(party.commands('Marta')))
      expect(hear(phrase, { ...MID_GAME, isParty: true })).toMatchObject({
        kind: 'changeSeat',
        who: { name: 'Marta' },
      });
  });
});
