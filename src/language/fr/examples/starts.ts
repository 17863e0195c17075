import type { ExamplesOf } from '../../../hearing/examples.ts';

const WITH = '(avec (les|des|le thème|la|le|)|sur (les|le thème)|thème) {theme}';
const WITH_THEME = '(avec (les|des|le thème|) {theme}|)';
const PLAY = '(jouer|joue|on joue)';
const A_GAME = '(une partie|un jeu|une nouvelle partie)';
const OTHERS =
  '(et {secondName}|{secondName} et {thirdName}|et {secondName} et {thirdName}|{secondName} {thirdName} et {fourthName}|et {secondName} et {thirdName} et {fourthName})';
const COMPANY = '(enfants|amis|amies|copains|copines|fils|filles|petits-enfants|frères|sœurs)';
const ONE_OF_THEM = '(ma (femme|fille|sœur|mère)|mon (mari|fils|frère|père))';
const WHAT_IS = "(c'est quoi|qu'est-ce que|qu'est-ce que c'est|explique|explique-moi)";
const TEACH = '(apprends-moi|apprendre|réviser|pratiquer|fais-moi réviser)';

export const START_EXAMPLES: ExamplesOf<'start' | 'guide'> = {
  letsPlay: [
    '(jouer|joue|jouons|on joue|commence|commencer|commençons|on commence|démarre|démarrer)',
    "(je veux jouer|on peut jouer|j'ai envie de jouer|c'est parti|distribue|lance le jeu|commence le jeu)",
  ],
  newGame: [
    '(commence|commencer|commençons|lance|lancer|démarre|démarrer|jouer|joue|faire|on fait|faisons|on commence) (une partie|une nouvelle partie|un nouveau jeu)',
    '((une|) nouvelle partie|(un|) nouveau jeu|(commence|lance|démarre) la partie|distribue les cartes)',
  ],
  orderGame: [
    `{verb} ${A_GAME} ({difficulty}|{size}|{pace}|{difficulty} {pace}|{pace} {difficulty}|{size} {pace}) ${WITH_THEME}`,
    `{verb} une partie (${WITH}|(en|en mode|niveau|de niveau) {difficulty} ${WITH_THEME}|(de|en) {size}|(de|avec|à) {pairs} paires|de taille {side})`,
    `{verb} une partie ({difficulty}|) (de|en|) {mode} ${WITH_THEME}`,
    `{verb} une partie ({difficulty}|) (à|pour) {players} (joueurs|personnes|) ${WITH_THEME}`,
    '{verb} une partie (à|pour) {players} (joueurs|) (en|) {difficulty}',
    'nouvelle partie ({difficulty}|avec (les|des|) {theme}|{difficulty} avec (les|des|) {theme})',
  ],
  wishGame: [
    '({difficulty}|{theme}|{size}|{mode}|{pace})',
    `(une partie|partie|un jeu|une grille|niveau|un niveau|le niveau|mode|en mode|en) {difficulty} ${WITH_THEME}`,
    `(une partie|partie|mode|le mode) ({pace}|{mode})`,
    `(${PLAY}|une partie|) ${WITH}`,
    `(${PLAY}|passe|passer|on passe|mets) (en|en mode|au niveau|) {difficulty} ${WITH_THEME}`,
    `${PLAY} (aux {theme}|{pace}|(en|sur une grille|) {size} ${WITH_THEME}|avec (les|des) {theme} en {difficulty})`,
    `${PLAY} (en|au|aux|à|en mode|) {mode} (en {difficulty}|avec (les|des) {theme}|en {size}|avec {pairs} paires|)`,
    '(commence|commencer|lance|lancer|démarre|faire|on fait|essayer|essaie) (le|les|un|) {mode} ({difficulty}|)',
    '(mets|prends|utilise|essaie|je préfère|je prends|passe aux|change pour|) (le thème|les|les cartes) {theme}',
    '(quelque chose de {difficulty}|({theme}|{difficulty}) (cette fois|à la place)|une grille (de|) {size})',
    `(${PLAY}|une partie|partie) (à|pour) {players} (joueurs|personnes|)`,
    '((à|pour|) {players} joueurs|(on est|nous sommes) {players} (joueurs|à jouer|))',
    `(${PLAY} avec|une partie (de|à)|m'entraîner avec|avec|) {pairs} paires ${WITH_THEME}`,
    '(jouer (le|au)|commence le|lance le|va au|passe au|refaire le|le|) (niveau {level}|{level} niveau)',
  ],
  daily: [
    "(jouer|joue|lance|lancer|commence|commencer|faire|on fait|donne-moi|) (le|au|) (défi|challenge) (du jour|quotidien|d'aujourd'hui)",
    '(jouer|lance|faire|) la (grille|partie) du jour',
  ],
  playAgain: [
    '(rejouer|rejoue|on rejoue|rejouons|on recommence|recommençons|(la|ma|une|) revanche|on remet ça|jouer (encore|à nouveau|de nouveau))',
    '((une autre|encore une|on refait une|refaire une|refais une|on fait une autre|jouer une autre) (partie|manche)|on en refait une|un autre jeu|la même chose)',
    '((recommence|recommencer|relance|redémarre) (la partie|le jeu|le niveau|à zéro|depuis le début)|(mélange|remélange|redistribue) les cartes)',
  ],
  again: ['(encore|à nouveau|de nouveau|refais-le)'],
  another: ['(une autre|un autre|encore une|une de plus)'],
  goAgain: [
    "(je rejoue|c'est encore à moi|encore à moi|réessayer|je réessaie|encore un (coup|tour|essai)|un autre essai)",
  ],
  againWith: [
    '(rejouer|rejoue|on rejoue|encore|une autre partie|la même chose|pareil) (mais|) (avec (les|des|) {theme}|en {difficulty}|{pace})',
  ],
  nextLevel: [
    '(le|passe au|passer au|on passe au|lance le|) (niveau suivant|prochain niveau)',
    '(continue|continuer|reprends|reprendre) (le|mon) voyage',
  ],
  namedParty: [
    'jouer avec {name} {secondName} {thirdName} {fourthName} (et {fifthName}|{fifthName} et {sixthName}|{fifthName} {sixthName} et {seventhName})',
    'jouer avec {name} et {secondName} et {thirdName} et {fourthName} et {fifthName} (et {sixthName}|et {sixthName} et {seventhName}|)',
    `(${PLAY} avec|(lance|commence|) une partie (avec|pour|entre)) {name} ${OTHERS}`,
    '({givenName} contre {secondName}|{name} et {secondName} veulent jouer)',
    "(c'est|nous sommes|on est|on s'appelle) {givenName} et {secondName}",
    `(${PLAY} (avec|contre) {givenName}|moi contre {givenName}|{givenName} (contre|et) moi)`,
  ],
  partyWith: [
    `(${PLAY}|une partie|) (avec|contre) (mes|) {players} ${COMPANY}`,
    `(moi et mes {players} ${COMPANY}|mes {players} ${COMPANY} et moi)`,
  ],
  partyOfThree: [`${PLAY} avec (${ONE_OF_THEM} et ${ONE_OF_THEM}|mes (parents|jumeaux))`],
  learnWords: [
    `(${TEACH}|${PLAY} avec|lance une partie avec) (des mots|les mots|du vocabulaire) (en|) {language}`,
    `(${PLAY} avec (des mots|les mots|une autre langue)|${TEACH} (une langue|une autre langue|des mots)|le jeu des mots)`,
    "quelles langues (je peux apprendre|tu peux m'apprendre)",
  ],
  learnLanguage: [`(${TEACH} (le|mon)|interroge-moi en) {language}`, '(en|) {language}'],
  readGame: [`${PLAY} avec {pairs} paires (et lis-moi|en écoutant) (d'abord les cartes|les cartes d'abord)`],
  easier: [
    '(quelque chose de|un truc|une partie|un niveau|un jeu|rends-le|rends le jeu|mets|fais|jouer|) (plus facile|plus simple|moins difficile|moins dur)',
    '(une grille plus petite|une plus petite grille|un plateau plus petit|plus petit|simplifie (le jeu|))',
    '((avec|mets|) moins de|(il y a|) trop de) (cartes|paires)',
    "((baisse|baisser|réduis|diminue) (la difficulté|le niveau)|le niveau en dessous|(c'est trop grand|la grille est trop grande))",
    '(laisse-moi gagner|joue moins bien|tu es trop forte|une partie pour (un enfant|les petits))',
  ],
  harder: [
    '(quelque chose de|un truc|une partie|un niveau|un jeu|rends-le|rends le jeu|mets|fais|jouer|) (plus difficile|plus dur|plus compliqué|plus corsé|moins facile)',
    '(une grille plus grande|une plus grande grille|un plateau plus grand|plus grand|(avec|mets|) plus de (cartes|paires))',
    "(c'est|c'était|) (trop|beaucoup trop) (facile|simple)",
    "((augmente|augmenter|monte) (la difficulté|le niveau)|le niveau au-dessus|corse (le jeu|un peu)|ce n'est pas assez (dur|difficile)|joue mieux|arrête de me laisser gagner)",
  ],
  help: [
    'comment (on joue|jouer|je joue|ça marche|ça fonctionne|ça se joue|joue-t-on|on gagne|marche le jeu|fonctionne le jeu|on retourne une carte|je choisis une carte|on fait|je fais) (à ce jeu|)',
    "((ça marche|on joue|ça se joue) comment|j'ai besoin d'aide|de l'aide|au secours|m'aider|aidez-moi|instructions|mode d'emploi|je ne comprends (pas|rien)|je suis (perdu|perdue|mêlé|mêlée))",
    "(qu'est-ce que je (dois|peux)|que (dois-je|puis-je|faut-il)|qu'est-ce qu'il faut|qu'est-ce qu'on doit|qu'est-ce que je suis supposé) (faire|dire)",
    '(je (fais|dois faire|dis|dois dire|peux dire) quoi|quelles sont les commandes|et maintenant)',
    "(quelles sont|c'est quoi|explique|explique-moi|m'expliquer|rappelle-moi|donne-moi|) les règles (du jeu|)",
    "(règles|explique|explique-moi (le jeu|comment jouer|)|apprends-moi à jouer|je ne sais pas (jouer|comment jouer|quoi faire|quoi dire)|je n'ai jamais joué|je débute)",
    "((c'est quoi|quel est) le (but|principe) (du jeu|)|c'est quoi ce jeu|en quoi consiste le jeu|que se passe-t-il si je me trompe)",
  ],
  whoIsThis: [
    "(qui (es-tu|êtes-vous|parle|me parle|est là|est-ce qui parle)|(tu es|t'es|vous êtes) qui|c'est qui qui parle|à qui je parle)",
    "(comment tu t'appelles|tu t'appelles comment|quel est ton nom|tu es (un robot|une machine|une vraie personne))",
  ],
  whatAreWeDoing: [
    "(qu'est-ce qu'on (fait|faisait|est en train de faire)|on (fait|faisait) quoi|à quoi on joue|on joue à quoi) (déjà|ici|)",
    "(pourquoi on fait ça|c'est un jeu|pourquoi tu (dis|me dis) des (chiffres|animaux)|(je ne sais plus|j'ai oublié) ce qu'on (fait|faisait))",
  ],
  strategy: [
    "(quelle est|c'est quoi) (la meilleure|la bonne|la|ta) (stratégie|tactique|technique|méthode)",
    '(tu as|as-tu|donne-moi|) (des conseils|des astuces|une astuce|un conseil|une stratégie) (pour gagner|pour mieux jouer|pour retenir les cartes|)',
    "comment (faire pour|je peux|) (mieux jouer|gagner|progresser|m'améliorer|retenir les cartes|te battre)",
    '(stratégie|par quelle carte commencer)',
  ],
  whatsNew: [
    "(quoi de (neuf|nouveau)|qu'est-ce qu'il y a de (neuf|nouveau)|il y a du nouveau|(quelles sont les|des) nouveautés|qu'est-ce qui a changé) (aujourd'hui|)",
  ],
  online: [
    "jouer (avec|contre) (quelqu'un|des gens|d'autres joueurs|un ami|des inconnus) (en ligne|sur internet|à distance)",
    '((jouer|mode|partie|multijoueur|il y a un mode) en ligne|trouve-moi un adversaire)',
  ],
  teams: [
    '((jouer|mode|partie) (en|par) (équipe|équipes)|(faire|on fait) (équipe|des équipes)|il y a des équipes|deux contre deux|mode (coopératif|coop))',
  ],
  ratings: ["((quel est|c'est quoi|) mon (elo|classement elo)|(quelle est|) ma cote|j'ai (une cote|un elo))"],
  ownCards: [
    '(créer|ajouter|utiliser|mettre|faire) (mes propres (cartes|mots|photos)|mon propre thème|mes photos)',
    '(ajouter (une carte|un thème)|créer un thème|(cartes personnalisées|thème personnalisé))',
  ],
  volume: [
    '(parle|parler|) (plus fort|moins fort|plus bas)',
    '(monte|monter|baisse|baisser|augmente|diminue) le (son|volume)',
    "((c'est|tu parles) trop (fort|bas)|(mets le|) volume (à|) (deux|trois|cinq|huit|dix))",
  ],
  otherSkill: [
    "(quel temps (fait-il|il fait|fera-t-il)|(quelle est|donne-moi|) la météo|(il va|va-t-il) (pleuvoir|neiger)) (aujourd'hui|demain|)",
    '(quelle heure (est-il|il est)|il est quelle heure|on est quel jour|raconte-moi une blague|commande une pizza)',
    '(mets|joue) (de la musique|une chanson|la radio|les infos)',
    '(mets (un minuteur|une alarme|un réveil) (de dix minutes|)|(allume|éteins|ferme) la (lumière|télé))',
  ],
  modes: [
    "(à quoi (d'autre|)|à quels jeux) (on peut|je peux|peut-on|puis-je|est-ce qu'on peut) jouer",
    '((on peut|je peux) jouer à quoi|(liste|la liste) des (modes|jeux)|(les|) modes (de jeu|)|menu)',
    'quels (modes|modes de jeu|jeux|autres jeux|niveaux de difficulté) (il y a|y a-t-il|as-tu|existent|sont disponibles|tu proposes)',
    "(quels sont les (modes|modes de jeu|jeux|choix)|quelles sont (les|mes) options|qu'est-ce que tu (proposes|sais faire|as d'autre)|qu'est-ce qu'il y a (d'autre|comme (jeux|modes))|autre chose|on peut jouer à combien)",
  ],
  themes: [
    '(liste les|(donne-moi|) la liste des|liste des|quels sont les|les|) (thèmes|catégories)',
    'quels (thèmes|autres thèmes) (il y a|y a-t-il|as-tu|tu as|existent|sont disponibles|tu proposes|je peux choisir|)',
    "((qu'est-ce qu'il y a|qu'est-ce que tu as|il y a quoi|tu as quoi) comme thèmes|(tu as|il y a) (quels|d'autres) thèmes|un autre thème|d'autres cartes|(change|changer) (de|le) thème|il y a autre chose que les {theme})",
  ],
  explain: [
    `${WHAT_IS} (un|une|le|la|les|) {term}`,
    "((ça veut dire quoi|que veut dire|que signifie) {term}|(le|la|les|un) {term} c'est quoi|comment (marche|marchent|fonctionne|fonctionnent) (le|la|les) {term})",
    '(comment (gagner|obtenir|on gagne) des {term}|à quoi (sert|servent) (le|la|les) {term}|qui est la {term}|quand est le prochain {term})',
    `(${WHAT_IS}|comment (obtenir|débloquer)) (le trophée|) {achievement}`,
    `(${WHAT_IS} (le thème|les)|comment marche le thème) {theme}`,
  ],
  explainSlips: ["(c'est quoi un oubli|qu'est-ce qu'un oubli|qu'est-ce qui compte comme un oubli)"],
  explainScoring: [
    'comment ((marchent|fonctionnent|sont calculés|sont comptés|on compte|tu comptes) les points|(marche|fonctionne|est calculé) le (score|pointage)|(gagner|on gagne|marquer) (des|plus de) points)',
    "(explique-moi (les points|le score)|à quoi servent les points|c'est quoi un bon score|quel est le score maximum|pourquoi je n'ai pas de points)",
  ],
  explainHints: [
    "(c'est quoi un indice|qu'est-ce qu'un indice|à quoi sert un indice|(combien|que) coûte un indice|les indices (coûtent|enlèvent|font perdre) des points)",
  ],
  explainSizes: [
    '(quelle taille (fait|a) le niveau|combien de cartes en|combien de temps en) {difficulty}',
    '(quelles sont les tailles|quelle est la plus (petite|grande) grille|quelle est la différence entre (les niveaux|facile et moyen|moyen et difficile|facile et difficile))',
  ],
  explainSaving: [
    '((ma|la) partie est (sauvegardée|enregistrée)|tu (gardes|sauvegardes) ma partie|je vais perdre ma partie)',
    "(que se passe-t-il si (j'arrête|je quitte)|comment (quitter|arrêter|abandonner|mettre en pause|on arrête))",
  ],
};
