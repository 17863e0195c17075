import { PARTY_SIZE } from '../../engine/game/modes.ts';
import { MOST_CARDS_READ } from '../../engine/game/reading.ts';
import { MEND_CREDITS } from '../../engine/player/daily-run.ts';
import { LONGEST_NAME } from '../../engine/player/given-name.ts';
import { feminine } from '../nouns.ts';
import type { GameSentences } from '../sentences/game.ts';
import { capitalized, cell, opening, say, toText } from '../speech.ts';
import {
  allThe,
  cellList,
  counted,
  countedOrNone,
  described,
  duration,
  gridRange,
  groupNoun,
  inARow,
  list,
  someOfThe,
  withSubject,
} from './grammar.ts';
import { BONUS_HINT, CARD, POINT, STAR, TURN } from './nouns.ts';
import { beforeNoun, inWords } from './numbers.ts';
import type { Region } from './regions.ts';

const HINT = feminine('pista');

const starts = (region: Region): GameSentences['starts'] => {
  const { pair, flip, miss } = region;
  return {
    notes: {
      replacedUntouched: 'Cambiamos de partida.',
      oddSize: 'No tengo ese tamaño.',
      unknownTheme: 'No conozco ese tema.',
      themeLapsed: 'El tema que elegiste no está disponible ahora.',
    },
    dealt: (game, theme, grid) => `Vamos con ${described(game, theme, grid, region)}`,
    timeLimit: (seconds) => `Tienes ${duration(seconds)}.`,
    howToNameCards: (grid) =>
      say`Hay columnas ${gridRange(grid)}. Dime una carta, como ${cell('B2')}, y te digo qué esconde.`,
    howToNumberCards: (cards) =>
      `Las cartas están boca abajo, numeradas del 1 al ${cards}. Dime un número y te digo qué esconde.`,
    rules: {
      CLASSIC: `Dos iguales hacen ${counted(1, pair)}.`,
      MELEE: 'Quien acierta repite turno, y a mí no se me olvida ni una carta.',
      PARTY: `Quien acierta repite turno, y gana quien junte más ${pair.many}.`,
      TRIPLES: `En cada turno ${flip}as tres cartas, y las tres tienen que ser iguales.`,
      DAILY: 'Es igual para todo el mundo: un solo intento, y sin pistas.',
      PRACTICE: 'Busca dos iguales. No hay reloj, y puedes pedir todas las pistas que quieras.',
      JOURNEY: `Encuentra ${allThe(pair)}. Cuanto mejor recuerdes, más estrellas ganas.`,
    },
    themeRules: {
      words: 'Aquí se busca una palabra y su traducción.',
      sounds: 'Cada carta es un sonido: busca los dos iguales. Si no lo reconoces, pregunta «qué fue eso».',
      partners: 'Aquí se buscan dos cosas que van juntas, como aguja e hilo.',
    },
    gentleTip: 'Para ir más despacio y con tableros pequeños, di «activa el modo tranquilo».',
    chargeRule: (full) => `Quien acierta repite turno. Cada ${counted(full, miss)} tuyos, se me olvidan las cartas.`,
  };
};

const flips = (region: Region): GameSentences['flips'] => {
  const { past, pair, flip } = region;
  return {
    match: '¡Acierto!',
    matchedCards: (names) => say`${opening(list(names))}.`,
    cheers: (groupSize) => [
      `¡${capitalized(counted(1, groupNoun(groupSize, region)))}!`,
      '¡Eso es!',
      '¡Acierto!',
      '¡Ahí está!',
    ],
    streak: (length) => `¡${beforeNoun(length, false)} seguidos!`,
    toGo: (groups, groupSize) => `${withSubject('Falta', groups, groupNoun(groupSize, region))}.`,
    pairsHeld: (pairs) => `Llevas ${counted(pairs, pair)}.`,
    heardBefore: 'Esa ya había salido.',
    briefMiss: 'No.',
    firstMiss: 'No coinciden, así que vuelven a quedar boca abajo.',
    misses: () => ['No coinciden.', 'No coinciden.', 'Esas no.', 'Mala suerte.'],
    leftAlone: (cells) => say`Dejo ${cellList(cells)} sin ${flip}ar.`,
    takenBack: (wrong) => say`Perdón. Ya ${past('he tapado', 'tapé')} ${cell(wrong)}.`,
  };
};

const HINTS: GameSentences['hints'] = {
  given: (names, cells) => say`Prueba con ${cellList(cells)}: ${list(names)}.`,
  left: (hints) => (hints === 0 ? 'No te quedan pistas.' : `Te ${withSubject('queda', hints, HINT)}.`),
  unlimited: 'Puedes pedir todas las pistas que quieras.',
  wasLast: 'Era tu última pista.',
  noneToRepeat: 'No hay ninguna pista que repetir.',
  matched: (names, cells) => say`Esa ya está emparejada: ${list(names)}, en ${cellList(cells)}.`,
  unmatched: (name) => say`Todavía sin emparejar: ${name}.`,
  notDealt: 'Esa carta no está en este tablero.',
};

