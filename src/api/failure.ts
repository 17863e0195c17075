import type { Failure } from './outputs.ts';

export const FAILURE_STATUSES = {
  400: 'Malformed input. `field` names it, and nothing has changed.',
  401: 'No player.',
  403: 'The request came from another site.',
  404: 'No such route, or no game yet.',
  409: 'The rules refuse it. `code` says why.',
  413: 'The body is over 16 KB.',
  503: 'The database cannot be reached. Retry with the same Idempotency-Key.',
} as const;

/** Ends a request with a status that the caller can act on. */
export class HttpFailure extends Error {
  readonly status: keyof typeof FAILURE_STATUSES;
  readonly body: Failure;

  constructor(status: keyof typeof FAILURE_STATUSES, body: Omit<Failure, 'success'>) {
    super(body.message);
    this.status = status;
    this.body = { success: false, ...body };
  }
}

export const malformed = (field: string, problem: string): HttpFailure =>
  new HttpFailure(400, { code: 'malformed', field, message: `${field} ${problem}.` });
