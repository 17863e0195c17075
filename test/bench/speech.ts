import { EXPERT_SETTINGS, hardGameByEar } from '../support/speaking-time.ts';
import { median } from './timing.ts';

const DEALS = 31;

/** Worked out from the replies, as the clock's allowance is, so it is the same on any machine. */
export function measureSpeech() {
  const figure = (settings) => {
    const games = Array.from({ length: DEALS }, (_, seed) => hardGameByEar(seed + 1, settings));
    const seconds = games.map((game) => Math.round(game.seconds));
    return `${median(seconds)} s (${Math.min(...seconds)} to ${Math.max(...seconds)}), in ${median(games.map((game) => game.exchanges))} exchanges`;
  };
  return [
    ["Alexa's speech in a hard game, default settings", '', figure([])],
    ['… in expert mode, at the fastest rate', '70 s', figure(EXPERT_SETTINGS)],
  ];
}
