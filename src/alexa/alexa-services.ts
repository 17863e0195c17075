/** Alexa's settings and purchasing services. The game goes on without either. */
import * as z from 'zod/mini';
import type { Product } from '../conversation/session.ts';
import type { Patience, Send } from './alexa-api.ts';
import { callAlexa, noteFailure } from './alexa-api.ts';
import type { Incoming } from './envelope.ts';

/** The skill finds its subscription by this name, so it never needs the product's id. */
export const PRODUCT_REFERENCE = 'theme_pass';

const productPage = z.lazy(() => {
  const text = z.optional(z.nullable(z.string()));
  const product = z.object({ productId: z.string(), referenceName: text, entitled: text, purchasable: text });
  return z.object({ inSkillProducts: z.array(product), nextToken: text });
});

export async function fetchTimeZone(incoming: Incoming, setbacks: string[]): Promise<string | null> {
  const deviceId = incoming.system.device?.deviceId;
  if (!deviceId) return null;
  const zone = await ask(incoming, setbacks, 'inPassing', (send) =>
    send('GET', `/v2/devices/${encodeURIComponent(deviceId)}/settings/System.timeZone`),
  );
  return typeof zone === 'string' ? zone : null;
}

/** Null if the skill has no product, and undefined if the service did not say. */
export function fetchProduct(
  incoming: Incoming,
  setbacks: string[],
  patience: Patience = 'inPassing',
): Promise<Product | null | undefined> {
  return ask(incoming, setbacks, patience, async (send) => {
    let query = '';
    for (;;) {
      const page = z.parse(
        productPage,
        await send('GET', `/v1/users/~current/skills/~current/inSkillProducts${query}`),
      );
      const ours = page.inSkillProducts.find(({ referenceName }) => referenceName === PRODUCT_REFERENCE);
      if (ours)
        return {
          id: ours.productId,
          isOwned: ours.entitled === 'ENTITLED',
          isOnSale: ours.purchasable === 'PURCHASABLE',
        };
      if (!page.nextToken) return null;
      query = `?nextToken=${encodeURIComponent(page.nextToken)}`;
    }
  });
}

async function ask<T>(
  incoming: Incoming,
  setbacks: string[],
  patience: Patience,
  exchange: (send: Send) => Promise<T>,
): Promise<T | undefined> {
  const result = await callAlexa(incoming, patience, exchange);
  if ('answer' in result) return result.answer;
  noteFailure(setbacks, result.failure);
  return undefined;
}
