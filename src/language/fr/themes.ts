/**
 * France's names, of which `regions.ts` swaps a few. Some plain translations are avoided for what they sound like:
 * singe (cinq), vache (H), iris (Henri), araignée (arrêter), ancre (encore), train (un), sel (sept).
 */

import { phrasesIn } from '../../hearing/text.ts';
import type { Names } from '../names.ts';
import { withWordCards } from '../word-cards.ts';

export const THEME_NAMES: Names['themes'] = withWordCards({
  animals: {
    name: 'Animaux',
    aliases: ['animal', 'bêtes'],
    description: 'sauvages ou familiers',
    cards: phrasesIn(`lion, tigre, éléphant, girafe, zèbre, chimpanzé, panda, koala, kangourou, pingouin, lapin, cheval,
      alpaga, cochon, taureau, poulet, canard, grenouille, serpent, tortue, crocodile, chameau, hippopotame, rhinocéros,
      gorille, hérisson, flamant rose, perroquet, papillon, souris, paresseux, paon bleu`),
  },
  flowers: {
    name: 'Fleurs',
    aliases: ['fleur', 'plantes'],
    description: 'des jardins et des champs',
    cards: phrasesIn(`rose rouge, tulipe, pensée, tournesol, lys blanc, orchidée, jonquille, coquelicot, violette,
      lavande, jasmin, glaïeul, lotus, marguerite, œillet, muguet, bouton d'or, pissenlit, hibiscus, magnolia, géranium,
      jacinthe, perce-neige, chèvrefeuille, pétunia, hortensia, trèfle, chardon, bruyère, fleur de cerisier, pivoine,
      glycine`),
  },
  food: {
    name: 'Cuisine',
    aliases: ['nourriture', 'aliments', 'bouffe', 'gourmandises'],
    description: 'petits plats et gourmandises',
    cards: phrasesIn(`pizza, hamburger, tacos, sushi, crêpe, gaufre, donut, cookie, pop-corn, bretzel, spaghetti,
      sandwich, salade, banane, ananas, fraise, pastèque, citron, carotte, brocoli, champignon, avocat, chocolat, glace,
      croissant, bagel, burrito, ravioli, hot-dog, miel, sucette, tomate`),
  },
  transport: {
    name: 'Transports',
    aliases: ['transport', 'véhicules', 'véhicule', 'moyens de transport'],
    description: 'sur terre, sur mer et dans les airs',
    cards: phrasesIn(`bus scolaire, locomotive, vélo, avion, hélicoptère, taxi, tracteur, trottinette, canoë, voilier,
      ferry, sous-marin, ambulance, camion de pompiers, voiture de police, motocyclette, skateboard, semi-remorque, fusée,
      montgolfière, pousse-pousse, luge, monorail, limousine, bulldozer, aéroglisseur, planeur, calèche, jet-ski,
      chariot élévateur, téléphérique, motoneige`),
  },
  sounds: {
    name: 'Bruitages',
    aliases: ['bruitage', 'sons', 'bruits', 'cartes sonores'],
    description: "des cartes qui s'écoutent, de l'aboiement au carillon",
    cards: phrasesIn(`chien, chaton, sonnette, cocorico, klaxon, agneau, tambour, nourrisson, cheval, applaudissements,
      tonnerre, éternuement, éléphant, guitare, fou rire, loup gris, horloge, trompette, lion, cloches, dindon,
      motocyclette, piano, chimpanzé, bruit de pas, oiseau, ressort, machine à écrire, fantôme, vagues, laser,
      porte qui grince`),
  },
  partners: {
    name: 'Inséparables',
    aliases: ['inséparable', 'partenaires', 'associations', 'choses qui vont ensemble'],
    description: 'des choses qui vont ensemble, comme le marteau et le clou',
    cards: phrasesIn(`serrure, salière, archer, aiguille, tasse, marteau, prince, arbitre, orteil, souris, clown, chien,
      mygale, livre, lampe, mariée, cheval, peintre, enveloppe, tonnerre, carie, kangourou, gorille, locomotive,
      oreiller, pirate, abeille, fermier, boulanger, sorcier, astronaute, question`),
    partners: phrasesIn(`clé dorée, poivre, flèche, couture, soucoupe, clou, château, sifflet, chaussette, fromage,
      chapiteau, niche, toile, bibliothèque, ampoule, alliance, écurie, pinceau, timbre, éclair, dentiste, Australie,
      banane, wagon, couverture, trésor, miel, tracteur, farine, potion, fusée, réponse`),
  },
  mythical: {
    name: 'Créatures Fantastiques',
    aliases: ['créature fantastique', 'créatures mythiques', 'créatures', 'mythes', 'mythologie', 'légendes'],
    description: 'les êtres des contes et légendes',
    cards: phrasesIn(`dragon, licorne, Cerbère, sirène, griffon, centaure, Pégase, gobelin, yéti, troll, fée marraine,
      vampire, loup-garou, zombie, génie, fantôme, ogre, cyclope, hydre, Méduse, farfadet, dame blanche, gargouille,
      sasquatch, sorcier, momie, colosse, basilic, lutin, oiseau-tonnerre, chimère, valkyrie`),
  },
  space: {
    name: 'Espace',
    aliases: ['planètes', 'univers', 'cosmos'],
    description: 'planètes, vaisseaux et équipages',
    cards: phrasesIn(`Mercure, Vénus, planète Terre, Mars, Jupiter, Saturne, Neptune, Pluton, pleine lune, comète,
      météore, galaxie, nébuleuse, trou noir, supernova, éclipse, fusée, satellite, télescope, astronaute,
      extraterrestre, soucoupe volante, éruption solaire, astromobile, cratère, Voie lactée, Grande Ourse, Spoutnik,
      rampe de lancement, gravité, robot, constellation`),
  },
  ocean: {
    name: 'Océan',
    aliases: ['océans', 'fonds marins', 'vie marine'],
    description: 'vie marine, récifs et trésors engloutis',
    cards:
      phrasesIn(`dauphin, baleine, requin, pieuvre, méduse, hippocampe, crabe, homard, crevette, calamar, coquillage,
      corail, tortue, morse, raie manta, lamantin, narval, bigorneau, algue, ancre marine, trésor, épave, sous-marin, plongeur,
      éponge, plancton, saumon, pélican, phare, iceberg, barracuda, sardine`),
  },
  dinosaurs: {
    name: 'Dinosaures',
    aliases: ['dinosaure', 'dinos', 'préhistoire'],
    description: 'la préhistoire, ses géants et ses vestiges',
    cards:
      phrasesIn(`tyrannosaure, tricératops, stégosaure, vélociraptor, ptérodactyle, diplodocus, iguanodon, mammouth,
      dents de sabre, mégalodon, trilobite, dronte, ammonite, volcan, lave, ambre, météore, empreinte, squelette, geyser,
      coquille, fougère, marécage, sables mouvants, glacier, homme des cavernes, ivoire, libellule, paresseux géant,
      jungle, bec de canard, séisme`),
  },
  words: {
    name: 'Mots',
    aliases: ['vocabulaire', 'mots étrangers'],
    description: 'des cartes et leur nom dans une autre langue',
    standIns:
      phrasesIn(`chimpanzé, alpaga, taureau, glaïeul, paon bleu, rose rouge, lys blanc, marguerite, muguet, pivoine, ravioli, locomotive,
      semi-remorque, calèche`),
  },
});
