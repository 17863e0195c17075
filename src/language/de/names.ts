import { PLAIN_FREE_THEMES } from '../../engine/game/themes.ts';
import { required } from '../../engine/invariant.ts';
import { namesOfThemes } from '../grammar.ts';
import type { Names } from '../names.ts';
import { toText } from '../speech.ts';
import { list } from './grammar.ts';
import { THEME_NAMES } from './themes.ts';

/** Stems, which take the creature's ending. */
const ADJECTIVES =
  `Achtsam Aufmerksam Bedächtig Beherzt Bunt Charmant Clever Eifrig Ehrlich Elegant Emsig Fair Famos Fein
  Festlich Fidel Fleißig Flink Flott Frech Freundlich Friedlich Frisch Fröhlich Furchtlos Geduldig Gelassen Gemütlich
  Genial Geschickt Gewitzt Glücklich Golden Gütig Heiter Herzlich Höflich Keck Klug Kosmisch Kräftig Kühn Lässig Lebhaft
  Listig Lustig Mächtig Munter Mutig Nett Neugierig Pfiffig Prächtig Rasant Ruhig Sanft Schlau Silbern Sonnig Sportlich
  Stark Stolz Strahlend Tapfer Treu Tüchtig Verspielt Wachsam Weis Witzig`.split(/\s+/);

const withEnding = (ending: string, creatures: string): (readonly [string, string])[] =>
  creatures.split(/\s+/).map((creature) => [ending, creature]);

/** Masculine, feminine, neuter. None is a card of any theme, so a name is never mistaken for a flip. */
const CREATURES = [
  ...withEnding(
    'er',
    `Adler Albatros Biber Bussard Büffel Dachs Dackel Eisvogel Elch Falke Fasan Fink Fuchs Gecko Gepard Hamster Hirsch
    Jaguar Kauz Kiebitz Kolibri Kondor Kranich Kuckuck Leopard Luchs Marder Otter Pudel Rabe Reiher Salamander Schwan Spatz
    Specht Steinbock Storch Tukan Uhu Waschbär`,
  ),
  ...withEnding(
    'e',
    `Amsel Antilope Drossel Eidechse Elster Eule Forelle Gazelle Grille Hummel Lerche Meise Möwe Nachtigall Robbe Schwalbe
    Taube Wachtel`,
  ),
  ...withEnding(
    'es',
    'Alpaka Chamäleon Eichhörnchen Erdmännchen Frettchen Glühwürmchen Gürteltier Murmeltier Pony Rentier Rotkehlchen Wiesel',
  ),
];

export const NAMES: Names = {
  language: 'de',
  languages: {
    en: 'Englisch',
    de: 'Deutsch',
    es: 'Spanisch',
    fr: 'Französisch',
    it: 'Italienisch',
    pt: 'Portugiesisch',
    ja: 'Japanisch',
    hi: 'Hindi',
  },
  themes: THEME_NAMES,
  player({ adjective, creature }) {
    const [ending, name] = required(CREATURES[creature], 'creature');
    return `${ADJECTIVES[adjective]}${ending} ${name}`;
  },
  achievements: {
    wins1: { name: 'Aufgeweckt', description: 'Gewinne ein Spiel' },
    wins10: { name: 'Stammgast', description: 'Gewinne 10 Spiele' },
    wins50: { name: 'Alter Hase', description: 'Gewinne 50 Spiele' },
    wins100: { name: 'Volle Hundert', description: 'Gewinne 100 Spiele' },
    winM: { name: 'Aufstieg', description: 'Gewinne ein mittelschweres Spiel' },
    winH: { name: 'Gipfelsturm', description: 'Gewinne ein schweres Spiel' },
    pairs50: { name: 'Spürnase', description: 'Finde 50 Paare' },
    pairs250: { name: 'Sammelfieber', description: 'Finde 250 Paare' },
    pairs1k: { name: 'Schatzkammer', description: 'Finde 1000 Paare' },
    perfect: { name: 'Makellos', description: 'Gewinne ohne einen einzigen Fehlgriff' },
    fast: { name: 'Blitzmerker', description: 'Gewinne in weniger als 30 Sekunden' },
    fastM: { name: 'Auf Zack', description: 'Gewinne ein mittelschweres Spiel in weniger als 2 Minuten' },
    fastH: { name: 'Wettlauf mit der Zeit', description: 'Gewinne ein schweres Spiel in weniger als 150 Sekunden' },
    run3: { name: 'Aller guten Dinge', description: 'Finde 3 Paare in Folge und gewinne' },
    run5: { name: 'Warmgelaufen', description: 'Finde 5 Paare in Folge und gewinne' },
    run10: { name: 'Nicht zu bremsen', description: 'Finde 10 Paare in Folge und gewinne' },
    world: {
      name: 'Weltenbummler',
      description: `Gewinne mit den Themen ${toText(list(namesOfThemes(PLAIN_FREE_THEMES, THEME_NAMES)))}`,
    },
    tour: {
      name: 'Große Rundfahrt',
      description: 'Gewinne mit jedem Thema, die Themen Geräusche, Partner und Vokabeln ausgenommen',
    },
    recallE: { name: 'Gutes Gedächtnis', description: 'Gewinne ein leichtes Spiel ohne Patzer und ohne Tipp' },
    recallM: { name: 'Elefantengedächtnis', description: 'Gewinne ein mittelschweres Spiel ohne Patzer und ohne Tipp' },
    recallH: { name: 'Superhirn', description: 'Gewinne ein schweres Spiel ohne Patzer und ohne Tipp' },
    lv5: { name: 'Aufbruch', description: 'Schaffe 5 Etappen der Reise' },
    lv20: { name: 'Am Ziel', description: 'Schaffe alle 20 Etappen der Reise' },
    st30: { name: 'Sterngucker', description: 'Sammle 30 Sterne auf der Reise' },
    st60: { name: 'Sternenhimmel', description: 'Sammle alle 60 Sterne der Reise' },
    day3: { name: 'Drangeblieben', description: 'Löse das Tagesrätsel 3 Tage in Folge' },
    day7: { name: 'Perfekte Woche', description: 'Löse das Tagesrätsel 7 Tage in Folge' },
    day30: { name: 'Gewohnheitstier', description: 'Löse das Tagesrätsel 30 Tage in Folge' },
  },
};
