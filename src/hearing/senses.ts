/** What each intent means, given the words in its slots. It serves Alexa's choice of intent and the reader's alike. */

import type { GameRequest } from '../engine/commands.ts';
import { COLUMNS, ROWS } from '../engine/game/cell.ts';
import type { AchievementKey } from '../engine/player/achievement-catalogue.ts';
import { isCostlyOrder } from './caution.ts';
import { lineIn } from './cells/halves.ts';
import type { Place } from './cells/heard.ts';
import { strengthOf } from './cells/heard.ts';
import type { Side } from './cells/lexicon.ts';
import { hearMove } from './cells/move.ts';
import type { Ear } from './ear.ts';
import type { Form } from './exact-forms.ts';
import { isEmpty, readGameSlots } from './game-request.ts';
import type { CustomIntent, WordIntent } from './intent-names.ts';
import type { GameTerm, Meaning, MeaningOf, PlainMeaning } from './meaning.ts';
import { GAME_TERMS } from './meaning.ts';
import { couldBeIntroduced, couldBeName, hearName, hearParty, isOneself } from './people.ts';
import { countAt, memberAt, numberAt, termIn } from './slot-finders.ts';
import type { Said } from './slot-types.ts';
import { phrasesIn } from './text.ts';
import { isOneOf, keyOf, utteranceOf } from './utterance.ts';

type Sense = PlainMeaning | ((said: Said, ear: Ear) => Meaning);

export const UNKNOWN: Meaning = { kind: 'unknown' };

const prefers =
  (change: MeaningOf<'prefer'>['change']): Sense =>
  () => ({ kind: 'prefer', change });
const explains =
  (term: GameTerm): Sense =>
  () => ({ kind: 'explain', term });
const starts =
  (request: GameRequest, firmness: 'order' | 'wish'): Sense =>
  () => ({ kind: 'start', request, firmness });

