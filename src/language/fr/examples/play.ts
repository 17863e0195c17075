import type { Examples, ExamplesOf } from '../../../hearing/examples.ts';

const FLIP = '(retourne|retourner|tourne)';
const THE = '(le|la)';
const CLOCK = '(chrono|chronomètre|minuteur|compte à rebours)';
const HAVE_LEFT =
  "(il reste|il me reste|il nous reste|reste-t-il|me reste-t-il|est-ce qu'il reste|est-ce qu'il me reste|j'ai|ai-je|j'ai encore)";
const LINE = '((ligne|rangée) {row}|colonne {column}|{row} (ligne|rangée)|{column} colonne)';
const WHAT_IS_LEFT = "(qu'est-ce qu'il reste|qu'est-ce qui reste|que reste-t-il|il reste quoi)";

export const MOVE_EXAMPLES: Examples['moves'] = {
  flip: [
    '(retourne|retourne la|la|) {first} (et {second}|{second}|)',
    '(retourne|) {first} (et|) {second} (et|) {third}',
    '(retourner|tourne|essaie|montre-moi|je prends|je choisis|la carte|la case) {first} (et {second}|)',
    '(retourne|) {first} (puis|et puis|et la|avec) {second}',
    "(retourne|) {first} s'il te plaît",
  ],
  other: [
    "non (j'ai dit|je voulais dire) {first} (et {second}|)",
    '(correction|je voulais dire|pardon je voulais dire|non plutôt) {first}',
    "(non|) j'ai dit {first} pas {wrong}",
    "pas {wrong} j'ai dit {first}",
    'non {first}',
    "j'ai dit {first} (et {second}|)",
    '{column}',
    '{row}',
    '{choice}',
    '(retourne|) {place}',
  ],
};

