import type { DailyKind } from '../../engine/game/week.ts';
import type { DailySentences } from '../sentences/daily.ts';
import { asking } from '../speech.ts';
import { san } from './grammar.ts';

const KINDS: Readonly<Record<DailyKind, string>> = {
  plain: '定番の4かける4',
  partners: 'なかよしペア',
  sounds: '音あて',
  triples: 'トリプル',
  heardFirst: '最初に一度だけカードを読み上げるゲーム',
  bigger: '少し大きめの10ペア',
  biggest: '特大の12ペア',
};

const DAYS = { today: '今日', yesterday: '昨日' };
const WEEKDAYS = '月火水木金土日';

export const DAILY_SENTENCES: DailySentences = {
  daily: {
    offer: (kind) =>
      asking(
        `今日のチャレンジは、${KINDS[kind]}です。挑戦しますか？`,
        '全員が同じ問題に挑戦します。',
        '今日のチャレンジに挑戦しますか？',
      ),
    tomorrow: (kind) => `明日のチャレンジは、${KINDS[kind]}です。`,
    readOnce: 'チャレンジでは、カードの読み上げは一度だけです。',
    correctionIsMiss: 'チャレンジでは、これもはずれに数えます。',
    tooLate: 'その日のランキングは締め切られたので、順位はつきません。',
    shareBeaten: (percent) => `今のところ、${percent}パーセントの人より上の成績です。`,
    run: (days) => [`これで${days}日連続です。`, `連続記録が${days}日になりました。`, `${days}日間、お休みなしです！`],
    missedYesterday: '昨日のチャレンジはお休みでしたね。',
    runBroken: (days) => `連続記録は${days}日でひと区切り。立派な記録でした。今日からまた始められますよ。`,
    runMended: (days) => `つながりました！${days}日の連続記録は続きます。`,
    overheard: 'ご家族が先に遊んだので、今回は全体のランキングには載りません。',
  },
  news: {
    youWon: [
      '昨日のチャレンジは、あなたがクラブで1位でした！',
      '昨日はクラブの誰にも負けませんでしたよ！',
      '昨日のクラブのトップは、あなたでした！',
    ],
    mateWon: (name, score) => [
      `昨日のチャレンジは、${san(name)}が${score}点でクラブの1位でした。`,
      `昨日のクラブの最高点は、${san(name)}の${score}点でした。`,
      `昨日のクラブは、${score}点の${san(name)}がトップでした。`,
    ],
    tied: (score) => `昨日のクラブは、${score}点で1位が並びました。`,
    yourPlace: (place) => `あなたは${place}位でした。`,
    finalPlace: (weekday, place, finishers) =>
      `${weekday === null ? '昨日' : `${WEEKDAYS[weekday]}曜日`}のチャレンジは、${finishers}人中${place}位でした。`,
  },
  mates: {
    whoIs: (name) =>
      asking(
        `${san(name)}がクラブに入りました。何とお呼びしましょうか？`,
        '呼び名は、あなたにしか聞こえません。名前か、「いいえ」と言ってください。',
        `${san(name)}を、何とお呼びしましょうか？`,
      ),
    unknown: (name, example) =>
      `${san(name)}がクラブのどなたなのか、まだわかりません。たとえば「${example}を${name}と呼んで」と教えてください。`,
    versus: {
      ahead: (day, name, higher, lower) => `${DAYS[day]}は${higher}対${lower}で、${san(name)}に勝ちました。`,
      behind: (day, name, higher, lower) => `${DAYS[day]}は${higher}対${lower}で、${san(name)}の勝ちです。`,
      level: (day, name, score) => `${DAYS[day]}は${score}点で、${san(name)}と同点です。`,
    },
    scored: (day, name, score) => `${DAYS[day]}の${san(name)}は${score}点です。あなたの記録はありません。`,
    unfinished: (day, name) =>
      `${san(name)}は、${day === 'today' ? '今日のチャレンジをまだ終えていません' : '昨日のチャレンジの記録がありません'}。`,
    yesterday: '昨日のクラブの結果です。',
    nobodyYesterday: '昨日は、クラブの誰もチャレンジを終えていません。',
  },
};
