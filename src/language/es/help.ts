import { MOST_BONUS_HINTS } from '../../engine/game/hints.ts';
import { PREMIUM_THEMES } from '../../engine/game/themes.ts';
import { namesOfThemes } from '../grammar.ts';
import type { HelpSentences } from '../sentences/help.ts';
import { cell, say, toText } from '../speech.ts';
import { difficultyName, list } from './grammar.ts';
import type { Region } from './regions.ts';
import { THEME_NAMES } from './themes.ts';

export const PRODUCT_NAME = 'Pase de Temas';
export const PREMIUM_THEME_NAMES: string = toText(list(namesOfThemes(PREMIUM_THEMES, THEME_NAMES)));

const fromNow = (isInGame: boolean): string => (isInGame ? 'A partir de la próxima partida' : 'A partir de ahora');

const help = ({ past, flip, pair, slip, miss, leaderboard }: Region): HelpSentences['help'] => ({
  betweenGames: [
    say`Flip Match es un juego de memoria. Las cartas están boca abajo, en filas y columnas, y para buscar ${pair.many} me dices cuál quieres ver, como ${cell('B2')}. Di «empieza una partida». Para algo más lento y sencillo, «activa el modo tranquilo». O di «ayuda» otra vez para saber más.`,
    `Hay partidas fáciles, intermedias y difíciles, con reloj o sin él. Para algo más pequeño, di «juega con cuatro ${pair.many}». También puedes preguntar «a qué puedo jugar» o «qué temas hay».`,
    `Puedes pedir «mis estadísticas», «mis logros» o «la ${leaderboard}». Para cambiar cómo hablo, di «más despacio», «habla menos» o «quita los sonidos». Y para empezar de cero, «borra mis datos».`,
    'Si juega otra persona, que diga «soy», y su nombre. Para comparar el reto del día con tu gente, di «crea un club».',
  ],
  findTheTwin: 'Dime dónde crees que está la otra.',
  askAgain: 'Para saber más, di «ayuda» otra vez.',
  commands: (hasHints) =>
    `Puedes preguntar «qué cartas quedan», «cuáles no he visto» o «qué acabo de ${flip}ar». También puedes decir ${hasHints ? '«pista», ' : ''}«${flip}a una carta nueva», «pausa» o «abandonar».`,
  stoppingTheClock: 'Para jugar con calma, di «quita el reloj».',
  correcting: say`Si me equivoco de carta, di «no, ${past('he dicho', 'dije')} ${cell('B2')}».`,
  wholeTurn: say`Puedes decir el turno entero de una vez: «${cell('A1')} y ${cell('B2')}».`,
  howToLeave: 'Para guardar la partida y seguir luego, di «pausa». Para dejarla, di «abandonar».',
  modes: [
    'Tienes la partida clásica; el viaje, con veinte niveles de menos a más; el reto del día, igual para todo el mundo; y el duelo, contra mí. Di, por ejemplo, «empieza el viaje».',
    `También hay partidas en grupo, de dos a seis personas; tríos, donde buscas tres iguales; y práctica, con el tablero que quieras. Di, por ejemplo, «juega con seis ${pair.many}». Y para variar de cartas, «juega con sonidos» o «juega con inseparables».`,
  ],
  sympathy: ['A cualquiera le pasa.', 'Suele pasar.'],
  despair: 'Ánimo, que no es fácil. Si quieres dejar esta partida, di «abandonar».',
  whoIAm: 'Soy Alexa.',
  whatWeAreDoing: `Esto es Flip Match, un juego de memoria: ${flip}amos cartas y buscamos las que coinciden.`,
  tired: 'Podemos descansar cuando quieras, y no se pierde nada.',
  strategy: `Si ya sabes dónde hay dos iguales, ve por ellas. Si no, ${flip}a primero una carta nueva: si su gemela ya salió, aciertas. Ir fila por fila ayuda a recordar.`,
  newChallenge: 'Cada día hay un reto nuevo.',
  lacks: {
    online: 'No se puede jugar en línea. Para comparar el reto del día con tu gente, di «crea un club».',
    teams: 'No hay equipos, pero se puede jugar por turnos: di, por ejemplo, «juega con Ana y Luis».',
    ratings: `No hay un índice de nivel, pero puedes pedir «la ${leaderboard}».`,
    ownCards: 'No se pueden poner cartas propias. Para variar, pregunta «qué temas hay».',
    volume:
      'No puedo cambiar el volumen desde el juego: usa los botones del dispositivo. Si te ayuda, di «más despacio».',
    otherSkill: 'Eso no lo puedo hacer dentro de Flip Match. Di «salir», y pídemelo otra vez.',
  },
  terms: {
    scoring:
      'En el juego clásico, los tríos y el reto del día, ganas más puntos cuanto más grande es el tablero y menos turnos, tiempo y pistas usas.',
    hint: 'Una pista te dice dónde están dos cartas iguales, las de la que tengas boca arriba si la hay, y no gasta turno, pero resta puntos.',
    sizes:
      'El fácil es de cuatro por cuatro y sin límite de tiempo, el intermedio de seis por seis en cuatro minutos, y el difícil de ocho por ocho en cinco.',
    saving: 'La partida se guarda con cada carta: di «pausa» para seguir luego, o «abandonar» para dejarla.',
    slip: `Un ${slip.one} es un ${miss.one} que podías evitar, porque ya habías oído dónde estaba la carta.`,
    bonusHint: `Las pistas extra se ganan por jugar cada día, y puedes usar hasta ${MOST_BONUS_HINTS} por partida.`,
    charge: `En el duelo, cada ${miss.one} tuyo suma a la carga, y cuando se llena, se me borra la memoria.`,
    streak: 'Una racha son varios aciertos seguidos, y la más larga de la partida te da puntos.',
    relaxed: `Una partida relajada no tiene reloj, y no cuenta para la ${leaderboard}.`,
    melee: `En el duelo, tú y yo nos turnamos en un mismo tablero, y gana quien junte más ${pair.many}.`,
    grandmaster: 'La gran maestra soy yo jugando en serio: no se me olvida ni una carta.',
    party: `En grupo juegan de dos a seis personas, por turnos, y gana quien junte más ${pair.many}.`,
    triples: `En tríos buscas tres cartas iguales, y en cada turno ${flip}as tres.`,
    daily:
      'El reto del día es una partida distinta cada día de la semana, igual para todo el mundo, con un solo intento y sin pistas.',
    practice: `En práctica eliges de 3 a 32 ${pair.many}, sin reloj, sin puntos y con todas las pistas que quieras.`,
    journey: 'El viaje son veinte niveles, de menos a más, y cada uno se abre al superar el anterior.',
    stars: `Un nivel da una estrella por terminarlo, dos con pocos ${slip.many} y pistas, y tres sin ninguno.`,
    gentle: 'En el modo tranquilo hablo más despacio, los tableros empiezan pequeños y las cartas van por número.',
    club: 'Un club son hasta veinte personas, vivan donde vivan, que comparan sus resultados en el reto del día.',
  },
});

