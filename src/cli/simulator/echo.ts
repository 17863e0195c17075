import type { Intent, RequestEnvelope, ResponseEnvelope } from 'ask-sdk-model';
import type { Skill } from '../../alexa/skill.ts';
import type { Locale } from '../../language/locales.ts';
import { DEFAULT_LOCALE, loadLanguage, nearestLocale } from '../../language/locales.ts';
import type { Customer } from './alexa-cloud.ts';
import type { BareRequest, Device } from './device.ts';
import { SKILL_ID } from './device.ts';
import { type Invocations, invocationsIn } from './invocation.ts';
import type { PurchaseDirective } from './purchase-dialog.ts';
import { conclude, purchaseIn, questionFor } from './purchase-dialog.ts';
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

/** Decides what a line of speech becomes: a launch, an intent, the end of the session, or an answer about a purchase. */
export class Echo {
  readonly #skill: Skill;
  readonly #device: Device;
  readonly #customer: Customer;
  #purchase: PurchaseDirective | null = null;

  constructor(skill: Skill, device: Device, customer: Customer) {
    this.#skill = skill;
    this.#device = device;
    this.#customer = customer;
  }

  async hear(line: string): Promise<Exchange> {
    const { recognize, invocations } = await this.#knowledgeNow();
    const said = invocations.withoutWakeWord(line.normalize('NFC').trim().replace(/\s+/g, ' '), recognize.isSample);
    if (said === '') return NOTHING_SENT;
    if (this.#purchase) {
      const isYes = invocations.isAgreement(said) || recognize(said).name === YES;
      return this.#send(conclude(this.#purchase, isYes, this.#customer));
    }
    const invocation = invocations.read(said);
    if (!('words' in invocation)) return invocation.kind === 'exit' ? this.endSession('USER_INITIATED') : this.open();
    if (invocation.kind === 'oneShot') this.#device.dropSession();
    return this.sendIntent(recognize(invocation.words));
  }

  /** As if Alexa had taken a line for that intent. */
  async hearAs(name: string, slots: SlotWords): Promise<Exchange> {
    if (this.#purchase) return this.#send(conclude(this.#purchase, name === YES, this.#customer));
    return this.sendIntent((await this.#knowledgeNow()).recognize.route(name, slots));
  }

  open(): Promise<Exchange> {
    this.#device.dropSession();
    return this.#send({ type: 'LaunchRequest' });
  }

  sendIntent(intent: Intent): Promise<Exchange> {
    return this.#send({ type: 'IntentRequest', dialogState: 'COMPLETED', intent });
  }

  /** In the purchase dialog, silence is a no. */
  async hearSilence(): Promise<Exchange> {
    return this.#purchase
      ? this.#send(conclude(this.#purchase, false, this.#customer))
      : this.endSession('EXCEEDED_MAX_REPROMPTS');
  }

  async endSession(reason: 'USER_INITIATED' | 'EXCEEDED_MAX_REPROMPTS'): Promise<Exchange> {
    this.#purchase = null;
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
    this.#purchase = purchaseIn(trip.response);
    return this.#purchase ? { ...trip, alexa: questionFor(this.#purchase) } : trip;
  }
}
