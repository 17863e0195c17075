import { readFileSync } from 'node:fs';
import { rankIn, topOf } from '../../src/service/leaderboards.ts';
import { maintain } from '../../src/service/maintenance/maintain.ts';
import { actor, perfectMemory } from '../support/actions.ts';
import { testDatabase } from '../support/database.ts';
import { putItems } from '../support/items.ts';
import { NOON } from '../support/seat.ts';

export const itemsIn = (fixture) =>
  readFileSync(`test/store/fixtures/${fixture}`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** A database that holds what a release wrote. */
export async function tableOf(items) {
  const database = await testDatabase();
  await putItems(database, items);
  const user = (name, now = NOON, channel = 'voice', berth = 0) => actor(database.service(), name, now, channel, berth);
  const scores = async (contest = 'EASY') =>
    (await topOf(user('anyone').scope(), contest, 10)).map(({ score }) => score);
  const rankOf = async (name) => rankIn(user(name).scope(), 'EASY', (await user(name).peek()).account);
  return { ...database, user, scores, rankOf, tidy: () => maintain(database.service(), { now: NOON }, () => {}) };
}

export async function finish(player) {
  const nextFlip = perfectMemory();
  let { game } = await player.peek();
  while (!game.ending) ({ game } = (await player.flip(nextFlip(game))).view);
  return game;
}
