import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { DAY_MS } from '../../src/engine/calendar.ts';
import { orderedDealer } from '../../src/engine/game/deal.ts';
import { DIFFICULTIES } from '../../src/engine/game/difficulty.ts';
import { MODES, OPPONENT_STYLES } from '../../src/engine/game/game.ts';
import { PRACTICE_GRIDS } from '../../src/engine/game/layouts.ts';
import { rankedWin } from '../../src/engine/game/result.ts';
import { chance, pick, seededRandom } from '../../src/engine/random.ts';
import { act } from '../../src/service/act.ts';
import { clubCodeOf, clubTables, joinClub, leaveClub, nicknameMate, startClub } from '../../src/service/clubs.ts';
import { eraseHousehold, erasePlayer } from '../../src/service/erasure.ts';
import { addPlayer, namePlayer, openHousehold, PlayerRemoved } from '../../src/service/households.ts';
import { rankIn, topPlayers } from '../../src/service/leaderboards.ts';
import { savedView } from '../../src/service/saved-view.ts';
import { asMember, createService, openScope } from '../../src/service/service.ts';
import { Cache } from '../../src/store/cache.ts';
import { StoreUnavailable } from '../../src/store/errors.ts';
import { playerKey } from '../../src/store/keys.ts';
import { perfectMemory } from '../support/actions.ts';
import { NOON } from '../support/seat.ts';
import { faultyLink } from './network.ts';

const NAMES = ['Ada', 'Ben', 'Cal', 'Dot', 'Eve', 'Fay', 'Gus'];
const FAILED = Symbol('failed');

const newMember = (name) => ({ name, state: null, results: [], club: null, scores: {}, nextFlip: perfectMemory() });

/** What two views of a player must agree on. A game's id is new each time that its start is decided. */
const stateOf = ({ game, account, lastResult }) => ({ game, account: { ...account, displayName: null }, lastResult });

/**
 * An account with two Echos, at the service's door: it plays every mode on random boards, and changes its household and clubs.
 * It knows no rule of play. Each request must take effect once or, if it was given up, not at all.
 */
export class Family {
  members = new Map([[0, newMember(null)]]);
  #day = 0;
  #firstDailies = new Set();
  /** For each date, the members who have turned a card of its challenge. */
  #heardBy = new Map();

  constructor(name, seed, world) {
    // One in ten keeps to the journey, alone and with luck, since no other would get to its last levels.
    Object.assign(this, { name, world, random: seededRandom(seed), isTraveller: seed % 20 === 0 });
    this.echos = [0, 1].map((at) => {
      const link = faultyLink(world, seed + at);
      const options = { dealer: orderedDealer, random: seededRandom(seed + at), cache: new Cache() };
      return { link, service: createService(link.connection, options) };
    });
  }

  /** Past the faults. */
  scopeOf(berth) {
    return asMember(
      openScope(createService(this.world.database.connection, { deadlineMs: 60_000 }), 'voice', this.name),
      { berth, generation: null },
    );
  }

  async step() {
    const berths = [...this.members.keys()];
    const berth = pick(berths, this.random);
    const luck = this.isTraveller ? 999 : this.random(1000);
    if (luck < 10) return this.#add(berth);
    if (luck < 13) return this.#remove(berth, luck === 10);
    if (luck < 35) return this.#changeClub(berth);
    if (luck < 50) return this.#readLeaderboard(berth);
    if (luck < 55) this.#day += 1;
    else if (luck < 70) return berths.length > 1 ? this.#replace(berth) : this.#add(berth);
    const players = new Set([berth, pick(berths, this.random)]);
    await Promise.all([...players].map((one, echo) => this.#move(one, this.echos[echo])));
  }

  /** With the faults off: the next request that each player would make. */
  async returnOnce() {
    for (const [berth, member] of this.members) {
      const { view } = await this.#send(berth, (scope) => this.#act(scope, { type: 'leave', pause: false }));
      // A day may have passed, and their time with it.
      if (view.lastResult?.gameId !== member.state?.lastResult?.gameId) this.#noteResult(member, view.lastResult);
    }
  }

  get #visit() {
    return { now: NOON + this.#day * DAY_MS, timeZone: null, premium: 'free', mayOffer: false, continuesSession: true };
  }

  #act(scope, command, requestId = null, onView = (_view) => ({})) {
    return act(scope, {
      visit: this.#visit,
      requestId,
      choose: () => ({ command, present: (_, view) => onView(view) }),
    });
  }

  /** Tries until it is answered, or perhaps gives up. */
  async #send(berth, work, { echo: { link, service } = this.echos[0], mayGiveUp = false, as = null } = {}) {
    const occupant = as ?? { berth, generation: this.members.get(berth)?.generation ?? null };
    for (;;) {
      this.world.tally.requests += 1;
      const answer = await work(asMember(openScope(service, 'voice', this.name), occupant)).catch((error) => {
        if (error instanceof StoreUnavailable) return FAILED;
        throw error;
      });
      const isLost = link.hasCrashed || answer === FAILED;
      await link.revive();
      if (!isLost) return answer;
      if (mayGiveUp && chance(30, this.random)) return FAILED;
    }
  }

