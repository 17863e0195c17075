/** `npm test` takes a sample of each long walk. `.ci/run` sets THOROUGH, and takes all of it. */
export const IS_THOROUGH = Boolean(process.env.THOROUGH);

export const depth = <T>(quick: T, thorough: T): T => (IS_THOROUGH ? thorough : quick);

/** One in every `step`. Callers that give each language its own `offset` cover the whole list between them. */
export const everyNth = <T>(step: number, list: readonly T[], offset = 0): readonly T[] =>
  IS_THOROUGH ? list : list.filter((_, at) => (at + offset) % step === 0);
