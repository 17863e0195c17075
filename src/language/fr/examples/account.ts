import type { ExamplesOf } from '../../../hearing/examples.ts';

const SPEAK = '(parle|parler|parlez|va|)';
const SOUNDS = '(les sons|le son|les bruits|les effets sonores|les bruitages|la musique)';
const ON = '(active|activer|mets|passe en|passer en|utilise|)';
const OFF = '(désactive|désactiver|arrête|enlève|quitte|coupe)';
const GENTLE = 'mode (tranquille|doux|calme|senior|enfant)';
const TELL = '(donne-moi|montre-moi|lis|voir|)';
const RANKING = '(classement|palmarès|tableau des scores)';
const PASS = "(l'abonnement|le passe thèmes)";

export const SETTING_EXAMPLES: ExamplesOf<'setting'> = {
  alwaysUse: [
    '(utilise|utiliser|mets|prends|joue|jouer) toujours (avec|) (les|le thème|) {theme}',
    '(utilise|mets|joue|jouer|commence) toujours (en|le niveau|) {difficulty}',
    "(mon thème préféré (est|c'est) (les|) {theme}|toujours (jouer avec les|les) {theme}|toujours en {difficulty})",
    '(mets|) ((les|) {theme}|{difficulty}) (par défaut|à chaque fois|à partir de maintenant)',
  ],
  shorter: [
    "(parle moins|parler moins|plus court|sois (brève|plus brève|concise)|fais (court|plus court)|abrège|mode bref|va (à l'essentiel|droit au but)|dis-en moins)",
    '((des|) (réponses|phrases) (courtes|plus courtes|brèves)|moins de (détails|blabla|mots|commentaires))',
    "(tu parles trop|tu es trop bavarde|trop de blabla|ne parle pas (autant|tant)|arrête (le blabla|de tout expliquer|de parler autant)|épargne-moi les détails|pas besoin d'expliquer)",
  ],
  expert: [
    `${ON} (le|) mode (expert|pro|minimal)`,
    '(dis|dis-moi|donne) (juste|seulement|uniquement) (la carte|les cartes|le nom de la carte)',
    '((juste|seulement) (la carte|le nom des cartes)|le plus court possible|le strict minimum|ne répète pas (la case|les cases)|arrête de demander quelle carte)',
  ],
  moreDetail: [
    "(donne-moi|donne|) plus (de détails|d'explications)",
    '((des|) réponses (plus longues|détaillées|complètes)|explique (plus|davantage)|parle davantage)',
  ],
  normalDetail: ['(reviens aux|des|) réponses normales', `${OFF} le mode expert`],
  natoOn: [
    "(utilise|active) l'alphabet (phonétique|radio|militaire|de l'otan)",
    '((utilise|dis) des (mots|prénoms) (pour les|à la place des) lettres|épelle les lettres|dis alpha bravo charlie)',
  ],
  natoOff: [
    `(${OFF} l'|pas d'|sans) alphabet phonétique`,
    '(utilise (les|des) lettres (normales|simples)|dis (juste|seulement|simplement) les lettres|arrête de dire (anatole|les prénoms|alpha bravo))',
  ],
  soundsOn: [
    '(active|activer|remets|remettre|réactive|rallume) (les sons|le son|les bruits|les effets sonores|les bruitages)',
    'sons activés',
  ],
  soundsOff: [
    `(coupe|couper|désactive|désactiver|enlève|enlever|arrête|éteins|supprime) ${SOUNDS}`,
    "((pas de|sans|je ne veux (pas|plus) de) (sons|son|bruitages|effets sonores|musique)|mode silencieux|(les sons|ces bruits) m'énervent|dis le nom des (sons|bruits))",
  ],
  gentleOn: [
    `(${ON}|jouer en) (le|) ${GENTLE}`,
    'jouer (tranquillement|en douceur|calmement) (sans (points|score|pointage)|)',
  ],
  forAnother: [
    "(c'est|ce jeu est|je l'installe) pour (ma (mère|grand-mère|mamie|femme)|mon (père|grand-père|papi|mari)|mes parents) (âgée|âgé|)",
    '(il y a|tu as|) (un mode|une version|quelque chose) (pour (les personnes âgées|les seniors|les aînés)|plus (lente|lent|calme))',
    '(ma (mère|grand-mère|femme)|mon (père|grand-père|mari)|elle|il) a (alzheimer|des (problèmes|troubles|pertes) de mémoire)',
  ],
  gentleOff: [`(${OFF} le|pas de|sors du|je ne veux plus du) ${GENTLE}`],
  slower: [
    `${SPEAK} (plus lentement|moins vite|plus doucement|lentement|moins rapidement)`,
    "((tu parles|tu vas|ça va|vous parlez|) trop vite|c'est trop rapide|ralentis|ralentir|ralentissez|doucement|(ne parle|ne va|) pas (si|aussi|trop) vite|je n'arrive pas à suivre|prends ton temps)",
    '(baisse|réduis|diminue|ralentis) (la vitesse|le débit|le rythme)',
  ],
  faster: [
    `${SPEAK} (plus vite|plus rapidement|moins lentement)`,
    "((tu parles|tu vas|) trop lentement|(tu es trop lente|c'est trop lent)|accélère|accélérer|plus rapide|dépêche-toi|ne parle pas si lentement)",
    '(augmente|accélère) (la vitesse|le débit|le rythme)',
  ],
  normalSpeed: [
    '(parle à|reviens à la|reprends ta|) vitesse (normale|habituelle)',
    '(parle|parler|reparle) normalement',
  ],
};

