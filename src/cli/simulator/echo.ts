import type { Intent, RequestEnvelope, ResponseEnvelope } from 'ask-sdk-model';
import type { Skill } from '../../alexa/skill.ts';
import type { Locale } from '../../language/locales.ts';
import { DEFAULT_LOCALE, loadLanguage, nearestLocale } from '../../language/locales.ts';
import type { Customer } from './alexa-cloud.ts';
import type { Dialog } from './alexa-dialogs.ts';
import { conclude, dialogIn, questionFor } from './alexa-dialogs.ts';
import type { BareRequest, Device } from './device.ts';
import { SKILL_ID } from './device.ts';
import { type Invocations, invocationsIn } from './invocation.ts';
import type { Recognizer, SlotWords } from './recognition.ts';
import { recognizerFor } from './recognition.ts';

export interface Exchange {
  readonly request: RequestEnvelope | null;
  readonly response: ResponseEnvelope | null;
  /** What Alexa says for herself, outside the skill. */
  readonly alexa?: string;
}

export const NOTHING_SENT: Exchange = { request: null, response: null };

const YES = 'AMAZON.YesIntent';

/** All that Alexa knows of a locale. */
interface Knowledge {
  readonly recognize: Recognizer;
  readonly invocations: Invocations;
}

/** Reading a model is slow, and every Echo has the same. */
const KNOWLEDGE = new Map<Locale, Knowledge>();

/** Decides what a line of speech becomes: a launch, an intent, the end of the session, or an answer in Alexa's own dialog. */
export class Echo {
  readonly #skill: Skill;
  readonly #device: Device;
  readonly #customer: Customer;
  #dialog: Dialog | null = null;

  constructor(skill: Skill, device: Device, customer: Customer) {
    this.#skill = skill;
    this.#device = device;
    this.#customer = customer;
  }

  async hear(line: string): Promise<Exchange> {
    const { recognize, invocations } = await this.#knowledgeNow();
    const said = invocations.withoutWakeWord(line.normalize('NFC').trim().replace(/\s+/g, ' '), recognize.isSample);
    if (said === '') return NOTHING_SENT;
    if (this.#dialog) {
      const isYes = invocations.isAgreement(said) || recognize(said).name === YES;
      return this.#send(conclude(this.#dialog, isYes ? 'yes' : 'no', this.#customer));
    }
    const invocation = invocations.read(said);
    if (!('words' in invocation)) return invocation.kind === 'exit' ? this.endSession('USER_INITIATED') : this.open();
    if (invocation.kind === 'oneShot') this.#device.dropSession();
    return this.sendIntent(recognize(invocation.words));
  }

  /** As if Alexa had taken a line for that intent. */
  async hearAs(name: string, slots: SlotWords): Promise<Exchange> {
    if (this.#dialog) return this.#send(conclude(this.#dialog, name === YES ? 'yes' : 'no', this.#customer));
    return this.sendIntent((await this.#knowledgeNow()).recognize.route(name, slots));
  }

  open(): Promise<Exchange> {
    this.#device.dropSession();
    return this.#send({ type: 'LaunchRequest' });
  }

  sendIntent(intent: Intent): Promise<Exchange> {
    return this.#send({ type: 'IntentRequest', dialogState: 'COMPLETED', intent });
  }

  /** In Alexa's own dialogs, silence is a no. */
  async hearSilence(): Promise<Exchange> {
    return this.#dialog
      ? this.#send(conclude(this.#dialog, 'silence', this.#customer))
      : this.endSession('EXCEEDED_MAX_REPROMPTS');
  }

  async endSession(reason: 'USER_INITIATED' | 'EXCEEDED_MAX_REPROMPTS'): Promise<Exchange> {
    this.#dialog = null;
    return this.#device.isInSession ? this.#send({ type: 'SessionEndedRequest', reason }) : NOTHING_SENT;
  }

  async #knowledgeNow(): Promise<Knowledge> {
    const locale = nearestLocale(this.#device.options.locale) ?? DEFAULT_LOCALE;
    const { examples, device } = await loadLanguage(locale);
    const knowledge = KNOWLEDGE.get(locale) ?? {
      recognize: recognizerFor(locale, SKILL_ID, examples),
      invocations: invocationsIn(device, examples.invocationName),
    };
    KNOWLEDGE.set(locale, knowledge);
    return knowledge;
  }

  async #send(request: BareRequest): Promise<Exchange> {
    const trip = await this.#device.send(this.#skill, request);
    this.#dialog = dialogIn(trip.response);
    return this.#dialog ? { ...trip, alexa: questionFor(this.#dialog) } : trip;
  }
}
