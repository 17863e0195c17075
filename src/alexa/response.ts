import type { HandlerInput } from 'ask-sdk-core';
import type { Directive, Response } from 'ask-sdk-model';
import type { Reply } from '../conversation/converse.ts';
import type { Trip } from '../conversation/scene.ts';
import type { Session } from '../conversation/session.ts';
import { writeSession } from '../conversation/session.ts';
import type { Language } from '../language/language.ts';
import { sentences } from '../language/speech.ts';
import { REMINDER_PERMISSION } from './reminders.ts';
import { toSsml } from './ssml.ts';

const CONSENT_TO_REMINDERS = {
  '@type': 'AskForPermissionsConsentRequest',
  '@version': '2',
  permissionScopes: [{ permissionScope: REMINDER_PERMISSION, consentLevel: 'ACCOUNT' }],
};

/** A reply as Alexa takes it: SSML, any directive, and the session's attributes. */
export function toResponse(
  { responseBuilder, attributesManager, requestEnvelope }: HandlerInput,
  reply: Reply,
  language: Language,
): Response {
  const { speech, prompt, style, trip, card } = reply;
  const ssml = toSsml(sentences(speech, prompt?.cue), style, language);
  if (ssml) responseBuilder.speak(ssml);
  if (card) responseBuilder.withSimpleCard(card.title, card.text);
  if (trip) responseBuilder.addDirective(directiveFor(trip, reply.session));
  if (prompt) responseBuilder.reprompt(toSsml(prompt.reprompt, style, language));
  else responseBuilder.withShouldEndSession(true);
  const next: Session = prompt
    ? { ...reply.session, said: { speech: reply.forRepeat ?? speech, cue: prompt.cue, reprompt: prompt.reprompt } }
    : {};
  if (requestEnvelope.session) attributesManager.setSessionAttributes(writeSession(next));
  return responseBuilder.getResponse();
}

function directiveFor(trip: Trip, { member }: Session): Directive {
  const { name, wanted } = trip;
  const payload =
    name === 'AskFor'
      ? CONSENT_TO_REMINDERS
      : { InSkillProduct: { productId: trip.productId }, upsellMessage: trip.upsellMessage };
  const buyer = member && { berth: member.berth, generation: member.generation };
  return { type: 'Connections.SendRequest', name, payload, token: JSON.stringify({ ...wanted, buyer }) };
}
