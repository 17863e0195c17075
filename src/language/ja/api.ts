import type { ApiSentences } from '../sentences/api.ts';
import { gridName, groupsOn } from './grammar.ts';

export const API_SENTENCES: ApiSentences = {
  api: {
    noPlayer: 'このリクエストにはプレイヤーの指定がありません。',
    otherSite: 'このサーバーは localhost にだけ応答し、ほかのサイトには応答しません。',
    noRoute: (listedAt) => `そのルートはありません。一覧は ${listedAt} にあります。`,
    bug: '問題が発生しました。',
    unreachable: 'ゲームに接続できません。もう一度お試しください。',
    uncertain: 'ゲームに接続できず、反映されたかどうか分かりません。同じ Idempotency-Key で再試行してください。',
    tooLarge: (kilobytes) => `body が ${kilobytes} KB を超えています。`,
    malformed: {
      notJson: (field) => `${field} が正しい JSON ではありません。`,
      cutShort: (field) => `${field} が途中で切れています。`,
      notAnObject: (field) => `${field} には JSON オブジェクトを指定してください。`,
      notText: (field) => `${field} には文字列を指定してください。`,
      notTrueOrFalse: (field) => `${field} には true か false を指定してください。`,
      notAWholeNumber: (field) => `${field} には整数を指定してください。`,
      notFromOne: (field) => `${field} には1以上の整数を指定してください。`,
    },
    notOneOf: (field, values) => `${field} には ${values} のいずれかを指定してください。`,
    clockRanOn: '離れている間も時間が進んでいたため、得点がなくなりました。',
    levelIsFixed: 'ステージの盤面とテーマは変えられません。',
    nearestBoard: (layout) => `いちばん近いのは${gridName(layout)}、${groupsOn(layout)}です。`,
    club: {
      code: (code) => `クラブのコードは ${code} です。`,
      none: 'クラブには入っていません。',
      inAnotherClub: '別のクラブに入っています。移るには、先に退会してください。',
      badCode: 'クラブのコードではありません。8桁の数字を確かめてください。',
      clubFull: (most) => `そのクラブは${most}人で満員です。`,
      nicknamed: (member, nickname) => `${member}の呼び名を「${nickname}」にしました。ほかの人には見えません。`,
      badName: (mostLetters) => `呼び名は1文字から${mostLetters}文字までです。`,
      noSuchMember: 'その ID のメンバーは、クラブにいません。',
    },
  },
};
