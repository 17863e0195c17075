import type { ExamplesOf } from '../../../hearing/examples.ts';

const THE_CARDS = '(les cartes|toutes les cartes|toute la grille)';
const HEAR =
  '(lis|lis-moi|lis-nous|me lire|dis-moi|montre-moi|écouter|entendre|fais-moi écouter|laisse-moi (écouter|entendre))';

export const FAMILY_EXAMPLES: ExamplesOf<'party' | 'learning'> = {
  hearFirst: [
    `${HEAR} (d'abord ${THE_CARDS}|${THE_CARDS} (d'abord|avant|avant de commencer|au début))`,
    `((lis|lis-moi|lis-nous|écouter|mémoriser) ${THE_CARDS}|les cartes d'abord|(donne-moi|) un aperçu (des cartes|)|dis-moi d'abord où sont les cartes|je ne veux pas deviner)`,
  ],
  heardSoFar: [
    "(qu'est-ce que j'ai|qu'est-ce qu'on a|qu'ai-je|quelles cartes (j'ai|on a|ai-je)) (déjà|) (entendu|vu|entendues|vues) (jusqu'ici|jusqu'à maintenant|)",
    "(rappelle-moi|redis-moi|récapitule) (ce que j'ai (déjà|) (entendu|vu)|les cartes (déjà vues|déjà entendues|déjà sorties|que j'ai vues))",
    '(rafraîchis-moi la mémoire|quelles cartes sont déjà sorties|quelles cartes je connais)',
  ],
  join: [
    '{seat} (veut|voudrait|aimerait|va|peut) (jouer aussi|aussi jouer|jouer avec nous|nous rejoindre|rejoindre la partie|se joindre à nous|participer|embarquer)',
    '{seat} (joue aussi|joue avec nous|nous rejoint|rejoint la partie|entre dans la partie|revient dans la partie|aussi veut jouer)',
    '((ajoute|ajouter|rajoute|mets|remets|invite) {seat} (à|dans) la partie|fais une place à {seat}|laisse {seat} jouer avec nous)',
    "((il y a|on a|) un joueur de plus|quelqu'un (d'autre|) (nous rejoint|veut jouer aussi)|(mon (fils|mari|frère)|ma (fille|femme|sœur)) veut jouer aussi)",
  ],
  leave: [
    "{seat} (s'en va|part|est (parti|partie)|quitte (la partie|le jeu)|a quitté la partie|arrête|arrête de jouer|abandonne|se retire|ne joue plus|ne veut plus jouer|en a assez|va se coucher)",
    "{seat} (doit|veut) (partir|y aller|s'en aller|arrêter|aller au lit)",
    '((retire|enlève|sors) {seat} (de la partie|du jeu)|(on continue|continue|continuer|on joue) sans {seat})',
  ],
  skip: [
    '((saute|sauter|passe|passer|on saute|on passe) le tour de {seat}|(saute|sauter|on saute) {seat} (cette fois|))',
    '{seat} (passe|passe son tour|saute son tour|va passer son tour|ne joue pas ce tour)',
    '((passe|saute) (mon|son|ce) tour|je passe (mon tour|)|(passe au|) joueur suivant)',
  ],
  goFirst: [
    "{seat} (commence|va commencer|veut commencer|joue en premier|en premier|d'abord)",
    "(c'est {seat} qui commence|c'est à {seat} de commencer|(laisse|fais) (commencer {seat}|{seat} commencer)|on commence par {seat})",
  ],
  youGoFirst: [
    "(tu commences|c'est toi qui commences|à toi de commencer|toi d'abord|(joue|commence) en premier|après toi|à toi l'honneur|je te laisse commencer|honneur aux dames)",
  ],
  helpSeat: [
    '(aide|aider) {seat} (à trouver les paires|)',
    "(donne (un coup de main|un coup de pouce|des indices|de l'aide|un avantage) à|active l'aide pour|facilite le jeu pour) {seat}",
    "{seat} a besoin (d'aide|d'un coup de main|d'indices)",
  ],
  stopHelping: [
    "(arrête d'aider|n'aide pas|cesse d'aider|plus d'aide pour|(désactive|enlève) l'aide (pour|de)|arrête de donner des indices à) {seat}",
    "(n'aide plus {seat}|{seat} n'a (plus|pas) besoin d'aide|{seat} peut jouer (seul|seule|sans aide)|arrête de l'aider)",
  ],
  tally: [
    "(quel est|c'est quoi|donne-nous|) le (score|pointage) (total|général|global|cumulé|des parties)",
    '(qui a gagné le plus (de parties|souvent)|qui (gagne|mène) (au total|en tout)|(combien de|) parties gagnées|{seat} a gagné combien de parties|combien de parties a gagné {seat})',
  ],
};
