/** Reads what a meaning carries from the blanks of its example. Words that do not belong there make it `UNKNOWN`. */

import type { GameRequest } from '../engine/commands.ts';
import type { SeatChange } from '../engine/events.ts';
import { COLUMNS, ROWS } from '../engine/game/cell.ts';
import { isDaily } from '../engine/game/modes.ts';
import { ACTIVE_THEMES } from '../engine/game/themes.ts';
import type { AchievementKey } from '../engine/player/achievement-catalogue.ts';
import type { Filled } from './blanks.ts';
import { lineIn } from './cells/halves.ts';
import type { Side } from './cells/lexicon.ts';
import { hearMove } from './cells/move.ts';
import type { Place } from './cells/target.ts';
import { strengthOf } from './cells/target.ts';
import type { CardName, Details, GameTerm } from './details.ts';
import { GAME_TERMS } from './details.ts';
import type { Ear } from './ear.ts';
import type { Fit } from './exact.ts';
import type { Phrasing } from './examples.ts';
import { countAt, memberAt, termIn } from './finders.ts';
import { isEmpty, readGameBlanks, wordsIn } from './game-request.ts';
import type { Meaning, PlainMeaning } from './meaning.ts';
import { UNKNOWN } from './meaning.ts';
import { digitsAt } from './numbers.ts';
import { aboutSeat, couldBeIntroduced, couldBeName, hearName, hearParty, isOneself } from './people.ts';
import { TERMS } from './terms.ts';
import { phrasesIn } from './text.ts';
import { timeIn } from './time-of-day.ts';
import { utteranceOf } from './utterance.ts';
import { isOneOf } from './word-lists.ts';

type ReadPhrasing = Exclude<Phrasing, PlainMeaning>;
type Reader = (filled: Filled, ear: Ear) => Meaning;

const explains =
  (term: GameTerm): Reader =>
  () => ({ kind: 'explain', term });
const starts =
  (request: GameRequest, firmness: 'order' | 'wish'): Reader =>
  () => ({ kind: 'start', request, firmness });

const changes =
  (change: SeatChange): Reader =>
  (filled, ear) =>
    aboutSeat(change, filled, ear);
const lacks =
  (what: Details['lacks']['what']): Reader =>
  () => ({ kind: 'lacks', what });
const aboutCard =
  (asks: Details['aboutCard']['asks']): Reader =>
  ({ card = '' }, ear) => {
    const name = cardNamed(card, ear);
    return name ? { kind: 'aboutCard', name, asks } : UNKNOWN;
  };