  async #move(berth, echo) {
    const member = this.members.get(berth);
    const [command, requestId, luck] = [this.#chooseCommand(member), randomUUID(), this.random(1e9)];
    let meant = null;
    const note = (view) => {
      meant ??= stateOf(view);
      return { reply: null, allowanceMs: 0 };
    };
    // Every try has the same luck, so only being applied twice or in part can make it end otherwise.
    const move = (scope) => this.#act({ ...scope, random: (bound) => luck % bound }, command, requestId, note);
    // A daily challenge is seen through, so that it is known who was first.
    const answer = await this.#send(berth, move, {
      echo,
      mayGiveUp:
        member.state && command.request?.mode !== 'DAILY' && !(member.state.game?.day && !member.state.game.hasFlips),
    });

    const saved = stateOf(await savedView(this.scopeOf(berth), this.#visit));
    const allowed = answer === FAILED ? [meant, member.state] : [meant];
    if (
      !allowed.some((state) => isDeepStrictEqual(state, saved)) ||
      (answer.view && !isDeepStrictEqual(stateOf(answer.view), saved))
    )
      throw new Error(`${this.name} broke the model: ${JSON.stringify({ berth, command, meant, saved })}`);
    this.#checkDaily(member, command, saved.game);
    if (saved.lastResult?.gameId !== member.state?.lastResult?.gameId) this.#noteResult(member, saved.lastResult);
    member.state = saved;
  }

  #chooseCommand({ state, nextFlip }) {
    const { game, account } = state ?? {};
    const choose = (options) => pick(options, this.random);
    if (game && !game.ending) {
      const flip = { type: 'flip', cells: [this.isTraveller ? game.hidden[0] : nextFlip(game)] };
      if (this.isTraveller) return flip;
      if (game.day && chance(10, this.random)) return { type: 'correct', cells: [choose(game.hidden)] };
      if (chance(3, this.random)) return { type: choose(['hint', 'hint', 'hint', 'look', 'look', 'giveUp']) };
      return chance(5, this.random) ? { type: 'flip', cells: [choose(game.hidden)] } : flip;
    }
    const mode = this.isTraveller ? 'JOURNEY' : choose([...MODES, 'CLASSIC', 'DAILY', 'DAILY']);
    const usual = {
      difficulty: choose([...DIFFICULTIES, 'EASY', 'EASY', 'EASY']),
      theme: choose(['food', 'space', 'sounds', 'partners']),
    };
    const requests = {
      DAILY: {},
      JOURNEY: { level: Math.min(20, (account?.journey.length ?? 0) + 1) },
      PRACTICE: { grid: choose(PRACTICE_GRIDS), theme: usual.theme },
      MELEE: { ...usual, opponent: choose(OPPONENT_STYLES) },
      PARTY: { ...usual, players: choose([2, 3, 4]) },
    };
    return { type: 'start', request: { mode, ...(requests[mode] ?? usual) }, guard: 'none' };
  }

  /** An attempt keeps its date, a card that was heard its cell, and a correction every turn that has been begun. */
  #checkDaily(member, command, game) {
    const before = member.state?.game;
    if (!game?.day) return;
    if (game.hasFlips) this.#heardBy.set(game.day, new Set(this.#heardBy.get(game.day)).add(member));
    if (command.type === 'start') member.heard = new Map();
    if (command.type === 'start' || !before?.day) return;
    const broke = `${this.name} broke the model in the challenge of ${game.day}`;
    assert.equal(game.day, before.day, broke);
    for (const { cell, card, face } of game.lastFlips) {
      assert.deepEqual(member.heard.get(cell) ?? [card, face], [card, face], broke);
      member.heard.set(cell, [card, face]);
    }
    const cardsTurned = ({ turns, faceUp, groupSize }) => turns * groupSize + faceUp.length;
    if (!game.ending && !isDeepStrictEqual(game.lastFlips, before.lastFlips))
      assert.ok(cardsTurned(game) > cardsTurned(before), broke);
  }

  #noteResult(member, result) {
    const { day, ending, isOverheard, mode, level, layout } = result;
    member.results.push(result);
    this.world.tally.modes[mode] = (this.world.tally.modes[mode] ?? 0) + 1;
    this.world.boards.add(`${mode} ${level} ${layout.columns} ${layout.rows}`);
    const isClosed = day && result.endedAt >= Date.parse(day) + 1.5 * DAY_MS;
    if (day && ending.kind === 'won' && member.club) member.scores[day] = isClosed ? undefined : ending.score;
    assert.ok(!isClosed || !rankedWin(result), `${this.name} broke the model: a win on the closed board of ${day}`);
    assert.ok(
      !isOverheard || this.#heardBy.get(day)?.size > Number(this.#heardBy.get(day)?.has(member)),
      `${this.name} broke the model: nobody was overheard on ${day}`,
    );
    if (!day || isOverheard || !this.#heardBy.get(day)?.has(member)) return;
    assert.ok(!this.#firstDailies.has(day), `${this.name} broke the model: two first attempts on ${day}`);
    this.#firstDailies.add(day);
  }

  async #add(berth) {
    const name = pick(NAMES, this.random);
    const isKnown = [...this.members.values()].some((member) => member.name === name);
    const isFull = !isKnown && this.members.size === 6;
    const answer = await this.#send(berth, (scope) => addPlayer(scope, name, `voice of ${name}`), { mayGiveUp: true });
    const roster = await this.#openSession();
    const added = roster.find((member) => member.name === name);
    if (answer !== FAILED) assert.equal(!added, isFull);
    if (added && !isKnown) this.members.set(added.berth, newMember(name));
    this.#checkRoster(roster);
  }

  async #remove(berth, isEveryone, mayGiveUp = true) {
    const isLast = isEveryone || this.members.size === 1;
    // Deletion must not need the player's item to be readable.
    const { table, playerId } = this.scopeOf(berth);
    const item = mayGiveUp && chance(30, this.random) && (await table.get(playerKey(playerId)));
    if (item) await table.put({ ...item, player: 'junk' }, 'present');

    const erase = isEveryone ? eraseHousehold : erasePlayer;
    const answer = await this.#send(berth, erase, { mayGiveUp: mayGiveUp && !item && !isLast });
    const roster = await this.#openSession();
    if (answer !== FAILED || !roster.some((member) => member.berth === berth)) this.members.delete(berth);
    if (isLast) [this.members, this.#firstDailies] = [new Map([[0, newMember(null)]]), new Set()];
    this.world.tally.deletions += 1;
    this.#checkRoster(roster);
  }

  /** One Echo removes a player and adds another. The second has the leaver's session open, and is removing them too. */
  async #replace(berth) {
    const as = { berth, generation: this.members.get(berth).generation };
    const late = (work) => this.#send(berth, work, { echo: this.echos[1], as });
    const stayer = [...this.members.keys()].find((one) => one !== berth);
    const succession = async () => {
      await this.#remove(berth, false, false);
      await this.#add(stayer);
      if (this.members.has(berth)) await this.#move(berth, this.echos[0]);
    };
    await Promise.all([succession(), late(erasePlayer)]);

    const giveUp = (scope) => this.#act(scope, { type: 'giveUp' });
    for (const work of [giveUp, (scope) => namePlayer(scope, 'Ghost'), startClub])
      await assert.rejects(late(work), PlayerRemoved, `${this.name} broke the model: a leaver's session went on`);
    await late(erasePlayer);
    this.#checkRoster(await this.#openSession());
    this.world.tally.replacements += 1;
  }

  async #openSession() {
    return (await this.#send(0, (scope) => openHousehold(scope, null))).household.members;
  }

  #checkRoster(roster) {
    const expected = [...this.members].map(([berth, { name }]) => `${berth} ${name}`);
    assert.deepEqual(
      roster.map(({ berth, name }) => `${berth} ${name}`).sort(),
      expected.sort(),
      `${this.name} broke the model`,
    );
    for (const { berth, generation } of roster) this.members.get(berth).generation = generation;
  }

  async #changeClub(berth) {
    const member = this.members.get(berth);
    if (!member.state) return;
    if (member.club && chance(80, this.random)) return this.#readClub(berth);
    const { clubs } = this.world;
    const code = !member.club && clubs.length > 0 && chance(95, this.random) && pick(clubs.slice(-2), this.random);
    const change = member.club ? leaveClub : code ? (scope) => joinClub(scope, code, this.#visit.now) : startClub;
    const answer = await this.#send(berth, change, { mayGiveUp: true });

    const club = await clubCodeOf(this.scopeOf(berth));
    if (answer !== FAILED) assert.equal(club, answer.code ?? null, `${this.name} broke the model`);
    if (club && !clubs.includes(club)) clubs.push(club);
    if (club !== member.club) Object.assign(member, { club, scores: {} });
    const outcome = answer.kind ?? (answer === FAILED ? 'givenUp' : club ? 'started' : 'left');
    this.world.tally.clubs[outcome] = (this.world.tally.clubs[outcome] ?? 0) + 1;
  }

  async #readClub(berth) {
    const { members } = await this.#send(berth, (scope) => clubTables(scope, '2027-01-15'));
    assert.ok(members.length <= 20 && members.some(({ isAsker }) => isAsker), `${this.name} broke the model`);
    await this.#send(berth, (scope) => nicknameMate(scope, pick(members, this.random).id, 'Pal'));
  }

  async #readLeaderboard(berth) {
    const { state } = this.members.get(berth);
    if (state)
      await this.#send(berth, (scope) =>
        Promise.all([topPlayers(scope, 'EASY', state), rankIn(scope, 'EASY', state.account)]),
      );
  }
}
