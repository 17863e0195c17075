import type { Difficulty } from '../../engine/game/difficulty.ts';
import { PLAIN_FREE_THEMES } from '../../engine/game/themes.ts';
import type { DisplayName } from '../../engine/player/account.ts';
import { namesOfThemes } from '../grammar.ts';
import type { Names } from '../names.ts';
import { withCardsRenamed } from '../names.ts';
import { capitalized, toText } from '../speech.ts';
import { difficultyName, gameOn, list } from './grammar.ts';
import type { Region } from './regions.ts';
import { THEME_NAMES } from './themes.ts';

const ADJECTIVES = `Capable Agile Audacieux Bondissant Brave Enjoué Brillant Vif Calme Prudent Jovial Astucieux Cosmique
  Douillet Curieux Hardi Élégant Fringant Éblouissant Enthousiaste Sincère Intrépide Festif Amical Galant Paisible
  Radieux Doré Gracieux Heureux Robuste Serviable Honnête Optimiste Pimpant Souriant Joyeux Attentif Aimable Dynamique
  Loyal Chanceux Serein Rieur Puissant Habile Noble Patient Pacifique Espiègle Courageux Poli Fier Discret Rayonnant
  Argenté Alerte Rapide Fougueux Tenace Solaire Véloce Soigneux Fidèle Pétillant Vaillant Sage Ingénieux Épatant
  Génial`.split(/\s+/);

/** None is a card, or an insult on either side of the Atlantic. Those that end in -e are the feminine ones. */
const CREATURES = `Albatros Okapi Antilope Tatou Raton Épagneul Bison Panthère Canari Caribou Guépard Chinchilla Tamia
  Labrador Condor Chacal Grillon Colombe Aiglon Aigrette Wapiti Faucon Furet Pinson Luciole Gazelle Gecko Espadon
  Hamster Épervier Héron Colibri Ibis Impala Jaguar Hirondelle Goéland Castor Alouette Lémurien Léopard Colvert Lynx
  Mésange Marmotte Mangouste Orignal Rossignol Ocelot Balbuzard Cigogne Loutre Hibou Koudou Poney Macareux Perruche
  Corbeau Chevreuil Chardonneret Salamandre Moineau Écureuil Cormoran Lévrier Toucan Wallaby Wombat Roitelet
  Yak`.split(/\s+/);

const inFeminine = (adjective: string): string =>
  adjective
    .replace(/eu[xr]$/, 'euse')
    .replace(/f$/, 've')
    .replace(/et$/, (_, at) => (adjective.slice(0, at).endsWith('ll') ? 'ette' : 'ète'))
    .replace(/ier$/, 'ière')
    .replace(/(?<!e)$/, 'e');

function player(name: DisplayName): string {
  const [creature = '', adjective = ''] = [CREATURES[name.creature], ADJECTIVES[name.adjective]];
  return `${creature} ${creature.endsWith('e') ? inFeminine(adjective) : adjective}`;
}

const run = (pairs: number): string => `Trouve ${pairs} paires d'affilée et gagne`;
const daily = (days: number): string => `Termine le défi ${days} jours de suite`;
const recall = (difficulty: Difficulty): Names['achievements']['recallE'] => ({
  name: `Mémoire Absolue en ${capitalized(difficultyName(difficulty))}`,
  description: `Gagne une ${gameOn(difficulty)} sans oubli ni indice`,
});

/** No name tells its holder's gender. */
const ACHIEVEMENTS: Names['achievements'] = {
  wins1: { name: 'Mémoire en Éveil', description: 'Gagne une partie' },
  wins10: { name: 'Fidèle au Poste', description: 'Gagne 10 parties' },
  wins50: { name: 'Vieille Garde', description: 'Gagne 50 parties' },
  wins100: { name: 'Centenaire', description: 'Gagne 100 parties' },
  winM: { name: 'Un Cran Plus Haut', description: 'Gagne une partie moyenne' },
  winH: { name: 'Au Sommet', description: 'Gagne une partie difficile' },
  pairs50: { name: 'Cupidon', description: 'Trouve 50 paires' },
  pairs250: { name: 'Belle Collection', description: 'Trouve 250 paires' },
  pairs1k: { name: 'Pièce de Musée', description: 'Trouve 1000 paires' },
  perfect: { name: 'Sans Faute', description: 'Gagne sans une seule erreur' },
  fast: { name: 'Vitesse Éclair', description: 'Gagne en moins de 30 secondes' },
  fastM: { name: 'Esprit Vif', description: 'Gagne une partie moyenne en moins de 2 minutes' },
  fastH: { name: 'À Toute Allure', description: 'Gagne une partie difficile en moins de 150 secondes' },
  run3: { name: 'Coup du Chapeau', description: run(3) },
  run5: { name: 'Ça Chauffe', description: run(5) },
  run10: { name: 'Tout Feu Tout Flamme', description: run(10) },
  world: {
    name: 'Tour du Monde',
    description: `Gagne avec ${toText(list(namesOfThemes(PLAIN_FREE_THEMES, THEME_NAMES)))}`,
  },
  tour: { name: 'Grand Chelem', description: 'Gagne avec tous les thèmes sauf Bruitages, Inséparables et Mots' },
  recallE: recall('EASY'),
  recallM: recall('MEDIUM'),
  recallH: recall('HARD'),
  lv5: { name: 'En Chemin', description: 'Termine 5 niveaux du voyage' },
  lv20: { name: 'À Bon Port', description: 'Termine les 20 niveaux du voyage' },
  st30: { name: "Pluie d'Étoiles", description: 'Gagne 30 étoiles pendant le voyage' },
  st60: { name: 'Ciel Étoilé', description: 'Gagne les 60 étoiles du voyage' },
  day3: { name: 'Jeune Pousse', description: daily(3) },
  day7: { name: 'Semaine Parfaite', description: daily(7) },
  day30: { name: "Force de l'Habitude", description: daily(30) },
};

export const namesIn = (region: Region): Names => ({
  language: 'fr',
  languages: {
    en: 'anglais',
    de: 'allemand',
    es: 'espagnol',
    fr: 'français',
    it: 'italien',
    pt: 'portugais',
    ja: 'japonais',
    hi: 'hindi',
  },
  themes: withCardsRenamed(THEME_NAMES, region.cards),
  achievements: ACHIEVEMENTS,
  player,
});