const clock = ({ leaderboard }: Region): GameSentences['clock'] => ({
  warning: (secondsLeft) => `¡Solo tienes ${duration(secondsLeft)}!`,
  lastChance: '¡Última oportunidad!',
  mayStop: 'Puedes decir «quita el reloj».',
  noLimit: 'Esta partida no tiene límite de tiempo.',
  stopped: `Seguimos sin reloj. Esta partida ya no cuenta para la ${leaderboard}.`,
  left: (seconds) => `Todavía tienes ${duration(seconds)}.`,
  taken: (seconds) => `Llevas ${duration(seconds)} de juego.`,
});

const opponent = ({ past, pair, miss }: Region): GameSentences['opponent'] => ({
  myTurn: ['Me toca.', 'Me toca.', 'Voy yo.'],
  boasts: ['¡Para mí!', '¡Acierto!', '¡Me las llevo!'],
  run: (pairs, taken) => say`Me llevo ${inARow(pairs, pair)}: ${taken}.`,
  took: (taken) => say`Me ${past('he llevado', 'llevé')} ${taken}.`,
  tookNothing: `No me ${past('he llevado', 'llevé')} nada.`,
  thenMissed: 'Y luego fallo:',
  shrugs: {
    ALEXA: ['No coinciden.', `¡${past('He fallado', 'Fallé')}!`, 'Uy, esas no eran.'],
    GRANDMASTER: ['No coinciden. Tomo nota.', 'No coinciden.', 'Nada, por ahora.'],
  },
  score: {
    ahead: (most, least) => `Vas ganando, ${most} a ${least}.`,
    behind: (most, least) => `Voy ganando, ${most} a ${least}.`,
    level: (each) => `Vamos ${each} a ${each}.`,
  },
  wiped: `¡Me ${past('has borrado', 'borraste')} la memoria!`,
  charge: (misses) => `Con ${counted(misses, miss)} más, me borras la memoria.`,
  knows: (cards) => `${cards === 0 ? 'No recuerdo' : 'Recuerdo'} ${countedOrNone(cards, CARD)}.`,
});

const endings = (region: Region): GameSentences['endings'] => {
  const { past, pair, miss, slip, great } = region;
  const youWon = past('Has ganado', 'Ganaste');
  const youFound = past('Has encontrado', 'Encontraste');
  return {
    won: (score) => [
      `¡${youWon}: ${counted(score, POINT)}!`,
      `¡Tablero completo! Te llevas ${counted(score, POINT)}.`,
      `¡${great}! ${youWon} con ${counted(score, POINT)}.`,
    ],
    clockRanOn:
      'El reloj siguió corriendo mientras no estabas, y te dejó sin puntos. La próxima vez, di «pausa» antes de irte.',
    cleared: (groupSize) => [
      `${youFound} ${allThe(groupNoun(groupSize, region))}. ¡Bien hecho!`,
      '¡Tablero completo!',
      `No queda ni una carta. ¡${great}!`,
    ],
    levelCleared: (level, stars) => `¡Nivel ${level} superado, con ${counted(stars, STAR)}!`,
    forThreeStars: `Para llevarte las tres, termina sin ${slip.many} ni pistas.`,
    forTwoStars: (faults) => `Para llevarte dos estrellas, no pases de ${inWords(faults)} entre ${slip.many} y pistas.`,
    forMoreStars: 'Con menos turnos y menos pistas, ganas más estrellas.',
    journeyCleared: 'Y aquí termina el viaje. ¡Qué memoria!',
    effort: (turns, slips) =>
      `En ${counted(turns, TURN)}${slips === null ? '' : `, ${slips === 0 ? `sin ${slip.many}` : `con ${counted(slips, slip)}`}`}.`,
    firstSlips: (slips) =>
      slips === 0
        ? `Sin ${slip.many}: nada olvidado.`
        : `${capitalized(counted(slips, slip))}, o ${slips === 1 ? `${miss.one} evitable` : `${miss.many} evitables`}.`,
    abandoned: {
      replaced: 'Dejamos la partida anterior.',
      gaveUp: `${region.okay}, fin de la partida.`,
      timeUp: `Se ${past('ha acabado', 'acabó')} el tiempo: fin de la partida.`,
    },
    forfeited: 'Ese reto se queda sin terminar.',
    found: (found, groups, groupSize) => `${youFound} ${someOfThe(found, groups, groupNoun(groupSize, region))}.`,
    melee: {
      ahead: (most, least) => `¡${youWon}, ${most} a ${least}! Bien jugado.`,
      behind: (most, least) => `${past('He ganado', 'Gané')} yo, ${most} a ${least}. ¡Buena partida!`,
      level: (each) => `Empate a ${counted(each, pair)}. ¡Qué duelo tan reñido!`,
    },
    winner: (name, pairs) => `¡Gana ${name}, con ${counted(pairs, pair)}!`,
    tie: (names, pairs) => say`¡Empate entre ${list(names)}, a ${counted(pairs, pair)}!`,
    otherSeats: (seats) =>
      `${capitalized(toText(list(seats.map(({ name, count }) => `${name} se queda en ${count}`))))}.`,
    tally: (seats) => `Partidas ganadas: ${seats.map(({ name, count }) => `${name}, ${count}`).join('; ')}.`,
    fewestTurns: '¡Tu mejor marca en este tablero!',
    personalBest: '¡Récord personal!',
    unlocked: (achievement) => `Nuevo logro: ${achievement}.`,
    unlockedSeveral: (first, others) => `Logros: ${first}, y ${others === 1 ? 'otro' : inWords(others)} más.`,
  };
};

