import { onTestFinished } from 'vitest';
import { openSimulator } from '../../src/cli/simulator/simulator.ts';
import { heardIn } from '../../src/cli/spoken-text.ts';
import { cellsOf } from '../../src/engine/game/cell.ts';
import { logTo } from '../../src/service/log.ts';
import { type TestDatabase, testDatabase } from './database.ts';
import { playScript } from './script.ts';
import { NOON } from './seat.ts';
import { expectValidResponse } from './valid-response.ts';

/** A person at a simulated Echo: real model, handlers and database, the ordered deal, and every response checked. */
export async function conversation({
  database,
  service,
  ...options
}: Record<string, unknown> & { database?: TestDatabase } = {}) {
  const db = database ?? (await testDatabase());
  const logs = [];
  const settings = {
    userId: 'someone',
    locale: 'en-US',
    timeZone: 'UTC',
    allThemesFree: false,
    clock: () => NOON,
    ...options,
  };
  const simulator = await openSimulator({
    ...settings,
    service: db.service(service),
    log: logTo({ write: (line) => logs.push(JSON.parse(line)) }),
  });
  onTestFinished(simulator.close);

  const person = {
    database: db,
    logs,
    last: undefined,
    /** Each line said so far, with what was heard after it. */
    transcript: [],
    response: () => person.last.response.response,
    ssml: () => person.response().outputSpeech.ssml,
    view: simulator.view,
    resources: simulator.resources,
    game: async () => (await simulator.resources()).game,
    account: async () => (await simulator.resources()).account,

    /** Says each line, and gives what was heard after the last. */
    async say(...lines: string[]) {
      for (const line of lines) {
        person.last = await simulator.say(line);
        person.transcript.push({ said: line, heard: heardIn(person.last) });
        if (person.last.response) await expectValidResponse(person.last.response, settings.locale);
      }
      return heardIn(person.last);
    },

    hears: (script: string) => playScript(script, person.say),

    /** Clears what is left of an ordered deal, a turn in each breath. */
    async finish() {
      const { active } = await simulator.view();
      const isInPlay = (cell) => active.hidden.includes(cell) || active.faceUp.some((card) => card.cell === cell);
      const cells = cellsOf(active).filter(isInPlay);
      const turns = [];
      while (cells.length > 0) turns.push(`flip ${cells.splice(0, active.groupSize).join(' and ')}`);
      return person.say(...turns);
    },

    async win(...opening: string[]) {
      await person.say('start an easy game', ...opening);
      return person.finish();
    },
  };
  return person;
}

/** A person who has said some lines already. */
export async function after(...lines: string[]) {
  const person = await conversation();
  await person.say(...lines);
  return person;
}
