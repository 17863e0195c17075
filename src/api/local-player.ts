import type { Context } from 'hono';
import { HttpFailure } from './failure.ts';

const THIS_MACHINE = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

/** Trusts `X-Player`, so it must keep other sites out: by a name that they point here, or by a request from their page. */
export function localPlayer({ req }: Context): string | undefined {
  const host = req.header('Host') ?? '';
  const origin = req.header('Origin');
  if (!THIS_MACHINE.test(host) || (origin !== undefined && origin !== `http://${host}`)) {
    throw new HttpFailure(403, {
      code: 'otherSite',
      message: 'This server answers only to localhost, and to no other site.',
    });
  }
  return req.header('X-Player')?.trim();
}