const SENSES: Readonly<Record<WordIntent, Sense>> = {
  // The sample for "B2, not A1" also catches "I'm not sure".
  UndoIntent: ({ wrong }, ear) => (wrong && !placeIn(wrong, ear) ? UNKNOWN : { kind: 'undo' }),
  // It has an intent of its own so that asking about a cell never flips it.
  PeekIntent({ first = '' }, ear) {
    const place = placeIn(first, ear);
    return place ? { kind: 'whatWas', place } : UNKNOWN;
  },
  HintIntent: 'hint',
  RepeatHintIntent: 'lastHint',
  NewCardIntent: 'newCard',
  FinishIntent: 'finish',
  ForgotIntent: 'forgot',
  DespairIntent: 'despair',
  GiveUpIntent: 'giveUp',
  DropGameIntent: () => ({ kind: 'giveUp', isGuess: true }),
  StopClockIntent: 'stopClock',
  StatusIntent: 'status',
  BoardIntent: 'board',
  PartnerIntent: partnerOf,
  WhoseTurnIntent: 'whoseTurn',
  WhatsLeftIntent: whatsLeft,
  UntriedIntent: 'untried',
  LastFlipIntent: 'lastFlip',
  FaceUpIntent: 'faceUp',
  PairsLeftIntent: 'pairsLeft',
  TimeLeftIntent: 'timeLeft',
  HintsLeftIntent: 'hintsLeft',
  ScoreIntent: 'score',
  StreakIntent: 'streak',

  LetsPlayIntent: 'letsPlay',
  NewGameIntent: starts({}, 'order'),
  StartGameIntent: order,
  LoneWordIntent: wish,
  DailyChallengeIntent: starts({ mode: 'DAILY' }, 'order'),
  PlayAgainIntent(said, ear) {
    const { request } = readGameSlots(said, ear);
    return isEmpty(request)
      ? { kind: 'playAgain' }
      : { kind: 'start', request: { again: true, ...request }, firmness: 'wish' };
  },
  NextLevelIntent: starts({ mode: 'JOURNEY' }, 'wish'),
  EasierIntent: 'easier',
  HarderIntent: 'harder',
  ModesIntent: 'modes',
  ThemesIntent: 'themes',
  ExplainIntent: explain,
  ExplainSlipsIntent: explains('slip'),
  ExplainScoringIntent: explains('scoring'),
  ExplainHintsIntent: explains('hint'),
  ExplainSizesIntent: explains('sizes'),
  ExplainSavingIntent: explains('saving'),

  PreferThemeIntent: preferGame,
  ShorterIntent: prefers({ detail: 'brief' }),
  MoreDetailIntent: prefers({ detail: 'full' }),
  NormalDetailIntent: prefers({ detail: 'normal' }),
  NatoOnIntent: prefers({ nato: true }),
  NatoOffIntent: prefers({ nato: false }),
  SoundsOnIntent: prefers({ sounds: true }),
  SoundsOffIntent: prefers({ sounds: false }),
  GentleOnIntent: prefers({ gentle: true }),
  GentleOffIntent: prefers({ gentle: false }),
  SlowerIntent: 'slower',
  FasterIntent: 'faster',
  NormalSpeedIntent: 'normalSpeed',

  StatsIntent: 'stats',
  AchievementsIntent: 'achievements',
  ReviewIntent: 'review',
  JourneyIntent: 'journey',
  LeaderboardIntent: (said, ear) => contest('leaderboard', said, ear),
  RankIntent: (said, ear) => contest('rank', said, ear),
  DailyLeaderboardIntent: () => ({ kind: 'leaderboard', contest: 'daily' }),
  DailyRankIntent: () => ({ kind: 'rank', contest: 'daily' }),
  MyNameIntent: 'myName',
  NewNameIntent: 'newName',
  SupportCodeIntent: 'supportCode',
  DeleteDataIntent: 'deleteData',
  WhatCanIBuyIntent: 'whatCanIBuy',
  PriceIntent: 'price',
  PurchasesIntent: 'purchases',
  BuyIntent: (said, ear) => ({
    kind: 'buy',
    theme: said.theme === undefined ? undefined : (readGameSlots(said, ear).request.theme ?? null),
  }),
  CancelPurchaseIntent: 'cancelPurchase',

  SwitchPlayerIntent: (said, ear) => aboutPlayer('switchPlayer', said, ear),
  NamePlayerIntent: (said, ear) => aboutPlayer('namePlayer', said, ear),
  RemovePlayerIntent: (said, ear) =>
    isOneself(said.name ?? '', ear) ? { kind: 'deleteData' } : aboutPlayer('removePlayer', said, ear),
  FirstPlayerIntent: 'firstPlayer',
  WhoIsPlayingIntent: 'whoIsPlaying',
  NamedPartyIntent(said, ear) {
    const party = hearParty({ name: said.givenName, ...said }, ear);
    return party ? { kind: 'start', request: party, firmness: 'wish' } : UNKNOWN;
  },
  NameSeatIntent: 'nameSeat',
  JustMeIntent: 'justMe',
  EveryoneIntent: 'everyone',
  StartClubIntent: 'startClub',
  JoinClubIntent: ({ digits = '' }, ear) => ({ kind: 'joinClub', digits: digitsIn(digits, ear) }),
  ClubIntent: 'club',
  ClubCodeIntent: 'clubCode',
  LeaveClubIntent: 'leaveClub',
  NicknameIntent: ({ member = '', name }, ear) => ({
    kind: 'nickname',
    member: memberAt(utteranceOf(member, ear).words, 0, ear)?.value ?? null,
    who: hearName(name, ear),
  }),

  GoAheadIntent: 'okay',
  DontIntent: 'dont',
  TellMoreIntent: 'more',
  WaitIntent: 'wait',
  HelloIntent: 'hello',
  ThanksIntent: 'thanks',
  CheerIntent: 'cheer',
  GroanIntent: 'groan',
  WhatWasThatIntent: 'whatWasThat',
  CatchAllIntent: 'unknown',

  'AMAZON.YesIntent': 'yes',
  'AMAZON.NoIntent': 'no',
  'AMAZON.HelpIntent': 'help',
  'AMAZON.StopIntent': 'stop',
  'AMAZON.CancelIntent': 'stop',
  'AMAZON.PauseIntent': 'stop',
  'AMAZON.NavigateHomeIntent': 'stop',
  'AMAZON.ResumeIntent': 'resume',
  'AMAZON.RepeatIntent': 'repeat',
  'AMAZON.NextIntent': 'more',
  'AMAZON.MoreIntent': 'more',
  'AMAZON.StartOverIntent': 'playAgain',
  'AMAZON.FallbackIntent': 'wordless',
};

export const WORD_INTENTS = Object.keys(SENSES) as readonly WordIntent[];

export function senseOf({ intent, said }: Form, ear: Ear): Meaning {
  const sense = SENSES[intent];
  return typeof sense === 'string' ? { kind: sense } : sense(said, ear);
}

function placeIn(text: string, { lexicon }: Ear): Place | undefined {
  const heard = hearMove(text, lexicon)?.heard;
  if (heard?.kind === 'places') return heard.places[0];
  if (heard?.numbers) return heard.numbers[0];
  return heard?.kind === 'cells' && strengthOf(heard) !== 'faint' ? heard.readings[0]?.[0] : undefined;
}

/** Every digit of a code, whatever was said between them. */
export function digitsIn(text: string, ear: Ear): string {
  const { words } = utteranceOf(text, ear);
  let digits = '';
  for (let at = 0; at < words.length; ) {
    const number = numberAt(words, at, ear);
    digits += number?.value ?? '';
    at = number?.end ?? at + 1;
  }
  return digits;
}

