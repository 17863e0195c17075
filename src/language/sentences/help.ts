/** The sentences that explain the game, its settings and its shop. A phrase that they quote must be understood. */

import type { Difficulty } from '../../engine/game/difficulty.ts';
import type { Detail } from '../../engine/player/player.ts';
import type { Details, GameTerm } from '../../hearing/details.ts';
import type { Forms, Words } from '../speech.ts';

/** Prices are Alexa's to say, never the skill's. */
export type ShopLine =
  | 'onSale'
  | 'price'
  | 'details'
  | 'owned'
  | 'nothingOwned'
  | 'nothingToBuy'
  | 'nothingToCancel'
  | 'notLookedUp'
  | 'down'
  | 'needsSubscription'
  | 'unlocked'
  | 'pending'
  | 'back';

export interface HelpSentences {
  readonly help: {
    /** Asked for again, help goes on to the next form. */
    readonly betweenGames: Forms;
    readonly findTheTwin: Words;
    readonly askAgain: Words;
    readonly commands: (hasHints: boolean) => Words;
    readonly stoppingTheClock: Words;
    readonly correcting: Words;
    readonly wholeTurn: Words;
    readonly howToLeave: Words;
    /** In portions. */
    readonly modes: readonly Words[];
    /** For someone who has forgotten a card. Never pitying. */
    readonly sympathy: Forms;
    /** Says how to give up. */
    readonly despair: Words;
    /** For someone who has lost the thread: kind and plain, and never childish. */
    readonly whoIAm: Words;
    readonly whatWeAreDoing: Words;
    /** Before an offer to stop. */
    readonly tired: Words;
    readonly strategy: Words;
    readonly newChallenge: Words;
    /** A plain no, and the nearest thing. `otherSkill` is the weather, music, timers and their like. */
    readonly lacks: Readonly<Record<Details['lacks']['what'], Words>>;
    /** One sentence each. */
    readonly terms: Readonly<Record<GameTerm, Words>>;
  };
  readonly settings: {
    readonly themes: (playable: readonly string[]) => Words;
    readonly lockedThemes: (locked: readonly string[]) => Words;
    readonly howToPrefer: (example: string) => Words;
    readonly themePreferred: (theme: string, isInGame: boolean) => Words;
    readonly difficultyPreferred: (difficulty: Difficulty, isInGame: boolean) => Words;
    readonly spelling: Words;
    readonly sounds: (areOn: boolean) => Words;
    readonly detail: Readonly<Record<Detail, Words>>;
    readonly gentleOn: Words;
    readonly gentleOff: Words;
    readonly newSpeed: Words;
    readonly normalSpeed: Words;
    readonly slowest: Words;
    readonly fastest: Words;
  };
  readonly shop: Readonly<Record<ShopLine, Words>> & { readonly upsell: (theme: string) => string };
}
