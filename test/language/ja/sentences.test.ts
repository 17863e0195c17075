import { expect, it } from 'vitest';
import { duration, kanjiNumber, san } from '../../../src/language/ja/grammar.ts';
import { JAPANESE } from '../../../src/language/ja/index.ts';
import { toText } from '../../../src/language/speech.ts';
import { listenerFor } from '../../hearing/listener.ts';

const { says } = JAPANESE;
const GRID = { columns: 4, rows: 4 };

it('counts and tells the time as Japanese does', () => {
  expect([0, 7, 10, 14, 20, 99].map(kanjiNumber)).toEqual(['〇', '七', '十', '十四', '二十', '九十九']);
  expect([0, 45, 240, 3661].map(duration)).toEqual(['1秒未満', '45秒', '4分', '1時間1分']);
  expect([2, 3].map((size) => says.flips.toGo(4, size))).toEqual(['あと4ペア。', 'あと4組。']);
  expect(says.reminders.isAt({ hour: 19, minute: 30 })).toContain('午後7時半');
});

it('gives a name one title', () => {
  expect(['さくら', 'お母さん', 'パパ', 'プレイヤー2'].map(san)).toEqual([
    'さくらさん',
    'お母さん',
    'パパ',
    'プレイヤー2',
  ]);
});

it('times speech by its morae', () => {
  expect(['きゃんでぃー', '電車', '。、'].map(says.script.lengthInWords)).toEqual([4 / 2.5, 4 / 2.5, 0]);
});

function textsIn(value) {
  if (typeof value === 'string') return [value];
  if (typeof value !== 'object') return [];
  const isSpeech = Array.isArray(value) && value.some((part) => part.cell || part.column);
  return isSpeech ? [toText(value)] : Object.values(value).flatMap(textsIn);
}

const SUGGESTED = {
  yes: 'はい',
  no: 'いいえ',
  more: '続き',
  stop: 'ストップ 一時停止',
  help: 'ヘルプ',
  hint: 'ヒント',
  giveUp: '降参',
  move: 'A1 B2 A1とB2 ブラボー 違う、B2って言った',
  start: `初級 中級 上級 ゲームを始めて 冒険を始めて 4ペアで遊ぶ 6ペアで遊ぶ 2人で遊ぶ 音あてで遊ぶ なかよしで遊ぶ 英語の単語で遊ぶ さくらと太郎で遊ぶ`,
  playAgain: 'もう一回遊ぶ',
  modes: 'どんなゲームがある',
  themes: 'テーマの一覧',
  newCard: '新しいカードをめくって',
  lastFlip: 'さっき何をめくった',
  whatsLeft: '何が残ってる',
  untried: 'まだめくってないのはどれ',
  whatWasThat: '今の何',
  status: '状況',
  stopClock: 'タイマーを止めて',
  review: 'どうだった',
  journey: '冒険の進み具合',
  stats: '私の成績',
  achievements: '私のバッジ',
  leaderboard: 'ランキング 上級のランキング 今日のランキング',
  rank: '私の順位',
  slower: 'ゆっくり話して',
  shorter: '短く話して',
  expert: '達人モード',
  normalDetail: '普通の返事にして',
  soundsOff: '効果音オフ',
  gentleOn: 'ゆったりモードにして',
  preferTheme: 'いつも花にして',
  whatCanIBuy: '何が買える',
  deleteData: 'データを削除して',
  stopReminding: 'リマインダーを止めて',
  justMe: '私だけ',
  everyone: '全員',
  switchPlayer: 'さくらに交代',
  namePlayer: 'さくらと呼んで',
  removePlayer: 'プレイヤーを削除して',
  firstPlayer: '最初のプレイヤーに戻して',
  changeSeat: 'さくらさんを飛ばして さくらさんにハンデ もう1人入る',
  startClub: 'クラブを作って',
  joinClub: 'クラブに参加',
  clubCode: 'クラブのコード',
  club: 'クラブの様子',
  leaveClub: 'クラブを抜ける',
};

it('every phrase that Alexa suggests is heard surely, as what she says it does', () => {
  const { prompts, offers, repair, help, settings, household, party } = says;
  const withFacts = [
    prompts.reminder('A1'),
    Object.values(offers).map((offer) => offer({ ...GRID, groupSize: 2, mode: 'CLASSIC', difficulty: 'EASY' })),
    [
      repair.inGame('A1', true),
      repair.garbled(GRID),
      help.commands(true),
      settings.howToPrefer('花'),
      household.full(6),
    ],
    [household.notAdded, household.nameTaken, household.whoseData, party.commands].map((say) => say('さくら')),
  ];
  const phrases = textsIn([says, withFacts]).flatMap((text) => text.match(/(?<=「).+?(?=」)/g) ?? []);
  const hear = listenerFor(JAPANESE);
  const heard = phrases.map((phrase) => [phrase, hear(phrase).isGuess ? 'a guess' : hear(phrase).kind]);
  const meant = Object.entries(SUGGESTED).flatMap(([kind, list]) => list.split(' ').map((phrase) => [phrase, kind]));
  expect(Object.fromEntries(heard)).toEqual(Object.fromEntries(meant));
});
