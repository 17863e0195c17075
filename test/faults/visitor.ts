import { createSkill } from '../../src/alexa/skill.ts';
import { gameResource } from '../../src/api/resources.ts';
import { Device, SKILL_ID } from '../../src/cli/simulator/device.ts';
import { recognizerFor } from '../../src/cli/simulator/recognition.ts';
import { spokenText } from '../../src/cli/spoken-text.ts';
import { DAY_MS } from '../../src/engine/calendar.ts';
import { orderedDealer } from '../../src/engine/game/deal.ts';
import { PARTY_SIZE } from '../../src/engine/game/modes.ts';
import { gamesWon } from '../../src/engine/player/account.ts';
import { ACHIEVEMENTS } from '../../src/engine/player/achievement-catalogue.ts';
import { chance, pick, seededRandom } from '../../src/engine/random.ts';
import { ENGLISH } from '../../src/language/en/index.ts';
import { NAMES } from '../../src/language/en/names.ts';
import { savedView } from '../../src/service/saved-view.ts';
import { createService, openScope } from '../../src/service/service.ts';
import { NOON } from '../support/seat.ts';
import { apply, cellIndex, cellName, groupOf, isActive, NEW_PLAYER, summary } from './model.ts';
import { faultyLink } from './network.ts';

const ALEXA_WAITS_MS = 8000;
const TICK_MS = 100;

// Waits are counted in ticks of the event loop, so that a machine that stalls is not taken for a missed deadline.
let runningMs = 0;
setInterval(() => {
  runningMs += TICK_MS;
}, TICK_MS).unref();

const STARTS = {
  CLASSIC: 'start an easy game',
  MELEE: 'play against you',
  PARTY: 'start a three player game',
  TRIPLES: 'play triples',
  PRACTICE: 'start an easy practice game',
  DAILY: 'daily challenge',
  WORDS: 'start an easy practice game with Spanish words',
};
const SEAT_CHANGES = {
  join: () => 'one more player',
  leave: (number) => `player ${number} is leaving`,
  skip: (number) => `skip player ${number}`,
  help: (number) => `help player ${number}`,
  stopHelping: (number) => `stop helping player ${number}`,
  start: (number) => `player ${number} goes first`,
};
const recognize = recognizerFor('en-AU', SKILL_ID, ENGLISH.examples);

/** One player with two devices, who plays at random and holds the saved state to the model after every step. */
export class Visitor {
  model = NEW_PLAYER;
  #day = 0;
  #seconds = 0;
  #unlocked = {};
  #announced = new Set();
  #repeatable = null;

  constructor(name, seed, world) {
    this.name = name;
    this.world = world;
    this.random = seededRandom(seed);
    this.devices = [0, 1].map((at) => {
      const link = faultyLink(world, seed + at);
      const service = createService(link.connection, { dealer: orderedDealer, random: seededRandom(seed + 1) });
      const skill = createSkill({ service, skillId: SKILL_ID, allThemesFree: false, log: () => {} });
      const now = () => NOON + this.#day * DAY_MS + this.#seconds * 1000;
      return { link, skill, echo: new Device({ userId: name, locale: 'en-AU', now }) };
    });
  }

  get scope() {
    return openScope(createService(this.world.database.connection, { deadlineMs: 60_000 }), 'voice', this.name);
  }

