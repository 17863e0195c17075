import type { Cell, Grid } from '../../engine/game/cell.ts';
import { columnsOf } from '../../engine/game/cell.ts';
import type { DialogueSentences } from '../sentences/dialogue.ts';
import type { Speech } from '../speech.ts';
import { asking, capitalized, cell, column, opening, SILENCE, say } from '../speech.ts';
import {
  cellList,
  columnRange,
  countedOrNone,
  gameTitle,
  gridName,
  gridRange,
  groupsOn,
  list,
  outOf,
  SKILL_NAME,
  YES_OR_NO,
} from './grammar.ts';
import { PRODUCT_NAME } from './help.ts';
import { LEXICON } from './lexicon.ts';
import { PAIR } from './nouns.ts';
import { ordinal } from './numbers.ts';
import type { Region } from './regions.ts';

const { spelling } = LEXICON;

const nthCard = (place: number): string => `${ordinal(place + 1)} carte`;
const after = (cells: readonly Cell[]): Speech => (cells.length > 0 ? say`${cellList(cells)}, puis ` : SILENCE);
const spellingWords = (grid: Grid): Speech =>
  say`Essaie un prénom à la place de la lettre : ${list(
    columnsOf(grid).map((letter) => capitalized(spelling[letter])),
    'ou',
  )}.`;

const OTHER_GAMES = 'Tu peux aussi demander « à quoi on peut jouer ».';
const SAME_BOARD = 'Ou dis « rejouer », pour garder la même taille.';
const YES_OR_CARD = 'Dis « oui », ou nomme une carte.';

const OFFERS: DialogueSentences['offers'] = {
  first: (game) => asking(`On commence par ${gameTitle(game)}?`, OTHER_GAMES, 'On commence une partie?'),
  invitation: (game) => asking(`On fait ${gameTitle(game)}?`, OTHER_GAMES, 'On joue?'),
  deal: () => asking('Je lance une partie?', 'Tu peux aussi dire « facile », « moyen » ou « difficile ».'),
  again: () => asking('On rejoue?', 'Tu peux dire « analyse ma partie », « mes statistiques » ou « classement ».'),
  guess: (game, theme, grid) =>
    asking(
      `Je lance ${gameTitle(game)}${theme ? `, thème ${theme}` : ''}${grid ? `, en ${gridName(grid)}` : ''}?`,
      YES_OR_NO,
    ),
  usual: (game) => asking(`Ça te dit, ${gameTitle(game)}?`, OTHER_GAMES, 'On joue?'),
  harder: (game) => asking(`On tente ${gameTitle(game)}?`, SAME_BOARD),
  smaller: (game) =>
    asking(`On essaie une grille plus petite, de ${groupsOn(game)}?`, YES_OR_NO, 'On essaie plus petit?'),
  bigger: (game) =>
    asking(`On essaie une grille plus grande, de ${groupsOn(game)}?`, SAME_BOARD, 'On essaie plus grand?'),
  nextLevel: (game) => asking(`On passe au niveau ${game.level}?`, 'Tu peux aussi demander « où en est mon voyage ».'),
  journey: () =>
    asking(
      'Il y a aussi le voyage : vingt niveaux progressifs, et des étoiles à gagner. On essaie?',
      YES_OR_NO,
      'On essaie le voyage?',
    ),
  heardFirst: (game) => asking(`On fait ${gameTitle(game)}, en écoutant d'abord les cartes?`, YES_OR_NO),
  nearest: (game) =>
    asking(
      `La plus proche fait ${gridName(game)}, avec ${groupsOn(game)}. Ça te va?`,
      YES_OR_NO,
      `On joue en ${gridName(game)}?`,
    ),
};

