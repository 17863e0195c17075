import { PLAIN_FREE_THEMES } from '../../engine/game/themes.ts';
import { namesOfThemes } from '../grammar.ts';
import type { Names } from '../names.ts';
import { toText } from '../speech.ts';
import { list } from './grammar.ts';
import { THEME_NAMES } from './themes.ts';

const ADJECTIVES = `Able Agile Bold Bouncy Brave Breezy Bright Brisk Calm Careful Cheerful
  Clever Cosmic Cozy Curious Daring Dapper Dashing Dazzling Eager Earnest Fearless Festive Friendly Gallant Gentle
  Gleeful Golden Graceful Happy Hardy Helpful Honest Hopeful Jaunty Jolly Joyful Keen Kind Lively Loyal Lucky Mellow
  Merry Mighty Nimble Noble Patient Peaceful Playful Plucky Polite Proud Quiet Radiant Silver Snappy Speedy Spirited
  Steady Sunny Swift Tidy Trusty Upbeat Valiant Wise Witty Zesty Zippy`.split(/\s+/);

/** None is a card of any theme, so a name is never mistaken for a flip. */
const CREATURES = `Albatross Alpaca Antelope Armadillo Badger Beagle Bison Bobcat Canary
  Caribou Cheetah Chinchilla Chipmunk Collie Condor Coyote Cricket Dove Eagle Egret Elk Falcon Ferret Finch Firefly
  Gazelle Gecko Goldfish Hamster Hawk Heron Hummingbird Ibis Impala Jaguar Kestrel Kingfisher Kitten Lark Lemur Leopard
  Mallard Lynx Magpie Marmot Meerkat Moose Nightingale Ocelot Osprey Ostrich Otter Owl Platypus Pony Puffin Quail Raven
  Reindeer Robin Salamander Sparrow Squirrel Swan Terrier Toucan Wallaby Wombat Wren Yak`.split(/\s+/);

export const NAMES: Names = {
  language: 'en',
  languages: {
    en: 'English',
    de: 'German',
    es: 'Spanish',
    fr: 'French',
    it: 'Italian',
    pt: 'Portuguese',
    ja: 'Japanese',
    hi: 'Hindi',
  },
  themes: THEME_NAMES,
  player: ({ adjective, creature }) => `${ADJECTIVES[adjective]} ${CREATURES[creature]}`,
  achievements: {
    wins1: { name: 'Memory Awakened', description: 'Win a game' },
    wins10: { name: 'Regular', description: 'Win 10 games' },
    wins50: { name: 'Old Hand', description: 'Win 50 games' },
    wins100: { name: 'Centurion', description: 'Win 100 games' },
    winM: { name: 'Stepping Up', description: 'Win a medium game' },
    winH: { name: 'Summit', description: 'Win a hard game' },
    pairs50: { name: 'Matchmaker', description: 'Find 50 pairs' },
    pairs250: { name: 'Collector', description: 'Find 250 pairs' },
    pairs1k: { name: 'Curator', description: 'Find 1000 pairs' },
    perfect: { name: 'Flawless Memory', description: 'Win without a single miss' },
    fast: { name: 'Lightning Recall', description: 'Win in under 30 seconds' },
    fastM: { name: 'Quick Thinker', description: 'Win a medium game in under 2 minutes' },
    fastH: { name: 'Against the Clock', description: 'Win a hard game in under 150 seconds' },
    run3: { name: 'Hat Trick', description: 'Match 3 pairs in a row and win' },
    run5: { name: 'Warming Up', description: 'Match 5 pairs in a row and win' },
    run10: { name: 'On Fire', description: 'Match 10 pairs in a row and win' },
    world: {
      name: 'World Traveler',
      description: `Win with ${toText(list(namesOfThemes(PLAIN_FREE_THEMES, THEME_NAMES)))}`,
    },
    tour: { name: 'Grand Tour', description: 'Win in every theme but Sounds, Partners and Words' },
    recallE: { name: 'Total Recall on Easy', description: 'Win an easy game with no slip and no hint' },
    recallM: { name: 'Total Recall on Medium', description: 'Win a medium game with no slip and no hint' },
    recallH: { name: 'Total Recall on Hard', description: 'Win a hard game with no slip and no hint' },
    lv5: { name: 'Setting Out', description: 'Finish 5 levels of the journey' },
    lv20: { name: "Journey's End", description: 'Finish all 20 levels of the journey' },
    st30: { name: 'Stargazer', description: 'Earn 30 stars on the journey' },
    st60: { name: 'Full Sky', description: 'Earn all 60 stars of the journey' },
    day3: { name: 'Taking Root', description: 'Finish the daily challenge 3 days running' },
    day7: { name: 'Perfect Week', description: 'Finish the daily challenge 7 days running' },
    day30: { name: 'Creature of Habit', description: 'Finish the daily challenge 30 days running' },
  },
};
