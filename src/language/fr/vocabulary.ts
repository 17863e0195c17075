/** The words that fill slots. The model lists them, and the reader finds them in whatever text arrives. */

import type { Vocabulary } from '../../hearing/ear.ts';
import { range } from '../../hearing/terms.ts';
import { ordinal, waysToSay } from './numbers.ts';

const COMPANION = `(mon (ami|amie|copain|mari|chum|frère|fils|père|papa|cousin|petit-fils|grand-père|papi|voisin|conjoint)|ma (copine|femme|blonde|sœur|fille|mère|maman|cousine|petite-fille|grand-mère|mamie|voisine|conjointe))`;

export const VOCABULARY: Omit<Vocabulary, 'times'> = {
  difficulties: {
    EASY: 'facile, simple, débutant; faciles, débutante, débutants, fastoche, pas trop (dur|dure|difficile|compliqué), (le|la) plus (facile|simple), petite grille, petit plateau',
    MEDIUM: 'moyen, moyenne, intermédiaire; moyens, moyennes, modéré(e|), ni facile ni difficile, niveau normal',
    HARD: `difficile, expert, avancé; difficiles, dur(e|), compliqué(e|), corsé(e|), experte, avancée, costaud,
      (le|la) plus (difficile|dur|dure) (possible|), grande grille, grand plateau`,
  },
  paces: {
    RELAXED: `détente, en mode détente, relax; détendu(e|), mode (détente|relax), non chronométré(e|),
      sans (le|) (chrono|chronomètre|minuteur), sans (limite de temps|limite|minuterie|pression|stress|temps limite)`,
    TIMED: 'chronométré(e|), contre la montre; avec (le|un|) (chrono|chronomètre|minuteur)',
  },
  resizes: {
    easier: 'plus facile; plus (simple|petit|petite), moins (difficile|dur|dure)',
    harder: 'plus difficile; plus (dur|dure|grand|grande|compliqué|corsé), moins facile',
  },
  modes: {
    CLASSIC: 'classique, solo, en solo; tout seul, toute seule, en solitaire',
    MELEE: `duel, un duel, contre toi, avec toi; en duel, le duel, (contre|avec) (alexa|l'ordinateur|l'ordi|la machine|moi), toi et moi,
      toi contre moi, moi contre toi, un contre un, face à face, mêlée, (te défier|je te défie|t'affronter|te battre), (affronter|défier) (alexa|l'ordinateur|la machine), affronte-moi, mon adversaire`,
    GRANDMASTER: '(contre|) la championne, championne; (contre|) le (champion|grand maître), grand maître',
    PARTY: `à plusieurs, multijoueur, entre amis, en famille; multijoueurs, multi joueur, en groupe, en gang, chacun son tour, à tour de rôle,
      (avec|contre) (mes|des|les) (amis|amies|copains|copines|enfants|petits-enfants), avec (ma|la) famille`,
    TWO_PLAYERS: `(avec|contre) (un ami|une amie); (avec|contre) (quelqu'un|un copain|une copine), (avec|contre) ${COMPANION},
      ${COMPANION} et moi, (tous les deux|toutes les deux|nous deux), (joue|jouer|jouons|partie|est) à deux`,
    TRIPLES: 'trios, trio, triplets; triples, triplés, triplettes, brelans, groupes de trois, trois cartes identiques',
    DAILY: `le défi, défi du jour; (défi|challenge|épreuve|grille|partie|jeu|puzzle) (du jour|quotidien|quotidienne|d'aujourd'hui|de la journée|journalier),
      le (défi|challenge) (du jour|quotidien|d'aujourd'hui)`,
    PRACTICE: "entraînement, l'entraînement, pratique; m'entraîner, s'entraîner, me pratiquer, échauffement",
    JOURNEY: "voyage, le voyage, mon voyage, l'aventure; aventure, les niveaux, le parcours, mode (histoire|campagne)",
  },
  terms: {
    scoring: 'barème, système de points, calcul des points',
    hint: 'indices',
    sizes: 'tailles, tailles de grille',
    saving: 'sauvegarde',
    slip: 'oubli, oublis; étourderie, étourderies',
    bonusHint: 'indice bonus, indices bonus, récompense du jour; bonus, crédits',
    charge: 'jauge, charge',
    streak: 'série, séries',
    relaxed: 'mode détente, partie détente; détente',
    melee: 'duel, mode duel; mêlée',
    grandmaster: 'championne, grand maître',
    party: 'partie à plusieurs, multijoueur; mode multijoueur',
    triples: 'trios, mode trios; trio, triplets',
    daily: 'défi du jour, défi quotidien; défi',
    practice: 'entraînement, mode entraînement',
    journey: 'voyage, niveaux; aventure',
    stars: 'étoiles, étoile, trois étoiles',
    gentle: 'mode tranquille, mode doux',
    club: 'club, clubs',
  },
  startVerbs:
    'commence, commencer, lance, lancer, démarre, démarrer, joue, jouer, jouons, commençons, on fait, faisons',
  // "Une" is left out: "une partie facile" counts nothing.
  numbers: {
    words: {
      ...range(0, 99).map((count) => waysToSay(count).join(', ')),
      100: 'cent, cents',
      1000: 'mille',
      1000000: 'million, millions',
    },
    soundAlikes: { 1: 'une, hein', 2: 'de', 3: 'troie, troyes', 6: 'sis, scie', 7: 'set, cette, cet' },
    repeats: { 2: 'double, deux fois', 3: 'triple, trois fois' },
    joiners: 'et',
  },
  ordinals: ['première, premier; 1er, 1re, 1ère', ...range(2, 20).map((place) => `${ordinal(place)}; ${place}ème`)],
  places: `en (haut|bas) à (gauche|droite), le coin (supérieur|inférieur) (gauche|droit),
    (la|) (première|deuxième|troisième|quatrième) (ligne|rangée|colonne), (ligne|rangée) (un|deux|trois|quatre|cinq|six|sept|huit),
    colonne (a.|b.|c.|d.|e.|f.|g.|h.|alpha|bravo|charlie|delta|écho|foxtrot|golf|hôtel),
    (carte|numéro) (un|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|onze|douze), neuf, dix, onze, douze`,
  givenNames: `Emma, Léa, Marie, Chloé, Manon, Camille, Louise, Jade, Alice, Lina, Inès, Sarah, Julie, Sophie, Claire, Anne, Isabelle,
    Nathalie, Sylvie, Catherine, Monique, Nicole, Jeanne, Juliette, Zoé, Charlotte, Florence, Olivia, Émilie, Lucie, Margaux, Clara,
    Fatima, Yasmine, Hugo, Lucas, Léo, Louis, Gabriel, Jules, Arthur, Raphaël, Adam, Nathan, Tom, Théo, Noah, Liam, William, Félix,
    Paul, Pierre, Jean, Jacques, Michel, Philippe, Nicolas, Thomas, Julien, Antoine, Maxime, Alexandre, Mathieu, Olivier, Marc, Luc,
    David, Sam, Max, Alex, Karim, Mohamed, Jean-Pierre, Marie-Claire, Maman, Papa, Mamie, Papi, Papy, Mémé, Pépé, Grand-maman, Grand-papa`,
  seats: '(le|) joueur #, (la|) joueuse #, (le|) joueur numéro #',
  languages: {
    en: 'anglais',
    de: 'allemand; allemands',
    es: 'espagnol; espagnols',
    fr: 'français',
    it: 'italien; italiens',
    pt: 'portugais; brésilien',
    ja: 'japonais',
    hi: 'hindi',
    other:
      'chinois; mandarin, russe, russes, arabe, arabes, coréen, néerlandais, grec, latin, polonais, turc, breton, créole, hébreu',
  },
  wordsIn: "mots en #, (mots|vocabulaire) #, vocabulaire en #, (mots|vocabulaire) d' #",
  last: 'dernière, dernier',
  only: '(juste|seulement|uniquement) (celles de|), celles de, (supprime|efface) (juste|seulement)',
  by: 'sur, par, x, fois',
  and: 'et',
  units: {
    players: 'joueurs, joueur, joueuses, personnes, participants, amis, enfants, copains',
    pairs: 'paires, paire, pairs, pères',
    level: 'niveau, niveau numéro, étape',
  },
  meaningless:
    "s'il te plaît, maintenant, nouvelle, nouveau, autre, normal(e|), rapide, petite, sympa, mémoire, memory, cartes",
  the: 'la',
};
