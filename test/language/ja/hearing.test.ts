import { expect, it } from 'vitest';
import { hearMove } from '../../../src/hearing/cells/move.ts';
import { examplesOf, PHRASINGS } from '../../../src/hearing/examples.ts';
import { expand } from '../../../src/hearing/patterns.ts';
import { keyOf, utteranceOf } from '../../../src/hearing/utterance.ts';
import { JAPANESE } from '../../../src/language/ja/index.ts';
import { each, listenerOf, NUMBERED } from '../../hearing/cells-support.ts';
import { costs, listenerFor, MID_GAME } from '../../hearing/listener.ts';
import { everyNth } from '../../support/depth.ts';

const hear = listenerFor(JAPANESE);
const { flipped } = listenerOf(JAPANESE);

it('every example is cut where its spaces stand', () => {
  const examples = [...PHRASINGS.keys()].flatMap((phrasing) => examplesOf(phrasing, JAPANESE.examples).flatMap(expand));
  const isMiscut = (text) =>
    !text.includes('{') && utteranceOf(text, JAPANESE).words.join(' ') !== keyOf(text, JAPANESE);
  expect(everyNth(5, examples).filter(isMiscut)).toEqual([]);
});

it.each(
  each(`Ｃ２ = C2 | ビー の 三 = B3 | びーに = B2 | デーの2 = D2 | エッチ7 = H7 | えいいち = A1 | エイチイチ = H1 | いい4 = E4 | F列の6行目 = F6 |
    6行目のF列 = F6 | ビーサンとシーヨン = B3 C4 | 次はg2をめくってもらえますか = G2 | 右下のカード = H8`),
)('"%s" is %s', (text, cells) => expect(flipped(text)).toBe(cells));

it.each(
  each(
    'じいさん | いいに | えいご | ビール | ビーチ | シーツ | ホテルに | b3じゃない | b3はめくらないで | c1かc2 | c1じゃなくてb3 | シー十 | Bにして',
  ),
)('"%s" flips nothing', (text) => expect(flipped(text)).toBeUndefined());

it.each(each('五 = A2 | 12番 = D3 | 三番目 = C1 | 2番と十一番 = B1 C3'))(
  '"%s" is %s where cards go by number',
  (text, cells) => expect(flipped(text, NUMBERED)).toBe(cells),
);

it('a negation turns down what stands before it', () => {
  expect(hearMove('c1じゃなくてb3', JAPANESE).target.options).toEqual([['B3']]);
  expect(hear('動物じゃなくて食べ物がいい').request).toEqual({ theme: 'food' });
  const refusals = [
    'ヒントはいらない',
    '降参しません',
    '降参しませんから',
    'やめるな',
    'タイマーを止めないで',
    '上級のゲームは始めないで',
    'データを消したくない',
  ];
  expect(refusals.filter((text) => costs(hear(text, MID_GAME)))).toEqual([]);
});

it('an invitation in the negative is no refusal', () => {
  expect(hear('対戦しませんか').request).toEqual({ mode: 'MELEE' });
  expect(hear('上級にしませんか').request).toEqual({ difficulty: 'HARD' });
  expect(costs(hear('降参しませんか', MID_GAME))).toBe(false);
});

it('a question or a wish is less than an order', () => {
  expect(['降参します', '降参したい', '終わりですか'].map((text) => costs(hear(text, MID_GAME)))).toEqual([
    true,
    false,
    false,
  ]);
});

it.each([
  ['クラブ 1234 5678 に参加', { digits: '12345678' }],
  ['クラブ四〇七一九二六三に参加', { digits: '40719263' }],
  ['二十四ペアで遊びたい', { request: { pairs: 24 } }],
  ['ふたりで遊ぼう', { request: { players: 2 } }],
  ['４かける３で遊ぶ', { request: { grid: { columns: 4, rows: 3 } } }],
  ['毎日夜七時半に知らせて', { time: { hour: 7, minute: 30, dayPart: 'night' } }],
  ['毎朝8時15分にリマインドして', { time: { hour: 8, minute: 15, dayPart: 'morning' } }],
  ['悠真くんとカナデで遊ぶ', { request: { names: ['悠真', 'カナデ'] } }],
  ['ゆうま に 交代', { who: { name: 'ゆうま' } }],
  ['象はどこだっけ', { kind: 'aboutCard', name: { animals: 3 } }],
])('reads the details of "%s"', (text, meaning) => expect(hear(text)).toMatchObject(meaning));

it('a name is an answer without the words around it', () => {
  expect([hear('ゆうまです', 'name').who, hear('ゆうまだけです', 'whose').who]).toEqual([
    { name: 'ゆうま' },
    { name: 'ゆうま' },
  ]);
});

it('every achievement and display name is heard', () => {
  for (const [key, { name }] of Object.entries(JAPANESE.names.achievements))
    expect(hear(`${name}って何`)).toEqual({ kind: 'explainAchievement', key });
  for (const at of Array(70).keys()) {
    const member = { adjective: at, creature: at };
    expect(hear(`${JAPANESE.names.player(member)}をさくらと呼んで`)).toMatchObject({ kind: 'nickname', member });
  }
});