const settings = ({ okay }: Region): HelpSentences['settings'] => ({
  themes: (playable) => say`Puedes jugar con ${list(playable)}.`,
  lockedThemes: (locked) => say`Con la suscripción tienes además ${list(locked)}.`,
  howToPrefer: (example) => `Si tienes un favorito, di «usa siempre ${example}».`,
  themePreferred: (theme, isInGame) => `${fromNow(isInGame)} jugamos con ${theme}.`,
  difficultyPreferred: (difficulty, isInGame) => `${fromNow(isInGame)} jugamos en ${difficultyName(difficulty)}.`,
  spelling: say`${okay}, diré las cartas así: ${cell('B3')}.`,
  sounds: (areOn) => `Sonidos ${areOn ? 'activados' : 'desactivados'}.`,
  detail: {
    expert: 'Modo experto: solo la carta, y una palabra para seguir. Para deshacerlo, di «respuestas normales».',
    brief: `${okay}, seré breve.`,
    normal: `${okay}, vuelvo a las respuestas normales.`,
    full: `${okay}, te daré más detalles.`,
  },
  gentleOn: 'Modo tranquilo activado. Iremos con calma, y empezaremos con tableros pequeños.',
  gentleOff: 'Modo tranquilo desactivado.',
  newSpeed: `${okay}, hablaré así.`,
  normalSpeed: `${okay}, esta es mi velocidad normal.`,
  slowest: 'Más despacio ya no puedo.',
  fastest: 'Más rápido ya no puedo.',
});

const SHOP: HelpSentences['shop'] = {
  upsell: (theme) =>
    `${theme} es uno de los ${PREMIUM_THEMES.length} temas de la suscripción ${PRODUCT_NAME}. ¿Quieres saber más?`,
  onSale: `Solo hay una cosa a la venta: la suscripción ${PRODUCT_NAME}, que incluye ${PREMIUM_THEME_NAMES}.`,
  price: `Oirás el precio del ${PRODUCT_NAME} en el siguiente paso, antes de que se cobre nada.`,
  details: `El ${PRODUCT_NAME} incluye ${PREMIUM_THEME_NAMES}, para toda esta cuenta. Puedes cancelarlo cuando quieras, y el resto del juego es gratis.`,
  owned: `Ya tienes el ${PRODUCT_NAME}, con ${PREMIUM_THEME_NAMES}. No hay nada más que comprar.`,
  nothingOwned: 'No has comprado nada.',
  nothingToBuy: 'Aquí no hay nada que comprar.',
  nothingToCancel: 'No tienes nada que cancelar.',
  notLookedUp: 'Desde aquí no puedo consultar tus compras. Puedes verlas o cancelarlas en la aplicación de Alexa.',
  down: 'Lo siento, ahora no puedo consultar las compras. Inténtalo más tarde.',
  needsSubscription: `El que pides viene con el ${PRODUCT_NAME}. Si te interesa, pregunta «qué puedo comprar».`,
  unlocked: `Ya puedes jugar con ${PREMIUM_THEME_NAMES}.`,
  pending: 'Tendrás los temas nuevos en cuanto se apruebe la compra.',
  back: 'Volvemos a Flip Match.',
};

export const helpSentences = (region: Region): HelpSentences => ({
  help: help(region),
  settings: settings(region),
  shop: SHOP,
});
