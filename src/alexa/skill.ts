import { type ErrorHandler, type HandlerInput, type RequestHandler, SkillBuilders } from 'ask-sdk-core';
import type { RequestEnvelope, Response, ResponseEnvelope } from 'ask-sdk-model';
import type { Aim } from '../conversation/aim.ts';
import { situationIn, weighAnswer } from '../conversation/answers.ts';
import { apology, cannotOpen } from '../conversation/bare-replies.ts';
import type { Session } from '../conversation/session.ts';
import { readSession } from '../conversation/session.ts';
import { required } from '../engine/invariant.ts';
import type { Language } from '../language/language.ts';
import { loadLanguage } from '../language/locales.ts';
import { describeError, type Log, type Outcome } from '../service/log.ts';
import type { Activity } from '../service/metrics.ts';
import { openScope, type Scope, type Service } from '../service/service.ts';
import { UnreadableItem } from '../store/errors.ts';
import type { Call } from './call.ts';
import { openCall } from './call.ts';
import { type Incoming, readEnvelope } from './envelope.ts';
import { pursue } from './errands/errands.ts';
import { hearIntent, INTENT_HANDLERS } from './intents.ts';
import type { SilentHandler } from './platform-events.ts';
import { sessionEnded, skillDisabled, tripEnded } from './platform-events.ts';
import { toResponse } from './response.ts';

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
  /** The intent, or else the type of request. */
  readonly name: string;
  readonly scope: Scope | null;
  readonly language: Language;
  readonly allThemesFree: boolean;
  call?: Call;
  aim?: Aim;
  outcome: Outcome;
  activity?: Activity;
  error?: string;
}

type SpokenHandler = (call: Call) => { readonly aim: Aim; readonly session: Session };

const intentHandler: SpokenHandler = ({ incoming: { request, slots }, language, session }) =>
  weighAnswer(hearIntent(request.intent?.name ?? '', slots, language, situationIn(session)), session);

/** What the log calls an intent that this release's model lacks. */
const OTHER_INTENT = 'OtherIntent';

const SPOKEN: Readonly<Record<string, SpokenHandler>> = {
  LaunchRequest: ({ session }) => ({ aim: { kind: 'launch' }, session }),
  'Connections.Response': (call) => ({ aim: tripEnded(call), session: call.session }),
  ...Object.fromEntries([...INTENT_HANDLERS.keys(), OTHER_INTENT].map((name) => [name, intentHandler])),
};

const SKILL_DISABLED = 'AlexaSkillEvent.SkillDisabled';

// Nobody is waiting for that event's answer, so it has seven of the function's eight seconds, where speech has five.
const DELETION_PATIENCE = 7 / 5;

const SILENT: Readonly<Record<string, SilentHandler>> = {
  SessionEndedRequest: sessionEnded,
  [SKILL_DISABLED]: skillDisabled,
};

const invocationOf = (input: HandlerInput): Invocation => input.context;

export function createSkill({ service, skillId, allThemesFree, log }: SkillOptions): Skill {
  const skill = SkillBuilders.custom()
    .withSkillId(skillId)
    .addRequestHandlers(...Object.entries(SPOKEN).map(spoken), ...Object.entries(SILENT).map(silent), ignoring)
    .addErrorHandlers(apologizing)
    .create();

  return async (event) => {
    const startedAt = performance.now();
    let invocation: Invocation | undefined;
    let rejection: string | undefined;
    try {
      const incoming = readEnvelope(event);
      const { type, intent, locale } = incoming.request;
      const name =
        type === 'IntentRequest' ? (intent && INTENT_HANDLERS.has(intent.name) ? intent.name : OTHER_INTENT) : type;
      const deadlineMs = name === SKILL_DISABLED ? service.deadlineMs * DELETION_PATIENCE : service.deadlineMs;
      const scope = incoming.userId ? openScope({ ...service, deadlineMs }, 'voice', incoming.userId) : null;
      invocation = { incoming, name, scope, language: await loadLanguage(locale), allThemesFree, outcome: 'answered' };
      return await skill.invoke(event as RequestEnvelope, invocation);
    } catch (error) {
      rejection = describeError(error);
      throw error;
    } finally {
      const reported = invocation?.incoming.request.error;
      log({
        ...invocation?.activity,
        intent: invocation?.name ?? 'unknown',
        requestId: invocation?.incoming.request.requestId,
        outcome: !invocation || (rejection && invocation.outcome !== 'failed') ? 'rejected' : invocation.outcome,
        startedAt,
        scope: invocation?.call?.scope ?? invocation?.scope,
        error: rejection ?? invocation?.error ?? (reported && `${reported.type}: ${reported.message}`),
      });
    }
  };
}

function spoken([name, aimFor]: [string, SpokenHandler]): RequestHandler {
  return handlerFor(name, async (input, invocation, scope) => {
    const call = await openCall(invocation.incoming, invocation.language, scope, invocation.allThemesFree);
    const { aim, session } = aimFor(call);
    invocation.aim = aim;
    invocation.call = call;
    const reply = await pursue(
      { ...call, session, answered: session.question ? undefined : call.session.question?.kind },
      aim,
    );
    invocation.outcome = reply.stumble ? 'notUnderstood' : reply.isRefusal ? 'refused' : 'answered';
    invocation.activity = {
      opensSession: !call.incoming.continuesSession,
      stumble: reply.stumble && { reason: reply.stumble, question: call.session.question?.kind ?? 'none' },
    };
    return toResponse(input, { ...reply, session: { ...reply.session, servicesAsked: true } }, call.language);
  });
}

function silent([name, handler]: [string, SilentHandler]): RequestHandler {
  return handlerFor(name, async (_, invocation, scope) => {
    await handler(invocation.incoming, scope);
    return {};
  });
}

function handlerFor(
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
    const { name, aim, call, incoming, language } = invocation;
    // Only a failed invocation can have the event sent again.
    if (name === SKILL_DISABLED) throw error;
    if (!Object.hasOwn(SPOKEN, name)) return {};
    const word = error instanceof UnreadableItem ? cannotOpen : apology;
    return toResponse(input, word(language.says, aim, call?.session ?? readSession(incoming.attributes)), language);
  },
};
