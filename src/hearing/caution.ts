/** Nothing that costs is done on a guess. These are the ways in which a meaning is made less sure, or turned round. */

import { strengthOf } from './cells/heard.ts';
import type { Meaning } from './meaning.ts';

/**
 * What a wrong reading would do.
 *
 * - `grave` and `costly`: it costs something, or agrees to what may. Only exact forms are sure, and a guess is asked
 *   about. What is grave is not sure even as "can I…".
 * - `abrupt`: it is done unasked, even on a guess, so a weak likeness is not enough for it.
 * - `change`: it is asked about where it would lose anything.
 */
type Stake = 'grave' | 'costly' | 'abrupt' | 'change';

const STAKES: Readonly<Record<Stake, readonly Meaning['kind'][]>> = {
  grave: [
    'yes',
    'okay',
    'giveUp',
    'newName',
    'deleteData',
    'buy',
    'cancelPurchase',
    'leaveClub',
    'removePlayer',
    'justMe',
    'everyone',
  ],
  costly: ['hint', 'newCard', 'finish', 'stopClock', 'startClub'],
  abrupt: ['stop', 'prefer', 'preferTheme', 'slower', 'faster', 'normalSpeed', 'switchPlayer', 'namePlayer'],
  change: ['start', 'playAgain', 'easier', 'harder', 'despair', 'joinClub'],
};

function stakeOf(meaning: Meaning): Stake | undefined {
  if (meaning.kind === 'start' && meaning.request.mode === 'DAILY') return 'costly';
  return (Object.keys(STAKES) as Stake[]).find((stake) => STAKES[stake].includes(meaning.kind));
}

export const isCostly = (meaning: Meaning): boolean => stakeOf(meaning) === 'grave' || stakeOf(meaning) === 'costly';

/** Unlike an answer or a removal, which come after or before a question, it is done as soon as it is heard. */
export const isCostlyOrder = (meaning: Meaning): boolean =>
  isCostly(meaning) && !['yes', 'okay', 'justMe', 'everyone', 'removePlayer'].includes(meaning.kind);

export const isAbrupt = (meaning: Meaning): boolean => stakeOf(meaning) === 'abrupt';

export const asWish = (meaning: Meaning): Meaning =>
  meaning.kind === 'start' && meaning.firmness === 'order' ? { ...meaning, firmness: 'wish' } : meaning;

/** Nobody is sent to buy on a guess: they hear what there is, and are asked. */
export const asGuess = (meaning: Meaning): Meaning =>
  meaning.kind === 'buy' ? { kind: 'whatCanIBuy', isGuess: true } : { ...asWish(meaning), isGuess: true };

/** "I don't know what's left" still asks what is left, but what would change anything is refused. */
export function negated(meaning: Meaning): Meaning {
  if (meaning.kind === 'yes' || meaning.kind === 'okay' || meaning.kind === 'letsPlay')
    return { kind: 'no', isGuess: true };
  return stakeOf(meaning) ? { kind: 'dont' } : asGuess(meaning);
}

/** "Can I give up?" and "I think yes" are not outright, though "can you give me a hint" is. */
export function softened(meaning: Meaning): Meaning {
  return stakeOf(meaning) === 'grave' ? asGuess(meaning) : asWish(meaning);
}

export const isAgreement = ({ kind }: Meaning): boolean => kind === 'yes' || kind === 'okay';

/** What is meant by one thing said after another. */
export function following(opening: Meaning, rest: Meaning): Meaning {
  if (opening.kind === 'no') return afterNo(rest);
  // "I forgot B3" flips nothing.
  if (opening.kind === 'forgot' && rest.kind === 'move') return opening;
  if (rest.kind === 'giveUp') return asGuess(rest);
  if (!isAgreement(opening)) return rest;
  if (rest.kind === 'start') return opening.kind === 'yes' ? { ...rest, firmness: 'wish', lead: 'yes' } : asWish(rest);
  if (isAgreement(rest)) return opening.kind === 'yes' && !rest.isGuess ? opening : rest;
  if (rest.kind === 'deleteData' && opening.kind === 'yes' && !rest.isGuess) return opening;
  if (rest.kind === 'letsPlay' || rest.kind === 'playAgain' || rest.kind === 'resume') return { kind: 'okay' };
  return rest.kind === 'thanks' && opening.kind === 'yes' ? opening : rest;
}

/** Speech has no comma to tell "no, a hint" from "no hint", so nothing that costs is sure. */
function afterNo(rest: Meaning): Meaning {
  if (rest.kind === 'start') return { ...rest, firmness: 'wish', lead: 'no' };
  if (rest.kind === 'move')
    return strengthOf(rest.heard) === 'faint' && rest.heard.kind !== 'cells'
      ? { kind: 'no' }
      : { ...rest, lead: rest.lead === 'iSaid' ? 'noISaid' : (rest.lead ?? 'no') };
  if (['unknown', 'dont', 'thanks', 'cheer', 'yes', 'okay'].includes(rest.kind)) return { kind: 'no' };
  return isCostly(rest) ? asGuess(rest) : rest;
}
