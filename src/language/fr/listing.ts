import { ACTIVE_THEMES, FREE_THEMES, PREMIUM_THEMES } from '../../engine/game/themes.ts';
import { namesOfThemes } from '../grammar.ts';
import type { Listing, PremiumOffer } from '../language.ts';
import { toText } from '../speech.ts';
import { list, SKILL_NAME } from './grammar.ts';
import { PREMIUM_THEME_NAMES, PRODUCT_NAME } from './help.ts';
import { THEME_NAMES } from './themes.ts';

function description(offer: PremiumOffer): string {
  const themes = toText(list(namesOfThemes(offer === 'free' ? ACTIVE_THEMES : FREE_THEMES, THEME_NAMES)));
  return [
    'Les cartes sont face cachée sur une grille. Dis « B trois », ou « Berthe trois », et tu entends : lion. Reste à retrouver le deuxième lion.',
    `Pour jouer, dis « Alexa, ouvre ${SKILL_NAME} ».`,
    "Choisis facile, moyen ou difficile, contre la montre ou en mode détente. Ta partie est sauvegardée à chaque coup : arrête quand tu veux, et reprends plus tard sur n'importe lequel de tes appareils. Pas besoin d'écran.",
    'Tu débutes? Le voyage te propose vingt niveaux, de six à soixante-quatre cartes, et récompense ta mémoire par des étoiles. Ou active le mode tranquille : une voix plus lente, de petites grilles et des cartes simplement numérotées.',
    "Associe des bruitages, des inséparables comme le marteau et le clou, des trios, ou des mots d'une autre langue. Affronte Alexa, même en mode championne, ou joue à tour de rôle, jusqu'à six.",
    "Le défi du jour est le même pour tout le monde, et change de formule chaque jour de la semaine. Crée un club pour te mesurer à tes amis, où qu'ils vivent, et demande « est-ce que je progresse » pour comparer cette semaine aux précédentes.",
    `À la maison, jusqu'à six personnes peuvent avoir leur propre partie et leur propre progression. ${SKILL_NAME} conserve les prénoms que tu lui donnes : ceux de la maison, des parties à plusieurs et de ton club. Avec ton accord, le jeu distingue les personnes grâce aux voix qu'Alexa reconnaît, et crée un rappel quotidien. Dis « supprime mes données » pour effacer tout ce qu'il conserve.`,
    `Les thèmes : ${themes}. Gagne des trophées et des indices bonus, et grimpe au classement sous un pseudo inventé. Dis « aide » quand tu veux.`,
    ...(offer === 'subscription'
      ? [
          `Cette skill propose des achats intégrés : l'abonnement facultatif ${PRODUCT_NAME} ajoute ${PREMIUM_THEME_NAMES}.`,
        ]
      : []),
  ].join('\n\n');
}

export const LISTING: Listing = {
  name: SKILL_NAME,
  summary:
    "Le jeu de mémoire qui se joue à l'oreille. Nomme une carte, écoute ce qu'elle cache, et retrouve sa jumelle.",
  description,
  examplePhrases: [
    `Alexa, ouvre ${SKILL_NAME}`,
    `Alexa, demande à ${SKILL_NAME} de lancer une partie facile`,
    `Alexa, demande à ${SKILL_NAME} de lancer le défi du jour`,
  ],
  keywords:
    'mémoire paires cartes concentration jeu audio bruitages famille défi voyage club tranquille vocabulaire'.split(
      ' ',
    ),
  product: {
    name: PRODUCT_NAME,
    summary: `${PREMIUM_THEMES.length} thèmes de plus pour ${SKILL_NAME}.`,
    description: `Joue à ${SKILL_NAME} avec les thèmes ${PREMIUM_THEME_NAMES}.`,
    examplePhrases: [`Alexa, ouvre ${SKILL_NAME} et achète le passe thèmes`],
    keywords: ['thèmes', 'mémoire', 'cartes'],
    purchasePrompt: `Le ${PRODUCT_NAME} ajoute ${PREMIUM_THEME_NAMES}.`,
    boughtCard: `Tu peux maintenant jouer à ${SKILL_NAME} avec les thèmes ${PREMIUM_THEME_NAMES}.`,
  },
};
