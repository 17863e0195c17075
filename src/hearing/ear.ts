/** What a language gives hearing. It is all data: nothing in this folder knows a word of any language. */

import type { Difficulty } from '../engine/game/difficulty.ts';
import type { Mode } from '../engine/game/game.ts';
import type { ThemeId } from '../engine/game/themes.ts';
import type { LanguageId } from '../engine/game/words.ts';
import type { DisplayName } from '../engine/player/account.ts';
import type { AchievementKey } from '../engine/player/achievement-catalogue.ts';
import type { Lexicon } from './cells/lexicon.ts';
import type { GameTerm } from './details.ts';
import type { Examples } from './examples.ts';
import type { Phrases, Writing } from './text.ts';
import type { TimeWords } from './time-words.ts';

/**
 * The names of one thing that a blank can hold, the plainest first. Those after a semicolon are understood but kept
 * out of the model, because alone they mean something else: "relaxed, untimed; no clock".
 */
export type Naming = string;

export type ThemeWords = Readonly<Record<ThemeId, { readonly name: string; readonly aliases: readonly string[] }>>;

type ModeWord = Mode | 'GRANDMASTER' | 'TWO_PLAYERS';

/** How words are brought to one form. It is applied alike to what was said and to the examples. A phrase may be a pattern. */
export interface WordForms {
  /** The verb comes last, so a negator follows what it negates, and a softener or an asker may close a request. */
  readonly isVerbFinal?: boolean;
  /** Letters that may be written two ways, after accents have gone: "ue>u". */
  readonly letters: Phrases;
  /** Whole words that stand for others: "whats>what is, 1>one, al>a el". */
  readonly respellings: Phrases;
  /** Words that are cut off the end of a longer one: "spiel" makes "tier spiel" of "Tierspiel". */
  readonly compoundEnds: Phrases;
  /**
   * Stemming, in rounds. Each takes off the first of its endings that leaves three letters, or swaps it ("ies>y").
   * Clitics are a round before the inflections.
   */
  readonly endings: readonly Phrases[];
  /** Each line is words, or groups of up to three, that are the same to the scorer. */
  readonly synonyms: readonly Phrases[];
  /** Single words that count for little. */
  readonly stopWords: Phrases;
  /** Single words that turn a phrase into its opposite. */
  readonly negators: Phrases;
  /** They can stand before or after anything and change nothing: "please". */
  readonly courtesies: Phrases;
  /** Single words that change nothing even inside a phrase: "gib mir doch mal einen Tipp". */
  readonly particles?: Phrases;
  /** They open a request, and make a wish of an order: "can I". */
  readonly softeners: Phrases;
  /** They stand between two clauses and belong to neither: "but", "no wait". */
  readonly conjunctions: Phrases;
  /** They begin a clause, since speech has no commas: "I", "can you", "where". */
  readonly clauseOpeners: Phrases;
  /** Single words that hold on to an opener after them: the "did" of "how did I do". */
  readonly binders: Phrases;
  /** Single words that open a question, which asks about a game and not for one: "is this one timed". */
  readonly askers: Phrases;
  /** Beside one of them, a theme or a difficulty is asked for and not just talked of: "want", "game". */
  readonly wishes: Phrases;
}

/** The words of numbers, by their values. Spaces in them do not matter. */
export interface NumberWords {
  /** Each of 0 to 99, the plainest first; 100, 1000 and the like, which multiply; and any that do not: "doscientos". */
  readonly words: Readonly<Record<number, Phrases>>;
  /** What recognisers write for a digit: "for", "oh". They count in a code alone. */
  readonly soundAlikes: Readonly<Record<number, Phrases>>;
  /** "Double" is 2. */
  readonly repeats: Readonly<Record<number, Phrases>>;
  /** The "and" of "a hundred and ten". */
  readonly joiners: Phrases;
}

/** The words that fill blanks. The model lists them, and the reader finds them in whatever text arrives. */
export interface Vocabulary {
  readonly difficulties: Readonly<Record<Difficulty, Naming>>;
  readonly paces: Readonly<Record<'RELAXED' | 'TIMED', Naming>>;
  readonly resizes: Readonly<Record<'easier' | 'harder', Naming>>;
  readonly modes: Readonly<Record<ModeWord, Naming>>;
  readonly terms: Readonly<Record<GameTerm, Naming>>;
  /** The verbs of an outright order to start. */
  readonly startVerbs: Phrases;
  readonly numbers: NumberWords;
  readonly times: TimeWords;
  /** From first to twentieth. */
  readonly ordinals: readonly Naming[];
  /** Corners, lines and card numbers, for the model. The lexicon is what reads them. */
  readonly places: Phrases;
  /** Common names of people. Any other is taken too, where nothing but a name can stand. */
  readonly givenNames: Phrases;
  /** A party's seat, with a # for its number: "player #". */
  readonly seats: Phrases;
  /** What may be joined to a seat's name, and is no part of it: the "'s" of "skip Sam's turn". */
  readonly nameEndings?: Phrases;
  /** In every form that `wordsIn` needs. `other` is the common languages that the game lacks. */
  readonly languages: Readonly<Record<LanguageId | 'other', Naming>>;
  /** The Words theme, with a # for its language: "# words". */
  readonly wordsIn: Phrases;
  /** What a card's name may have after it: the "s" of "did I find the lions". */
  readonly cardEndings?: Phrases;
  /** As in "four by three". */
  readonly by: Phrases;
  /** As in "the last row". */
  readonly last: Phrases;
  /** What may come before a name, in answer to "just Emma, or everyone?" */
  readonly only: Phrases;
  readonly and: Phrases;
  /** What is counted in "three players", "six pairs" and "level five". */
  readonly units: Readonly<Record<'players' | 'pairs' | 'level', Phrases>>;
  /** They say nothing about the game asked for: "a quick game". */
  readonly meaningless: Phrases;
  /** The article of "the first one". */
  readonly the: string;
}

export interface Ear {
  /** Names its tables in the Lambda bundle: "en". A region with words of its own needs its own: "es-MX". */
  readonly tag: string;
  readonly writing: Writing;
  readonly examples: Examples;
  readonly wordForms: WordForms;
  readonly vocabulary: Vocabulary;
  readonly lexicon: Lexicon;
  readonly names: {
    readonly themes: ThemeWords &
      Readonly<Record<ThemeId, { readonly cards: readonly string[]; readonly partners?: readonly string[] }>>;
    readonly achievements: Readonly<Record<AchievementKey, { readonly name: string }>>;
    readonly player: (name: DisplayName) => string;
  };
}
