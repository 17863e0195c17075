import type { Cell, Column, Grid } from '../../engine/game/cell.ts';
import { columnsOf } from '../../engine/game/cell.ts';
import type { DialogueSentences } from '../sentences/dialogue.ts';
import type { Speech } from '../speech.ts';
import { asking, capitalized, cell, column, SILENCE, say } from '../speech.ts';
import {
  cellList,
  columnRange,
  counted,
  gameTitle,
  gridName,
  gridRange,
  groupNoun,
  groupsOn,
  list,
  someOfThe,
  YES_OR_NO,
} from './grammar.ts';
import { PRODUCT_NAME } from './help.ts';
import { LEXICON } from './lexicon.ts';
import { BONUS_HINT, DAY } from './nouns.ts';
import type { Region } from './regions.ts';

const spelled = (letter: Column): string => capitalized(LEXICON.spelling[letter]);
const nthCard = (place: number): string => `${['primera', 'segunda', 'tercera'][place]} carta`;
const after = (cells: readonly Cell[]): Speech => (cells.length > 0 ? say`${cellList(cells)}, y luego ` : SILENCE);
const spellingWords = (grid: Grid): Speech =>
  say`Prueba con una palabra en vez de la letra: ${list(columnsOf(grid).map(spelled), 'o')}.`;

const OTHER_GAMES = 'También puedes preguntar «a qué puedo jugar».';
const SAME_BOARD = 'Para repetir tablero, di «otra partida».';
const YES_OR_A_CARD = 'Di «sí», o dime una carta.';

const greetings = ({ okay }: Region): DialogueSentences['greetings'] => ({
  welcome: 'Te doy la bienvenida a Flip Match, el juego de memoria que se juega de oído.',
  welcomeBack: ['Hola de nuevo.', 'Qué bien tenerte por aquí.', 'Me alegra oírte.', '¡Hola!', 'Qué gusto saludarte.'],
  welcomeBackTo: (name) => [
    `Hola de nuevo, ${name}.`,
    `Qué bien tenerte por aquí, ${name}.`,
    `Me alegra oírte, ${name}.`,
    `¡Hola, ${name}!`,
    `Qué gusto saludarte, ${name}.`,
  ],
  hello: '¡Hola!',
  thanked: ['De nada.', 'Es un placer.', 'No hay de qué.'],
  cheered: ['¡Bien!', '¡Así me gusta!'],
  consoled: ['Ánimo.', 'Cosas que pasan.'],
  takeYourTime: (isInGame) => (isInGame ? 'Sin prisa. Si el juego se cierra, tu partida queda guardada.' : 'Claro.'),
  goodbyes: ['Gracias por jugar. ¡Adiós!', '¡Hasta luego!', '¡Hasta la próxima!', 'Vuelve pronto. ¡Adiós!'],
  gameSaved: (isClockPaused) =>
    `Tu partida queda guardada${isClockPaused ? ', con el reloj en pausa' : ''}. Para seguir, abre Flip Match.`,
  unchanged: 'De acuerdo, todo sigue igual.',
  okay: `${okay}.`,
  nothingMore: 'No hay nada más que contar.',
});

const PROMPTS: DialogueSentences['prompts'] = {
  whatNext: asking('¿Qué hacemos ahora?', 'Puedes decir «empieza una partida», «a qué puedo jugar» o «ayuda».'),
  card: (place) => `¿${capitalized(nthCard(place))}?`,
  secondCard: ['¿Con cuál?', '¿Segunda carta?', '¿Con cuál?', '¿La otra?'],
  nextTurn: ['¿Siguiente?', '¿Otra carta?', '¿Siguiente?', '¿Y ahora?'],
  expert: { sameTurn: '¿Con?', newTurn: '¿Siguiente?' },
  whichCard: '¿Qué carta eliges?',
  seatsCard: (seat, place) => `${capitalized(seat)}, ¿${nthCard(place)}?`,
  seatsTurn: (seat) => `Te toca, ${seat}. ¿Cuál?`,
  seatGoesOn: (seat) => `Sigues, ${seat}. ¿Cuál?`,
  yourTurn: 'Es tu turno.',
  yourMove: 'Te toca. ¿Cuál?',
  yourNextCard: 'Sigues tú. ¿Cuál?',
  reminder: (example) => say`Di una letra y un número, como ${cell(example)}, o pregunta «qué cartas quedan».`,
  numberReminder: (cards) => `Di un número del 1 al ${cards}, o pregunta «qué cartas quedan».`,
};

