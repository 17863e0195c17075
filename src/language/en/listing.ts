import { ACTIVE_THEMES, FREE_THEMES, PREMIUM_THEMES } from '../../engine/game/themes.ts';
import { namesOfThemes } from '../grammar.ts';
import type { Listing, PremiumOffer } from '../language.ts';
import { toText } from '../speech.ts';
import { list } from './grammar.ts';
import { PREMIUM_THEME_NAMES, PRODUCT_NAME } from './help.ts';
import { THEME_NAMES } from './themes.ts';

function description(offer: PremiumOffer): string {
  const themes = toText(list(namesOfThemes(offer === 'free' ? ACTIVE_THEMES : FREE_THEMES, THEME_NAMES)));
  return [
    'Cards lie face down in a grid. Say "B three", or "bravo three", and hear "lion". Now where was the other lion?',
    'To play, say "Alexa, open Flip Match".',
    'Choose easy, medium or hard, against the clock or relaxed. Your game is saved after every move, so you can stop at any time and carry on later, on any of your devices. No screen is needed.',
    'New to it? The journey leads through twenty levels, from six cards to sixty-four, with stars for a good memory. Or turn on gentle play, for slower speech, small boards and cards that are simply numbered.',
    'Match sounds instead of words, partners such as lock and key, triples, or words in another language. Play against Alexa or her grandmaster, or take turns with up to five friends.',
    'The daily challenge is one board for everyone, of a different kind on each day of the week. Start a club to compare your scores with friends wherever they live, and ask "am I getting better" to compare this week with earlier ones.',
    'Up to six people in a household can each keep their own game and progress. Flip Match keeps the first names that you give it, for players, parties and friends in your club. If you agree, it tells players apart by the voices that Alexa recognises, and sets a daily reminder to play. Say "delete my data" to remove all that it keeps.',
    `The themes are ${themes}. Earn achievements and daily bonus hints, and climb the leaderboards under a generated name. Say "help" whenever you like.`,
    ...(offer === 'subscription'
      ? [`This skill offers in-skill purchases: the optional ${PRODUCT_NAME} subscription adds ${PREMIUM_THEME_NAMES}.`]
      : []),
  ].join('\n\n');
}

export const LISTING: Listing = {
  name: 'Flip Match',
  summary: 'The memory card game you play by ear. Name a card, hear what it is, and hunt for its twin.',
  description,
  examplePhrases: [
    'Alexa, open Flip Match',
    'Alexa, ask Flip Match to start an easy game',
    'Alexa, ask Flip Match to play the daily challenge',
  ],
  keywords:
    'memory pairs concentration matching cards puzzle audio sounds party daily journey family club gentle'.split(' '),
  product: {
    name: PRODUCT_NAME,
    summary: `${PREMIUM_THEMES.length} more themes for Flip Match.`,
    description: `Play Flip Match with ${PREMIUM_THEME_NAMES}.`,
    examplePhrases: ['Alexa, ask Flip Match to buy the theme pass'],
    keywords: ['themes', 'memory', 'cards'],
    purchasePrompt: `The ${PRODUCT_NAME} adds ${PREMIUM_THEME_NAMES}.`,
    boughtCard: `You can now play Flip Match with ${PREMIUM_THEME_NAMES}.`,
  },
};

/** For Amazon's reviewers, who read English whatever the locale. */
export function testingInstructions(isSold: boolean): string {
  return [
    'No account linking or hardware is needed. Both permissions are optional. One tells the players of a household apart by voice, and the skill asks before it links a voice to a player. The other sets one daily reminder: say "remind me every day at eight in the morning", and "stop reminding me" to remove it.',
    'Whether or not you took the offer made on opening, say "Alexa, ask Flip Match to start an easy game". Name cards by letter and number: "A one", then "bravo two". Say "hint" to be told a matching pair. Say "give up" to end the game, or "stop" to save it and leave.',
    'Also try "what can I play", "start the journey", "turn on gentle mode", "this is Emma", "start a club", "my stats", "leaderboard" and "delete my data".',
    ...(isSold
      ? [
          `For the subscription, say "what can I buy", or "play ${THEME_NAMES.space.name}" for the upsell. "Cancel my subscription" cancels it.`,
        ]
      : []),
  ].join('\n');
}
