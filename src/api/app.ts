import { randomUUID } from 'node:crypto';
import { type Context, Hono } from 'hono';
import { languageDetector } from 'hono/language';
import type { Visit } from '../engine/commands.ts';
import type { Language } from '../language/language.ts';
import { DEFAULT_LOCALE, LOCALES, loadLanguage, nearestLocale } from '../language/locales.ts';
import { toText } from '../language/speech.ts';
import { describeError, type Log, type LogEntry } from '../service/log.ts';
import { openScope, type Scope, type Service } from '../service/service.ts';
import { isStoreFault } from '../store/errors.ts';
import type { Route } from './call.ts';
import { HttpFailure } from './failure.ts';
import { parseInput, readInput } from './inputs.ts';
import { openApiDocument } from './openapi.ts';
import { BASE_PATH, ROUTES } from './routes.ts';

export interface ApiOptions {
  readonly service: Service;
  readonly allThemesFree: boolean;
  readonly log: Log;
  /** Who is asking. It may throw an `HttpFailure` to turn the request away. */
  readonly identify: (context: Context) => string | undefined;
  readonly now?: () => number;
}

const acceptLanguage = languageDetector({
  order: ['header'],
  caches: false,
  supportedLanguages: [...LOCALES],
  fallbackLanguage: DEFAULT_LOCALE,
  convertDetectedLanguage: (tag) => nearestLocale(tag) ?? tag,
});

const languageOf = (context: Context): Promise<Language> => loadLanguage(context.get('language'));

export function createApi(options: ApiOptions): Hono {
  const app = new Hono();
  app.use(acceptLanguage, async (context, next) => {
    await next();
    context.header('Content-Language', context.get('language'));
    context.header('Vary', 'Accept-Language');
  });
  for (const route of ROUTES) app.on(route.method, BASE_PATH + route.path, (context) => serve(options, route, context));
  app.get(`${BASE_PATH}/openapi.json`, (context) => {
    options.identify(context);
    return context.json(openApiDocument());
  });
  app.notFound(() => {
    throw new HttpFailure(404, { code: 'noRoute' }, ({ api }) => api.noRoute(`${BASE_PATH}/openapi.json`));
  });
  app.onError(async (error, context) => {
    const { says } = await languageOf(context);
    if (error instanceof HttpFailure) return context.json(error.bodyIn(says), error.status);
    if (!isStoreFault(error))
      return context.json({ success: false, code: 'bug', message: toText(says.api.bug, says.script) }, 500);
    const message = toText(context.req.method === 'POST' ? says.api.uncertain : says.api.unreachable, says.script);
    return context.json({ success: false, code: 'unavailable', message }, 503, { 'Retry-After': '1' });
  });
  return app;
}

async function serve(options: ApiOptions, route: Route, context: Context): Promise<Response> {
  const { service, allThemesFree, log, identify, now = Date.now } = options;
  const entry = { intent: `${route.method} ${route.path}`, startedAt: performance.now() };
  let scope: Scope | undefined;
  try {
    const player = identify(context);
    if (!player) throw new HttpFailure(401, { code: 'noPlayer' }, ({ api }) => api.noPlayer);
    const input = parseInput(route.input, await readInput(context.req.raw));
    scope = openScope(service, 'http', player);
    const premium = allThemesFree ? 'free' : 'locked';
    const visit: Visit = { now: now(), timeZone: null, premium, mayOffer: false, continuesSession: false };
    const call = { scope, visit, language: await languageOf(context), requestId: requestIdOf(route, input, context) };
    const output = await route.handle(call, input);
    log({ ...entry, scope, outcome: 'answered' });
    return context.json(output, 200, { 'Cache-Control': 'no-store' });
  } catch (error) {
    log({ ...entry, scope, ...verdictOn(error) });
    throw error;
  }
}

/** A key that is reused for another request names another request. Reads have none, so polling evicts no keys. */
function requestIdOf({ method, path }: Route, input: unknown, context: Context): string | null {
  return method === 'POST'
    ? JSON.stringify([path, input, context.req.header('Idempotency-Key') || randomUUID()])
    : null;
}

function verdictOn(error: unknown): Pick<LogEntry, 'outcome' | 'error'> {
  return error instanceof HttpFailure ? { outcome: 'refused' } : { outcome: 'failed', error: describeError(error) };
}
