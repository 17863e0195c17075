import type { ExamplesOf } from '../../../hearing/examples.ts';

const ON = '(en {difficulty}|)';
const WHAT_IS = "(quel est|c'est quoi|)";
const TO_PLAY = '(de jouer|de faire le défi|le défi du jour)';
const DAILY = '(tous les jours|chaque jour|demain)';
const REMIND = '(rappelle-moi|me rappeler|fais-moi penser)';

export const COMING_BACK_EXAMPLES: ExamplesOf<'habit'> = {
  progress: [
    "(est-ce que|) (je progresse|je m'améliore|je fais des progrès|j'ai progressé|j'ai fait des progrès|je me suis (amélioré|améliorée)|ma mémoire s'améliore|je régresse)",
    "(je joue mieux|je retiens mieux|je suis (meilleur|meilleure)) (qu'avant|que la semaine dernière)",
    '((quels sont|) mes progrès|(quelle est|) ma progression|comment va ma mémoire|ai-je progressé|compare (cette semaine|) (avec|à) la semaine dernière)',
  ],
  bestTime: [
    `${WHAT_IS} mon (meilleur temps|meilleur chrono|record de (temps|vitesse)|temps record) ${ON}`,
    '((quelle est|) ma partie ({difficulty}|) la plus rapide|(quels sont|) mes meilleurs temps)',
  ],
  fewestTurns: [
    `${WHAT_IS} mon (record de coups|record en coups|plus petit nombre de coups|minimum de coups) ${ON}`,
    'combien de coups pour ma meilleure partie ({difficulty}|)',
  ],
  remind: [
    `${REMIND} (${TO_PLAY}|à jouer|) {time}`,
    `${REMIND} {time} ${TO_PLAY} ({moreTime}|)`,
    `${REMIND} ((${TO_PLAY}|à jouer) (${DAILY}|)|${DAILY} (${TO_PLAY}|))`,
    '(mets|mets-moi|mettre|crée|créer|programme|ajoute|je veux) un rappel (quotidien|pour jouer|) ({time}|)',
    "((change|déplace|décale|mets) (mon|le) rappel {time}|change (mon rappel|l'heure du rappel)|rappel quotidien|active les rappels|préviens-moi {time})",
  ],
  stopReminding: [
    '(supprime|supprimer|annule|annuler|arrête|arrêter|désactive|désactiver|enlève|efface) ((mon|le) rappel (quotidien|)|(mes|les) rappels)',
    "(arrête de me (rappeler de jouer|le rappeler|rappeler|relancer)|(je ne veux plus|je n'ai plus besoin|plus|pas) de (rappel|rappels)|ne me (le rappelle plus|rappelle plus de jouer))",
  ],
  myReminder: [
    "((à quelle heure|quand) (est|sonne) (mon|le) rappel|mon rappel est à quelle heure|(j'ai|ai-je) un rappel|(mon|le) rappel est (activé|programmé))",
  ],
};
