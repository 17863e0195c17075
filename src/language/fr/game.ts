import { PARTY_SIZE } from '../../engine/game/modes.ts';
import { MOST_CARDS_READ } from '../../engine/game/reading.ts';
import { MEND_CREDITS } from '../../engine/player/daily-run.ts';
import { LONGEST_NAME } from '../../engine/player/given-name.ts';
import { feminine, masculine } from '../nouns.ts';
import type { GameSentences } from '../sentences/game.ts';
import { capitalized, cell, opening, say } from '../speech.ts';
import { cellList, counted, countedOrNone, described, duration, gridRange, groupNoun, list, outOf } from './grammar.ts';
import { CARD, HINT, MISS, PAIR, POINT, SLIP, STAR, TURN } from './nouns.ts';
import { beforeNoun, inWords } from './numbers.ts';
import type { Region } from './regions.ts';

const refusals = (region: Region): GameSentences['refusals'] => ({
  noGame: "Il n'y a pas de partie en cours.",
  offBoard: (named, grid) => say`${cell(named)} est en dehors de la grille : ${gridRange(grid, region)}.`,
  alreadyMatched: (named) => say`${cell(named)} est déjà trouvée.`,
  stillInPlay: (cells) => say`Encore en jeu : ${cellList(cells)}.`,
  alreadyFaceUp: (named) => say`${cell(named)} est déjà retournée, choisis-en une autre.`,
  sameCell: "C'est deux fois la même carte, alors je n'ai rien retourné.",
  tooManyCells: (most) => `Pas plus de ${inWords(most)} cartes à la fois.`,
  nothingToCorrect: 'Il est trop tard pour reprendre une carte.',
  noCorrectionsLeft: "Tu n'as plus de correction pour cette partie, donc cette carte compte.",
  noHintsLeft: "Tu n'as plus d'indices.",
  noHintsInMode: "Il n'y a pas d'indice dans ce genre de partie.",
  noClock: "Cette partie n'est pas chronométrée.",
  clockRequired: 'Le défi du jour reste chronométré, mais sans limite de temps.',
  partySize: `Il faut entre ${inWords(PARTY_SIZE.least)} et ${inWords(PARTY_SIZE.most)} joueurs.`,
  cannotRead: `Je peux lire jusqu'à ${MOST_CARDS_READ} cartes, avant le premier coup d'un entraînement ou d'une partie à plusieurs.`,
  nothingHeard: "Tu n'as entendu aucune des cartes qui restent.",
  noParty: "Ça, c'est pour une partie à plusieurs. Pour en lancer une, dis par exemple « jouer avec Emma et Hugo ».",
  noSuchSeat: "Cette personne n'est pas dans la partie.",
  alreadySeated: 'Cette personne joue déjà.',
  twoMustStay: 'Il faut au moins deux joueurs. Pour finir la partie, dis « abandonner ».',
  tooLateToStart: "C'est déjà parti. Tu choisiras qui commence à la prochaine partie.",
  wordsNeedPractice: 'Les mots se jouent en entraînement ou à plusieurs.',
  notForParties: 'Ce genre de partie se joue en solo.',
  dailyIsFixed: `Le défi du jour est le même pour tout le monde : ni sa grille, ni son thème, ni son ${region.clock} ne changent.`,
  dailyPlayed: 'Tu as déjà fait le défi du jour. Il y en aura un nouveau demain.',
  themeNeedsPairs: 'Ce thème se joue en paires, pas en trios.',
  levelIsFixed:
    "La grille et le thème d'un niveau ne changent pas. Pour choisir ta grille, dis par exemple « jouer avec six paires ».",
  easiestAlready: "Dans ce genre de partie, il n'y a ni plus facile, ni plus petit.",
  hardestAlready: "C'est déjà la plus grande grille.",
  nameTooLong: `Un nom peut avoir jusqu'à ${LONGEST_NAME} lettres.`,
  nothingToMend: "Il n'y a pas de série à rattraper.",
  tooFewCredits: `Il faut ${MEND_CREDITS} indices bonus pour rattraper une série, et tu n'en as pas assez.`,
  noSuchBoard: "Je n'ai pas cette grille.",
  noSuchBoardInMode: "Ce genre de partie n'existe pas dans cette taille.",
  levelLocked: (level, open) => `Le niveau ${level} n'est pas encore débloqué. Tu en es au niveau ${open}.`,
  noSuchLevel: (levels, open) => `Le voyage va du niveau 1 au niveau ${levels}, et tu en es au niveau ${open}.`,
  unknownTheme: (playable) => say`Je ne connais pas ce thème. Tu peux choisir ${list(playable, 'ou')}.`,
  themeLocked: (theme, playable, isForNow) =>
    say`Le thème ${theme} n'est pas disponible${isForNow ? ' pour le moment' : ''}. Tu peux choisir ${list(playable, 'ou')}.`,
});