export const PLAY_EXAMPLES: ExamplesOf<'play' | 'board'> = {
  undo: [
    "(annule (ça|ce coup|mon coup|le dernier coup|la dernière carte)|mauvaise carte|c'est la mauvaise carte|reviens en arrière|retour en arrière|oups)",
    "(non|) ce n'est pas (ce que j'ai dit|ce que je voulais dire|la bonne carte|la carte que je voulais)",
    '({first} pas {wrong}|pas {wrong} (mais|) {first})',
    "(tu as|t'as) (mal (entendu|compris)|retourné la mauvaise carte)",
    "(je me suis (trompé|trompée) (de carte|)|tu t'es trompée de carte|je n'ai pas dit ça|je voulais dire l'autre|je ne voulais pas celle-là)",
  ],
  whatWas: [
    "(c'était quoi|qu'est-ce qu'il y avait|qu'y avait-il|il y avait quoi|qu'est-ce qu'il y a|quelle carte était) (en|sous|) {first}",
    "({first} c'était quoi|{first} est (déjà trouvée|déjà prise|encore en jeu|encore là|libre)|j'ai déjà (retourné|essayé) {first})",
  ],
  hint: [
    "(donne-moi|donne-nous|donne|file-moi|me donner|avoir|je veux|je prends|utilise|utiliser|il me faut|il me faudrait|j'ai besoin d'|j'aurais besoin d'|) (un|un autre) (indice|coup de pouce)",
    "(indice|indices|encore un indice|un petit indice|tu as un indice|t'as un indice|aurais-tu un indice|tu n'as pas un indice|tu n'aurais pas un coup de pouce|utilise mon indice|joker)",
    '(je suis (bloqué|bloquée|coincé|coincée)|je bloque|je sèche|donne-moi (un coup de main|une piste|un tuyau)|mets-moi sur la (voie|piste))',
    '(montre|révèle|trouve|indique)-moi une paire',
    "(aide-moi|m'aider) à trouver (une paire|la paire|l'autre|sa jumelle)",
    '(dis-moi où est (une paire|sa jumelle|la paire)|quelle carte va avec (celle-ci|celle-là)|donne-moi la (réponse|solution)|souffle-moi)',
  ],
  lastHint: [
    "(répète|répéter|redis|redis-moi|rappelle-moi|c'était quoi|quel était) (l'indice|le dernier indice|ton indice)",
    "(j'ai oublié l'indice|je n'ai pas (entendu|compris) l'indice|que disait l'indice)",
  ],
  newCard: [
    `(${FLIP}|choisis|prends|pioche|essaie|montre-moi|) une (nouvelle carte|autre carte|carte au hasard|carte inconnue)`,
    `(${FLIP}|choisis|pioche) (une carte|une carte pour moi|n'importe quelle carte|n'importe laquelle|au hasard)`,
    `${FLIP} une carte que je n'ai pas (encore|) (vue|essayée|retournée)`,
    '(retournes-en|choisis-en|prends-en|tournes-en) une (autre|nouvelle|au hasard|)',
    "(nouvelle carte|autre carte|carte au hasard|(une|) au hasard|au pif|n'importe (laquelle|quelle carte)|choisis (pour moi|à ma place)|à toi de choisir|surprends-moi|celle que tu veux)",
  ],
  next: [
    '(la|carte|la carte|passe à la|passe à la carte|on passe à la|retourne la|retourne la carte) suivante',
    "(la prochaine (carte|)|prochaine carte|celle d'après|au suivant)",
  ],
  nextTwo: [
    `(${FLIP}|donne-moi|) les deux (cartes suivantes|suivantes|prochaines|prochaines cartes)`,
    `(${FLIP}|donne-moi|) deux (nouvelles cartes|autres cartes|cartes au hasard|cartes de plus)`,
  ],
  whereIs: [
    `(où (est|était|se trouve|se trouvait|se cache|est passé|sont|étaient)|(c'était|il était|elle était|il est|elle est) où) (le|la|les|l'autre|le deuxième) {card} (déjà|)`,
    `${THE} {card} (était|est|c'était|il était|elle était) où`,
    `(où (j'ai|est-ce que j'ai|ai-je) (vu|entendu)|je cherche|je ne (trouve|retrouve) pas|aide-moi à trouver|un indice (pour|sur)) (le|la|l'autre) {card}`,
    `(tu sais|rappelle-moi|dis-moi|j'ai oublié|je ne sais plus) où (est|était) (le|la|l'autre) {card}`,
    `(quelle carte|quelle case|quel numéro) (était|c'était|cachait) ${THE} {card}`,
  ],
  didIFind: [
    `(j'ai|on a|ai-je) (déjà|) (trouvé|eu|vu) ${THE} {card}`,
    `${THE} {card} (est (encore|toujours) (en jeu|là)|(est|a été) (déjà|) (trouvé|trouvée))`,
  ],
  cardAlone: ["(le|la|l'autre) {card}"],
  cardAt: [
    "(le|la|l'autre|) {card} (est|était|doit être|c'était|c'est|) en {first}",
    `{first} (c'est|c'était) ${THE} {card}`,
    "(j'ai (vu|entendu)|il y avait) (le|la|un|une) {card} en {first}",
  ],
  finish: [
    '(termine|finis|terminer|finir) (la grille|le plateau|pour moi)',
    `(${FLIP}|) (les deux dernières (cartes|)|la dernière paire|les dernières cartes|les cartes restantes)`,
    `(${FLIP} (le reste|les deux|celle qui reste|ce qui reste)|finis)`,
  ],
  forgot: [
    "j'ai (déjà|tout|complètement|) oublié (où c'était|où elle était|où il était|laquelle c'était|)",
    "je ne (me souviens|m'en souviens|me rappelle|m'en rappelle|sais) (plus|pas) (du tout|où c'était|où elle est|où elle était|)",
    "(où est l'autre|où était l'autre|où est sa jumelle|c'était où (déjà|)|(elle|il) était où (déjà|)|où (est-elle|était-elle))",
    "(aucune idée|je n'en sais rien|je n'en ai aucune idée|j'ai un (trou|blanc) (de mémoire|)|j'ai perdu le fil|ça m'échappe|ça m'est sorti de la tête|je l'ai sur le bout de la langue)",
    "(je l'ai (déjà vue|déjà entendue|vue quelque part|vue tout à l'heure)|je sais que je l'ai vue|j'ai une mémoire de poisson rouge|ma mémoire me joue des tours)",
  ],
  despair: [
    "(j'abandonne|je laisse tomber|je renonce|je baisse les bras|je vais abandonner|je donne ma langue au chat)",
    "(c'est|ce jeu est) (trop|vraiment trop|beaucoup trop|tellement|ben trop|super) (dur|difficile|compliqué)",
    "(trop dur|trop difficile|c'est (dur|impossible|mission impossible|décourageant|sans espoir)|ça ne sert à rien|c'est trop dur pour moi)",
    "je n'y (arrive pas|arrive plus|arriverai jamais|arriverai pas)",
    "(je suis (nul|nulle|mauvais|mauvaise|poche) (à ce jeu|)|je ne trouve (rien|aucune paire)|je rate tout|je n'arrête pas de (rater|me tromper)|je n'en peux plus|j'en ai marre|je ne suis pas capable|ça m'énerve)",
  ],
  giveUp: [
    '(abandonner|abandonne|abandon|forfait|déclarer forfait|je déclare forfait|je capitule)',
    "(abandonner|abandonne|j'abandonne) (la partie|cette partie|ma partie|le jeu)",
  ],
  dropGame: [
    '(annule|annuler|termine|terminer|supprime|efface|laisse tomber|mets fin à) (la|cette|ma) partie',
    "(je veux abandonner|on abandonne|tu as gagné|je jette l'éponge|je m'avoue (vaincu|vaincue))",
  ],
  stopClock: [
    `(arrête|arrêter|stoppe|coupe|couper|vire|enlève|enlever|retire|retirer|désactive|désactiver|supprime|éteins) (le ${CLOCK}|la limite de temps|la minuterie|l'horloge|le temps)`,
    `(pas de|sans|jouer sans|continuer sans|je ne veux (pas|plus) de) (${CLOCK}|limite de temps)`,
    "(arrête de me chronométrer|ne me chronomètre pas|je ne veux pas être (chronométré|chronométrée)|j'ai besoin de plus de temps|je veux prendre mon temps|temps illimité|passe en mode détente)",
    `(le ${CLOCK} me stresse|je (déteste|n'aime pas) le ${CLOCK})`,
  ],

  status: [
    '(statut|état|état de la partie|état du jeu|situation|récapitule|résume la partie)',
    "(où (j'en suis|on en est|en suis-je|en est-on|en sommes-nous|en étais-je|en est la partie|est-ce que j'en suis|est-ce qu'on en est)|(j'en suis|on en est|j'en étais|on en était) où|(on est|je suis) (rendu|rendus) où) (dans la partie|)",
    "(comment je m'en sors|je m'en sors comment|comment (va|se passe) la partie|quelle est la situation|(ça donne quoi|qu'est-ce que ça donne) la partie)",
    '(fais-moi|donne-moi|fais|) (un résumé|un récap|un récapitulatif|le point) (de la partie|)',
    "(combien de (coups|tours) (j'ai joués|j'ai faits|ai-je joués|)|j'ai (joué|fait) combien de coups|où en est la jauge|combien de cartes tu connais)",
    "((tu as|t'as|{givenName} a) combien de paires|combien de paires (as-tu|tu as|a {givenName}))",
  ],
  board: [
    '(quelle est la taille|quelles sont les dimensions|quelle taille fait) (de la grille|du plateau|la grille|le plateau)',
    '(il y a|) combien de (lignes|rangées|colonnes|lignes et de colonnes)',
    "(quelles sont les (lettres|colonnes|lignes|rangées)|ça va jusqu'à quelle lettre|comment est la grille|c'est quel (thème|mode)|on joue avec quel thème|à quel jeu on joue)",
  ],
  partnerOf: [
    `(qu'est-ce qui va|quelle carte va) avec (le|la|) {card}`,
    `(${THE} {card} (ça|) va avec quoi|avec quoi va ${THE} {card})`,
  ],
  whoseTurn: [
    "(c'est|) à qui (le tour|de jouer|maintenant)",
    "(c'est à qui|à qui est-ce le tour|c'est le tour de qui|c'est au tour de qui|qui doit jouer|qui commence|qui joue (maintenant|après|ensuite))",
    "(c'est|est-ce) (à moi|à toi|mon tour|ton tour|à moi de jouer|à {givenName})",
  ],
  whatsLeft: [
    `${WHAT_IS_LEFT} ((dans la|sur la|en) ${LINE}|sur la grille|sur le plateau|comme cartes|)`,
    `quelles (cartes|cases) (restent|reste-t-il|il reste|restent-elles) (dans la ${LINE}|en jeu|)`,
    '(quelles (cartes|cases)|lesquelles) sont (encore|) (en jeu|cachées|face cachée|libres|disponibles)',
    `(lis|décris|liste) (la ${LINE}|la grille|les cartes restantes)`,
    "(il reste (quelles cartes|quelles cases|lesquelles)|lesquelles restent|quelles sont les (cartes|cases) (restantes|qui restent)|qu'est-ce que je peux (encore|) retourner|quelles cartes sont déjà (prises|trouvées))",
  ],
  untried: [
    "(quelles cartes|quelles cases|lesquelles|qu'est-ce que) (je n'ai|on n'a|n'ai-je) (pas|pas encore|jamais) (vues|essayées|retournées|essayé)",
    "(quelles cartes|lesquelles) (n'ont (pas|pas encore|jamais) été retournées|sont (nouvelles|inconnues)|j'ai déjà (essayées|retournées))",
    "(les cartes (jamais vues|inconnues|pas encore retournées)|où je n'ai pas encore regardé|qu'est-ce qu'il reste à (essayer|découvrir))",
  ],
  lastFlip: [
    "(qu'est-ce que|quelle carte|quelles cartes) (je viens de retourner|j'ai retourné|j'ai retourné avant|tu viens de retourner)",
    "(c'était quoi|quel était|quelle était|rappelle-moi|répète|) (la dernière carte|ma dernière carte|la carte d'avant|la carte précédente|le dernier coup|mon dernier coup|le dernier tour)",
    "(c'était quoi|quelles étaient|rappelle-moi|répète) (les deux cartes|les deux dernières cartes|mes cartes|la première carte)",
    "(j'ai retourné quoi|je viens de retourner quoi|c'était quelle carte|c'était une paire)",
  ],
  replay: [
    "qu'est-ce que tu (as (joué|pris|trouvé|retourné)|viens de (faire|jouer|prendre))",
    "((tu as|t'as) (joué|pris|trouvé|retourné) quoi|qu'as-tu (joué|pris)|quelles (paires|cartes) (tu as|as-tu) prises)",
    "(répète|redis|raconte|c'était quoi|quel était) ton (dernier|) (coup|tour)",
  ],
  whoLeads: [
    "(qui|qui est-ce qui|c'est qui qui|qui c'est qui) (gagne|mène|est en tête|est devant|perd|est en train de gagner|a le plus de paires)",
    "(est-ce que (je gagne|je mène|je perds|j'ai gagné|j'ai perdu|tu gagnes|{givenName} gagne|la partie est finie)|ai-je gagné|c'est moi qui (gagne|mène)|je suis en tête|la partie est (finie|terminée))",
  ],
  faceUp: [
    'quelle (carte est|est la carte) (retournée|visible|face visible|ouverte|découverte)',
    "(qu'est-ce que|quelle carte) je (cherche|dois trouver|dois chercher)",
    "(je cherche quoi (déjà|)|j'ai quelle carte|quelle carte j'ai|(c'est quoi|quelle est) ma (première|) carte|qu'est-ce qui est retourné|il y a une carte retournée)",
  ],
  pairsLeft: [
    `combien de (paires|cartes) (${HAVE_LEFT}|restent|restantes|encore|) (à trouver|)`,
    "(il reste|il me reste|il manque|il me manque|encore|j'ai|j'ai trouvé|il y a) combien de (paires|cartes)",
    'combien (il reste|il me reste|reste-t-il|me reste-t-il) de (paires|cartes)',
    "(combien (il en reste|en reste-t-il|il m'en reste|il en manque)|il (en|m'en) reste (combien|beaucoup)|combien de paires (j'ai trouvées|ai-je trouvées)|paires restantes|j'ai (bientôt|presque) fini|c'est la dernière paire)",
  ],
  timeLeft: [
    `combien de (temps|secondes|minutes) (${HAVE_LEFT}|encore|)`,
    "(il reste|il me reste|il nous reste|encore|j'ai|j'ai encore|on a) combien de (temps|secondes|minutes)",
    'combien (il reste|il me reste|reste-t-il|me reste-t-il) de temps',
    `((le|) temps restant|(où en est|que dit) le ${CLOCK}|il me reste (du|assez de) temps|il y a (une limite de temps|un chrono)|c'est chronométré|je joue depuis combien de temps)`,
  ],
  hintsLeft: [
    `combien d'indices (${HAVE_LEFT}|restent|j'ai utilisés|)`,
    "((il reste|il me reste|j'ai|j'ai encore|j'ai droit à) combien d'indices|combien (il me reste|me reste-t-il) d'indices|(il me reste|me reste-t-il|j'ai encore) des indices|indices restants)",
  ],
  score: [
    "(quel est|quel était|c'est quoi|donne-moi|) (le|mon|) (score|pointage)",
    "(combien de points (j'ai|ai-je|j'ai faits|j'ai marqués|)|(j'ai|j'ai fait|j'ai marqué|ça fait) combien de points|mes points|je suis à combien)",
  ],
  streak: [
    "(quelle est|c'est quoi|où en est|) ma série (actuelle|en cours|de victoires|)",
    "combien (de jours|de victoires|) (d'affilée|de suite)",
  ],
};