/** Every phrasing that is not simply a plain meaning. */
const READERS: Readonly<Record<ReadPhrasing, Reader>> = {
  dropGame: () => ({ kind: 'giveUp', isGuess: true }),
  whatsLeft,
  whatWas({ first = '' }, ear) {
    const place = placeIn(first, ear);
    return place ? { kind: 'whatWas', place } : UNKNOWN;
  },
  partnerOf({ card = '' }, ear) {
    const id = cardNamed(card, ear)?.partners;
    return id ? { kind: 'partnerOf', card: id } : UNKNOWN;
  },
  whereIs: aboutCard('where'),
  didIFind: aboutCard('found'),
  cardAlone: aboutCard('nothing'),
  cardAt({ card = '', first = '' }, ear) {
    const [name, move] = [cardNamed(card, ear), hearMove(first, ear)];
    return name && move && strengthOf(move.target) !== 'faint' ? { kind: 'cardAt', name, move } : UNKNOWN;
  },
  again: () => ({ kind: 'again', about: 'sound' }),
  another: () => ({ kind: 'again', about: 'card' }),
  goAgain: () => ({ kind: 'again', about: 'turn' }),

  newGame: starts({}, 'order'),
  orderGame: order,
  wishGame: (filled, ear) => wish({}, filled, ear),
  againWith: (filled, ear) => wish({ again: true }, filled, ear),
  daily: starts({ mode: 'DAILY' }, 'order'),
  nextLevel: starts({ mode: 'JOURNEY' }, 'wish'),
  namedParty(filled, ear) {
    const party = hearParty({ name: filled.givenName, ...filled }, ear);
    return party ? { kind: 'start', request: party, firmness: 'wish' } : UNKNOWN;
  },
  partyWith(filled, ear) {
    const { request } = readGameBlanks(filled, ear);
    return filled.players && request.players ? wishFor({ ...request, players: request.players + 1 }) : UNKNOWN;
  },
  partyOfThree: starts({ players: 3 }, 'wish'),
  learnWords({ language }, ear) {
    if (language === undefined) return wishFor({ theme: 'words' });
    const id = termIn('LANGUAGE', language, ear);
    // Beside "words", whatever is not listed is a language that the game lacks, and only gets the list.
    return { kind: 'start', request: wordsIn(id), firmness: id ? 'wish' : 'order' };
  },
  // With no "words" beside it, only a listed name is a language: "teach me chess".
  learnLanguage({ language = '' }, ear) {
    const id = termIn('LANGUAGE', language, ear);
    return id ? wishFor(wordsIn(id)) : UNKNOWN;
  },
  readGame: (filled, ear) => wish({ heardFirst: true }, filled, ear),

  join: changes('join'),
  leave: changes('leave'),
  skip: changes('skip'),
  goFirst: changes('start'),
  youGoFirst: () => ({ kind: 'changeSeat', change: 'start', who: 'alexa' }),
  helpSeat: changes('help'),
  stopHelping: changes('stopHelping'),

  explain,
  explainSlips: explains('slip'),
  explainScoring: explains('scoring'),
  explainHints: explains('hint'),
  explainSizes: (filled, ear) =>
    readGameBlanks(filled, ear).unknown.length > 0 ? UNKNOWN : { kind: 'explain', term: 'sizes' },
  explainSaving: explains('saving'),
  online: lacks('online'),
  teams: lacks('teams'),
  ratings: lacks('ratings'),
  ownCards: lacks('ownCards'),
  volume: lacks('volume'),
  otherSkill: lacks('otherSkill'),
  forAnother: () => ({ kind: 'gentleOn', isGuess: true }),

  alwaysUse(filled, ear) {
    const { theme = null, difficulty } = readGameBlanks(filled, ear).request;
    return difficulty && !theme ? { kind: 'preferDifficulty', difficulty } : { kind: 'preferTheme', theme };
  },
  leaderboard: (filled, ear) => contest('leaderboard', filled, ear),
  rank: (filled, ear) => contest('rank', filled, ear),
  playerCount: (filled, ear) => contest('playerCount', filled, ear),
  dailyLeaderboard: () => ({ kind: 'leaderboard', contest: 'daily' }),
  dailyRank: () => ({ kind: 'rank', contest: 'daily' }),
  bestTime: (filled, ear) => onBoard('bestTime', filled, ear),
  fewestTurns: (filled, ear) => onBoard('fewestTurns', filled, ear),
  remind: ({ time, moreTime }, ear) => ({ kind: 'remind', time: { ...timeIn(time, ear), ...timeIn(moreTime, ear) } }),
  buy(filled, ear) {
    const { theme } = readGameBlanks(filled, ear).request;
    return theme ? { kind: 'buy', theme } : filled.theme ? UNKNOWN : { kind: 'buy' };
  },

  switchPlayer: (filled, ear) => aboutPlayer('switchPlayer', filled, ear),
  addPlayer: (filled, ear) => aboutPlayer('switchPlayer', filled, ear, 'join'),
  namePlayer: (filled, ear) => aboutPlayer('namePlayer', filled, ear),
  removePlayer: removal,
  dropPlayer: (filled, ear) => removal(filled, ear, 'leave'),
  joinClub: ({ digits = '' }, ear) => ({
    kind: 'joinClub',
    digits: digitsAt(utteranceOf(digits, ear).words, 0, ear)?.value ?? '',
  }),
  rivalToday: (filled, ear) => rivalry('today', filled, ear),
  rivalYesterday: (filled, ear) => rivalry('yesterday', filled, ear),
  nickname: ({ member = '', name, givenName }, ear) => ({
    kind: 'nickname',
    member: memberAt(utteranceOf(member, ear).words, 0, ear)?.value ?? null,
    who: hearName(name ?? givenName, ear),
  }),
};

export const hasDetails = (phrasing: Phrasing): phrasing is ReadPhrasing => Object.hasOwn(READERS, phrasing);

export const meaningOf = ({ phrasing, filled }: Fit, ear: Ear): Meaning =>
  hasDetails(phrasing) ? READERS[phrasing](filled, ear) : { kind: phrasing };

/** Words are read before the game is loaded, so every theme is looked in. Null is no card's name. */
function cardNamed(text: string, ear: Ear): CardName | null {
  const id = termIn('CARD', text, ear);
  const name =
    id &&
    TERMS.CARD(ear)
      .find((term) => term.id === id)
      ?.phrases[0]?.toLowerCase();
  if (!name) return null;
  const found = ACTIVE_THEMES.flatMap(({ id: theme }) => {
    const { cards, partners = [] } = ear.names.themes[theme];
    const at = [...cards, ...partners].findIndex((one) => one.toLowerCase() === name);
    return at < 0 ? [] : [[theme, (at % cards.length) + 1]];
  });
  return Object.fromEntries(found);
}

function placeIn(text: string, ear: Ear): Place | undefined {
  const target = hearMove(text, ear)?.target;
  if (target?.kind === 'places') return target.places[0];
  if (target?.numbers) return target.numbers[0];
  return target?.kind === 'cells' && strengthOf(target) !== 'faint' ? target.options[0]?.[0] : undefined;
}

