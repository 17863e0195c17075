import type { DeviceWords } from '../device-words.ts';

export const DEVICE_WORDS: DeviceWords = {
  wakeWords: ['(アレクサ|アマゾン|コンピューター|エコー、)'],
  launches: [
    '{name}(を|)(開いて|ひらいて|起動して|スタート|スタートして|始めて|実行して|)',
    '{name}で(遊ぶ|遊ぼう|遊びたい)',
  ],
  oneShots: ['{name}(で|を開いて|を使って){request}'],
  exits: ['終了'],
  agreements: ['(はい|うん|ええ|いいよ|いいです|オッケー|お願い|お願いします|はいお願いします)'],
};
