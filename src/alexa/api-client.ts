import * as http from 'node:http';
import * as https from 'node:https';
import type { services } from 'ask-sdk-model';

/** For the SDK's service clients. Its own client has no timeout. */
export function apiClientUntil(signal: AbortSignal): services.ApiClient {
  return {
    invoke: ({ url, method, headers }) =>
      new Promise((resolve, reject) => {
        const options = { method, signal, headers: Object.fromEntries(headers.map(({ key, value }) => [key, value])) };
        const request = (url.startsWith('https:') ? https : http).request(url, options, (response) => {
          const chunks: Buffer[] = [];
          response.on('data', (chunk: Buffer) => chunks.push(chunk)).on('error', reject);
          response.on('end', () =>
            resolve({
              statusCode: response.statusCode ?? 0,
              headers: Object.entries(response.headers).map(([key, value]) => ({ key, value: String(value) })),
              body: Buffer.concat(chunks).toString(),
            }),
          );
        });
        request.on('error', reject).end();
      }),
  };
}
