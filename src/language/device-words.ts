/**
 * What Alexa deals with herself, before any skill hears it. Only the simulator reads these. All are patterns, in which
 * `{name}` is the invocation name, wherever the language puts it. A space must be there as a space or as punctuation,
 * and a language that writes none leaves them out: "{name}で{request}".
 */
export interface DeviceWords {
  /** At the start of a line. One that is also a cell's column needs its comma: "echo,". */
  readonly wakeWords: readonly string[];
  /** Whole lines that open the skill: "open {name}". */
  readonly launches: readonly string[];
  /** Whole lines that open it with a `{request}`: "ask {name} to {request}". Where several fit, the longest wins. */
  readonly oneShots: readonly string[];
  /** Whole lines that close the skill without reaching it. */
  readonly exits: readonly string[];
  /** A yes in one of Alexa's own dialogs, besides what she takes for `AMAZON.YesIntent`. */
  readonly agreements: readonly string[];
}