const confirmations = ({ clock }: Region): DialogueSentences['questions']['confirm'] => ({
  hint: asking('Tu veux un indice?', YES_OR_CARD, 'Un indice?'),
  newCard: asking('Je retourne une nouvelle carte?', YES_OR_CARD),
  finish: asking('Je retourne les dernières cartes?', YES_OR_CARD),
  stopClock: asking(
    `La partie ne compterait pas au classement. J'arrête le ${clock}?`,
    YES_OR_NO,
    `J'arrête le ${clock}?`,
  ),
  hearFirst: asking("Je te lis d'abord les cartes?", YES_OR_NO),
  heardSoFar: asking('Ça te coûtera un indice. Je te rappelle les cartes déjà entendues?', YES_OR_NO),
  giveUp: asking('Tu veux abandonner?', 'Dis « oui » pour abandonner, ou « non » pour continuer.', 'Tu abandonnes?'),
  newName: asking('Tu veux un nouveau pseudo?', YES_OR_NO),
  cancelPurchase: asking('Tu veux annuler un achat?', YES_OR_NO),
  startClub: asking('Je crée un club, pour comparer le défi du jour entre amis?', YES_OR_NO, 'Je crée un club?'),
  stopReminding: asking('Tu veux supprimer ton rappel quotidien?', YES_OR_NO),
  leaveClub: asking('Tu veux quitter ton club?', YES_OR_NO),
  stop: asking("On s'arrête là?", YES_OR_NO),
  shorter: asking('Tu veux que je parle moins?', YES_OR_NO),
  expert: asking("En mode expert, je ne dis que la carte. Je l'active?", YES_OR_NO),
  moreDetail: asking("Tu veux davantage d'explications pendant la partie?", YES_OR_NO),
  normalDetail: asking('Je reviens aux réponses normales?', YES_OR_NO),
  natoOn: asking('Je dis des prénoms à la place des lettres?', YES_OR_NO),
  natoOff: asking('Je dis simplement les lettres?', YES_OR_NO),
  soundsOn: asking("J'active les sons?", YES_OR_NO),
  soundsOff: asking('Je coupe les sons?', YES_OR_NO),
  gentleOn: asking("Le mode tranquille est plus lent, avec de petites grilles. Je l'active?", YES_OR_NO),
  gentleOff: asking('Je désactive le mode tranquille?', YES_OR_NO),
  slower: asking('Tu veux que je parle plus lentement?', YES_OR_NO),
  faster: asking('Tu veux que je parle plus vite?', YES_OR_NO),
  normalSpeed: asking('Je reprends ma vitesse habituelle?', YES_OR_NO),
});

