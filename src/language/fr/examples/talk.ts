import type { ExamplesOf } from '../../../hearing/examples.ts';

const FOR_NOW = "(pour aujourd'hui|pour ce soir|pour le moment|pour l'instant|)";

export const TALK_EXAMPLES: ExamplesOf<'answer' | 'talk'> = {
  yes: [
    "oui (oui|bien sûr|c'est ça|vas-y|je veux|je veux bien|volontiers|d'accord|efface tout|supprime tout|achète-le|fais-le)",
    '(absolument|évidemment|certainement|certain|carrément|exactement|exact|tout à fait|effectivement|en effet|affirmatif|assurément|bien entendu|sans aucun doute|et comment|ouaip|yes|mets-en)',
    "c'est (ça|bien ça|exact|vrai|correct|juste|oui|sûr|certain|confirmé|cela même|la vérité)",
    "(je confirme|confirme|confirmer|confirmé|je valide|valide|j'accepte|j'approuve|je suis d'accord|tu as raison|fais-le|correct|j'en suis (sûr|sûre))",
    "((mais|bien sûr que|je dis|je dirais|ma réponse est|la réponse est|j'ai dit|je pense que|je crois que) oui|mais si|cent pour cent)",
  ],
  no: [
    "(nan|nope|non non|négatif|jamais|jamais de la vie|pas question|hors de question|pantoute|aucun|aucune|personne|ni l'un ni l'autre|sans façon|bof)",
    "(non|) pas (maintenant|aujourd'hui|ce soir|cette fois|pour l'instant|pour le moment|tout de suite|du tout|vraiment|envie|pour moi|la peine|besoin)",
    '(absolument|certainement|sûrement|surtout|vraiment|je préfère|vaut mieux|plutôt) pas',
    '((peut-être|non|) (une autre fois|un autre jour|la prochaine fois)|(peut-être|non) (plus tard|demain))',
    "(je ne (veux|pense|crois) pas|je n'ai pas envie|je n'en veux pas|ça ne (me dit rien|m'intéresse pas|me tente pas)|je ne suis pas d'accord|je refuse|j'ai changé d'avis|je ne veux pas jouer)",
    "(c'est (faux|non|incorrect|inexact)|ce n'est pas (ça|vrai|correct|exact|bon|la peine|nécessaire|ce que je veux)|faux|incorrect|tu te trompes)",
    "(bien sûr que|je dis|je dirais|ma réponse est|la réponse est|j'ai dit|je pense que|je crois que|mais) non",
    "(ne fais (pas ça|rien)|ne le fais pas|n'efface rien|garde (tout|mes données)|ça ira)",
    `non (merci|) (ça va|ça ira|c'est bon|c'est (bien|très bien|parfait) (comme ça|)|c'est correct|c'est tout|ça suffit|j'ai fini|j'arrête|laisse tomber|c'est beau) ${FOR_NOW}`,
  ],
  okay: [
    "(d'accord|ok|okay|entendu|ça marche|ça roule|ça me (va|convient) (très bien|parfaitement|)|ça me dit|ça me tente|c'est bon|c'est d'accord|très bien|bien|parfait|super|génial|nickel|cool|c'est beau)",
    '(vas-y|allez|allez-y|allons-y|on y va|go|en avant|fonce|envoie|feu vert|on fait ça|faisons ça|fais ça|on essaie|essayons|marché conclu|banco)',
    "(pourquoi pas|volontiers|avec plaisir|avec joie|je veux bien|bonne idée|si tu veux|pas de (problème|souci|trouble)|ça a l'air (bien|sympa)|ce serait (bien|super)|j'aimerais bien|s'il te plaît)",
    '(je suis (prêt|prête|partant|partante)|prêt|prête|ajoute-(le|la)|rattrape ma série)',
  ],
  dont: [
    "(je ne veux pas|je ne vais pas|ne pas) (abandonner|arrêter|quitter|recommencer|arrêter le chrono|acheter|m'abonner|supprimer mes données|quitter le club)",
    "(n'abandonne pas|je n'abandonne pas|n'arrête pas (le chrono|la partie|)|ne quitte pas|ne recommence pas|n'achète rien|(ne supprime|n'efface) pas mes données|ne (lance|commence) pas (de|une) (nouvelle|) partie)",
    "(je ne veux (pas|plus)|je n'ai (pas|plus) besoin|ne me donne (pas|plus)|je n'ai pas demandé|pas|pas besoin) (d'indice|d'indices|d'aide|de nouvelle partie)",
    "(sans indice|aucun indice|plus d'indices|ne me dis (rien|pas)|ne m'aide pas|je n'ai pas (fini|terminé)|oublie l'indice|ça me revient|je m'en souviens)",
    "(pas|ne retourne pas|ce n'est pas|tout sauf|surtout pas) {wrong}",
    '(ne retourne rien|ne la retourne pas)',
  ],
  more: [
    "(plus|la suite|lis la suite|donne-moi la suite|le reste|et ensuite|et après|quoi d'autre|qui d'autre|les suivants|dis-m'en plus|(en|) savoir plus|plus d'informations|continue la liste)",
    "(c'est quoi exactement|ça consiste en quoi)",
  ],
  justMe: [
    '(juste|seulement|uniquement|que|rien que) (moi|les miennes|mes données)',
    '(moi|les miennes|moi seulement|ce joueur)',
  ],
  everyone: [
    '(tout le monde|tous|nous tous|tous les joueurs|toute la famille|tout le compte|tout)',
    '(pour|celles de|efface|supprime) tout le monde',
  ],
  wait: [
    '(attends|attendez|attends attends|non attends|attends-moi|attends voir|patiente|patience|minute|minute papillon|pas encore|ne bouge pas|voyons voir|je regarde)',
    '(attends|donne-moi|laisse-moi|juste|) (une seconde|deux secondes|une minute|deux minutes|un instant|un moment)',
    "(je réfléchis|(laisse-moi|laissez-moi|je dois|il faut que je|j'ai besoin de|laisse-moi le temps de) (réfléchir|réfléchisse|penser|me souvenir)|je ne suis pas (prêt|prête)|ne me presse pas|j'essaie de me (souvenir|rappeler))",
    '(je reviens (dans une minute|)|on sonne à la porte|le téléphone sonne|je vais aux toilettes|ce ne sera pas long)',
  ],
  hello: [
    '(bonjour|salut|coucou|bonsoir|allô|hello|rebonjour|bon matin)',
    "(comment (ça va|vas-tu|tu vas|allez-vous)|tu es (toujours|) là|me revoilà|tu m'entends)",
  ],
  thanks: [
    "merci (beaucoup|bien|mille fois|infiniment|à toi|pour l'indice|pour ton aide|)",
    "(je te remercie|c'est gentil|ça m'aide)",
  ],
  cheer: [
    '(youpi|hourra|waouh|ouah|bingo|yeah|bien joué|trop bien|et voilà|et toc|tope là)',
    "(je l'ai|je l'ai eu|j'ai trouvé|trouvé|je le savais|j'ai réussi|coup de chance|quelle chance)",
  ],
  groan: [
    '(oh non|zut|mince|flûte|punaise|purée|merde|argh|grr|aïe|oh là là|maudit)',
    "(dommage|pas de (chance|bol)|presque|raté|encore raté|ce n'est pas juste)",
  ],
  whatWasThat: [
    "(c'était quoi|qu'est-ce que c'était) (ça|ce bruit|ce son|)",
    "(c'est quoi ce (bruit|son)|quel était ce (bruit|son)|c'était quel (animal|instrument|bruit|son)|(rejoue|refais|remets) le bruit)",
  ],
  repeat: [
    '(pardon|quoi|comment|hein|plaît-il|de quoi|encore une fois|une fois de plus|répétez|redis|redire)',
    "(qu'est-ce que (tu as dit|t'as dit|tu dis|tu disais|tu viens de dire|vous avez dit|tu as demandé)|(tu as dit|t'as dit|tu dis|tu disais|tu viens de dire) quoi|qu'as-tu dit|tu disais|vous dites|tu dis)",
    "je n'ai (pas|pas bien|rien) (entendu|compris|saisi) (ce que tu as dit|la fin|la question|)",
    "(j'ai mal entendu|je ne t'ai pas (entendue|entendu|comprise)|je ne t'entends pas|je n'écoutais pas|j'ai (raté|manqué|oublié) ce que tu as dit|ça a coupé)",
    '(répète|répéter|redis|redire|me répéter|me redire|répète-moi|redis-moi) (ça|ce que tu (as dit|viens de dire)|la question|la dernière phrase|ta réponse|encore|encore une fois)',
    "((répète|redis)-(le|moi|le-moi)|(le|me le) (répéter|redire)|dis-le (encore|encore une fois|à nouveau)|(c'était quoi|quelle était|repose) la question)",
  ],
  resume: [
    '(reprends|reprendre|continue|continuer|on reprend|on continue|reprenons|retour à|revenir à|reviens à|garde) (la|ma|notre) partie',
    "(on continue|on reprend|continuons|reprenons|je continue|(continuer|continue) (à jouer|le jeu)|reprendre (le jeu|où j'en étais))",
  ],
  stop: [
    '(au revoir|bye|bye bye|ciao|tchao|adieu|bonne (nuit|journée|soirée|fin de journée|continuation)|bon (après-midi|week-end)|prends soin de toi|porte-toi bien)',
    "à (plus|plus tard|bientôt|demain|la prochaine|tout à l'heure|tantôt|une prochaine fois|la revoyure)",
    `(j'arrête|on arrête|arrêtons|on s'arrête|je m'arrête|j'ai fini|j'ai terminé|on a fini|c'est fini|c'est tout|ce sera tout|ça suffit|c'est assez|assez joué) (là|) ${FOR_NOW}`,
    "(arrête|arrêter|quitte|quitter|ferme|fermer|stoppe|éteins) (le jeu|la skill|l'application|l'appli|tout)",
    "((arrête|arrêter|quitte|quitter) (la partie|de jouer)|(j'arrête|on arrête) de jouer|sortir (du jeu|)|sors du jeu|éteins-toi|ferme|fermer|fin|terminé|silence|chut|assez|va-t'en|laisse-moi tranquille|arrête (ça|de parler|de faire ça|ce que tu fais)|(éteins|coupe|ferme) ça|mets fin à (ça|la conversation)|cesse|stop stop|annule tout|oublie ça)",
    "(je ne veux plus jouer|je n'ai plus envie (de jouer|)|j'en ai assez|restons-en là|on en reste là)",
    "(je dois|il faut que j'|il faut que je) (y aller|y aille|partir|parte|filer|te laisser)",
    "(je m'en vais|j'y vais|je te laisse|je file|je me sauve|je vais (me coucher|dormir)|merci (pour la partie|d'avoir joué)|c'était (sympa|un plaisir) (de jouer|de te parler|de discuter))",
    "((mets|mettre) (le jeu|la partie|le chrono) (en|sur) pause|mets sur pause|(fais|faire|on fait|faisons|je fais|prendre|besoin d') une pause|temps mort)",
    '((sauvegarde|enregistre|sauvegarder) (la partie|ma partie|et quitte)|(on|je) (reprendra|reprendrai|continuera|continuerai|finira|finirai|continue|reprend) (plus tard|demain))',
  ],
  tired: [
    '(je suis|je me sens) (un peu|très|trop|) (fatigué|fatiguée|épuisé|épuisée|crevé|crevée|tanné|tannée)',
    "(je fatigue|je commence à fatiguer|j'ai sommeil|ça me fatigue|j'ai besoin de (repos|me reposer|faire une sieste))",
  ],
};
