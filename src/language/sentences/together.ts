/** The sentences about other people: a household's players, and clubs. A name says nothing of its bearer's gender. */

import type { AppCard, Prompt, Speech, Words } from '../speech.ts';

interface Score {
  readonly place: number;
  /** Null for the listener. */
  readonly name: string | null;
  readonly score: number;
}

export interface TogetherSentences {
  readonly household: {
    /** Stands for the name of an account's first player, until they give one. */
    readonly firstPlayer: string;
    readonly playingAs: (name: string) => Words;
    readonly welcome: (name: string) => Words;
    readonly wayBack: Words;
    readonly alone: Words;
    readonly players: (present: string, others: readonly string[]) => Words;
    readonly named: (name: string) => Words;
    readonly bothNames: (name: string, generated: string) => Words;
    readonly voiceKnown: (name: string) => Words;
    readonly removed: (name: string) => Words;
    readonly notAdded: (name: string) => Words;
    readonly badName: Readonly<Record<'tooLong' | 'gameWord', Words>>;
    readonly nameTaken: (name: string) => Words;
    readonly noSuchPlayer: (name: string) => Words;
    readonly full: (most: number) => Words;
    readonly howToNameSeats: Words;
    readonly whichName: Prompt;
    readonly add: (name: string, withVoice: boolean) => Prompt;
    readonly switchTo: (name: string) => Prompt;
    /** A known voice has asked for something personal while another player is present. Yes means the speaker. */
    readonly whoIsMeant: (speaker: string, present: string) => Prompt;
    readonly knowVoice: (name: string) => Prompt;
    readonly remove: (name: string) => Prompt;
    /** Either answer deletes, so this carries the warning. */
    readonly whoseData: (name: string) => Prompt;
  };
  readonly club: {
    readonly tip: Words;
    readonly started: Words;
    readonly code: (code: Speech) => Words;
    readonly card: (code: string) => AppCard;
    readonly whichCode: Prompt;
    readonly restOfCode: (digitsLeft: number) => Prompt;
    readonly joined: (members: number) => Words;
    readonly notJoined: Readonly<
      Record<'alreadyMember' | 'inAnotherClub' | 'badCode' | 'noSuchClub' | 'clubFull' | 'tooManyTries', Words>
    >;
    readonly left: Words;
    readonly none: Words;
    readonly alone: Words;
    readonly nobodyToday: Words;
    readonly today: Words;
    readonly week: Words;
    readonly weekIsToday: Words;
    readonly score: (score: Score) => Words;
    readonly placeToday: (place: number, finishers: number) => Words;
    readonly nicknamed: (member: string, nickname: string) => Words;
    readonly noSuchMember: Words;
  };
}