export const gameSentences = (region: Region): GameSentences => ({
  starts: {
    notes: {
      replacedUntouched: 'Je redistribue les cartes.',
      oddSize: "Je n'ai pas cette taille.",
      unknownTheme: 'Je ne connais pas ce thème.',
      themeLapsed: "Le thème que tu as choisi n'est plus disponible.",
    },
    dealt: (game, theme, grid) => `Voici ${described(game, theme, grid)}`,
    timeLimit: (seconds) => `Tu as ${duration(seconds)}.`,
    howToNameCards: (grid) =>
      say`${opening(gridRange(grid, region))}. Nomme une carte, comme ${cell('B2')}, et je te dis ce qu'elle cache.`,
    howToNumberCards: (cards) =>
      `Les cartes sont face cachée, numérotées de 1 à ${cards}. Dis un numéro, et je te dis ce qu'il cache.`,
    rules: {
      CLASSIC: 'Deux cartes identiques font une paire.',
      MELEE: "Quand on trouve une paire, on rejoue. Et je n'oublie jamais une carte.",
      PARTY: 'Quand on trouve une paire, on rejoue. Qui a le plus de paires gagne.',
      TRIPLES: 'Retourne trois cartes par coup : il en faut trois identiques.',
      DAILY: 'Mêmes cartes, dans le même ordre, pour tout le monde. Un seul essai, sans indice.',
      PRACTICE: `Trouve deux cartes identiques. Pas de ${region.clock}, et des indices à volonté.`,
      JOURNEY: "Trouve toutes les paires. Plus tu retiens, plus tu gagnes d'étoiles.",
    },
    themeRules: {
      words: "Ici, une paire, c'est un mot et sa traduction.",
      sounds:
        "Chaque carte fait un bruit : trouve les bruits identiques. Pour savoir ce que c'est, demande « c'était quoi ».",
      partners: "Ici, une paire, c'est deux choses qui vont ensemble, comme le marteau et le clou.",
    },
    gentleTip: 'Pour un rythme plus lent et de petites grilles, dis « active le mode tranquille ».',
    chargeRule: (full) =>
      `Quand on trouve une paire, on rejoue. Quand tu as raté ${inWords(full)} fois, j'oublie les cartes.`,
  },
  flips: {
    match: 'Trouvé!',
    matchedCards: (names) => say`${opening(list(names))}.`,
    cheers: (groupSize) => [`${capitalized(counted(1, groupNoun(groupSize)))}!`, 'Trouvé!', 'Bien vu!', "C'est ça!"],
    streak: (length) => `${length} d'affilée!`,
    toGo: (groups, groupSize) => `Encore ${counted(groups, groupNoun(groupSize))}.`,
    pairsHeld: (pairs) => `Ça t'en fait ${beforeNoun(pairs, true)}.`,
    heardBefore: "Celle-là, tu l'as déjà entendue.",
    briefMiss: 'Raté.',
    firstMiss: 'Elles ne vont pas ensemble, je les remets face cachée.',
    misses: (groupSize) => ['Raté.', 'Eh non.', `Pas de ${groupNoun(groupSize).one}.`, 'Dommage.'],
    leftAlone: (cells) => say`Je n'ai pas touché à ${cellList(cells)}.`,
    takenBack: (wrong) => say`Pardon. Je remets ${cell(wrong)} face cachée.`,
  },
  hints: {
    given: (names, cells) => say`Regarde en ${cellList(cells)} : ${list(names)}.`,
    left: (hints) => (hints === 0 ? "Tu n'as plus d'indices." : `Il te reste ${counted(hints, HINT)}.`),
    unlimited: "Tu as autant d'indices que tu veux.",
    wasLast: "C'était ton dernier indice.",
    noneToRepeat: "Il n'y a pas d'indice à répéter.",
    matched: (names, cells) => say`C'est déjà trouvé : ${list(names)}, en ${cellList(cells)}.`,
    unmatched: (name) => say`La carte ${name} est encore en jeu.`,
    notDealt: "Cette carte n'est pas dans la grille.",
  },
  clock: {
    warning: (secondsLeft) => `Il reste ${duration(secondsLeft)}!`,
    lastChance: 'Dernière chance!',
    mayStop: `Tu peux dire « arrête le ${region.clock} ».`,
    noLimit: "Cette partie n'a pas de limite de temps.",
    stopped: `${capitalized(region.clock)} arrêté. La partie passe en mode détente, hors classement.`,
    left: (seconds) => `Il te reste ${duration(seconds)}.`,
    taken: (seconds) => `Tu joues depuis ${duration(seconds)}.`,
  },
  opponent: {
    myTurn: ['À moi.', 'À moi.', 'À mon tour.'],
    boasts: ['Pour moi!', 'Je la prends!', "Je l'ai!"],
    run: (pairs, taken) => say`Je prends ${counted(pairs, PAIR)} d'affilée : ${taken}.`,
    took: (taken) => say`J'ai pris ${taken}.`,
    tookNothing: "Je n'ai pas pris de paire.",
    thenMissed: 'Puis je rate :',
    shrugs: {
      ALEXA: ['Raté.', 'Zut!', 'Ah non, pas celles-là.'],
      GRANDMASTER: ["Raté. C'est noté.", 'Raté.', "Raté, pour l'instant."],
    },
    score: {
      ahead: (most, least) => `Tu mènes ${most} à ${least}.`,
      behind: (most, least) => `Je mène ${most} à ${least}.`,
      level: (each) => `${each} partout.`,
    },
    wiped: "Tu m'as fait tout oublier!",
    charge: (misses) => `Encore ${counted(misses, MISS)} de ta part, et j'oublie tout.`,
    knows: (cards) => (cards === 0 ? 'Je ne connais aucune carte.' : `Je connais ${counted(cards, CARD)}.`),
  },
  endings: {
    won: (score) => [
      `Gagné : ${counted(score, POINT)}!`,
      `Grille terminée! Tu gagnes ${counted(score, POINT)}.`,
      `C'est gagné! Ça te fait ${counted(score, POINT)}.`,
    ],
    clockRanOn: `Le ${region.clock} a tourné en ton absence, et ça t'a coûté tes points. La prochaine fois, dis « pause » avant de partir.`,
    cleared: (groupSize) => [
      `Tu as ${groupNoun(groupSize).isFeminine ? 'toutes' : 'tous'} les ${groupNoun(groupSize).many}. ${region.great}!`,
      'Tu as tout trouvé!',
      'Grille terminée. Félicitations!',
    ],
    levelCleared: (level, stars) => `Niveau ${level} réussi, avec ${counted(stars, STAR)}!`,
    forThreeStars: 'Pour en avoir trois : ni oubli, ni indice.',
    forTwoStars: (faults) =>
      `Pour deux étoiles : ${counted(faults, masculine('oubli ou indice', 'oublis ou indices'))} au plus.`,
    forMoreStars: "Avec moins de coups et d'indices, tu en gagnes davantage.",
    journeyCleared: 'Te voilà au bout du voyage. Quelle mémoire!',
    effort: (turns, slips) =>
      `${capitalized(counted(turns, TURN))}${slips === null ? '' : `, ${countedOrNone(slips, SLIP)}`}.`,
    firstSlips: (slips) =>
      `${capitalized(countedOrNone(slips, SLIP))}, c'est-à-dire ${countedOrNone(slips, feminine('erreur évitable', 'erreurs évitables'))}.`,
    abandoned: {
      replaced: "J'ai mis fin à ta dernière partie.",
      gaveUp: "D'accord, fin de la partie.",
      timeUp: 'Le temps est écoulé, la partie est finie.',
    },
    forfeited: 'Tu as perdu ton essai à ce défi.',
    found: (found, groups, groupSize) => `Tu as trouvé ${outOf(found, groups, groupSize)}.`,
    melee: {
      ahead: (most, least) => `Tu gagnes ${most} à ${least}! ${region.great}.`,
      behind: (most, least) => `Je gagne ${most} à ${least}. Belle partie!`,
      level: (each) => `Match nul, ${counted(each, PAIR)} partout. Impossible de nous départager!`,
    },
    winner: (name, pairs) => `${capitalized(name)} gagne, avec ${counted(pairs, PAIR)}!`,
    tie: (names, pairs) => say`Égalité entre ${list(names)}, à ${counted(pairs, PAIR)}!`,
    otherSeats: (seats) =>
      say`${opening(list(seats.map(({ name, count }) => `${countedOrNone(count, PAIR)} pour ${name}`)))}.`,
    tally: (seats) =>
      say`Parties gagnées : ${list(seats.map(({ name, count }) => `${count === 1 ? 'une' : count || 'aucune'} pour ${name}`))}.`,
    fewestTurns: 'Ton record sur cette grille!',
    personalBest: 'Nouveau record!',
    unlocked: (achievement) => `Nouveau trophée : ${achievement}.`,
    unlockedSeveral: (first, others) => `Trophées : ${first}, et ${counted(others, masculine('autre'))}.`,
  },
  refusals: refusals(region),
});
