import type { Sentences } from '../language/language.ts';
import type { Words } from '../language/speech.ts';
import { toText } from '../language/speech.ts';
import type { Failure } from './outputs.ts';

type Details = Omit<Failure, 'success' | 'message'>;
export type Wording = (says: Sentences) => Words;

export const FAILURE_STATUSES = {
  400: 'Malformed input. `field` names it, and nothing has changed.',
  401: 'No player.',
  403: 'The request came from another site.',
  404: 'No such route, game, club or member. `code` says which.',
  409: 'The rules refuse it. `code` says why.',
  413: 'The body is over 16 KB.',
  429: 'Ten codes that no club has were tried today.',
  503: 'The database cannot be reached. Retry with the same Idempotency-Key.',
} as const;

/** Ends a request with a status that the caller can act on. It is worded once the caller's language is at hand. */
export class HttpFailure extends Error {
  readonly status: keyof typeof FAILURE_STATUSES;
  readonly #details: Details;
  readonly #wording: Wording;

  constructor(status: keyof typeof FAILURE_STATUSES, details: Details, wording: Wording) {
    super(details.code);
    this.status = status;
    this.#details = details;
    this.#wording = wording;
  }

  bodyIn(says: Sentences): Failure {
    return { success: false, ...this.#details, message: toText(this.#wording(says), says.script) };
  }
}

export const malformed = (field: string, wording: Wording): HttpFailure =>
  new HttpFailure(400, { code: 'malformed', field }, wording);