function whatsLeft({ row, column }: Filled, ear: Ear): Meaning {
  const text = row ?? column;
  if (text === undefined) return { kind: 'whatsLeft' };
  const { words } = utteranceOf(text, ear);
  const isSide = (side: Side): boolean => phrasesIn(ear.lexicon.sides[side]).includes(text.toLowerCase());
  if (isSide(row ? 'top' : 'left')) return { kind: 'whatsLeft', line: row ? ROWS[0] : COLUMNS[0] };
  if (isSide(row ? 'bottom' : 'right') || isOneOf('last', words.join(' '), ear))
    return { kind: 'whatsLeft', line: row ? 'lastRow' : 'lastColumn' };
  const count = countAt(words, 0, ear);
  if (count) return { kind: 'whatsLeft', line: (row ? ROWS : COLUMNS)[Number(count.value) - 1] ?? null };
  const line = lineIn(text, ear);
  // A letter that no board has gets told so. Any other word, such as "middle", gets the whole board.
  return line !== null || /^\p{L}\.?$/u.test(text) ? { kind: 'whatsLeft', line } : { kind: 'whatsLeft' };
}

function order(filled: Filled, ear: Ear): Meaning {
  const { request, unknown } = readGameBlanks(filled, ear);
  // Beside a difficulty, a word that is not known can only have been meant as a theme, whichever blank it fell into.
  const themes = unknown.filter((blank) => blank === 'theme' || request.difficulty || request.grid);
  // A start in which nothing was recognised may have been something else altogether.
  const isDoubtful = unknown.length > 0 && isEmpty(request);
  return {
    kind: 'start',
    request: themes.length > 0 ? { theme: null, ...request } : request,
    firmness: themes.length < unknown.length ? 'unclear' : isDoubtful ? 'wish' : 'order',
  };
}

function wish(base: GameRequest, filled: Filled, ear: Ear): Meaning {
  const { request, unknown } = readGameBlanks(filled, ear);
  return isEmpty(request) || unknown.length > 0 ? UNKNOWN : wishFor({ ...base, ...request });
}

export const wishFor = (request: GameRequest): Meaning =>
  request.resize && Object.keys(request).length === 1
    ? { kind: request.resize }
    : { kind: 'start', request, firmness: 'wish' };

function explain({ term = '', achievement = '', theme: named }: Filled, ear: Ear): Meaning {
  const { theme } = readGameBlanks({ theme: named }, ear).request;
  if (theme) return { kind: 'explainTheme', theme };
  const [termId, key] = [termIn('TERM', term || achievement, ear), termIn('ACHIEVEMENT', achievement || term, ear)];
  const known = GAME_TERMS.find((one) => one === termId);
  if (known) return { kind: 'explain', term: known };
  return key ? { kind: 'explainAchievement', key: key as AchievementKey } : UNKNOWN;
}

function contest(kind: 'leaderboard' | 'rank' | 'playerCount', filled: Filled, ear: Ear): Meaning {
  const { difficulty, mode } = readGameBlanks(filled, ear).request;
  if (isDaily({ mode })) return { kind, contest: 'daily' };
  return filled.difficulty && !difficulty ? { kind: 'unknownLeaderboard' } : { kind, contest: difficulty };
}

function onBoard(kind: 'bestTime' | 'fewestTurns', filled: Filled, ear: Ear): Meaning {
  const { difficulty } = readGameBlanks(filled, ear).request;
  return filled.difficulty && !difficulty ? UNKNOWN : { kind, difficulty };
}

function removal(filled: Filled, ear: Ear, inParty?: SeatChange): Meaning {
  return isOneself(filled.name ?? '', ear) ? { kind: 'deleteData' } : aboutPlayer('removePlayer', filled, ear, inParty);
}

function aboutPlayer(
  kind: 'switchPlayer' | 'namePlayer' | 'removePlayer',
  { name, givenName }: Filled,
  ear: Ear,
  inParty?: SeatChange,
): Meaning {
  const couldBe = kind === 'removePlayer' ? couldBeName : couldBeIntroduced;
  const isTalk = givenName === undefined ? !couldBe(name ?? '', ear) : termIn('NAME', givenName, ear) === undefined;
  return isTalk ? UNKNOWN : { kind, who: hearName(name ?? givenName, ear), inParty };
}

function rivalry(day: 'today' | 'yesterday', { name, givenName }: Filled, ear: Ear): Meaning {
  const said = name ?? givenName ?? '';
  const member = memberAt(utteranceOf(said, ear).words, 0, ear)?.value;
  if (member) return { kind: 'rivalry', rival: member, day };
  const who = couldBeIntroduced(said, ear) ? hearName(said, ear) : null;
  return who && 'name' in who ? { kind: 'rivalry', rival: who.name, day } : UNKNOWN;
}
