import type { HandlerInput } from 'ask-sdk-core';
import type { Response } from 'ask-sdk-model';
import { sentences } from '../wording/speech.ts';
import type { Reply } from './exchange.ts';
import type { Session } from './session.ts';
import { toSsml } from './ssml.ts';

export function toResponse(
  { responseBuilder, attributesManager, requestEnvelope }: HandlerInput,
  reply: Reply,
  before: Session,
): Response {
  const { speech, prompt, style, directive } = reply;
  const ssml = toSsml(sentences(speech, prompt?.cue), style);
  if (ssml) responseBuilder.speak(ssml);
  if (directive) responseBuilder.addDirective(directive);
  if (prompt) responseBuilder.reprompt(toSsml(prompt.reprompt, style));
  else responseBuilder.withShouldEndSession(true);

  const next: Session = {
    servicesAsked: before.servicesAsked,
    product: before.product,
    offerDeclined: before.offerDeclined,
    ...reply.remember,
    said: prompt ? { speech, cue: prompt.cue, reprompt: prompt.reprompt } : undefined,
  };
  if (requestEnvelope.session) attributesManager.setSessionAttributes(prompt ? next : {});
  return responseBuilder.getResponse();
}
