/** Alexa's settings, purchasing and reminder services, on loopback, so that the skill's real clients have someone to call. */
import { randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import * as z from 'zod/mini';
import { PRODUCT_REFERENCE } from '../../alexa/alexa-services.ts';
import { REMINDERS_PATH } from '../../alexa/reminders.ts';
import { type Listening, listenOnLoopback } from '../loopback.ts';

export const PRODUCT_ID = 'amzn1.adg.product.local';

const reminderRequest = z.looseObject({
  requestTime: z.string(),
  trigger: z.looseObject({}),
  alertInfo: z.looseObject({}),
});

/** What Amazon knows of the account that is speaking. */
export interface Customer {
  readonly timeZone: string;
  isSubscribed: boolean;
  allowsReminders?: boolean;
  /** The request behind each reminder, by its token. */
  reminders?: Readonly<Record<string, object>>;
}

type Answer = readonly [status: number, body?: unknown];

export function startAlexaCloud(customer: Customer): Promise<Listening> {
  return listenOnLoopback(
    createServer(async (request, response) => {
      const [status, body] = await answerTo(request, customer).catch((): Answer => [400]);
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    }),
  );
}

async function answerTo(request: IncomingMessage, customer: Customer): Promise<Answer> {
  const { url = '' } = request;
  if (url.includes('System.timeZone')) return [200, customer.timeZone];
  if (url.includes('inSkillProducts')) return [200, productsOf(customer)];
  return url.startsWith(REMINDERS_PATH) ? manageReminders(request, customer) : [404];
}

async function manageReminders(request: IncomingMessage, customer: Customer): Promise<Answer> {
  if (!customer.allowsReminders) return [401];
  if (request.method === 'POST') {
    const [alertToken, reminder] = [randomUUID(), z.parse(reminderRequest, await json(request))];
    customer.reminders = { ...customer.reminders, [alertToken]: reminder };
    return [200, { alertToken, status: 'ON' }];
  }
  const held = Object.entries(customer.reminders ?? {});
  if (request.method === 'DELETE') {
    customer.reminders = Object.fromEntries(held.filter(([token]) => !request.url?.endsWith(token)));
    return [200];
  }
  const alerts = held.map(([alertToken, reminder]) => ({ ...reminder, alertToken, status: 'ON' }));
  return [200, { totalCount: String(alerts.length), alerts }];
}

function productsOf({ isSubscribed }: Customer): object {
  const product = {
    productId: PRODUCT_ID,
    referenceName: PRODUCT_REFERENCE,
    type: 'SUBSCRIPTION',
    entitled: isSubscribed ? 'ENTITLED' : 'NOT_ENTITLED',
    purchasable: isSubscribed ? 'NOT_PURCHASABLE' : 'PURCHASABLE',
  };
  return { inSkillProducts: [product], isTruncated: false, nextToken: null };
}
