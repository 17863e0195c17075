import { pick, type Random } from './random.ts';

export const ADJECTIVES: readonly string[] = `Able Agile Bold Bouncy Brave Breezy Bright Brisk Calm Careful Cheerful
  Clever Cosmic Cozy Curious Daring Dapper Dashing Dazzling Eager Earnest Fearless Festive Friendly Gallant Gentle
  Gleeful Golden Graceful Happy Hardy Helpful Honest Hopeful Jaunty Jolly Joyful Keen Kind Lively Loyal Lucky Mellow
  Merry Mighty Nimble Noble Patient Peaceful Playful Plucky Polite Proud Quiet Radiant Silver Snappy Speedy Spirited
  Steady Sunny Swift Tidy Trusty Upbeat Valiant Wise Witty Zesty Zippy`.split(/\s+/);

/** None is a card of any theme, so a name is never mistaken for a flip. */
export const CREATURES: readonly string[] = `Albatross Alpaca Antelope Armadillo Badger Beagle Bison Bobcat Canary
  Caribou Cheetah Chinchilla Chipmunk Collie Condor Coyote Cricket Dove Eagle Egret Elk Falcon Ferret Finch Firefly
  Gazelle Gecko Goldfish Hamster Hawk Heron Hummingbird Ibis Impala Jaguar Kestrel Kingfisher Kitten Lark Lemur Leopard
  Mallard Lynx Magpie Marmot Meerkat Moose Nightingale Ocelot Osprey Ostrich Otter Owl Platypus Pony Puffin Quail Raven
  Reindeer Robin Salamander Sparrow Squirrel Swan Terrier Toucan Wallaby Wombat Wren Yak`.split(/\s+/);

export function generateName(random: Random, unlike?: string): string {
  const adjectives = ADJECTIVES.filter((adjective) => !unlike?.startsWith(`${adjective} `));
  return `${pick(adjectives, random)} ${pick(CREATURES, random)}`;
}
