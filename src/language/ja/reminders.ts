import type { TimeOfDay } from '../../engine/calendar.ts';
import type { ReminderSentences } from '../sentences/reminders.ts';
import { asking } from '../speech.ts';
import { SKILL_NAME, YES_OR_NO } from './grammar.ts';

/** Noon and midnight are 0時, since 午後12時 is taken both ways. */
function timeOfDay({ hour, minute }: TimeOfDay): string {
  if (hour === 12 && minute === 0) return '正午';
  return `${hour < 12 ? '午前' : '午後'}${hour % 12}時${minute === 30 ? '半' : minute > 0 ? `${minute}分` : ''}`;
}

export const REMINDER_SENTENCES: ReminderSentences = {
  reminders: {
    announcement: `${SKILL_NAME}、今日のチャレンジの時間です。`,
    offer: asking(
      '連続記録が続くように、毎日リマインダーでお知らせしましょうか？',
      YES_OR_NO,
      'リマインダーを設定しますか？',
    ),
    whatTime: asking('毎日、何時にお知らせしますか？', '朝8時のように、時刻を言ってください。'),
    whichOf: (early, late) => asking(`${timeOfDay(early)}ですか、${timeOfDay(late)}ですか？`),
    confirm: (time) => asking(`毎日${timeOfDay(time)}に、リマインダーでお知らせしましょうか？`, YES_OR_NO),
    isAt: (time) => `リマインダーは、毎日${timeOfDay(time)}です。`,
    outcomes: {
      set: '設定しました。やめるときは、「リマインダーを止めて」と言ってください。',
      replaced: '前のリマインダーと入れ替えて、設定しました。',
      removed: 'リマインダーを削除しました。',
      none: 'このゲームのリマインダーはありません。',
      atSomeTime: 'リマインダーは設定されています。時刻はアレクサアプリで確認できます。',
      notAllowed: '許可がないため、リマインダーは設定していません。',
      unsupported: 'この端末では、リマインダーを扱えません。',
      down: '今はリマインダーにつながりません。あとでお試しください。',
      unconfirmed: 'リマインダーを設定できたか、確認できませんでした。あとでもう一度聞いてください。',
      oldOneKept: '設定しましたが、前のリマインダーを削除できませんでした。アレクサアプリで削除してください。',
    },
    mayRemain: '毎日のリマインダーを設定していた場合は、アレクサアプリで削除してください。',
  },
};
