import { ACTIVE_THEMES, FREE_THEMES, PREMIUM_THEMES } from '../src/engine/theme.ts';
import { list } from '../src/wording/english.ts';
import { PREMIUM_THEME_NAMES, PRODUCT_NAME } from '../src/wording/shop.ts';
import { toText } from '../src/wording/speech.ts';

/** How the premium themes are offered in a locale. */
export type Offer = 'subscription' | 'free' | 'none';

export const SUMMARY = 'The memory card game you play by ear. Name a card, hear what it is, and hunt for its twin.';

export const EXAMPLE_PHRASES: readonly string[] = [
  'Alexa, open Flip Match',
  'Alexa, ask Flip Match to start an easy game',
  'Alexa, ask Flip Match to play the daily challenge',
];

export const KEYWORDS: readonly string[] =
  'memory pairs concentration matching cards brain puzzle audio party daily'.split(' ');

export function description(offer: Offer): string {
  const themes = toText(list((offer === 'free' ? ACTIVE_THEMES : FREE_THEMES).map((theme) => theme.name)));
  return [
    'Cards lie face down in a grid. Say "B three", or "bravo three", and hear "lion". Now where was the other lion?',
    'Choose easy, medium or hard, against the clock or relaxed. Your game is saved after every move, so you can stop at any time and carry on later, on any of your devices. No screen is needed.',
    'Play against Alexa or her grandmaster, take turns with up to three friends, match triples, or try the daily challenge, which is one board for everyone.',
    `The themes are ${themes}. Earn achievements and daily bonus hints, and climb the leaderboards under a generated name. Say "help" whenever you like.`,
    ...(offer === 'subscription'
      ? [`The optional ${PRODUCT_NAME} subscription adds ${toText(PREMIUM_THEME_NAMES)}.`]
      : []),
  ].join('\n\n');
}

export function testingInstructions(isSold: boolean): string {
  return [
    'No account linking, permission or hardware is needed.',
    'Say "start an easy game", then name cards by letter and number: "A one", "bravo two". "Hint" names a matching pair, so that you can hear a match. "Stop" saves the game, and "give up" ends it.',
    'Also try "what can I play", "my stats", "leaderboard" and "delete my data".',
    ...(isSold
      ? [
          `For the subscription, say "what can I buy", or "play ${PREMIUM_THEMES[0]?.name}" for the upsell. "Cancel my subscription" cancels it.`,
        ]
      : []),
  ].join('\n');
}
