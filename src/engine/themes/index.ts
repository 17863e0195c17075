import type { Theme } from '../card.ts';
import { animals } from './animals.ts';
import { dinosaurs } from './dinosaurs.ts';
import { flowers } from './flowers.ts';
import { food } from './food.ts';
import { mythical } from './mythical.ts';
import { ocean } from './ocean.ts';
import { space } from './space.ts';
import { transport } from './transport.ts';

export const DEFAULT_THEME: Theme = animals;

/** Every theme there has been, in the order in which they are listed. */
export const THEMES: readonly Theme[] = [animals, flowers, food, transport, mythical, space, ocean, dinosaurs];