function whatsLeft({ row, column }: Said, ear: Ear): Meaning {
  const text = row ?? column;
  if (text === undefined) return { kind: 'whatsLeft' };
  const { words } = utteranceOf(text, ear);
  const isSide = (side: Side): boolean => phrasesIn(ear.lexicon.sides[side]).includes(text.toLowerCase());
  if (isSide(row ? 'top' : 'left')) return { kind: 'whatsLeft', line: row ? ROWS[0] : COLUMNS[0] };
  if (isSide(row ? 'bottom' : 'right') || isOneOf('last', words.join(' '), ear))
    return { kind: 'whatsLeft', line: row ? 'lastRow' : 'lastColumn' };
  const count = countAt(words, 0, ear);
  if (count) return { kind: 'whatsLeft', line: (row ? ROWS : COLUMNS)[Number(count.value) - 1] ?? null };
  const line = lineIn(text, ear.lexicon);
  // A letter that no board has gets told so. Any other word, such as "middle", gets the whole board.
  return line !== null || /^\p{L}\.?$/u.test(text) ? { kind: 'whatsLeft', line } : { kind: 'whatsLeft' };
}

function partnerOf({ card = '' }: Said, ear: Ear): Meaning {
  const { cards, partners = [] } = ear.names.themes.partners;
  const said = utteranceOf(card, ear).words.join(' ');
  const at = [...cards, ...partners].findIndex((name) => keyOf(name, ear) === said);
  return { kind: 'partnerOf', card: at < 0 ? null : (at % cards.length) + 1 };
}

function order(said: Said, ear: Ear): Meaning {
  const { request, unknown } = readGameSlots(said, ear);
  // Beside a difficulty, a word that is not known can only have been meant as a theme, whichever slot it fell into.
  const themes = unknown.filter((slot) => slot === 'theme' || request.difficulty || request.grid);
  // A start in which nothing was recognised may have been something else altogether.
  const isDoubtful = unknown.length > 0 && isEmpty(request);
  return {
    kind: 'start',
    request: themes.length > 0 ? { theme: null, ...request } : request,
    firmness: themes.length < unknown.length ? 'unclear' : isDoubtful ? 'wish' : 'order',
  };
}

function wish(said: Said, ear: Ear): Meaning {
  const { request, unknown } = readGameSlots(said, ear);
  if (isEmpty(request)) return UNKNOWN;
  return {
    kind: 'start',
    request: unknown.includes('theme') ? { theme: null, ...request } : request,
    firmness: 'wish',
  };
}

function preferGame(said: Said, ear: Ear): Meaning {
  const { theme, difficulty } = readGameSlots(said, ear).request;
  return difficulty && !theme
    ? { kind: 'prefer', change: { difficulty } }
    : { kind: 'preferTheme', theme: theme ?? null };
}

function explain({ term = '', achievement = '', theme: named }: Said, ear: Ear): Meaning {
  const { theme } = readGameSlots({ theme: named }, ear).request;
  if (theme) return { kind: 'explainTheme', theme };
  const [termId, key] = [termIn('TERM', term || achievement, ear), termIn('ACHIEVEMENT', achievement || term, ear)];
  const known = GAME_TERMS.find((one) => one === termId);
  if (known) return { kind: 'explain', term: known };
  return key ? { kind: 'explainAchievement', key: key as AchievementKey } : UNKNOWN;
}

function contest(kind: 'leaderboard' | 'rank', said: Said, ear: Ear): Meaning {
  const { difficulty, mode } = readGameSlots(said, ear).request;
  if (mode === 'DAILY') return { kind, contest: 'daily' };
  return said.difficulty && !difficulty ? { kind: 'unknownLeaderboard' } : { kind, contest: difficulty };
}

function aboutPlayer(
  kind: 'switchPlayer' | 'namePlayer' | 'removePlayer',
  { name, givenName }: Said,
  ear: Ear,
): Meaning {
  const couldBe = kind === 'switchPlayer' ? couldBeIntroduced : couldBeName;
  const isTalk = givenName === undefined ? !couldBe(name ?? '', ear) : termIn('NAME', givenName, ear) === undefined;
  return isTalk ? UNKNOWN : { kind, who: hearName(name ?? givenName, ear) };
}

/**
 * An intent with no slot brings no words, and Alexa sends "don't give up" to the one that looks most like it. So the
 * examples of a costly order reach the model as the values of one slot, and not as samples. So do those of "new game"
 * and the catch-all.
 */
export function carriedIntents(ear: Ear): CustomIntent[] {
  const isCarried = (intent: WordIntent): boolean => {
    const meaning = senseOf({ intent, said: {} }, ear);
    return intent === 'NewGameIntent' || intent === 'CatchAllIntent' || (isCostlyOrder(meaning) && !meaning.isGuess);
  };
  return WORD_INTENTS.filter(isCarried) as CustomIntent[];
}
