import { spokenMs } from '../../src/alexa/allowance.ts';
import { shuffledDealer } from '../../src/engine/game/deal.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { sentences } from '../../src/language/speech.ts';
import { Talk } from '../conversation/talk.ts';
import { bestFlip } from './bots.ts';
import { Seat } from './seat.ts';

export const EXPERT_SETTINGS = ['expert mode', ...Array(5).fill('speak faster')];

/** Every reply of a practised player's hard game, from the deal to the win: perfect memory, and one cell a breath. */
export function hardGameByEar(seed: number, settings: readonly string[] = []) {
  const player = new Talk(new Seat({ dealer: shuffledDealer(seededRandom(seed)) }));
  const play = (start: string) => {
    const known = new Map();
    const replies = [player.say(start).reply];
    while (!player.seat.game.ending) replies.push(player.say(bestFlip(player.seat.game, known)).reply);
    return replies;
  };
  play('start an easy game');
  player.say(...settings);
  const replies = play('start a hard game');
  const { script } = player.speaks.says;
  const spoken = replies.map(({ speech, prompt, style }) => spokenMs(sentences(speech, prompt.cue), style, script));
  return { exchanges: replies.length, seconds: spoken.reduce((sum, ms) => sum + ms) / 1000 };
}
