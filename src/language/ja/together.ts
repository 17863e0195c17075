import { LONGEST_NAME } from '../../engine/player/given-name.ts';
import type { TogetherSentences } from '../sentences/together.ts';
import { asking, say } from '../speech.ts';
import { list, SKILL_NAME, san, YES_OR_NO } from './grammar.ts';

export const TOGETHER_SENTENCES: TogetherSentences = {
  household: {
    firstPlayer: '最初のプレイヤー',
    playingAs: (name) => `${san(name)}として遊びます。`,
    welcome: (name) => `ようこそ、${san(name)}！ゲームも成績も、あなた専用です。`,
    wayBack: '戻るときは、「最初のプレイヤーに戻して」と言ってください。',
    alone: '今はあなただけです。ほかの人は、「さくらに交代」のように言うと参加できます。',
    players: (present, others) => say`今遊んでいるのは${san(present)}です。ほかに、${list(others.map(san))}がいます。`,
    named: (name) => `では、${san(name)}とお呼びしますね。`,
    bothNames: (name, generated) => `あなたは${san(name)}で、ランキングでの名前は${generated}です。`,
    voiceKnown: (name) => `この声を、${san(name)}として覚えました。`,
    removed: (name) => `${san(name)}を、ゲームや成績と一緒に削除しました。`,
    notAdded: (name) => `わかりました。今の記録がご自分のものなら、「${name}と呼んで」と言ってください。`,
    badName: {
      tooLong: `少し長いようです。名前は${LONGEST_NAME}文字までです。`,
      gameWord: 'ゲームの言葉と聞き間違えそうです。ニックネームでお願いします。',
    },
    nameTaken: (name) => `${san(name)}は、もう登録されています。交代するなら、「${name}に交代」と言ってください。`,
    noSuchPlayer: (name) => `${san(name)}は、登録されていません。`,
    full: (most) =>
      `登録できるのは${most}人までで、もういっぱいです。空けるには、「プレイヤーを削除して」と言ってください。`,
    howToNameSeats: '名前は、新しいゲームを始めるときに決められます。「さくらと太郎で遊ぶ」のように言ってください。',
    whichName: asking('お名前は？', '名前だけ言ってください。'),
    add: (name, withVoice) =>
      asking(
        withVoice
          ? `${san(name)}を登録して、声も覚えていいですか？`
          : `${san(name)}を、新しいプレイヤーとして登録しますか？`,
        'ゲームと成績は、プレイヤーごとに残ります。',
      ),
    switchTo: (name) => asking(`${san(name)}に交代しますか？`),
    whoIsMeant: (speaker, present) =>
      asking(
        `今のプレイヤーは${san(present)}ですが、${san(speaker)}の声のようです。${san(speaker)}の分ですか？`,
        `${san(speaker)}なら「はい」、${san(present)}なら「いいえ」です。`,
        `${san(speaker)}の分ですか？`,
      ),
    knowVoice: (name) => asking(`これからは、この声を${san(name)}として覚えてもいいですか？`, YES_OR_NO),
    remove: (name) =>
      asking(
        `${san(name)}のゲームと成績がすべて消えて、元には戻せません。削除しますか？`,
        '削除するなら「はい」、残すなら「いいえ」です。',
        `${san(name)}を削除しますか？`,
      ),
    whoseData: (name) =>
      asking(
        `削除したゲームと成績は、元に戻せません。削除するのは${san(name)}だけですか、全員ですか？`,
        '「私だけ」、「全員」、「いいえ」のどれかで答えてください。',
        `${san(name)}だけですか、全員ですか？`,
      ),
  },
  club: {
    tip: '友達と比べるなら、「クラブを作って」と言ってください。',
    started: 'クラブができました。友達とデイリーチャレンジの点数を比べられます。',
    code: (code) =>
      say`クラブのコードを読みます。${code}お友達には、「クラブに参加」のあとにこのコードを言ってもらってください。アレクサアプリにも送りました。`,
    card: (code) => ({
      title: `${SKILL_NAME}のクラブ`,
      text: `クラブのコード：${code}\n参加するには：アレクサ、${SKILL_NAME}でクラブ ${code} に参加`,
    }),
    whichCode: asking('クラブのコードは何番ですか？', '8桁の数字です。4桁ずつでも大丈夫です。'),
    restOfCode: (digits) => asking(`残りの${digits}桁は？`, 'コードは8桁です。'),
    joined: (members) => `参加しました！クラブのメンバーは${members}人です。`,
    notJoined: {
      alreadyMember: 'そのクラブには、もう入っています。',
      inAnotherClub: '別のクラブに入っています。移るには、先に「クラブを抜ける」と言ってください。',
      badCode: 'クラブのコードではないようです。数字を聞き間違えたかもしれません。',
      noSuchClub: 'そのコードのクラブはありません。お友達に確かめてみてください。',
      clubFull: 'そのクラブは20人で満員です。自分で作るなら、「クラブを作って」と言ってください。',
      tooManyTries: '今日は、これ以上コードを試せません。また明日お試しください。',
    },
    left: 'クラブを退会しました。あなたの点数も、順位表から消えました。',
    none: 'クラブには入っていません。「クラブを作って」か、「クラブに参加」と言ってください。',
    alone: 'メンバーは、まだあなただけです。誰かを誘うなら、「クラブのコード」と聞いてください。',
    nobodyToday: '今日のチャレンジを終えた人は、クラブにまだいません。',
    today: '今日のクラブの順位です。',
    week: '今週の順位です。',
    weekIsToday: '今週の順位も、今のところ同じです。',
    score: ({ place, name, score }) => `${place}位、${name === null ? 'あなた' : san(name)}、${score}点。`,
    placeToday: (place, finishers) =>
      finishers === 1 ? 'クラブでは一番乗りです。' : `クラブでは、${finishers}人中${place}位です。`,
    nicknamed: (member, nickname) =>
      `では、${member}は${san(nickname)}ですね。この呼び名は、あなたにしか聞こえません。`,
    noSuchMember: 'その名前の人は、クラブにいません。メンバーは「クラブの様子」で聞けます。',
  },
};
