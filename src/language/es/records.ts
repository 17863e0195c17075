import type { Contest } from '../../engine/game/result.ts';
import { isDifficulty } from '../../engine/player/leaderboard.ts';
import { feminine, masculine } from '../nouns.ts';
import type { OwnRank, RecordSentences } from '../sentences/records.ts';
import { capitalized, cell, say } from '../speech.ts';
import {
  counted,
  countedOrNone,
  difficultyName,
  duration,
  gameOn,
  inARow,
  list,
  someOfThe,
  withSubject,
} from './grammar.ts';
import { ACHIEVEMENT, BONUS_HINT, DAY, POINT, STAR, TURN } from './nouns.ts';
import type { Region } from './regions.ts';

const GAMES = {
  CLASSIC: feminine('partida clásica', 'partidas clásicas'),
  TRIPLES: feminine('partida de tríos', 'partidas de tríos'),
  DAILY: masculine('reto del día', 'retos del día'),
  PRACTICE: feminine('partida de práctica', 'partidas de práctica'),
};
const WIN = feminine('victoria');
const PERSON = feminine('persona');
const PLACES = {
  EASY: 'del nivel fácil',
  MEDIUM: 'del nivel intermedio',
  HARD: 'del nivel difícil',
  today: 'del reto, por ahora',
  earlier: 'del reto de ese día',
};
const OUTCOMES = { won: WIN, lost: feminine('derrota'), drawn: masculine('empate') };

/** "El puesto 3" says nothing of the listener's gender, as "tercero" would. */
const standing = (own: OwnRank): string =>
  own.kind === 'ranked' ? `en el puesto ${own.place}` : `por debajo del puesto ${own.top}`;

const account = ({ past, pair, okay }: Region): RecordSentences['account'] => ({
  firstReward: (credits) => `Hoy te regalo ${counted(credits, BONUS_HINT)}, por si acaso.`,
  reward: (credits) => [
    `Por venir hoy te llevas ${counted(credits, BONUS_HINT)}.`,
    `Aquí tienes tu regalo de hoy: ${counted(credits, BONUS_HINT)}.`,
  ],
  rewardForRun: (credits, days) => [
    `Ya van ${inARow(days, DAY)}, así que te llevas ${counted(credits, BONUS_HINT)}.`,
    `¡${capitalized(counted(days, DAY))} sin faltar! Te regalo ${counted(credits, BONUS_HINT)}.`,
    `Toma ${counted(credits, BONUS_HINT)}, por venir ${inARow(days, DAY)}.`,
  ],
  name: (name) => `Juegas como ${name}.`,
  renamed: (name) => `A partir de ahora eres ${name}.`,
  noGames: 'Todavía no has terminado ninguna partida.',
  credits: (credits) => `${credits === 0 ? 'No tienes' : 'Tienes'} ${countedOrNone(credits, BONUS_HINT)}.`,
  wins: {
    none: (played, mode) => `Has jugado ${counted(played, GAMES[mode])}, todavía sin victorias.`,
    some: (played, mode, won) => `Llevas ${counted(won, WIN)} en ${counted(played, GAMES[mode])}.`,
    all: (played, mode) => `Has ganado ${counted(played, GAMES[mode])}, sin ninguna derrota.`,
  },
  played: (games) => `Sí, ya has jugado ${counted(games, feminine('partida'))}.`,
  winRate: (percent) => `Es un ${percent} por ciento.`,
  onBestRun: (wins) => `Estás en tu mejor racha: ${counted(wins, WIN)}.`,
  run: (wins) => `Llevas ${inARow(wins, WIN)}.`,
  bestRun: (wins) => `Tu mejor racha es de ${counted(wins, WIN)}.`,
  winStreak: (wins) =>
    wins === 0 ? 'Ahora mismo no llevas racha de victorias.' : `Llevas una racha de ${counted(wins, WIN)}.`,
  dailyRun: (days) => `En el reto diario llevas una racha de ${counted(days, DAY)}.`,
  visitRun: (days) => `Has venido ${inARow(days, DAY)}.`,
  fewestTurns: (turns, pairs) => `Tu mejor marca con ${counted(pairs, pair)} es de ${counted(turns, TURN)}.`,
  journey: (finished, levels, stars) =>
    finished === 0
      ? `El viaje tiene ${levels} niveles, y los tienes todos por delante.`
      : `En el viaje llevas ${someOfThe(finished, levels, masculine('nivel', 'niveles'))}, con ${counted(stars, STAR)}.`,
  pairsFound: (pairs) => `Has encontrado ${counted(pairs, pair)}.`,
  bests: (scores) =>
    say`Tu récord es de ${list(scores.map(({ difficulty, score }) => `${counted(score, POINT)} en ${difficultyName(difficulty)}`))}.`,
  melee: (counts) =>
    say`En duelos llevas ${list(counts.map(([outcome, count]) => counted(count, OUTCOMES[outcome])))}.`,
  parties: (played) => `Has jugado ${counted(played, feminine('partida'))} en grupo.`,
  lastDaily: (score) => `En el último hiciste ${counted(score, POINT)}.`,
  supportCode: (code) => say`Tu código de soporte es ${code} También lo tienes en la aplicación de Alexa.`,
  supportCard: (code) => ({
    title: 'Tu código de soporte de Flip Match',
    text: `${code}\nDáselo a quien publica el juego para pedir una copia de tus datos, o que los borre. No se lo des a nadie más.`,
  }),
  kept: `${okay}, no borro nada.`,
  deleted: `Ya ${past('he borrado', 'borré')} todos tus datos de Flip Match. Adiós.`,
  deletionBegun: 'Tus datos ya no están en el juego, y lo que queda de ellos se borrará en menos de un día. Adiós.',
});