export const dialogueSentences = (region: Region): DialogueSentences => ({
  greetings: {
    welcome: `Bienvenue dans ${SKILL_NAME}, le jeu de mémoire qui se joue à l'oreille.`,
    welcomeBack: [
      'Te revoilà!',
      'Contente de te retrouver.',
      "Quel plaisir de t'entendre!",
      'Ah, te voilà!',
      'Ravie de te retrouver.',
    ],
    welcomeBackTo: (name) => [
      `Te revoilà, ${name}!`,
      `Contente de te retrouver, ${name}.`,
      `Quel plaisir de t'entendre, ${name}!`,
      `Ah, te voilà, ${name}!`,
      `Ravie de te retrouver, ${name}.`,
    ],
    hello: 'Bonjour!',
    thanked: [`${region.thanked}.`, 'Avec plaisir.', "Je t'en prie."],
    cheered: ['Super!', 'Ça, ça fait plaisir!'],
    consoled: [`${region.tooBad}.`, 'Ça arrive.'],
    takeYourTime: (isInGame) =>
      isInGame ? 'Bien sûr. Si je me mets en veille, ta partie est sauvegardée.' : 'Bien sûr.',
    goodbyes: [
      "Merci d'avoir joué. Au revoir!",
      `${region.seeYou}!`,
      'Au revoir, et à très vite!',
      'Reviens quand tu veux. Au revoir!',
    ],
    gameSaved: (isClockPaused) =>
      `Ta partie est sauvegardée${isClockPaused ? `, et le ${region.clock} est en pause` : ''}. Ouvre ${SKILL_NAME} pour la reprendre.`,
    unchanged: "D'accord, je ne change rien.",
    okay: "D'accord.",
    nothingMore: "Je t'ai tout dit.",
  },
  prompts: {
    whatNext: asking('Et maintenant?', 'Tu peux dire « nouvelle partie », « à quoi on peut jouer » ou « aide ».'),
    card: (place) => `${capitalized(nthCard(place))}?`,
    secondCard: ['Avec?', 'Deuxième carte?', 'Avec?', "Et l'autre?"],
    nextTurn: ['Ensuite?', 'Carte suivante?', 'Ensuite?', 'Et maintenant?'],
    expert: { sameTurn: 'Avec?', newTurn: 'Ensuite?' },
    whichCard: 'Quelle carte?',
    seatsCard: (seat, place) => `${capitalized(seat)}, ${nthCard(place)}?`,
    seatsTurn: (seat) => `À toi, ${seat}?`,
    seatGoesOn: (seat) => `Encore à toi, ${seat}?`,
    yourTurn: "C'est à toi.",
    yourMove: 'À toi?',
    yourNextCard: 'Ta prochaine carte?',
    reminder: (example) =>
      say`Dis une lettre et un chiffre, comme ${cell(example)}, ou demande « quelles cartes restent ».`,
    numberReminder: (cards) => `Dis un nombre de 1 à ${cards}, ou demande « quelles cartes restent ».`,
  },
  offers: OFFERS,
  questions: {
    stakes: {
      begun: 'Ça mettrait fin à la partie en cours.',
      daily: 'Tu perdrais ton seul essai au défi du jour.',
      earlierDaily: 'Tu perdrais ton seul essai à un ancien défi.',
      solo: (found, groups, groupSize) =>
        `Ça mettrait fin à ta partie, où tu as trouvé ${outOf(found, groups, groupSize)}.`,
      melee: (yours, mine) =>
        `Ça mettrait fin à notre duel, avec ${countedOrNone(yours, PAIR)} pour toi et ${countedOrNone(mine, PAIR)} pour moi.`,
      party: (seats) =>
        say`Ça mettrait fin à la partie : ${list(seats.map(({ name, count }) => `${countedOrNone(count, PAIR)} pour ${name}`))}.`,
    },
    replace: {
      asked: (stake) =>
        asking(
          say`${stake} Tu confirmes?`,
          'Dis « oui » pour une nouvelle partie, ou « non » pour continuer.',
          'Tu abandonnes cette partie?',
        ),
      smaller: (stake) =>
        asking(
          say`Je peux te donner une grille plus petite. ${stake} On fait ça?`,
          'Dis « oui », ou nomme une carte pour continuer.',
          'On laisse cette partie pour une plus petite?',
        ),
      bought: (stake) =>
        asking(
          say`Je peux lancer la nouvelle partie tout de suite. ${stake} On fait ça?`,
          'Dis « oui » pour la nouvelle partie, ou « non » pour continuer.',
          'On laisse cette partie?',
        ),
    },
    confirm: confirmations(region),
    mend: (days, credits) =>
      asking(
        `Je rattrape ta série de ${days} jours, contre ${credits} indices bonus?`,
        YES_OR_NO,
        'Je rattrape ta série?',
      ),
    unknownDifficulty: 'Je ne connais pas ce genre de partie.',
    difficulty: asking('Facile, moyen ou difficile?', 'Il y a trois tailles.'),
    didYouMean: (cells) => asking(say`Tu veux dire ${cellList(cells)}?`, 'Dis « oui », ou redis la carte.'),
    whichOf: (options) =>
      asking(
        say`${list(options, 'ou')}?`,
        `Redis la carte, ou remplace sa lettre par un prénom, comme ${capitalized(spelling.A)}.`,
      ),
    whichRow: (before, letter, { rows }) =>
      asking(say`${after(before)}${column(letter)}. Quelle ${region.row}?`, `Dis un chiffre de 1 à ${rows}.`),
    whichColumn: (before, row, grid) =>
      asking(
        opening(say`${after(before)}${region.row} ${row}. Quelle colonne?`),
        say`Les colonnes vont ${columnRange(grid)}.`,
      ),
    whichWasMeant: asking('Quelle carte voulais-tu?', 'Je remettrai la mauvaise carte face cachée.'),
    more: asking('Tu veux la suite?', 'Dis « la suite » pour entendre le reste.'),
    delete: asking(
      "Ta partie, tes statistiques, tes trophées et tes places au classement seront effacés pour de bon. J'efface tout?",
      'Dis « oui » pour tout effacer, ou « non » pour tout garder.',
      "J'efface tout?",
    ),
    subscribe: asking("Tu veux t'abonner?", `Dis « oui » pour découvrir le ${PRODUCT_NAME}.`),
    needYesOrNo: 'Il me faut un oui ou un non.',
  },
  repair: {
    betweenGames: [
      "Pardon, je n'ai pas compris. Tu peux dire « nouvelle partie » ou « aide ».",
      'Désolée, je ne comprends toujours pas. Tu peux demander « à quoi on peut jouer », ou dire « stop ».',
    ],
    inGame: (example, hasHints) => [
      say`Pardon, je n'ai pas compris. Nomme une carte, comme ${cell(example)}, ou demande « quelles cartes restent ».`,
      `Désolée, je ne comprends toujours pas. Tu peux dire « nouvelle carte », ${hasHints ? '« indice », ' : ''}« aide » ou « pause ».`,
    ],
    beforeQuestion: ["Pardon, je n'ai pas compris.", 'Désolée, je ne comprends toujours pas.'],
    garbled: (grid) => [
      say`Pardon, quelle carte? ${spellingWords(grid)}`,
      `Désolée. Dis seulement la colonne, comme ${capitalized(spelling.B)}, et je te demanderai la ${region.row}.`,
      say`Désolée, ${gridRange(grid, region)}. Sinon, dis « nouvelle carte ».`,
    ],
    spellingWords,
    noSuchNumber: (cards) => `Les cartes sont numérotées de 1 à ${cards}.`,
    noSuchNeighbour: "Il n'y a pas de carte à retourner à cet endroit.",
    noNumbers: (example) => say`Sur cette grille, il faut une lettre et un chiffre, comme ${cell(example)}.`,
  },
  trouble: {
    apology: "Désolée, j'ai un problème, et ça n'a peut-être pas été pris en compte.",
    offerStatus: asking("Pour vérifier, demande « où j'en suis ». Et maintenant?"),
    onLeaving: `Désolée, j'ai un problème, et le ${region.clock} tourne peut-être encore. Au revoir.`,
    cannotOpen: "Désolée, je n'arrive pas à ouvrir ta partie, alors je n'y touche pas. Réessaie plus tard.",
  },
});
