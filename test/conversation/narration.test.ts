import { expect, it } from 'vitest';
import { toSsml } from '../../src/alexa/ssml.ts';
import { planFor } from '../../src/conversation/converse.ts';
import { narrate } from '../../src/conversation/narration/narrate.ts';
import { shuffledDealer } from '../../src/engine/game/deal.ts';
import { pick, seededRandom } from '../../src/engine/random.ts';
import { ENGLISH } from '../../src/language/en/index.ts';
import { toText } from '../../src/language/speech.ts';
import { Seat, sceneOf } from '../support/seat.ts';

/** The player misses against a grandmaster who has seen the last `pairs` pairs of an 8×8 board. */
function herRun(pairs, theme = 'animals') {
  const seat = new Seat().start({ mode: 'MELEE', difficulty: 'HARD', opponent: 'GRANDMASTER', theme });
  const { game } = seat.player;
  const memory = seat.game.hidden.map((cell, index) => ({ cell, card: game.board.cards[index] })).slice(64 - 2 * pairs);
  seat.player = { ...seat.player, game: { ...game, opponent: { ...game.opponent, memory } } };
  seat.flip('A1 C1');
  return narrate(sceneOf(seat));
}

it("tells Alexa's single pair cell by cell, and ends on the cards that she missed", () => {
  expect(toText(herRun(1))).toMatch(
    /My (turn|go)\. G8, peacock\. H8, peacock\. .+! I lead, 1 to nothing\. Then I miss: \w\d, \w+\. \w\d, \w+\.$/,
  );
});

it.each([
  [3, /I take 3 pairs in a row: (\w+, \w\d and \w\d[;.] ){3}I lead/],
  [5, /I take 5 pairs in a row: (\w+, ){3}\w+ and \w+\. I lead/],
  [9, /I take 9 pairs in a row: (\w+, ){7}\w+ and \w+\. I lead/],
])('sums up a run of %i pairs', (pairs, summary) => {
  expect(toText(herRun(pairs))).toMatch(summary);
});

it.each([2, 5])('names both partners in each of her %i pairs', (pairs) => {
  const { cards, partners } = ENGLISH.names.themes.partners;
  const heard = toText(herRun(pairs, 'partners'));
  for (let card = 32 - pairs; card < 32; card += 1) expect(heard).toContain(`${cards[card]} and ${partners[card]}`);
});

it.each([0, 1, 3, 8, 20, 28])(
  'with %i pairs, pauses after each missed card and never says 45 words at a stretch',
  (pairs) => {
    const stretches = toSsml(herRun(pairs), { nato: false, sounds: false, speed: 0 }, ENGLISH)
      .split(/<break[^>]*>/)
      .map((ssml) => ssml.replace(/<[^>]*>/g, '').trim());
    expect(stretches.filter((words) => /(^|: |My \w+\. )[A-H] \d, \w+\.$/.test(words))).toHaveLength(2);
    for (const words of stretches) expect(words.split(' ').length).toBeLessThan(45);
  },
);

it("stays far inside Alexa's limits when she takes nearly all, or all", () => {
  expect(toSsml(herRun(26), { nato: false, sounds: true, speed: 0 }, ENGLISH).length).toBeLessThan(1500);
  expect(toText(herRun(32))).toMatch(
    /I take 32 pairs in a row: (\w+, ){30}\w+ and \w+\. I win, 32 to nothing\. Good game!$/,
  );
});

it('tells what is left of any 8×8 board in portions of under 45 words', () => {
  const random = seededRandom(9);
  const seat = new Seat({ dealer: shuffledDealer(random) }).start({ difficulty: 'HARD' });
  while (!seat.game.ending) {
    const { speech, question } = planFor({ kind: 'whatsLeft' }, sceneOf(seat)).remark(sceneOf(seat));
    for (const portion of [speech, ...(question?.portions ?? [])])
      expect(toText(portion).split(' ').length).toBeLessThan(45);
    const card = pick(
      seat.player.game.board.cards.filter((_, index) => seat.player.game.board.marks[index] !== 'matched'),
      random,
    );
    const { cards } = seat.player.game.board;
    seat.flip(
      [cards.indexOf(card), cards.lastIndexOf(card)]
        .map((index) => 'ABCDEFGH'[index % 8] + (1 + (index >> 3)))
        .join(' '),
    );
  }
});
