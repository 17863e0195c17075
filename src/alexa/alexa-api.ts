/** The one way to call Alexa's services. The SDK's clients have no timeout, and would be a tenth of the bundle. */
import { once } from 'node:events';
import * as http from 'node:http';
import * as https from 'node:https';
import { text } from 'node:stream/consumers';
import type { Incoming } from './envelope.ts';

/** For all of an exchange's calls together, a first handshake from another continent included. */
const PATIENCE_MS = {
  /** The player asked for something else, and should not notice. */
  inPassing: 1000,
  /** The service's answer is what they asked for. */
  whenAsked: 3000,
} as const;

export type Patience = keyof typeof PATIENCE_MS;

/** Gives the answer's JSON, or null where it has none. */
export type Send = (method: 'GET' | 'POST' | 'DELETE', path: string, body?: object) => Promise<unknown>;

/** The status of a refusal, or that no usable answer came in time, or that the request named no service to call. */
export type Failure = number | 'no usable answer' | 'no service';

export async function callAlexa<T>(
  { system: { apiEndpoint, apiAccessToken }, request }: Incoming,
  patience: Patience,
  exchange: (send: Send) => Promise<T>,
): Promise<{ readonly answer: T } | { readonly failure: Failure }> {
  if (!apiEndpoint || !apiAccessToken) return { failure: 'no service' };
  const headers = {
    Authorization: `Bearer ${apiAccessToken}`,
    'Accept-Language': request.locale ?? '',
    'Content-Type': 'application/json',
  };
  const signal = AbortSignal.timeout(PATIENCE_MS[patience]);
  let refusal: number | undefined;

  // Not `fetch`, which loads an HTTP client of its own.
  const send: Send = async (method, path, body) => {
    const url = new URL(path, apiEndpoint);
    const sent = (url.protocol === 'https:' ? https : http).request(url, { method, headers, signal });
    const [response] = (await once(sent.end(body && JSON.stringify(body)), 'response')) as [http.IncomingMessage];
    const { statusCode = 0 } = response;
    if (statusCode >= 200 && statusCode < 300) return JSON.parse((await text(response)) || 'null');
    response.resume();
    refusal = statusCode;
    throw new Error('Refused');
  };

  try {
    return { answer: await exchange(send) };
  } catch {
    // Only the status is kept: an error may quote the request, token and all.
    return { failure: refusal ?? 'no usable answer' };
  }
}

/** For the request's log line. */
export function noteFailure(setbacks: string[], failure: Failure): void {
  if (failure !== 'no service') setbacks.push(`AlexaService: ${failure}`);
}
