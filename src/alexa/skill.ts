import { type ErrorHandler, type HandlerInput, type RequestHandler, SkillBuilders } from 'ask-sdk-core';
import type { RequestEnvelope, Response, ResponseEnvelope } from 'ask-sdk-model';
import { required } from '../engine/invariant.ts';
import { describeError, type Log, type Outcome } from '../service/log.ts';
import { openScope, type Scope, type Service } from '../service/service.ts';
import { UnreadableItem } from '../store/errors.ts';
import { CANNOT_OPEN, OFFER_STATUS, TROUBLE, TROUBLE_ON_LEAVING } from '../wording/apologies.ts';
import { type Incoming, readEnvelope } from './envelope.ts';
import { type Handler, openExchange, type Reply } from './exchange.ts';
import { launch, stop } from './handlers/coming-and-going.ts';
import { INTENT_HANDLERS } from './handlers/index.ts';
import { purchaseResult } from './handlers/purchase-result.ts';
import { type SilentHandler, sessionEnded, skillDisabled } from './handlers/unspoken.ts';
import { toResponse } from './response.ts';
import { route } from './routing.ts';
import { readSession } from './session.ts';
import { PLAIN } from './ssml.ts';

export interface SkillOptions {
  readonly service: Service;
  readonly skillId: string;
  readonly allThemesFree: boolean;
  readonly log: Log;
}

export type Skill = (event: unknown) => Promise<ResponseEnvelope>;

/** What the SDK carries to the handlers as its context, and what they leave there for the log. */
interface Invocation {
  readonly incoming: Incoming;
  /** The intent that was meant, or else the type of request. */
  readonly name: string;
  readonly scope: Scope | null;
  readonly allThemesFree: boolean;
  outcome: Outcome;
  error?: string;
}

const SPOKEN: Readonly<Record<string, Handler>> = {
  LaunchRequest: launch,
  'Connections.Response': purchaseResult,
  ...INTENT_HANDLERS,
};

const UNSPOKEN: Readonly<Record<string, SilentHandler>> = {
  SessionEndedRequest: sessionEnded,
  'AlexaSkillEvent.SkillDisabled': skillDisabled,
};

const invocationOf = (input: HandlerInput): Invocation => input.context;

export function createSkill({ service, skillId, allThemesFree, log }: SkillOptions): Skill {
  const skill = SkillBuilders.custom()
    .withSkillId(skillId)
    .addRequestHandlers(...Object.entries(SPOKEN).map(spoken), ...Object.entries(UNSPOKEN).map(unspoken), ignoring)
    .addErrorHandlers(apologizing)
    .create();

  return async (event) => {
    const startedAt = performance.now();
    let invocation: Invocation | undefined;
    let rejection: string | undefined;
    try {
      const incoming = readEnvelope(event);
      const { type, intent } = incoming.request;
      const { name, slots } =
        type === 'IntentRequest' ? route(intent?.name ?? '', incoming.slots) : { name: type, slots: {} };
      const scope = incoming.userId ? openScope(service, 'voice', incoming.userId) : null;
      invocation = { incoming: { ...incoming, slots }, name, scope, allThemesFree, outcome: 'answered' };
      return await skill.invoke(event as RequestEnvelope, invocation);
    } catch (error) {
      rejection = describeError(error);
      throw error;
    } finally {
      const reported = invocation?.incoming.request.error;
      log({
        intent: invocation?.name ?? 'unknown',
        requestId: invocation?.incoming.request.requestId,
        outcome: rejection || !invocation ? 'rejected' : invocation.outcome,
        startedAt,
        scope: invocation?.scope,
        error: rejection ?? invocation?.error ?? (reported && `${reported.type}: ${reported.message}`),
      });
    }
  };
}

function spoken([name, handler]: [string, Handler]): RequestHandler {
  return named(name, async (input, invocation, scope) => {
    const exchange = await openExchange(invocation.incoming, scope, invocation.allThemesFree);
    const reply = await handler(exchange);
    invocation.outcome = reply.outcome ?? 'answered';
    return toResponse(input, reply, { ...exchange.session, servicesAsked: true });
  });
}

function unspoken([name, handler]: [string, SilentHandler]): RequestHandler {
  return named(name, async (_, invocation, scope) => {
    await handler(invocation.incoming, scope);
    return {};
  });
}

function named(
  name: string,
  handle: (input: HandlerInput, invocation: Invocation, scope: Scope) => Promise<Response>,
): RequestHandler {
  return {
    canHandle: (input) => invocationOf(input).name === name,
    handle: (input) => handle(input, invocationOf(input), required(invocationOf(input).scope, 'user id')),
  };
}

const ignoring: RequestHandler = {
  canHandle: () => true,
  handle(input) {
    invocationOf(input).outcome = 'ignored';
    return invocationOf(input).name === 'CanFulfillIntentRequest' ? { canFulfillIntent: { canFulfill: 'NO' } } : {};
  },
};

const apologizing: ErrorHandler = {
  canHandle: () => true,
  handle(input, error) {
    const invocation = invocationOf(input);
    invocation.outcome = 'failed';
    invocation.error = describeError(error);
    const handler = SPOKEN[invocation.name];
    return handler ? toResponse(input, apologyFor(error, handler), readSession(invocation.incoming.attributes)) : {};
  },
};

function apologyFor(error: Error, handler: Handler): Reply {
  if (error instanceof UnreadableItem) return { speech: CANNOT_OPEN, prompt: null, style: PLAIN };
  if (handler === stop) return { speech: TROUBLE_ON_LEAVING, prompt: null, style: PLAIN };
  return { speech: TROUBLE, prompt: OFFER_STATUS, style: PLAIN };
}
