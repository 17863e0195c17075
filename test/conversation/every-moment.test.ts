import { check } from 'ssml-check-core';
import { describe, expect, it } from 'vitest';
import { EACH_LANGUAGE } from '../../infra/models.ts';
import { isErrand } from '../../src/alexa/errands/errands.ts';
import { toSsml } from '../../src/alexa/ssml.ts';
import { weighAnswer } from '../../src/conversation/answers.ts';
import { readSession } from '../../src/conversation/session.ts';
import { PHRASINGS } from '../../src/hearing/examples.ts';
import { CONFIRMED } from '../../src/hearing/meaning.ts';
import { meaningOf } from '../../src/hearing/read-details.ts';
import { ENGLISH } from '../../src/language/en/index.ts';
import { sentences, toText } from '../../src/language/speech.ts';
import { everyNth } from '../support/depth.ts';
import { Seat } from '../support/seat.ts';
import { QUESTION, SLIPSHOD } from '../support/valid-response.ts';
import { Talk, talk } from './talk.ts';

const MOMENTS = {
  'no game': () => talk(),
  'a card up': () => talk('start a game', 'A1'),
  'a question about a cell': () => talk('start a hard game', '82'),
  'a question about replacing': () => talk('start a game', 'A1', 'play again'),
  'an offer of a hint': () => talk('start a game', 'I forgot'),
  'a question about deleting': () => new Talk(new Seat(), { question: { kind: 'delete' } }),
  'time run out': () =>
    new Talk(talk('start a hard game', '82').seat.wait(600), talk('start a hard game', '82').session),
  'a game given up': () => talk('start a game', 'give up'),
  'a game won': () => new Talk(new Seat().start({ mode: 'TRIPLES' }).finish()),
  'a level cleared': () => talk('start the journey', 'A1 B1', 'C1 A2', 'B2 C2'),
  'gentle play': () => talk('turn on gentle mode', 'yes', 'one'),
  sounds: () => talk('start a game with sounds', 'A1 C1'),
  Melee: () => talk('play against you', 'A1 C1'),
  'a party': () => talk('play with Emma and Sam', 'A1 C1'),
  'the daily challenge': () => talk('daily challenge', 'A1'),
};

/** The commonest words of the English sentences that are no words of another language. */
const ENGLISH_WORDS =
  /(?<!\p{L})(the|you|your|and|is|to|of|with|that|what|say|cards?|games?|pairs?|turns?|hints?)(?!\p{L})/iu;

const NAME = '<Zoë & Co>';
const displayName = { adjective: 4, creature: 9 };
const mate = (isAsker, nickname = null) => ({ id: String(isAsker), displayName, nickname, isAsker });
const placing = { place: 1, displayName, score: 1, turns: 21, seconds: 61 };
const clubRows = [mate(true), mate(false), mate(false, NAME)].map((member, at) => ({
  place: at + 1,
  score: 9 - at,
  member,
}));
const tables = (contest, own, placings) => ({
  kind: 'tellLeaderboard',
  contest,
  mayMeanDaily: true,
  found: own && { own, placings },
});
const each = (kinds, rest = {}) => kinds.split(' ').map((kind) => ({ kind, ...rest }));

