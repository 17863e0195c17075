import { MOST_BONUS_HINTS } from '../../engine/game/hints.ts';
import { PREMIUM_THEMES } from '../../engine/game/themes.ts';
import { namesOfThemes } from '../grammar.ts';
import type { HelpSentences } from '../sentences/help.ts';
import { cell, say, toText } from '../speech.ts';
import { difficultyName, list, SKILL_NAME } from './grammar.ts';
import type { Region } from './regions.ts';
import { THEME_NAMES } from './themes.ts';

export const PRODUCT_NAME = 'Passe Thèmes';
export const PREMIUM_THEME_NAMES: string = toText(list(namesOfThemes(PREMIUM_THEMES, THEME_NAMES)));

const fromNow = (isInGame: boolean): string => (isInGame ? 'Dès ta prochaine partie' : 'Désormais');

export const helpSentences = ({ clock, score, app, row, tooBad }: Region): HelpSentences => ({
  help: {
    betweenGames: [
      say`${SKILL_NAME} est un jeu de mémoire. Les cartes sont face cachée sur une grille, et tu cherches les paires en les nommant, comme ${cell('B2')}. Dis « nouvelle partie ». Pour jouer en douceur, dis « active le mode tranquille ». Ou redis « aide » pour la suite.`,
      `Une partie est facile, moyenne ou difficile, et sans ${clock} en mode détente. Pour une grille plus petite, dis « jouer avec quatre paires ». Tu peux aussi demander « à quoi on peut jouer » ou « la liste des thèmes ».`,
      'Tu peux demander « mes statistiques », « mes trophées » ou « le classement ». Pour changer ma façon de parler, dis « parle plus lentement », « parle moins », « mode expert » ou « coupe les sons ». Pour repartir de zéro, dis « supprime mes données ».',
      "Pour partager cet appareil, dis par exemple « c'est Emma ». Pour comparer le défi du jour entre amis, dis « crée un club ».",
    ],
    findTheTwin: 'À toi de nommer la carte qui va avec.',
    askAgain: 'Redis « aide » pour la suite.',
    commands: (hasHints) =>
      `Tu peux demander « quelles cartes restent », « lesquelles je n'ai pas vues » ou « le dernier coup ». Tu peux aussi dire ${hasHints ? '« indice », ' : ''}« nouvelle carte », « pause » ou « abandonner ».`,
    stoppingTheClock: `Pour prendre ton temps, dis « arrête le ${clock} ».`,
    correcting: say`Si je me trompe de carte, dis « non, j'ai dit ${cell('B2')} ».`,
    wholeTurn: say`Tu peux dire tes cartes à la suite : « ${cell('A1')} et ${cell('B2')} ».`,
    howToLeave: 'Pour garder la partie pour plus tard, dis « pause ». Pour y mettre fin, dis « abandonner ».',
    modes: [
      'Il y a la partie classique, le voyage et ses vingt niveaux, le défi du jour, qui est le même pour tout le monde, les trios, et le duel contre moi. Dis par exemple « commence le voyage ».',
      "Il y a aussi la partie à plusieurs, de deux à six, et l'entraînement, à partir de trois paires. Dis par exemple « jouer avec six paires ». Pour changer de cartes, essaie les Bruitages, les Inséparables, ou « jouer avec des mots en anglais ».",
    ],
    sympathy: ['Ça arrive.', `${tooBad}.`, 'Ça arrive à tout le monde.'],
    despair: "Elle n'est pas simple, celle-là. Si tu veux y mettre fin, dis « abandonner ».",
    whoIAm: 'Je suis Alexa.',
    whatWeAreDoing: `On joue à ${SKILL_NAME}, un jeu de mémoire : on retourne des cartes pour trouver celles qui sont pareilles.`,
    tired: 'On peut faire une pause quand tu veux, sans rien perdre.',
    strategy: `Prends d'abord les paires que tu connais. Sinon, commence par une nouvelle carte : si tu as déjà entendu sa jumelle, c'est gagné. En avançant ${row} par ${row}, on retient mieux les places.`,
    newChallenge: 'Il y a un nouveau défi chaque jour.',
    lacks: {
      online: 'On ne peut pas jouer en ligne. Pour comparer le défi du jour entre amis, dis « crée un club ».',
      teams: "Il n'y a pas d'équipes, mais on peut jouer à tour de rôle : dis « lance une partie à deux ».",
      ratings: "Il n'y a pas de cote, mais il y a des classements : demande « quel est mon rang ».",
      ownCards: 'Tu ne peux pas ajouter tes propres cartes. Pour changer, demande « la liste des thèmes ».',
      volume:
        "Je ne peux pas régler le volume depuis le jeu : utilise les boutons de l'appareil. Je peux ralentir, si tu dis « parle plus lentement ».",
      otherSkill: `Je ne peux pas faire ça dans ${SKILL_NAME}. Dis « stop », puis redemande-le-moi.`,
    },
    terms: {
      scoring:
        'En classique, en trios et au défi du jour, plus la grille est grande, plus la victoire rapporte. Les coups, le temps et les indices font baisser le total.',
      hint: `Un indice te dit où est une paire : celle de ta carte, si tu en as retourné une. Il ne compte pas comme un coup, mais fait baisser ton ${score}.`,
      sizes:
        "Facile, c'est quatre sur quatre sans limite de temps, moyen, six sur six en quatre minutes, et difficile, huit sur huit en cinq minutes.",
      saving:
        'Ta partie est sauvegardée après chaque carte : dis « pause » pour la reprendre plus tard, ou « abandonner » pour y mettre fin.',
      slip: "Un oubli, c'est une erreur que tu pouvais éviter, parce que tu avais déjà entendu où était la carte.",
      bonusHint: `Un indice bonus est un indice en plus, gagné en venant chaque jour, et tu peux en utiliser ${MOST_BONUS_HINTS} par partie.`,
      charge: 'En duel, chacune de tes erreurs remplit la jauge, et quand elle est pleine, ma mémoire est effacée.',
      streak: `Une série, ce sont des réussites d'affilée, et la plus longue augmente ton ${score}.`,
      relaxed: `En mode détente, il n'y a pas de ${clock}, et la partie ne compte pas au classement.`,
      melee:
        'En duel, toi et moi jouons à tour de rôle sur la même grille. Pour gagner, il faut avoir le plus de paires.',
      grandmaster: "La championne, c'est moi au meilleur de ma forme : je n'oublie jamais une carte.",
      party:
        'À plusieurs, vous êtes de deux à six, et vous jouez ici à tour de rôle. Pour gagner, il faut avoir le plus de paires.',
      triples: 'En trios, chaque carte existe en trois exemplaires, et on en retourne trois par coup.',
      daily:
        "Le défi du jour, c'est une grille par jour, la même chance pour tout le monde, un seul essai et aucun indice. Chaque jour de la semaine a sa formule.",
      practice: `L'entraînement, c'est la grille de ton choix, de 3 à 32 paires, sans ${clock} ni ${score}, avec des indices à volonté.`,
      journey: "Le voyage, c'est vingt niveaux progressifs, et chaque niveau terminé débloque le suivant.",
      stars: "Un niveau terminé vaut une étoile, deux avec peu d'oublis et d'indices, et trois sans aucun.",
      gentle: 'En mode tranquille, je parle plus lentement, les grilles sont petites, et les cartes ont un numéro.',
      club: "Un club réunit jusqu'à vingt amis, où qu'ils soient, qui comparent leurs défis du jour.",
    },
  },
  settings: {
    themes: (playable) => say`Tu as le choix entre ${list(playable)}.`,
    lockedThemes: (locked) => say`L'abonnement ajoute ${list(locked)}.`,
    howToPrefer: (example) => `Pour choisir ton thème habituel, dis « utilise toujours ${example} ».`,
    themePreferred: (theme, isInGame) => `${fromNow(isInGame)}, je prendrai le thème ${theme}.`,
    difficultyPreferred: (difficulty, isInGame) => `${fromNow(isInGame)}, on jouera en ${difficultyName(difficulty)}.`,
    spelling: say`D'accord, je nommerai les cartes comme ceci : ${cell('B3')}.`,
    sounds: (areOn) => `Sons ${areOn ? 'activés' : 'coupés'}.`,
    detail: {
      expert: 'Mode expert : juste la carte, et un mot pour la suite. Pour en sortir, dis « réponses normales ».',
      brief: "D'accord, je fais court.",
      normal: "D'accord, retour à la normale.",
      full: "D'accord, je donnerai davantage de détails.",
    },
    gentleOn:
      'Mode tranquille activé. On prend notre temps, et les prochaines parties commenceront par de petites grilles.',
    gentleOff: 'Mode tranquille désactivé.',
    newSpeed: "D'accord, je parlerai à cette vitesse.",
    normalSpeed: "D'accord, voici ma vitesse habituelle.",
    slowest: 'Je ne peux pas parler plus lentement.',
    fastest: 'Je ne peux pas parler plus vite.',
  },
  shop: {
    upsell: (theme) =>
      `Le thème ${theme} fait partie des ${PREMIUM_THEMES.length} thèmes de l'abonnement ${PRODUCT_NAME}. Tu veux en savoir plus?`,
    onSale: `Il n'y a qu'une chose à acheter : l'abonnement ${PRODUCT_NAME}, qui ajoute ${PREMIUM_THEME_NAMES}.`,
    price: `Tu entendras le prix du ${PRODUCT_NAME} à l'étape suivante, avant tout paiement.`,
    details: `Le ${PRODUCT_NAME} ajoute ${PREMIUM_THEME_NAMES}, pour tout le monde sur ce compte. Tu peux l'annuler à tout moment, et le reste du jeu est gratuit.`,
    owned: `Tu as le ${PRODUCT_NAME}, avec ${PREMIUM_THEME_NAMES}. Il n'y a rien d'autre à acheter.`,
    nothingOwned: "Tu n'as rien acheté.",
    nothingToBuy: "Il n'y a rien à acheter ici.",
    nothingToCancel: "Tu n'as rien à annuler.",
    notLookedUp: `Je ne peux pas consulter tes achats d'ici. Tu peux les voir ou les annuler dans l'${app} Alexa.`,
    down: 'Désolée, je ne peux pas vérifier tes achats pour le moment. Réessaie plus tard.',
    needsSubscription: `Il fait partie du ${PRODUCT_NAME} : pour en savoir plus, demande « qu'est-ce que je peux acheter ».`,
    unlocked: `À toi les thèmes ${PREMIUM_THEME_NAMES}!`,
    pending: "Les thèmes supplémentaires seront débloqués dès que l'achat sera approuvé.",
    back: `Revenons à ${SKILL_NAME}.`,
  },
});
