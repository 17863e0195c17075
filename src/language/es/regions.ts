/** What differs between Spain and the Americas. Alexa speaks one region's words, and understands both. */

import type { Noun } from '../nouns.ts';
import { feminine, masculine } from '../nouns.ts';

export interface Region {
  readonly tag: string;
  /** Spain tells what has just happened in the perfect, and the Americas in the simple past. */
  readonly past: (perfect: string, simple: string) => string;
  /** The stem of a regular verb in -ar. */
  readonly flip: string;
  readonly iAdd: string;
  readonly okay: string;
  readonly great: string;
  readonly pair: Noun;
  /** The sentences take these two to be masculine, and the leaderboard to be feminine. */
  readonly miss: Noun;
  readonly slip: Noun;
  readonly leaderboard: string;
  readonly decimalMark: string;
  /** The cards that it calls otherwise than `themes.ts` does. */
  readonly cards: ReadonlyMap<string, string>;
}

export const SPAIN: Region = {
  tag: 'es-ES',
  past: (perfect) => perfect,
  flip: 'destap',
  iAdd: 'añado',
  okay: 'Vale',
  great: 'Enhorabuena',
  pair: feminine('pareja'),
  miss: masculine('fallo'),
  slip: masculine('despiste'),
  leaderboard: 'clasificación',
  decimalMark: ',',
  cards: new Map(),
};

/** Mexican usage, in words that Spanish speakers in the United States know too. */
export const AMERICAS: Region = {
  tag: 'es-MX',
  past: (_, simple) => simple,
  flip: 'volte',
  iAdd: 'agrego',
  okay: 'Muy bien',
  great: 'Felicidades',
  pair: masculine('par', 'pares'),
  miss: masculine('error', 'errores'),
  slip: masculine('descuido'),
  leaderboard: 'tabla de posiciones',
  decimalMark: '.',
  cards: new Map([
    ['flamenco', 'flamingo'],
    ['caléndula', 'cempasúchil'],
    ['buganvilla', 'bugambilia'],
    ['tortitas', 'panqueque'],
    ['gofre', 'wafle'],
    ['rosquilla', 'dona'],
    ['bocadillo', 'torta'],
    ['cruasán', 'cuernito'],
    ['patinete', 'patín del diablo'],
    ['monopatín', 'patineta'],
    ['monorraíl', 'monorriel'],
    ['furgoneta', 'tráiler'],
    ['muelle', 'resorte'],
    ['bombilla', 'foco'],
    ['gamba', 'camarón'],
    ['papagayo', 'guacamaya'],
    ['buceador', 'buzo'],
    ['lanzadera', 'transbordador'],
  ]),
};
