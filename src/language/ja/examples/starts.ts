import type { ExamplesOf } from '../../../hearing/examples.ts';

const GAME = '(の|な|) ゲーム (を|)';
const PLAY = '(遊ぶ|やる|プレイ|プレイ する)';
const SAN = '(さん|ちゃん|くん|)';
const COMPANY = '(子供|友達|孫|息子|娘)';
const RELATIVE = '(妻|夫|息子|娘|母|父|兄|姉|弟|妹)';
/** Names with と between them, each of which may have its さん. */
const names = (...blanks: string[]): string => blanks.map((blank) => `{${blank}} (さん|)`).join(' と ');
const SEVEN = ['name', 'secondName', 'thirdName', 'fourthName', 'fifthName', 'sixthName', 'seventhName'];

export const START_EXAMPLES: ExamplesOf<'start'> = {
  letsPlay: [
    '(遊ぼう|一緒 に 遊ぼう|始めよう|スタート|開始|プレイ|プレイ する|スタート して|開始 して|配って|ゲーム (しよう|やろう|で 遊ぼう)|神経衰弱 (しよう|やろう))',
  ],
  newGame: [
    '(新しい|新しく|) (ゲーム|神経衰弱) {verb}',
    '(新しい ゲーム|ニュー ゲーム|新規 ゲーム|新しい ゲーム (やる|で 遊ぶ|に する)|新しく 始めて|カード 配って)',
  ],
  orderGame: [
    `({difficulty}|{size}|{pace}|{theme}|{mode}) ${GAME} {verb}`,
    `({pace} (の|で|) {difficulty}|{difficulty} (の|で) {pace}|{difficulty} (の|な|) {mode}) ${GAME} {verb}`,
    `{theme} (で|の|の テーマ で) {difficulty} ${GAME} {verb}`,
    `{difficulty} (の|な|で|) {theme} ${GAME} {verb}`,
    '{difficulty} (の|な|) ゲーム (を|) {theme} で {verb}',
    '({difficulty}|{theme}|{size}|{pairs} ペア|{players} 人) で (ゲーム|) {verb}',
    '{difficulty} (モード|レベル) (で|) {verb}',
    '{players} (人|人 用|人 対戦|人 プレイ) (の|) ゲーム {verb}',
  ],
  wishGame: [
    '({difficulty}|{theme}|{size}|{mode}|{pace})',
    `({difficulty}|{theme}|{size}|{mode}|{pace}) (で|) ${PLAY}`,
    '({difficulty}|{theme}|{mode}) (で|に する|に 変えて|いい|{verb}|に 挑戦)',
    `({difficulty}|{pace}|{theme}|{mode}) (の ゲーム|な ゲーム|ゲーム|モード) (で|に する|やる|で 遊ぶ|)`,
    '{difficulty} (な|) (の|やつ|レベル|ほう) (で|に する|やる|いい|)',
    '({theme} の (テーマ|カード|やつ) (で|に する|で 遊ぶ|)|テーマ {theme} (で|に して|に 変えて|)|難易度 {difficulty} (で|に して|))',
    '({theme} (で|の) {difficulty}|{difficulty} (で|の) {theme}|{difficulty} (で|の) {mode}|{mode} (で|の|) {difficulty}|{mode} {theme}) (で 遊ぶ|やる|で|)',
    '{mode} (する|戦う)',
    '{players} (人|名) (で|で 遊ぶ|で やる|で 対戦|で 対戦 する|プレイ|用|対戦|で プレイ する|)',
    '({theme} (で|の)|) {pairs} (ペア|組) (で|で 遊ぶ|で やる|で 練習|で 練習 する|に する|)',
    '((ステージ|レベル) {level}|{level} (面|ステージ)) (やる|で 遊ぶ|に 行く|から|始めて|)',
    '(今度|次) ({difficulty}|{theme}|{mode}) (で|)',
  ],
  daily: [
    '(今日 の チャレンジ|デイリー チャレンジ|今日 の 問題|デイリー) (やる|する|始めて|スタート|で 遊ぶ|に 挑戦|に 挑戦 する|プレイ する|)',
    'チャレンジ (やる|始めて)',
  ],
  playAgain: [
    '(もう 一 (回|度)|また) (ゲーム する|プレイ|プレイ する|勝負|勝負 する|最初 から)',
    'もう 一 (回|度) (遊ぶ|やろう|始めて)',
    '(もう 一 (ゲーム|試合|局|勝負|戦)|再戦|リベンジ|リプレイ|次 の ゲーム|同じ の もう 一 (回|度)) (やる|する|)',
    '(最初 から (やる|やり直す|始めて)|やり直す|やり直し|配り直して|シャッフル して|ゲーム リセット して)',
  ],
  again: ['もう 一 回 (だけ|)', 'もう 一 回 鳴らして'],
  another: ['もう 一 (枚|つ|個)'],
  goAgain: ['(もう 一 (回|度) めくる|また 私 の 番|続けて めくって いい)'],
  againWith: [
    '({theme}|{difficulty}|{pace}) で もう 一 (回|度) (遊ぶ|やる|)',
    'もう 一 (回|度) ({theme}|{difficulty}|{pace}) で (遊ぶ|やる|)',
  ],
  nextLevel: [
    '次 の (ステージ|レベル|面) (へ|に 進む|に 行く|やる|始めて|)',
    '冒険 (の 続き|続ける|再開|に 戻る|の 続き やる)',
  ],
  namedParty: [
    `{name} ${SAN} と {secondName} ${SAN} (で|と) (遊ぶ|やる|対戦|対戦 する|ゲーム 始めて)`,
    ...[3, 4].map((count) => `${names(...SEVEN.slice(0, count))} で 遊ぶ`),
    ...[5, 6, 7].map((count) => `{${SEVEN.slice(0, count).join('} と {')}} で 遊ぶ`),
    `{name} ${SAN} 対 {secondName} ${SAN}`,
    `{givenName} ${SAN} と (遊ぶ|対戦 する|勝負 する|一緒 に 遊ぶ)`,
    `(私 と {givenName} ${SAN}|{givenName} ${SAN} と 私) で 遊ぶ`,
  ],
  partyWith: [
    `(私 と|) (${COMPANY} {players} 人|{players} 人 の ${COMPANY}) (と|と 一緒 に) (遊ぶ|やる)`,
    `私 と ${COMPANY} {players} 人 (で|で 遊ぶ|)`,
  ],
  partyOfThree: [`${RELATIVE} と ${RELATIVE} と 遊ぶ`, '(両親|双子) と 遊ぶ'],
  learnWords: [
    '{language} の (単語|ことば) (覚えたい|勉強 したい|練習 したい|教えて|で 遊ぶ)',
    '(外国語|単語|ことば) (で 遊ぶ|の ゲーム|勉強 したい|覚えたい)',
    '(何 語|どの 言語) (ある|で 遊べる|覚えられる)',
  ],
  learnLanguage: ['{language} (覚えたい|勉強 したい|練習 したい|教えて|で 遊ぶ|の 勉強|の 練習|で|)'],
  readGame: ['(先 に|最初 に) カード 聞いて {pairs} ペア で 遊ぶ', '{pairs} ペア で (先 に|最初 に) カード 読んで'],
  easier: [
    '(もっと|もう|ゲーム|) (簡単 に|やさしく) して',
    '(もっと|もう) (簡単|やさしい|小さい) (な|) (の|ゲーム|やつ|盤面) (いい|に して|やる|で|)',
    '((難易度|レベル) 下げて|(カード|枚数|ペア) (減らして|少なく して|多 すぎる)|(盤面|ボード) (小さく して|大き すぎる)|手加減 して|もっと 簡単 に|子供 向け に して)',
  ],
  harder: [
    '(もっと|もう|ゲーム|) 難しく (して|)',
    '(もっと|もう) (難しい|大きい) (の|ゲーム|やつ|盤面) (いい|に して|やる|で|)',
    '((難易度|レベル) 上げて|(カード|枚数|ペア) (増やして|多く して)|(盤面|ボード) 大きく して|(これ|) 簡単 (すぎる|すぎ)|物足りない|本気 出して|レベル アップ)',
  ],
};
