import { PARTY_SIZE } from '../../engine/game/modes.ts';
import { MOST_CARDS_READ } from '../../engine/game/reading.ts';
import { MEND_CREDITS } from '../../engine/player/daily-run.ts';
import { LONGEST_NAME } from '../../engine/player/given-name.ts';
import type { GameSentences } from '../sentences/game.ts';
import { capitalized, cell, joined, opening, say } from '../speech.ts';
import {
  allThe,
  cellList,
  counted,
  countedOrNone,
  described,
  duration,
  gridRange,
  groupNoun,
  list,
  theSeat,
  withSubject,
} from './grammar.ts';
import { CARD, HINT, MISS, masculine, PAIR, POINT, SLIP, STAR, TURN } from './nouns.ts';
import { inWords } from './numbers.ts';

const tally = (most: number, least: number): string => `${most} a ${least || 'zero'}`;
const matched = (groupSize: number): string => `${capitalized(groupNoun(groupSize).one)}!`;

export const GAME_SENTENCES: GameSentences = {
  starts: {
    notes: {
      replacedUntouched: 'Questa sostituisce la partita di prima.',
      oddSize: 'Non ho una griglia di quelle dimensioni.',
      unknownTheme: 'Non conosco quel tema.',
      themeLapsed: 'Il tema che avevi scelto ora non è disponibile.',
    },
    dealt: (game, theme, grid) => `Ecco ${described(game, theme, grid)}`,
    timeLimit: (seconds) => `Hai ${duration(seconds)} di tempo.`,
    howToNameCards: (grid) =>
      say`La griglia ha ${gridRange(grid)}. Chiama una carta, come ${cell('B2')}, e ti dico cos'è.`,
    howToNumberCards: (cards) =>
      `Le carte sono coperte, numerate da 1 a ${cards}. Dimmi un numero, e ti dico cosa c'è.`,
    rules: {
      CLASSIC: 'Due carte uguali fanno una coppia.',
      MELEE: 'Chi trova una coppia gioca ancora, e io non dimentico mai una carta.',
      PARTY: 'Chi trova una coppia gioca ancora, e vince chi ne ha di più.',
      TRIPLES: 'Gira tre carte a turno: devono essere tutte uguali.',
      DAILY: 'Tutti trovano le stesse carte nello stesso ordine, con un solo tentativo e senza indizi.',
      PRACTICE: 'Cerca due carte uguali. Niente cronometro, e puoi sempre chiedere un indizio.',
      JOURNEY: 'Trova tutte le coppie. Più ricordi, più stelle conquisti.',
    },
    themeRules: {
      words: 'Qui una coppia è una parola con la sua traduzione.',
      sounds: "Ogni carta ha un suono: trova i due uguali. Per sapere il nome, chiedi «che cos'era».",
      partners: 'Qui fanno coppia due cose che vanno insieme, come sale e pepe.',
    },
    gentleTip: 'Per giocare con calma e con poche carte, puoi dire «attiva la modalità tranquilla».',
    chargeRule: (full) => `Chi trova una coppia gioca ancora. Ogni ${inWords(full)} tuoi errori, dimentico le carte.`,
  },
  flips: {
    match: 'Uguali!',
    matchedCards: (names) => say`${opening(list(names))}.`,
    cheers: (groupSize) => [matched(groupSize), 'Trovate!', 'Eccole!', 'Prese!'],
    streak: (length) => `${length} di fila!`,
    toGo: (groups, groupSize) => `${withSubject('Manca', groups, groupNoun(groupSize))}.`,
    pairsHeld: (pairs) => `Ora hai ${counted(pairs, PAIR)}.`,
    heardBefore: "Questa l'hai già sentita.",
    briefMiss: 'Niente.',
    firstMiss: 'Non fanno coppia, quindi le rigiro.',
    misses: (groupSize) => ['Niente.', `Niente ${groupNoun(groupSize).one}.`, 'Sono diverse.', 'Peccato.'],
    leftAlone: (cells) => say`Non ho girato ${cellList(cells)}.`,
    takenBack: (wrong) => say`Scusa, ho rigirato ${cell(wrong)}.`,
  },
  hints: {
    given: (names, cells) => say`Cerca in ${cellList(cells)}: ${list(names)}.`,
    left: (hints) => (hints === 0 ? 'Non hai più indizi.' : `Ti ${withSubject('resta', hints, HINT)}.`),
    unlimited: 'Puoi avere tutti gli indizi che vuoi.',
    wasLast: "Era l'ultimo indizio.",
    noneToRepeat: "Non c'è un indizio da ripetere.",
    matched: (names, cells) => say`Quelle carte sono già state prese: ${list(names)}, in ${cellList(cells)}.`,
    unmatched: (name) => say`La carta ${name} è ancora da abbinare.`,
    notDealt: "Quella carta non c'è in questa partita.",
  },
  clock: {
    warning: (secondsLeft) => `Ancora ${duration(secondsLeft)}!`,
    lastChance: 'Ultima occasione!',
    mayStop: 'Puoi dire «ferma il cronometro».',
    noLimit: 'Questa partita non ha limiti di tempo.',
    stopped: 'Cronometro fermato. Ora si gioca con calma, fuori classifica.',
    left: (seconds) => `Hai ancora ${duration(seconds)}.`,
    taken: (seconds) => `Stai giocando da ${duration(seconds)}.`,
  },
  opponent: {
    myTurn: ['Tocca a me.', 'Ora io.', 'A me.'],
    boasts: ['Mia!', 'Coppia mia!', 'Presa!'],
    run: (pairs, taken) => say`Prendo ${counted(pairs, PAIR)} di fila: ${taken}.`,
    took: (taken) => say`Ho preso ${taken}.`,
    tookNothing: 'Non ho preso nessuna coppia.',
    thenMissed: 'Poi sbaglio:',
    shrugs: {
      ALEXA: ['Niente.', 'Ho sbagliato!', 'Ah, non erano queste.'],
      GRANDMASTER: ['Niente. Me le segno.', 'Niente.', 'Niente, per ora.'],
    },
    score: {
      ahead: (most, least) => `Conduci tu, ${tally(most, least)}.`,
      behind: (most, least) => `Conduco io, ${tally(most, least)}.`,
      level: (each) => `Siamo ${each} pari.`,
    },
    wiped: 'Mi hai cancellato la memoria!',
    charge: (misses) => `Ancora ${counted(misses, masculine('tuo errore', 'tuoi errori'))}, e perdo la memoria.`,
    knows: (cards) => (cards === 0 ? 'Non ricordo nessuna carta.' : `Ricordo ${counted(cards, CARD)}.`),
  },
  endings: {
    won: (score) => [
      `Hai vinto: ${counted(score, POINT)}!`,
      `Tavolo pulito! Vinci con ${counted(score, POINT)}.`,
      `Trovate tutte: ${counted(score, POINT)}. Hai vinto!`,
    ],
    clockRanOn:
      "Il cronometro è andato avanti mentre non c'eri, e ti è costato i punti. La prossima volta, prima di andare di' «pausa».",
    cleared: (groupSize) => [
      `Hai trovato ${allThe(groupNoun(groupSize))}. Complimenti!`,
      'Le hai trovate tutte!',
      'Tavolo pulito. Ben fatto!',
    ],
    levelCleared: (level, stars) => `Livello ${level} superato, con ${counted(stars, STAR)}!`,
    forThreeStars: 'Per le tre stelle: niente sviste né indizi.',
    forTwoStars: (faults) =>
      `Per due stelle, al massimo ${faults === 1 ? 'una svista o un indizio' : `${inWords(faults)} tra sviste e indizi`}.`,
    forMoreStars: 'Con meno turni e indizi ne avrai di più.',
    journeyCleared: 'Hai completato il viaggio. Che memoria!',
    effort: (turns, slips) =>
      `${capitalized(counted(turns, TURN))}${slips === null ? '' : `, ${countedOrNone(slips, SLIP)}`}.`,
    firstSlips: (slips) =>
      `${capitalized(countedOrNone(slips, SLIP))}, cioè ${slips > 1 ? 'errori evitabili' : `${countedOrNone(slips, MISS)} evitabile`}.`,
    abandoned: {
      replaced: 'Ho chiuso la partita di prima.',
      gaveUp: 'Va bene, partita finita.',
      timeUp: 'Tempo scaduto: la partita è finita.',
    },
    forfeited: 'Hai rinunciato a quella sfida.',
    found: (found, groups, groupSize) => `Hai trovato ${counted(found, groupNoun(groupSize))} su ${groups}.`,
    melee: {
      ahead: (most, least) => `Hai vinto tu, ${tally(most, least)}! Complimenti.`,
      behind: (most, least) => `Ho vinto io, ${tally(most, least)}. Bella partita!`,
      level: (each) => `Pareggio, ${counted(each, PAIR)} a testa. Che equilibrio!`,
    },
    winner: (name, pairs) => `Vince ${theSeat(name)}, con ${counted(pairs, PAIR)}!`,
    tie: (names, pairs) =>
      say`Pareggio tra ${list(names.map((name) => (typeof name === 'string' ? theSeat(name) : name)))}, con ${counted(pairs, PAIR)} a testa!`,
    otherSeats: (seats) =>
      say`${opening(list(seats.map(({ name, count }) => `${theSeat(name)} ${count === 0 ? 'resta a zero' : `ne ha ${count === 1 ? 'una' : count}`}`)))}.`,
    tally: (seats) =>
      say`Partite vinte: ${joined(
        seats.map(({ name, count }) => `${name}, ${count === 1 ? 'una' : count || 'nessuna'}`),
        '; ',
      )}.`,
    fewestTurns: 'Il tuo record su questa griglia!',
    personalBest: 'Nuovo record personale!',
    unlocked: (achievement) => `Nuovo trofeo: ${achievement}.`,
    unlockedSeveral: (first, others) => `Nuovi trofei: ${first} e ${others === 1 ? 'un altro' : `altri ${others}`}.`,
  },
  refusals: {
    noGame: "Non c'è una partita in corso.",
    offBoard: (named, grid) => say`${cell(named)} è fuori dalla griglia: ${gridRange(grid)}.`,
    alreadyMatched: (named) => say`${cell(named)} è già stata presa.`,
    stillInPlay: (cells) => say`Ancora in gioco: ${cellList(cells)}.`,
    alreadyFaceUp: (named) => say`${cell(named)} è già scoperta: scegline un'altra.`,
    sameCell: 'Hai detto due volte la stessa carta, quindi non ho girato niente.',
    tooManyCells: (most) => `Chiama al massimo ${inWords(most)} carte alla volta.`,
    nothingToCorrect: 'È tardi per rigirare una carta.',
    noCorrectionsLeft: 'Hai finito le correzioni di questa partita, quindi la carta vale.',
    noHintsLeft: 'Non hai più indizi.',
    noHintsInMode: 'In questo tipo di partita non ci sono indizi.',
    noClock: 'Questa partita non ha il cronometro.',
    clockRequired: 'Nella sfida del giorno il cronometro resta, ma senza limiti di tempo.',
    partySize: `In compagnia possono giocare da ${inWords(PARTY_SIZE.least)} a ${inWords(PARTY_SIZE.most)} persone.`,
    cannotRead: `Posso leggere fino a ${MOST_CARDS_READ} carte, prima di cominciare un allenamento o una partita in compagnia.`,
    nothingHeard: 'Non hai ancora sentito nessuna delle carte rimaste.',
    noParty: "Vale per le partite in compagnia. Per iniziarne una, di' per esempio «gioca con Anna e Luca».",
    noSuchSeat: 'Questa persona non è in partita.',
    alreadySeated: 'Questa persona è già in partita.',
    twoMustStay: "Dovete restare almeno in due. Per chiudere la partita, di' «abbandona».",
    tooLateToStart: 'Abbiamo già iniziato: potrete scegliere chi comincia alla prossima partita.',
    wordsNeedPractice: 'Con le Parole si gioca in allenamento o in compagnia.',
    notForParties: 'Quel tipo di partita è per una persona sola.',
    dailyIsFixed: 'La sfida del giorno è uguale per tutti: griglia, tema e cronometro non si cambiano.',
    dailyPlayed: "Hai già giocato la sfida di oggi. Domani ce n'è una nuova.",
    themeNeedsPairs: 'Quel tema è per le coppie, non per i tris.',
    levelIsFixed:
      "Griglia e tema di un livello non si cambiano. Per scegliere tu, di' per esempio «gioca con sei coppie».",
    easiestAlready: "Per questo tipo di partita non c'è una griglia più facile o più piccola.",
    hardestAlready: 'Questa è già la griglia più grande.',
    nameTooLong: `Un nome può avere al massimo ${LONGEST_NAME} lettere.`,
    nothingToMend: "Non c'è una serie da recuperare.",
    tooFewCredits: `Per recuperare una serie servono ${MEND_CREDITS} indizi extra, e tu ne hai meno.`,
    noSuchBoard: "Quella griglia non ce l'ho.",
    noSuchBoardInMode: 'Questo tipo di partita non si gioca con quella griglia.',
    levelLocked: (level, open) => `Il livello ${level} è ancora bloccato. Sei al livello ${open}.`,
    noSuchLevel: (levels, open) => `Il viaggio va dal livello 1 al ${levels}, e tu sei al livello ${open}.`,
    unknownTheme: (playable) => say`Non conosco quel tema; puoi scegliere ${list(playable, 'o')}.`,
    themeLocked: (theme, playable, isForNow) =>
      say`Il tema ${theme} non è disponibile${isForNow ? ' al momento' : ''}; puoi scegliere ${list(playable, 'o')}.`,
  },
};