const offers = (region: Region): DialogueSentences['offers'] => ({
  first: (game) => asking(`¿Empezamos con ${gameTitle(game, region)}?`, OTHER_GAMES, '¿Empezamos una partida?'),
  invitation: (game) => asking(`¿Jugamos ${gameTitle(game, region)}?`, OTHER_GAMES, '¿Jugamos?'),
  deal: () => asking('¿Reparto las cartas?', 'También puedes decir «fácil», «intermedio» o «difícil».'),
  again: () => asking('¿Jugamos otra?', `Puedes decir «cómo me fue», «mis estadísticas» o «${region.leaderboard}».`),
  guess: (game, theme, grid) =>
    asking(
      `¿Quieres jugar ${gameTitle(game, region)}${theme ? `, con el tema ${theme}` : ''}${grid ? `, en ${gridName(grid)}` : ''}?`,
      YES_OR_NO,
    ),
  usual: (game) => asking(`¿Qué tal ${gameTitle(game, region)}?`, OTHER_GAMES),
  harder: (game) => asking(`¿Te atreves con ${gameTitle(game, region)}?`, SAME_BOARD),
  smaller: (game) =>
    asking(`¿Probamos un tablero más pequeño, de ${groupsOn(game, region)}?`, YES_OR_NO, '¿Probamos el más pequeño?'),
  bigger: (game) =>
    asking(`¿Probamos un tablero más grande, de ${groupsOn(game, region)}?`, SAME_BOARD, '¿Probamos el más grande?'),
  nextLevel: (game) => asking(`¿Vamos al nivel ${game.level}?`, 'También puedes preguntar «cómo va mi viaje».'),
  journey: () =>
    asking(
      'También está el viaje: veinte niveles, de menos a más, para ganar estrellas. ¿Lo probamos?',
      YES_OR_NO,
      '¿Probamos el viaje?',
    ),
  heardFirst: (game) => asking(`¿Jugamos ${gameTitle(game, region)}, y te leo antes las cartas?`, YES_OR_NO),
  nearest: (game) =>
    asking(
      `El más parecido es el de ${gridName(game)}, con ${groupsOn(game, region)}. ¿Jugamos con ese?`,
      YES_OR_NO,
      `¿Jugamos con el de ${gridName(game)}?`,
    ),
});

const questions = (region: Region): DialogueSentences['questions'] => {
  const { flip, leaderboard, past, pair } = region;
  return {
    stakes: {
      begun: 'Se acabaría la partida que tienes empezada.',
      daily: 'Perderías tu único intento en el reto del día.',
      earlierDaily: 'Perderías tu único intento en el reto que tienes pendiente.',
      solo: (found, groups, groupSize) =>
        `Se acabaría tu partida, y ya llevas ${someOfThe(found, groups, groupNoun(groupSize, region))}.`,
      melee: (yours, mine) => `Se acabaría nuestro duelo, en el que tú llevas ${counted(yours, pair)}, y yo ${mine}.`,
      party: (seats) =>
        say`Se acabaría la partida, en la que ${list(seats.map(({ name, count }) => `${name} lleva ${counted(count, pair)}`))}.`,
    },
    replace: {
      asked: (stake) =>
        asking(
          say`${stake} ¿Empezamos otra?`,
          'Di «sí» para empezar otra, o «no» para seguir.',
          '¿Abandonas esta partida?',
        ),
      smaller: (stake) =>
        asking(
          say`Podemos pasar a un tablero más pequeño. ${stake} ¿Quieres?`,
          'Di «sí», o dime una carta para seguir.',
          '¿Dejamos esta partida por una más pequeña?',
        ),
      bought: (stake) =>
        asking(
          say`Puedo empezar ya la partida nueva. ${stake} ¿Quieres?`,
          'Di «sí» para empezar la nueva, o «no» para seguir.',
          '¿Dejamos esta partida?',
        ),
    },
    confirm: {
      hint: asking('¿Quieres una pista?', YES_OR_A_CARD, '¿Te doy una pista?'),
      newCard: asking(`¿${capitalized(flip)}o una carta nueva?`, YES_OR_A_CARD),
      finish: asking(`¿${capitalized(flip)}o las últimas cartas?`, YES_OR_A_CARD),
      stopClock: asking(
        `La partida no contaría para la ${leaderboard}. ¿Quito el reloj?`,
        YES_OR_NO,
        '¿Quito el reloj?',
      ),
      hearFirst: asking('¿Te leo antes las cartas?', YES_OR_NO),
      heardSoFar: asking('Cuenta como una pista. ¿Repaso las cartas que ya salieron?', YES_OR_NO),
      giveUp: asking('¿Quieres abandonar?', 'Di «sí» para dejarla, o «no» para seguir.', '¿Abandonas?'),
      newName: asking('¿Quieres otro apodo?', YES_OR_NO),
      cancelPurchase: asking('¿Quieres cancelar una compra?', YES_OR_NO),
      startClub: asking('¿Creo un club, para comparar el reto del día con tu gente?', YES_OR_NO, '¿Creamos un club?'),
      stopReminding: asking('¿Quito tu recordatorio diario?', YES_OR_NO),
      leaveClub: asking('¿Quieres salir de tu club?', YES_OR_NO),
      stop: asking('¿Lo dejamos por ahora?', YES_OR_NO),
      shorter: asking('¿Quieres que hable menos?', YES_OR_NO),
      expert: asking('¿Paso al modo experto, y digo solo la carta?', YES_OR_NO),
      moreDetail: asking('¿Quieres que explique más?', YES_OR_NO),
      normalDetail: asking('¿Vuelvo a las respuestas normales?', YES_OR_NO),
      natoOn: asking('¿Digo palabras en vez de letras?', YES_OR_NO),
      natoOff: asking('¿Digo solo las letras?', YES_OR_NO),
      soundsOn: asking('¿Activo los sonidos?', YES_OR_NO),
      soundsOff: asking('¿Quito los sonidos?', YES_OR_NO),
      gentleOn: asking('El modo tranquilo es más lento, con pocas cartas. ¿Lo activo?', YES_OR_NO),
      gentleOff: asking('¿Quito el modo tranquilo?', YES_OR_NO),
      slower: asking('¿Hablo más despacio?', YES_OR_NO),
      faster: asking('¿Hablo más rápido?', YES_OR_NO),
      normalSpeed: asking('¿Vuelvo a la velocidad normal?', YES_OR_NO),
    },
    mend: (days, credits) =>
      asking(
        `¿Salvamos tu racha de ${counted(days, DAY)}, a cambio de ${counted(credits, BONUS_HINT)}?`,
        YES_OR_NO,
        '¿Salvamos tu racha?',
      ),
    unknownDifficulty: 'No conozco ese tipo de partida.',
    difficulty: asking('¿Fácil, intermedio o difícil?', 'Hay tres tamaños.'),
    didYouMean: (cells) =>
      asking(say`¿${past('Has dicho', 'Dijiste')} ${cellList(cells)}?`, 'Di «sí», o repíteme la carta.'),
    whichOf: (options) =>
      asking(
        say`¿${list(options, 'o')}?`,
        `Repíteme la carta, o cambia la letra por una palabra, como ${spelled('A')}.`,
      ),
    whichRow: (before, letter, { rows }) =>
      asking(say`${after(before)}${column(letter)}. ¿Qué fila?`, `Di un número del 1 al ${rows}.`),
    whichColumn: (before, row, grid) =>
      asking(
        say`${after(before)}${before.length > 0 ? 'fila' : 'Fila'} ${row}. ¿Qué columna?`,
        say`Di una letra ${columnRange(grid)}.`,
      ),
    whichWasMeant: asking('¿Qué carta querías?', 'La otra la vuelvo a tapar.'),
    more: asking('¿Te digo más?', 'Di «más» para oír el resto.'),
    delete: asking(
      `Se borrarán para siempre tu partida, tus estadísticas, tus logros y tus puntos en la ${leaderboard}. ¿Lo borro todo?`,
      'Di «sí» para borrarlo, o «no» para conservarlo.',
      '¿Lo borro todo?',
    ),
    subscribe: asking('¿Quieres suscribirte?', `Di «sí» para conocer el ${PRODUCT_NAME}.`),
    needYesOrNo: 'Necesito un sí o un no.',
  };
};

