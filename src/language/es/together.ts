import { LONGEST_NAME } from '../../engine/player/given-name.ts';
import { masculine } from '../nouns.ts';
import type { TogetherSentences } from '../sentences/together.ts';
import { asking, capitalized, say } from '../speech.ts';
import { counted, list, of, to, YES_OR_NO } from './grammar.ts';
import { POINT } from './nouns.ts';
import { inWords } from './numbers.ts';
import type { Region } from './regions.ts';

const household = ({ past, okay, iAdd, leaderboard }: Region): TogetherSentences['household'] => ({
  firstPlayer: 'el jugador principal',
  playingAs: (name) => `Juega ${name}.`,
  welcome: (name) => `¡Hola, ${name}! Desde ahora tienes tus propias partidas y tus puntos.`,
  wayBack: 'Para cambiar otra vez, di «vuelve al jugador principal».',
  alone: 'Solo juegas tú. Si alguien más quiere jugar, que diga «soy», y su nombre.',
  players: (present, others) => say`Está jugando ${present}. También conozco ${list(others.map(to))}.`,
  named: (name) => `${okay}, te llamaré ${name}.`,
  bothNames: (name, generated) => `Para mí eres ${name}, y en la ${leaderboard}, ${generated}.`,
  voiceKnown: (name) => `Reconoceré ${to(name)} por esta voz.`,
  removed: (name) => `Ya ${past('he eliminado', 'eliminé')} ${to(name)}, con todas sus partidas y sus puntos.`,
  notAdded: (name) => `${okay}. Si estas partidas ya son las tuyas, di «llámame ${name}».`,
  badName: {
    tooLong: `Es un poco largo. Un nombre puede tener hasta ${LONGEST_NAME} letras.`,
    gameWord: 'Eso suena a una palabra del juego, y me confundiría. Prueba con un apodo.',
  },
  nameTaken: (name) => `Ya hay alguien que se llama ${name}. Si eres tú, di «soy ${name}».`,
  noSuchPlayer: (name) => `No conozco a nadie que se llame ${name}.`,
  full: (most) =>
    `Ya hay ${inWords(most)} personas, y no caben más. Para quitar a alguien, di «elimina a», y su nombre.`,
  howToNameSeats: 'Los nombres se dan al empezar una partida. Di por ejemplo: juega con Ana y Luis.',
  whichName: asking('¿Cuál es el nombre?', 'Dime solo el nombre, sin apellidos.'),
  add: (name, withVoice) =>
    asking(
      `¿${capitalized(iAdd)} ${to(name)} ${withVoice ? 'y recuerdo que esta es su voz' : 'al juego'}?`,
      'Cada persona tiene sus propias partidas y sus puntos.',
    ),
  switchTo: (name) => asking(`¿Cambio ${to(name)}?`),
  whoIsMeant: (speaker, present) =>
    asking(
      `Está jugando ${present}, pero suenas como ${speaker}. ¿Es para ${speaker}?`,
      `Di sí si es para ${speaker}, o no si es para ${present}.`,
      `¿Es para ${speaker}?`,
    ),
  knowVoice: (name) => asking(`¿Quieres que reconozca ${to(name)} por esta voz a partir de ahora?`, YES_OR_NO),
  remove: (name) =>
    asking(
      `Se borrarán para siempre las partidas y los puntos ${of(name)}. ¿Elimino ${to(name)}?`,
      'Di «sí» para eliminar, o «no» para dejarlo todo como está.',
      `¿Elimino ${to(name)}?`,
    ),
  whoseData: (name) =>
    asking(
      `Las partidas y los puntos se borran para siempre. ¿Borro solo los ${of(name)}, o los de todos?`,
      'Di «solo los míos», «los de todos» o «no».',
      `¿Solo los ${of(name)}, o los de todos?`,
    ),
});

const club = ({ past, okay }: Region): TogetherSentences['club'] => ({
  tip: 'Para competir con tu gente, di «crea un club».',
  started: 'Ya tienes club, para comparar el reto del día con tu gente.',
  code: (code) =>
    say`El código del club es ${code} Para entrar, hay que decir «unirme al club», y ese código. También lo tienes en la aplicación de Alexa.`,
  card: (code) => ({
    title: 'Tu club de Flip Match',
    text: `Código del club: ${code}\nPara entrar, di: Alexa, pídele a Flip Match unirme al club ${code}`,
  }),
  whichCode: asking('¿Cuál es el código del club?', 'Tiene ocho dígitos. Puedes decirlos de cuatro en cuatro.'),
  restOfCode: (digits) =>
    asking(
      digits === 1 ? '¿Y el último dígito?' : `¿Y los otros ${inWords(digits)} dígitos?`,
      'El código tiene ocho dígitos.',
    ),
  joined: (members) => `¡Ya estás dentro! El club tiene ${counted(members, masculine('miembro'))}.`,
  notJoined: {
    alreadyMember: 'Ya estás en ese club.',
    inAnotherClub: 'Ya estás en otro club. Para cambiar, di primero «salir del club».',
    badCode: 'Ese código no es válido. Puede que haya oído mal algún dígito.',
    noSuchClub: 'Ningún club tiene ese código. Confírmalo con quien te invitó.',
    clubFull: 'Ese club está lleno: ya tiene veinte miembros. Para tener el tuyo, di «crea un club».',
    tooManyTries: 'Son demasiados códigos por hoy. Inténtalo de nuevo mañana.',
  },
  left: `${past('Has salido', 'Saliste')} del club, y tus puntos ya no están en su tabla.`,
  none: 'No estás en ningún club. Di «crea un club», o «unirme al club» y su código.',
  alone: 'Por ahora solo estás tú. Para invitar a alguien, pide «el código del club».',
  nobodyToday: 'Nadie de tu club ha terminado todavía el reto de hoy.',
  today: 'Así va hoy tu club.',
  week: 'Así va la semana.',
  weekIsToday: 'La semana va igual.',
  score: ({ place, name, score }) => `Puesto ${place}, ${name ?? 'tú'}: ${counted(score, POINT)}.`,
  placeToday: (place, finishers) =>
    finishers === 1
      ? 'Nadie de tu club lo había terminado todavía.'
      : `En tu club, estás en el puesto ${place} de ${finishers}.`,
  nicknamed: (member, nickname) => `${okay}, ${member} ahora es ${nickname}. Solo tú lo oirás.`,
  noSuchMember: 'Nadie más en tu club se llama así. Para oír los nombres, pregunta «cómo va mi club».',
});

export const togetherSentences = (region: Region): TogetherSentences => ({
  household: household(region),
  club: club(region),
});