/** What errands come back with, and what needs the shop to have answered. */
const NEWS = [
  ...each('whatCanIBuy price describePass purchases themes myName launch askToDelete keepData'),
  ...each('playerNamed voiceKnown householdFull noClub clubLeft noSuchMember'),
  ...each('nameTaken noSuchPlayer notAdded', { name: NAME }),
  ...each('tellSupportCode tellClubCode', { code: '12345678', isNew: true }),
  ...['bought', 'declined', 'pending'].map((result) => ({ kind: 'purchaseEnded', result, wanted: {} })),
  ...['missing', 'tooLong', 'gameWord'].map((fault) => ({ kind: 'badName', fault, purpose: 'namePlayer' })),
  ...Object.keys(ENGLISH.says.club.notJoined).map((why) => ({ kind: 'clubNotJoined', why })),
  ...[[], [{ berth: 0, name: null }]].map((others) => ({ kind: 'listPlayers', others })),
  ...[[], clubRows].map((today) => ({
    kind: 'clubTables',
    tables: { members: [mate(true)], today, week: clubRows },
  })),
  ...each('addPlayer switchPlayer knowVoice removePlayer clubCode', {
    name: NAME,
    voice: 'v',
    member: { berth: 1, name: NAME },
    digits: '1234',
  }).map((question) => ({ kind: 'ask', question })),
  { kind: 'playerAdded', isFirstNameless: true },
  { kind: 'playerRemoved', member: { berth: 1, name: NAME } },
  { kind: 'clubJoined', members: 2 },
  { kind: 'nicknamed', member: displayName, nickname: NAME },
  tables('EASY', null),
  tables('HARD', { kind: 'unranked' }, null),
  tables('2026-01-05', { kind: 'unranked' }, []),
  tables('EASY', { kind: 'ranked', best: 1, place: 21 }, null),
  tables('MEDIUM', { kind: 'outside', best: 2, top: 100 }, [placing]),
];

/** Checks a reply's words, and gives its SSML. */
function ssmlOf({ heard, reply: { speech, prompt } }, language, name) {
  expect(heard, name).not.toMatch(SLIPSHOD);
  expect(heard, name).toMatch(prompt ? QUESTION : /\S/);
  const whole = sentences(speech, prompt?.cue, prompt?.reprompt);
  if (language !== ENGLISH) expect(toText(whole), name).not.toMatch(ENGLISH_WORDS);
  return toSsml(whole, { speed: 0, sounds: true }, language);
}

/** Each phrasing with its blanks empty, and a guess at whatever is asked about. */
const MEANT = [
  ...[...PHRASINGS.keys()].map((phrasing) => meaningOf({ phrasing, filled: {} }, ENGLISH)),
  ...CONFIRMED.map((kind) => ({ kind, isGuess: true })),
  { kind: 'wordless' },
];

async function expectValid(spoken) {
  for (const ssml of new Set(spoken))
    expect(await check(`<speak>${ssml}</speak>`, { platform: 'amazon' }), ssml).toBeUndefined();
}

describe.each(EACH_LANGUAGE)('in $tag', (language) => {
  const moments = Object.entries(MOMENTS);
  it.each(everyNth(language === ENGLISH ? 2 : 9, moments, EACH_LANGUAGE.indexOf(language)))(
    'with %s, every meaning gets a sound reply, in a session or opening one',
    async (_, moment) => {
      const {
        seat,
        session: { said, ...rest },
      } = moment();
      // What was last said is in English, and would be repeated as it was.
      const open = language === ENGLISH ? { said, ...rest } : rest;
      const spoken = new Set();
      for (const meaning of MEANT) {
        const name = meaning.kind;
        for (const session of [open, {}]) {
          const { aim } = weighAnswer(meaning, session);
          if (isErrand(aim)) continue;
          const next = new Talk(Object.assign(new Seat(), seat), session, language).mean(meaning);
          expect(next.reply.prompt !== null || ['stop', 'declineGame'].includes(aim.kind), name).toBe(true);
          expect(readSession(JSON.parse(JSON.stringify(next.session))).question, name).toEqual(next.question);
          spoken.add(ssmlOf(next, language, name));
        }
      }
      await expectValid(spoken);
    },
  );

  it('whatever an errand comes back with gets a sound reply', async () => {
    const session = {
      member: { berth: 1, name: NAME },
      isShared: true,
      product: { id: 'p', isOwned: false, isOnSale: true },
    };
    await expectValid(NEWS.map((aim) => ssmlOf(new Talk(new Seat(), session, language).mean(aim), language, aim.kind)));
  });
});
