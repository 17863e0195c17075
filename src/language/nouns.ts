/** A noun of a language with two genders, whose plural most often adds an s. */

export interface Noun {
  readonly one: string;
  readonly many: string;
  readonly isFeminine: boolean;
}

export const masculine = (one: string, many = `${one}s`): Noun => ({ one, many, isFeminine: false });
export const feminine = (one: string, many = `${one}s`): Noun => ({ one, many, isFeminine: true });