  async step() {
    this.#seconds += 1;
    if (!isActive(this.model) && chance(4, this.random)) return this.#erase();
    if (!isActive(this.model) && chance(50, this.random))
      [this.#day, this.#seconds] = [this.#day + pick([1, 1, 1, 2], this.random), 0];
    if (this.#repeatable && chance(4, this.random)) await this.#invoke(this.devices[0], this.#repeatable);

    // Alexa's luck and the order of a daily's cards can be read back for one move only, so there one device moves at a time.
    const isRace =
      isActive(this.model) && !['MELEE', 'DAILY'].includes(this.model.game.mode) && chance(15, this.random);
    const moves = isRace ? [this.#chooseMove(true), this.#chooseMove(true)] : [this.#chooseMove()];
    if (moves[0].hintAbout !== undefined)
      await this.#say(this.devices[0], `where was the ${NAMES.themes.animals.cards[moves[0].hintAbout]}`, true);
    const replies = await Promise.all(moves.map((move, at) => this.#say(this.devices[at], phraseFor(move), isRace)));
    await this.#check(moves, replies);
  }

  /** With the faults off: the next request that anyone would make, which finishes what is pending. */
  returnOnce() {
    return this.model === NEW_PLAYER ? undefined : this.#say(this.devices[0], 'status', true);
  }

  #chooseMove(isRace = false) {
    const { game, dailyDay } = this.model;
    if (!isActive(this.model)) {
      const modes = ['CLASSIC', 'CLASSIC', ...Object.keys(STARTS)].filter(
        // The model knows Monday's challenge. Families play the whole week's.
        (mode) => mode !== 'DAILY' || (dailyDay !== this.#day && new Date(NOON + this.#day * DAY_MS).getUTCDay() === 1),
      );
      return { start: pick(modes, this.random) };
    }
    if (chance(1, this.random)) return { giveUp: true };
    if (chance(8, this.random)) return { hint: true };
    // In a race the game may be over by then, and "next", a yes or who starts would deal another.
    if (!isRace && chance(8, this.random)) return { next: 1 + this.random(2) };
    const isOfAnimals = !game.isWords && game.mode !== 'DAILY';
    if (!isRace && isOfAnimals && chance(4, this.random)) return { hintAbout: this.random(game.size / game.group) };
    if (game.seats && game.met.length === 0 && !isRace && chance(40, this.random))
      return { seat: 'start', at: this.random(3) };
    if (game.seats && chance(20, this.random)) {
      const changes = Object.keys(SEAT_CHANGES).filter((change) => !isRace || change !== 'start');
      return { seat: pick(changes, this.random), at: this.random(Math.min(game.seats.length, PARTY_SIZE.most) + 1) };
    }
    if (['PRACTICE', 'PARTY'].includes(game.mode) && game.met.length === 0 && chance(40, this.random))
      return { hearFirst: true };
    if (chance(3, this.random)) return { heardSoFar: true };
    const hidden = [...Array(game.size).keys()].filter(
      (cell) => !game.matched.includes(cell) && !game.up.includes(cell),
    );
    if (chance(20, this.random)) return { flip: [this.random(16)] };
    const group = groupOf(game, game.up[0] ?? pick(hidden, this.random));
    const fellows = hidden.filter((cell) => groupOf(game, cell) === group);
    const rest = (fellows.length > 0 ? fellows : hidden).slice(0, game.group - game.up.length);
    return { flip: chance(70, this.random) ? rest : rest.slice(0, 1) };
  }

  /** Sends a request, sometimes twice at once, and again under the same id after a failure, unless it gives up. */
  async #say(device, phrase, mustBeAnswered) {
    const reply = { text: null, envelope: null };
    const persistently = async (envelope) => {
      reply.envelope = envelope;
      for (;;) {
        const copies = chance(5, this.random) ? [envelope, envelope] : [envelope];
        const answers = (await Promise.all(copies.map((copy) => this.#invoke(device, copy)))).filter(Boolean);
        await device.link.revive();
        reply.text = answers[0] ? spokenText(answers[0]) : null;
        if (answers[0] || (!mustBeAnswered && chance(30, this.random))) return answers[0] ?? { response: {} };
      }
    };
    await device.echo.send(persistently, { type: 'IntentRequest', intent: recognize(phrase) });
    return reply;
  }

  /** Null for an apology, or for the reply of a process that had crashed, which nobody hears. */
  async #invoke({ link, skill }, envelope) {
    const startedAt = runningMs;
    const answer = await skill(envelope);
    const took = runningMs - startedAt;
    const { tally } = this.world;
    tally.requests += 1;
    tally.slowestMs = Math.max(tally.slowestMs, took);
    if (took > ALEXA_WAITS_MS) throw new Error(`${this.name} waited ${took} ms`);
    const isApology = /having trouble|couldn't finish/.test(spokenText(answer));
    const isCrash = link.hasCrashed;
    tally.apologies += Number(isApology && !isCrash);
    return isApology || isCrash ? null : answer;
  }

  async #erase() {
    await this.#say(this.devices[0], 'delete my data', true);
    await this.#say(this.devices[0], 'yes', true);
    [this.model, this.#unlocked, this.#announced, this.#repeatable] = [NEW_PLAYER, {}, new Set(), null];
    // The other Echo's session was of the life that has ended.
    for (const { echo } of this.devices) echo.dropSession();
    this.world.tally.deletions += 1;
  }

  async #check(moves, replies) {
    await this.devices[0].link.revive();
    const view = await savedView(this.scope, { now: NOON, timeZone: null, premium: 'hidden' });
    const herFlips = view.game?.lastFlips.map(({ cell }) => cellIndex(cell));
    const orders =
      moves.length === 2
        ? [
            [0, 1],
            [1, 0],
          ]
        : replies[0].text === null
          ? [[0], []]
          : [[0]];

    const outcomes = orders.map((order) => {
      let player = this.model;
      let isAsSpoken = true;
      for (const at of order) {
        const next = apply(player, moves[at], this.#day, herFlips);
        const spoken = [
          ...(replies[at].text ?? '').split(/My (turn|go)/)[0].matchAll(/\b([A-D][1-4]), [\p{Ll} ]+\./gu),
        ].map(([, cell]) => cell);
        // A retry that another move has overtaken is given the status instead, so silence about a flip is no fault.
        if (moves[at].flip && spoken.length > 0 && spoken.join() !== next.flipped.map(cellName).join())
          isAsSpoken = false;
        player = next.player;
      }
      return { player, isAsSpoken };
    });

    const saved = await summaryOfSaved(view);
    const fitting = outcomes.filter(({ player, isAsSpoken }) => isAsSpoken && summary(player) === saved);
    if (fitting.length === 0) {
      const story = { before: summary(this.model), moves, heard: replies.map(({ text }) => text), saved };
      throw new Error(`${this.name} broke the model: ${JSON.stringify(story)}`);
    }
    // Two orders can differ in nothing but the streak.
    const { player } =
      fitting.find((one) => one.player.game?.streak === view.game?.streak && isLikeResult(one.player, view)) ??
      fitting[0];
    this.#repeatable = replies.length === 1 && summary(player) !== summary(this.model) ? replies[0].envelope : null;
    this.model = player;
    this.#checkAchievements(view.account.unlocked, replies);
  }

  #checkAchievements(unlocked, replies) {
    const hasChanged = Object.entries(this.#unlocked).some(([key, at]) => unlocked[key] !== at);
    const told = replies.flatMap(({ text }) =>
      ACHIEVEMENTS.filter(({ key }) => text?.includes(NAMES.achievements[key].name)),
    );
    const isMistold = told.some(({ key }) => this.#announced.has(key) || !(key in unlocked));
    const isMiscounted = 'wins1' in unlocked !== this.model.won >= 1 || 'wins10' in unlocked !== this.model.won >= 10;
    if (hasChanged || isMistold || isMiscounted)
      throw new Error(`${this.name} broke the model: an achievement did not count once`);
    for (const { key } of told) this.#announced.add(key);
    this.#unlocked = unlocked;
  }
}

function phraseFor({ start, flip, hint, seat, at, hearFirst, heardSoFar, next, hintAbout }) {
  if (next) return next === 1 ? 'next' : 'next two';
  if (hintAbout !== undefined) return 'yes';
  if (seat) return SEAT_CHANGES[seat](at + 1);
  if (hearFirst || heardSoFar) return hearFirst ? 'let me hear the cards first' : 'what have I heard';
  if (flip) return `flip ${flip.map(cellName).join(' and ')}`;
  return start ? STARTS[start] : hint ? 'hint' : 'give up';
}

const isLikeResult = (player, { lastResult }) => isActive(player) || player.game?.longest === lastResult?.longestStreak;

const seatsOf = ({ seat, pairs, gone, skipping, helped }) => [
  seat,
  pairs.map((count, at) => [count, ...[gone, skipping, helped].map((seats) => seats.includes(at))]),
];

async function summaryOfSaved({ game, account }) {
  const cells = (shown) => shown.map(({ cell }) => cell);
  const table = game && [
    (await gameResource(game)).state,
    game.mode,
    game.turns,
    game.hints?.used ?? 0,
    cells(game.faceUp),
    cells(game.matched).sort(),
    game.isHeardFirst,
    game.mode === 'PARTY' ? seatsOf(game.standings) : null,
  ];
  const { gamesPlayed, pairsFound, hintCredits, words } = account;
  return JSON.stringify([table, gamesPlayed, gamesWon(account), pairsFound, hintCredits, 'es' in words]);
}
