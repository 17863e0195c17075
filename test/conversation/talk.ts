import { situationIn, weighAnswer } from '../../src/conversation/answers.ts';
import { planFor, replyTo } from '../../src/conversation/converse.ts';
import { readWords } from '../../src/hearing/reader.ts';
import { ENGLISH } from '../../src/language/en/index.ts';
import { sentences, toText } from '../../src/language/speech.ts';
import { playScript } from '../support/script.ts';
import { Seat, sceneOf } from '../support/seat.ts';

/** The pure conversation over the bare engine: no envelope, no database, and no errands. */
export class Talk {
  reply = undefined;

  constructor(
    readonly seat = new Seat(),
    public session = {},
    readonly speaks = ENGLISH,
  ) {}

  get heard() {
    return toText(sentences(this.reply.speech, this.reply.prompt?.cue));
  }

  get question() {
    return this.session.question;
  }

  mean(meaning) {
    const { aim, session } = weighAnswer(meaning, this.session);
    const plan = planFor(aim, { ...sceneOf(this.seat, session), ...this.speaks, events: [] });
    this.reply = replyTo(plan, { ...sceneOf(this.seat.do(plan.command), session), ...this.speaks });
    const { player } = this.seat;
    this.seat.player = { ...player, told: [...new Set([...player.told, ...this.reply.told])] };
    const { speech, prompt, forRepeat = speech } = this.reply;
    this.session = prompt ? { ...this.reply.session, said: { speech: forRepeat, ...prompt } } : {};
    return this;
  }

  say(...lines: string[]) {
    for (const line of lines) this.mean(readWords(line, ENGLISH, situationIn(this.session)));
    return this;
  }

  hears(script: string) {
    return playScript(script, (line) => (line === '.finish' ? this.finish() : this.say(line)).heard);
  }

  /** Clears what is left of an ordered deal. In a script it is ".finish". */
  finish() {
    while (!this.seat.game.ending) this.say(this.seat.game.hidden[0]);
    return this;
  }
}

/** A talk in which some lines have been said already. */
export const talk = (...lines: string[]) => new Talk().say(...lines);
