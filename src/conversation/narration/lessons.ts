/** Teaching the game: how to name a card, and each mode's rule. */

import { cardCount } from '../../engine/game/cell.ts';
import type { GameView } from '../../engine/game/game-view.ts';
import { isFixed, MODE_TRAITS } from '../../engine/game/modes.ts';
import { gamesIn } from '../../engine/player/account.ts';
import type { Sentences } from '../../language/language.ts';
import type { Words } from '../../language/speech.ts';
import { sentences } from '../../language/speech.ts';
import type { Remark, Scene } from '../scene.ts';

/** The grid in a first game, and a mode's or a theme's rule the first time that it is played. */
export function lesson({ says, session, view: { account, detail, told } }: Scene, game: GameView): Remark {
  const isRepeat = session.taught === game.mode;
  const isNew = !isRepeat && (detail === 'full' || gamesIn(account, game.mode) === 0);
  const tips = (['sounds', 'partners', 'words'] as const).filter((tip) => tip === game.theme && !told.includes(tip));
  const isNewlyNumbered = game.isNumbered && !told.includes('numbers');
  const isFirstTriples =
    isFixed(game) && game.groupSize === 3 && gamesIn(account, 'TRIPLES') === 0 && !told.includes('triples');
  // A theme's own rule says all that the plainest games' rules would.
  const isRuleReplaced = tips.length > 0 && (MODE_TRAITS[game.mode].isMain || (game.languages && !game.standings));
  const speech = sentences(
    ((detail === 'full' && !isRepeat) || isNewlyNumbered) && howToName(says, game),
    detail !== 'brief' && isNew && !isRuleReplaced && ruleOf(says, game),
    isFirstTriples && says.starts.rules.TRIPLES,
    ...tips.map((tip) => says.starts.themeRules[tip]),
  );
  const others = [isNewlyNumbered && ('numbers' as const), isFirstTriples && ('triples' as const)].filter(
    (tip) => tip !== false,
  );
  return { lesson: speech, remember: { taught: game.mode }, told: [...tips, ...others] };
}

export function howToName({ starts }: Sentences, game: GameView): Words {
  return game.isNumbered ? starts.howToNumberCards(cardCount(game)) : starts.howToNameCards(game);
}

export function ruleOf({ starts }: Sentences, { mode, opponent }: GameView): Words {
  return opponent?.charge ? starts.chargeRule(opponent.charge.full) : starts.rules[mode];
}
