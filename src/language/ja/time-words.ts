import type { TimeWords } from '../../hearing/time-words.ts';

export const TIME_WORDS: TimeWords = {
  dayParts: {
    morning: '朝, あさ, 毎朝, 午前, 午前 中, 早朝, 朝ご飯 の (前|あと)',
    midday: '昼, お昼, 昼休み',
    afternoon: '午後, 昼間, 放課後',
    evening: '夕方, 晩, 毎晩, (夕食|晩ご飯) の (前|あと)',
    night: '夜, よる, 毎夜, 夜中, 深夜, 寝る 前',
  },
  hours: { 12: '正午', 24: '真夜中' },
  offsets: { 30: '半', '-5': '五 分 前', '-10': '(十|10) 分 前', '-15': '(十五|15) 分 前' },
  links: { past: '', to: '', less: '' },
  idle: '時, じ, 分, ふん, ぷん, の, に, ごろ, 頃, くらい, ぐらい, ちょうど, 毎日, まいにち, 明日',
  leads: 'いいえ, いや, 違う, はい, やっぱり, じゃあ, 時間 は',
  samples:
    '毎朝 八 時 に, 毎日 夜 七 時 に, 八 時 に, 午前 九 時 に, 午後 六 時 に, 七 時 半 に, 正午 に, 毎晩 九 時 十五 分 に, 夕方 に, 毎朝',
};