const refusals = ({ past, pair, flip }: Region): GameSentences['refusals'] => ({
  noGame: 'No hay ninguna partida en marcha.',
  offBoard: (named, grid) => say`La ${cell(named)} no está en el tablero: hay columnas ${gridRange(grid)}.`,
  alreadyMatched: (named) => say`La ${cell(named)} ya está emparejada.`,
  stillInPlay: (cells) => say`${cells.length === 1 ? 'Sigue' : 'Siguen'} en juego: ${cellList(cells)}.`,
  alreadyFaceUp: (named) => say`La ${cell(named)} ya está boca arriba. Elige otra.`,
  sameCell: `Es la misma carta dos veces, así que no ${flip}o ninguna.`,
  tooManyCells: (most) => `Dime como máximo ${inWords(most)} cartas a la vez.`,
  nothingToCorrect: 'Ya es tarde para cambiar de carta.',
  noCorrectionsLeft: 'No te quedan correcciones en esta partida, así que seguimos con esa carta.',
  noHintsLeft: 'No te quedan pistas.',
  noHintsInMode: 'En este modo de juego no hay pistas.',
  noClock: 'Esta partida no tiene reloj.',
  clockRequired: 'El reto del día siempre se cronometra, pero no tiene límite de tiempo.',
  partySize: `En grupo pueden jugar de ${inWords(PARTY_SIZE.least)} a ${inWords(PARTY_SIZE.most)} personas.`,
  cannotRead: `Puedo leer hasta ${MOST_CARDS_READ} cartas, antes de empezar una partida de práctica o en grupo.`,
  nothingHeard: 'Todavía no conoces ninguna de las cartas que quedan.',
  noParty: 'Eso es para partidas en grupo. Di, por ejemplo, «jugar con Ana y Luis».',
  noSuchSeat: 'Esa persona no está en la partida.',
  alreadySeated: 'Esa persona ya está en la partida.',
  twoMustStay: 'Tienen que quedar dos personas. Para terminar la partida, di «abandonar».',
  tooLateToStart: 'La partida ya está en marcha. En la próxima puedes elegir quién empieza.',
  wordsNeedPractice: 'Las palabras son para partidas de práctica o en grupo.',
  notForParties: 'Ese modo es para una sola persona.',
  dailyIsFixed: 'El reto del día es igual para todo el mundo: no se cambia ni el tablero, ni el tema, ni el reloj.',
  dailyPlayed: `Ya ${past('has jugado', 'jugaste')} el reto de hoy. Mañana habrá otro.`,
  themeNeedsPairs: `Ese tema es para ${pair.many}, no para tríos.`,
  levelIsFixed: `Cada nivel tiene su tablero y su tema. Para elegirlos tú, di, por ejemplo, «juega con seis ${pair.many}».`,
  easiestAlready: 'En este modo no hay nada más fácil, ni un tablero más pequeño.',
  hardestAlready: 'Ese ya es el tablero más grande.',
  nameTooLong: `Un nombre puede tener hasta ${LONGEST_NAME} letras.`,
  nothingToMend: 'No hay ninguna racha que salvar.',
  tooFewCredits: `Salvar una racha cuesta ${counted(MEND_CREDITS, BONUS_HINT)}, y no tienes tantas.`,
  noSuchBoard: 'No tengo ese tablero.',
  noSuchBoardInMode: 'Este tipo de partida no viene en ese tamaño.',
  levelLocked: (level, open) => `El nivel ${level} todavía está bloqueado. Vas por el nivel ${open}.`,
  noSuchLevel: (levels, open) => `El viaje tiene niveles del 1 al ${levels}, y tú vas por el ${open}.`,
  unknownTheme: (playable) => say`No conozco ese tema. Puedes elegir ${list(playable, 'o')}.`,
  themeLocked: (theme, playable, isForNow) =>
    say`El tema ${theme} no está disponible${isForNow ? ' en este momento' : ''}. Puedes elegir ${list(playable, 'o')}.`,
});

export const gameSentences = (region: Region): GameSentences => ({
  starts: starts(region),
  flips: flips(region),
  hints: HINTS,
  clock: clock(region),
  opponent: opponent(region),
  endings: endings(region),
  refusals: refusals(region),
});