const ACHIEVEMENT_SENTENCES: RecordSentences['achievements'] = {
  none: 'Todavía no tienes logros.',
  held: (count, points) => `Tienes ${counted(count, ACHIEVEMENT)}, con ${counted(points, POINT)} en total.`,
  named: { some: (names) => say`Entre ellos, ${list(names)}.`, rest: (names) => say`También tienes ${list(names)}.` },
  left: (count) => `Te ${withSubject('falta', count, ACHIEVEMENT)}.`,
  nearest: (goal) => say`El que tienes más cerca es ${goal}`,
  allHeld: '¡Ya los tienes todos!',
  unavailable: 'Ese logro no está disponible aquí.',
  nextWin: 'Será tuyo con tu próxima victoria.',
  progress: (count, target) => `Llevas ${count} de ${target}.`,
};

const review = ({ slip, decimalMark }: Region): RecordSentences['review'] => ({
  lastWon: (score) => `Ganaste la última partida con ${counted(score, POINT)}.`,
  lastCleared: (turns, stars) =>
    `Terminaste la última partida en ${counted(turns, TURN)}${stars === null ? '' : `, con ${counted(stars, STAR)}`}.`,
  lastDecided: 'Así terminó la última partida.',
  lastTimedOut: 'En la última partida se acabó el tiempo.',
  lastUnfinished: 'La última partida quedó sin terminar.',
  offer: `Para repasar tus ${slip.many}, pregunta «cómo me fue».`,
  noGame: 'Termina una partida y te cuento qué tal.',
  scored: (score, turns, seconds) =>
    `Hiciste ${counted(score, POINT)} en ${counted(turns, TURN)}${seconds === null ? '' : `, y tardaste ${duration(seconds)}`}.`,
  time: (seconds) => `En la última partida tardaste ${duration(seconds)}.`,
  untimed: 'La última partida fue sin reloj.',
  perfectMemory: (turns) =>
    `Con una memoria perfecta, harían falta unos ${turns.toFixed(1).replace('.', decimalMark)} turnos.`,
  slips: (count) => `${count === 0 ? 'No tuviste' : 'Tuviste'} ${countedOrNone(count, slip)}.`,
  slip: {
    forgotTwin: (card) => say`Buscabas ${card.name}, y ya había salido en ${cell(card.cell)}.`,
    flippedAgain: (card) => say`Repetiste la ${cell(card.cell)}, y ya sabías que era ${card.name}.`,
  },
});

const leaderboards = ({ leaderboard }: Region): RecordSentences['leaderboards'] => {
  const nameOf = (contest: Contest): string =>
    `${leaderboard} ${isDifficulty(contest) ? `del nivel ${difficultyName(contest)}` : 'de hoy'}`;
  return {
    title: (contest) => `${capitalized(nameOf(contest))}.`,
    empty: (contest, mayEnter) =>
      `Todavía no hay nadie en la ${nameOf(contest)}${mayEnter ? '. Si ganas, el primer puesto es tuyo' : ''}.`,
    placing: (name, { place, score, turns, seconds }) =>
      `Puesto ${place}, ${name}: ${counted(score, POINT)}, ${counted(turns, TURN)}, ${duration(seconds)}.`,
    ownBest: (own) => `Tu récord, de ${counted(own.best, POINT)}, está ${standing(own)}.`,
    rank: (contest, own) => `Estás ${standing(own)} de la ${nameOf(contest)}, con ${counted(own.best, POINT)}.`,
    unranked: (contest) =>
      `Todavía no estás en la ${nameOf(contest)}. Para entrar, ${isDifficulty(contest) ? `gana una ${gameOn(contest)} con reloj` : 'termina el reto del día'}.`,
    noRankToday: 'Hoy no tienes puesto, pero mañana hay otro reto.',
    afterWin: (where, own) => `Estás ${standing(own)} ${PLACES[where]}.`,
    count: {
      players: (contest, count) =>
        `En la ${nameOf(contest)} ${count === 0 ? 'no ' : ''}hay ${countedOrNone(count, PERSON)}.`,
      wins: (contest, count) =>
        `La ${nameOf(contest)} no cuenta personas, sino victorias, y lleva ${counted(count, WIN)}.`,
    },
    unknown: `Hay una ${leaderboard} por dificultad, y otra del reto de hoy. Di, por ejemplo, «${leaderboard} difícil».`,
    down: `Lo siento, ahora no puedo consultar la ${leaderboard}.`,
    dailyHasItsOwn: `Para el reto, pide «la ${leaderboard} de hoy».`,
  };
};

export const recordSentences = (region: Region): RecordSentences => ({
  account: account(region),
  achievements: ACHIEVEMENT_SENTENCES,
  review: review(region),
  leaderboards: leaderboards(region),
});
