import { handle, type LambdaEvent } from 'hono/aws-lambda';
import * as z from 'zod/mini';
import { type ApiOptions, createApi } from './app.ts';

export type Gateway = (event: unknown) => Promise<{ readonly statusCode: number; readonly body: string }>;

// API Gateway has checked the token by now. Nothing that the caller writes can reach this part of the event.
const authorized = z.object({
  requestContext: z.object({ authorizer: z.object({ jwt: z.object({ claims: z.object({ sub: z.string() }) }) }) }),
});

const reading = z.object({ requestContext: z.object({ http: z.object({ method: z.enum(['GET', 'HEAD']) }) }) });

/** The API behind an API Gateway HTTP API, where the player is the token's subject. */
export function createGateway(options: Omit<ApiOptions, 'identify'>): Gateway {
  const answer = handle(
    createApi({
      ...options,
      identify: ({ env }) => z.safeParse(authorized, env).data?.requestContext.authorizer.jwt.claims.sub,
    }),
  );
  // A body on a read means nothing, and the adapter cannot make a request of it.
  return async (event) =>
    answer({ ...(event as LambdaEvent), ...(z.safeParse(reading, event).success && { body: null }) });
}
