/** The listeners for what is asked of the game: a move, an example or its like, a clause, a game by name. */

import { asGuess, asWish, isAbrupt, isCostly, negated, softened } from '../caution.ts';
import type { Strength } from '../cells/heard.ts';
import { strengthOf } from '../cells/heard.ts';
import type { GameNamed } from '../clauses.ts';
import { gameNamedIn } from '../clauses.ts';
import type { Search } from '../exact-forms.ts';
import { barerForms, formsOf } from '../exact-forms.ts';
import type { Meaning } from '../meaning.ts';
import { isToSomeone, partyNamedIn } from '../people.ts';
import type { Likeness } from '../scoring/scorer.ts';
import { senseOf } from '../senses.ts';
import { isOneOf } from '../utterance.ts';
import type { Hearing, Listener } from './hearing.ts';
import { hasNegator, hearingOf, likenessOf, listen, SCORES, WORDS_IN_A_CLAUSE } from './hearing.ts';

/** Only the last few are read, which bounds the time that a long breath takes. */
const MOST_CLAUSES = 3;

// "Start a hard game with robots" is an order, though there is no such theme, and "call me hint" takes none.
export const openOrder = formAmong({
  among: [
    'StartGameIntent',
    'NamedPartyIntent',
    'SwitchPlayerIntent',
    'NamePlayerIntent',
    'PeekIntent',
    'WhatsLeftIntent',
  ],
  isOpen: true,
});

const CLAUSE_LISTENERS: readonly Listener[] = [formAmong({}), openOrder, scoreFrom(SCORES.strong)];

export function moveThatIs(strength: Strength): Listener {
  return (hearing) => {
    const move = strength !== 'faint' && hearing.isFaintAtBest() ? null : hearing.move();
    return move && strengthOf(move.heard) === strength ? { kind: 'move', ...move } : null;
  };
}

export function formAmong(search: Search): Listener {
  return ({ utterance, ear }) => {
    for (const { bare, isSoftened } of barerForms(utterance, ear)) {
      for (const form of formsOf(bare, ear, search)) {
        const meaning = senseOf(form, ear);
        if (search.isOpen && meaning.kind === 'unknown') continue;
        return isSoftened ? softened(meaning) : meaning;
      }
    }
    return null;
  };
}

export function scoreFrom(least: number): Listener {
  return (hearing) => {
    const best = likenessOf(hearing);
    if (!best || best.score < least) return null;
    const meaning = senseOf(best, hearing.ear);
    if (meaning.kind === 'unknown') return best.intent === 'CatchAllIntent' && !hearing.move() ? meaning : null;
    if (
      best.score < leastFor(meaning, best) ||
      (isAbrupt(meaning) && best.hasStray && isToSomeone(hearing.utterance, hearing.ear))
    )
      return null;
    if (passesOverACell(hearing, meaning, best)) return null;
    // The negator may belong to another clause, so those are heard first.
    if (best.isNegated) return least === SCORES.least || hearing.clauses().length === 1 ? negated(meaning) : null;
    const asksAboutAGame =
      ['start', 'easier', 'harder'].includes(meaning.kind) &&
      isOneOf('askers', hearing.utterance.words[0] ?? '', hearing.ear);
    return best.score < SCORES.sure || isCostly(meaning) || asksAboutAGame ? asGuess(meaning) : asWish(meaning);
  };
}

/** "I think the snake was A2" is like "where was the snake", and "third column, first row" like a question about a line. */
function passesOverACell({ move }: Hearing, { kind }: Meaning, { score, hasStrayCell }: Likeness): boolean {
  return (kind === 'whatsLeft' || (hasStrayCell && score < SCORES.sure)) && move()?.heard.kind === 'cells';
}

function leastFor(meaning: Meaning, { hasStray }: Likeness): number {
  // A name is kept, so the words around it have to be exact.
  if (meaning.kind === 'namePlayer' || meaning.kind === 'nickname') return Number.POSITIVE_INFINITY;
  // A number alone is no club code.
  if (meaning.kind === 'joinClub') return SCORES.strong;
  // Most talk that has a name in it is to that person.
  if (meaning.kind === 'switchPlayer' || meaning.kind === 'removePlayer') return SCORES.sure;
  return isAbrupt(meaning) && hasStray ? SCORES.strong : SCORES.least;
}

/** Said in passing, these ask for nothing. */
const ASIDES: readonly Meaning['kind'][] = [
  'unknown',
  'yes',
  'okay',
  'no',
  'dont',
  'hello',
  'thanks',
  'cheer',
  'groan',
  'more',
  'justMe',
  'everyone',
];

/** The last clause that means something. The others may have qualified it, so nothing that costs is sure. */
export function lastClause({ clauses, ear }: Hearing): Meaning | null {
  if (clauses().length < 2) return null;
  for (const clause of clauses().slice(-MOST_CLAUSES).reverse()) {
    const meaning = listen(hearingOf(clause, ear, null), CLAUSE_LISTENERS);
    // "Sit down and be quiet" is not for the game, and the "what" of "what a day" is no question.
    const isSlight =
      clause.words.length < WORDS_IN_A_CLAUSE &&
      (isAbrupt(meaning) || clause.words.every((word) => isOneOf('binders', word, ear)));
    if (isSlight || ASIDES.includes(meaning.kind) || (meaning.isGuess && isAbrupt(meaning))) continue;
    if (meaning.kind === 'start')
      return asGuess({ ...meaning, request: { ...meaning.request, ...gameNamedIn(clauses(), ear)?.request } });
    return isCostly(meaning) ? asGuess(meaning) : meaning;
  }
  return null;
}

/** Game words anywhere, beside a word of wanting: "gimme something hard". */
export function gameWished({ clauses, ear }: Hearing): Meaning | null {
  const game = gameNamedIn(clauses(), ear);
  return game?.isWished ? guessed(game) : null;
}

/** "Food, not animals" is no refusal, so it is heard before the scorer meets its negator. */
export function gameInstead({ utterance, clauses, ear }: Hearing): Meaning | null {
  const game = hasNegator(utterance, ear) ? gameNamedIn(clauses(), ear) : null;
  return game?.isInstead ? guessed(game) : null;
}

const guessed = ({ request }: Pick<GameNamed, 'request'>): Meaning => ({
  kind: 'start',
  request,
  firmness: 'wish',
  isGuess: true,
});

/** What else was named may change it: "food, but a smaller board" asks for both, and two people's names are a party's. */
export function withWhatElseIsNamed(meaning: Meaning, { utterance, clauses, ear }: Hearing): Meaning {
  const { kind, isGuess } = meaning;
  if (kind === 'easier' || kind === 'harder') {
    const theme = gameNamedIn(clauses(), ear)?.request.theme;
    return theme ? { kind: 'start', request: { resize: kind, theme }, firmness: 'wish', isGuess } : meaning;
  }
  const isOfNames = kind === 'switchPlayer' || kind === 'nameSeat';
  const party = isOfNames && !hasNegator(utterance, ear) && partyNamedIn(utterance, ear);
  return party ? guessed({ request: party }) : meaning;
}
