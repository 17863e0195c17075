import { expect, it } from 'vitest';
import { isNearName, isSameName, tidyName } from '../../../src/engine/player/given-name.ts';

const pairs = (text) => text.split(', ').map((pair) => pair.split(' '));

it.each(
  pairs(
    'Sara Sarah, Jon John, Jürgen Juergen, Jürgen Jurgen, Ximena Jimena, Sofía Sophia, Marc Mark, Elisabeth Elizabeth, ' +
      'आनन्द आनंद, दीपक दिपक, ज़ोया जोया, さくら サクラ, ゆうこ ユーコ, しょうた ショータ, ｹﾝ けん',
  ),
)('%s and %s are one name', (one, other) => {
  expect([isSameName(one, other), isSameName(other, one)]).toEqual([true, true]);
});

it.each(
  pairs(
    'Steven Stephen, Katie Katy, Catherine Kathryn, Ann Anne, Maria Mario, Elena Helena, राम Ram, कमल कमला, さくら Sakura, ゆき ゆうき, かな がな',
  ),
)('%s and %s are two names, but near enough to ask', (one, other) => {
  expect([isSameName(one, other), isNearName(one, other)]).toEqual([false, true]);
});

it.each(pairs('राम रीमा, Tom Tim, Emma Ella, Sam Emma, 太郎 花子'))('%s and %s are not alike', (one, other) => {
  expect([isSameName(one, other), isNearName(one, other)]).toEqual([false, false]);
});

it('keeps nothing in a name that cannot be stored or spoken', () => {
  expect(tidyName('B\ud800o\uffff\u0000')).toBe('Bo');
});