const repair = ({ past, flip }: Region): DialogueSentences['repair'] => {
  const sorry = `Perdón, no te ${past('he entendido', 'entendí')}.`;
  const sorryAgain = 'Perdón, sigo sin entenderte.';
  return {
    betweenGames: [
      `${sorry} Puedes decir «empieza una partida» o «ayuda».`,
      `${sorryAgain} Puedes preguntar «a qué puedo jugar», o decir «salir».`,
    ],
    inGame: (example, hasHints) => [
      say`${sorry} Dime una carta, como ${cell(example)}, o pregunta «qué cartas quedan».`,
      `${sorryAgain} Puedes decir «${flip}a una carta nueva», ${hasHints ? '«pista», ' : ''}«ayuda» o «pausa».`,
    ],
    beforeQuestion: [sorry, sorryAgain],
    garbled: (grid) => [
      say`Perdón, ¿qué carta era? ${spellingWords(grid)}`,
      `Perdón. Dime solo la columna, como ${spelled('B')}, y luego te pregunto la fila.`,
      say`Perdón. Hay columnas ${gridRange(grid)}. También puedes decir «${flip}a una carta nueva».`,
    ],
    spellingWords,
    noSuchNumber: (cards) => `Las cartas van del 1 al ${cards}.`,
    noSuchNeighbour: 'Ahí no hay ninguna carta boca abajo.',
    noNumbers: (example) => say`En este tablero, cada carta lleva letra y número, como ${cell(example)}.`,
  };
};

const TROUBLE: DialogueSentences['trouble'] = {
  apology: 'Lo siento, tengo un problema, y puede que eso no se haya guardado.',
  offerStatus: asking('Para comprobarlo, pregunta «cómo voy». ¿Qué hacemos ahora?'),
  onLeaving: 'Lo siento, tengo un problema, y puede que el reloj siga corriendo. Adiós.',
  cannotOpen: 'Lo siento, ahora no puedo abrir tu partida, así que la dejo como está. Inténtalo más tarde.',
};

export const dialogueSentences = (region: Region): DialogueSentences => ({
  greetings: greetings(region),
  prompts: PROMPTS,
  offers: offers(region),
  questions: questions(region),
  repair: repair(region),
  trouble: TROUBLE,
});