export const ACCOUNT_EXAMPLES: ExamplesOf<'record' | 'shop'> = {
  stats: [
    `(${TELL}|quelles sont|quels sont) mes (statistiques|stats|records|résultats|meilleurs scores)`,
    "((quel est|c'est quoi|) mon (record|meilleur score|meilleur pointage|bilan|taux de victoire)|statistiques|stats)",
    "(combien de (parties|fois) (j'ai|ai-je|est-ce que j'ai) (gagné|joué|perdu)|j'ai (gagné|joué|perdu) combien de (parties|fois)|combien de victoires (j'ai|ai-je|))",
    "(j'ai combien d'indices bonus|combien d'indices bonus (j'ai|ai-je)|combien de fois je t'ai battue|combien de paires j'ai trouvées en tout)",
  ],
  achievements: [
    `(${TELL}|quels sont|liste) mes (trophées|succès|badges|récompenses|médailles|réalisations)`,
    "(quels|combien de) (trophées|succès|badges) (j'ai|ai-je) (gagnés|débloqués|)",
    "((les|) (trophées|succès)|qu'est-ce que j'ai (débloqué|gagné)|j'ai (débloqué quelque chose|des trophées|combien de trophées))",
  ],
  achievementsLeft: [
    "(quels|combien de) (trophées|succès|badges) (il me reste|me reste-t-il|restent|il me manque|me manquent|je n'ai pas encore|je peux encore gagner) (à débloquer|)",
    "((les|) (trophées|succès) (restants|manquants|qui me manquent)|qu'est-ce (qu'il me reste à|que je peux encore) débloquer)",
  ],
  playedBefore: [
    "(j'ai|on a|ai-je) déjà joué (à ce jeu|ici|avant|)",
    "(c'est ma première (fois|partie)|tu te souviens de moi)",
  ],
  myTime: [
    "((quel était|c'était quoi|quel est|) mon temps|(j'ai mis|ça a pris|ça a duré|ça m'a pris) combien de temps|j'ai fini en combien de temps)",
    "combien de temps (j'ai mis|ai-je mis|ça a pris|a duré (la|ma dernière) partie)",
  ],
  playerCount: [
    '(il y a|) combien de (joueurs|personnes) (au classement|en tout|en {difficulty}|jouent à ce jeu)',
    '((il y a|sur) combien de joueurs|combien de joueurs (y a-t-il|il y a|)|le nombre de joueurs)',
  ],
  review: [
    "(comment (j'ai joué|ai-je joué|ça s'est passé|je m'en suis (sorti|sortie)|je me suis (débrouillé|débrouillée))|j'ai (bien|mal) joué|c'était (bien|comment)|qui a gagné)",
    '(analyse|analyser|commente|fais le bilan de|bilan de) (ma|la) (dernière|) partie',
    "((quels étaient|quelles étaient|quels sont|) mes (oublis|erreurs)|où je me suis (trompé|trompée)|j'ai fait (des erreurs|combien d'erreurs)|qu'est-ce que j'ai (raté|mal fait)|qu'est-ce que j'aurais pu mieux faire|c'est un bon score)",
  ],
  journey: [
    "(à quel niveau (je suis|suis-je|j'en suis)|(je suis|j'en suis) à quel niveau|quel est mon niveau|mon niveau|mes étoiles|j'ai combien d'étoiles|combien d'étoiles (j'ai|ai-je|))",
    "(où en est mon voyage|où j'en suis dans le voyage|combien de niveaux (il y a|j'ai finis)|quels niveaux sont ouverts)",
  ],
  leaderboard: [
    `(${TELL}|quel est) (le|) ${RANKING} ((en|) {difficulty}|général|)`,
    '((quels sont|qui sont|) les meilleurs (scores|joueurs)|le top (dix|cinq)|qui est (le meilleur|le meilleur joueur|premier|numéro un|en tête du classement)|qui (a|détient) le (meilleur score|record)|quel est le (record|meilleur score|score à battre))',
  ],
  rank: [
    "(quel est|quelle est|c'est quoi|) (mon (rang|classement)|ma (place|position)) (en {difficulty}|au classement|)",
    "((je suis|j'en suis) (où|combien|combientième) (au|dans le) classement|où (je suis|suis-je|je me situe) (au|dans le) classement|je suis (combientième|classé combien|classée combien|dans le top dix)|à quelle place je suis|je suis à quelle place|comment je me classe)",
  ],
  dailyLeaderboard: [
    `${TELL} (le|) ${RANKING} (du jour|d'aujourd'hui|du défi|du défi du jour|quotidien)`,
    "(qui (gagne|est en tête|est le meilleur) aujourd'hui|les résultats du (jour|défi))",
  ],
  dailyRank: [
    "(quel est|quelle est|) (mon (rang|classement)|ma place) (aujourd'hui|du jour|au défi|au défi du jour)",
    "je suis combientième (aujourd'hui|au défi)",
  ],
  myName: [
    "((quel est|c'est quoi|) mon (nom|pseudo|nom de joueur)|comment je m'appelle|je m'appelle comment|qui suis-je|pourquoi tu m'appelles comme ça|qui est {member})",
  ],
  newName: [
    '(donne-moi|je veux|choisis|) un (nouveau|autre) (nom|pseudo)',
    "((change|changer) (mon|de) (nom|pseudo)|nouveau (nom|pseudo)|je n'aime pas (ce|mon) (nom|pseudo)|appelle-moi autrement)",
  ],
  supportCode: [
    "(quel est|donne-moi|) mon code (d'assistance|de support|de soutien)",
    "(contacter (l'assistance|le support)|signaler un (problème|bug|bogue))",
  ],
  deleteData: [
    '(supprime|supprimer|efface|effacer|réinitialise) (mes données|toutes mes données|mon compte|ma progression|mon historique|mes informations)',
    '(oublie-moi|(oublie|efface|supprime) tout ce que tu sais (de|sur) moi)',
  ],

  whatCanIBuy: [
    "(qu'est-ce (que je peux|qu'on peut) acheter|que (puis-je|peut-on) acheter|je peux acheter quoi|qu'est-ce (que tu vends|qui est à vendre)|(la|) boutique|comment avoir plus de thèmes|les thèmes (payants|premium))",
    `(c'est quoi|parle-moi de|que contient|qu'est-ce qu'il y a dans) ${PASS}`,
  ],
  price: [
    `((combien coûte|c'est combien|quel est le prix de) ${PASS}|combien ça coûte|ça coûte combien|quel est le prix|c'est (gratuit|payant|cher)|il faut payer)`,
  ],
  purchases: [
    `(qu'est-ce que j'ai acheté|qu'ai-je acheté|mes achats|je suis (abonné|abonnée)|(j'ai|ai-je) (${PASS}|un abonnement))`,
  ],
  buy: [
    `(achète|acheter|prendre|je prends) (${PASS}|un abonnement|les thèmes premium)`,
    "(acheter|m'abonner|abonne-moi|je m'abonne|s'abonner|(débloque|débloquer) tous les thèmes)",
    '(achète|acheter) le thème {theme}',
  ],
  cancelPurchase: [
    `(annule|annuler|résilie|résilier|arrête|arrêter|rembourse) (${PASS}|mon abonnement|mon achat)`,
    '(remboursement|rembourse-moi|me désabonner|désabonne-moi|je veux (un remboursement|être remboursé|être remboursée))',
  ],
};
