import { describe, expect, it } from 'vitest';
import { viewGame } from '../../src/engine/game/game-view.ts';
import { NAMES } from '../../src/language/en/names.ts';
import { readStored } from '../../src/store/inventory.ts';
import { savePlayer } from '../../src/store/players.ts';
import { testDatabase } from '../support/database.ts';
import items from './fixtures/format-1.json' with { type: 'json' };

// The fixtures are what released code wrote. Add to them; never change them.
const open = (name) => readStored(items[name]);
const gameOf = (name) => viewGame(open(name).file.player.game);

describe('format 1', () => {
  it('has a fixture of every kind of item', () => {
    const kinds = new Set(Object.keys(items).map((name) => open(name).kind));
    expect(kinds).toEqual(new Set(['player', 'record', 'entry', 'block', 'pruning', 'dailyDeal']));
  });

  it('opens a game of every mode where it was left', () => {
    expect(gameOf('classic')).toMatchObject({
      groupsFound: 1,
      turns: 2,
      faceUp: [{ cell: 'C1', card: 2 }],
      hints: { used: 1 },
    });
    expect(gameOf('melee')).toMatchObject({ opponent: { style: 'ALEXA', charge: { now: 1 } } });
    expect(gameOf('party')).toMatchObject({ standings: { pairs: [1, 0, 0], seat: 1 } });
    expect(gameOf('triples')).toMatchObject({ rows: 3, faceUp: [{ cell: 'A1' }, { cell: 'B1' }] });
    expect(gameOf('daily')).toMatchObject({ day: '2027-01-15', groupsFound: 1 });
  });

  it('opens an account, with a win still to be filed', () => {
    const { player, unfiled, events } = open('winner').file;
    expect(player.account).toMatchObject({
      classic: { EASY: { best: 1780 } },
      unlocked: { wins1: Date.parse('2027-01-15T12:00Z') },
    });
    expect([unfiled.length, events.at(-1).type]).toEqual([1, 'achievementUnlocked']);
  });

  it('gives names as ids: of the player, and of the cards in the last request', () => {
    const { player, events } = open('classic').file;
    expect(NAMES.player(player.account.displayName)).toBe(items.classic.displayName);
    expect(events).toEqual([{ type: 'cardFlipped', seat: 0, cell: 'C1', card: 2 }]);
  });

  it('opens the rest', () => {
    expect(open('erasing').file.kind).toBe('erasing');
    expect(open('wonRecord').record.entry.sk).toBe(open('entry').entry.sk);
    expect(open('abandonedRecord').expiresAtMs).toBe(Date.parse('2027-02-14T12:00Z'));
    expect([open('block').block.counts, open('pruning').pruning.top, open('dailyDeal').deal.cards.length]).toEqual([
      { 1780: 1 },
      1,
      16,
    ]);
  });

  it('loses nothing when a player is read and written back', async () => {
    const database = await testDatabase();
    const { id, file } = open('winner');
    await savePlayer(database.table, id, file, null);
    expect(readStored((await database.items())[0]).file).toEqual({ ...file, version: expect.any(String) });
  });

  it.each(Object.keys(items))('refuses %s once a newer release has written it', (name) => {
    expect(readStored({ ...items[name], format: 99 })).toMatchObject({
      kind: 'unreadable',
      why: expect.stringContaining('format 99'),
    });
  });
});
