import type { Examples } from '../../../hearing/examples.ts';

export const BUILT_IN_EXAMPLES: Examples['builtIn'] = {
  'AMAZON.YesIntent': ['(はい|うん|ええ|イエス)', 'はい お願い します'],
  'AMAZON.NoIntent': ['(いいえ|ううん|いや|ノー)', 'いいえ 結構 です'],
  'AMAZON.HelpIntent': ['(ヘルプ|助けて|使い方)'],
  'AMAZON.StopIntent': ['(ストップ|止めて|やめて|停止|終了|中止)'],
  'AMAZON.CancelIntent': ['(キャンセル|取り消し)'],
  'AMAZON.PauseIntent': ['(一 時 停止|ポーズ)'],
  'AMAZON.ResumeIntent': ['(再開|続けて)'],
  'AMAZON.RepeatIntent': ['(リピート|繰り返して)', 'もう 一 度'],
  'AMAZON.NextIntent': ['次'],
  'AMAZON.StartOverIntent': ['(最初 から|リスタート)'],
  'AMAZON.NavigateHomeIntent': ['ホーム (に 戻って|)'],
  'AMAZON.FallbackIntent': [],
};
