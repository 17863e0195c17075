import { describe, expect, it } from 'vitest';
import { AMERICAN_SPANISH, EUROPEAN_SPANISH } from '../../../src/language/es/index.ts';
import { AMERICAS, SPAIN } from '../../../src/language/es/regions.ts';
import { toText } from '../../../src/language/speech.ts';
import { listenerFor } from '../../hearing/listener.ts';

const GRID = { columns: 4, rows: 4 };
const GAME = { ...GRID, groupSize: 2, mode: 'CLASSIC', difficulty: 'EASY' };

/** The sentences that take facts and suggest a phrase. */
const withFacts = ({ prompts, offers, questions, repair, help, settings, household, club }) => [
  prompts.reminder('A1'),
  prompts.numberReminder(6),
  Object.values(offers).map((offer) => offer(GAME)),
  questions.didYouMean(['A1']),
  repair.inGame('A1', true),
  repair.garbled(GRID),
  help.commands(true),
  settings.howToPrefer('Flores'),
  [household.notAdded, household.nameTaken, household.remove, household.whoseData].map((say) => say('Marta')),
  household.full(6),
  club.code(['1234 5678.']),
];

function textsIn(value) {
  if (typeof value === 'string') return [value];
  if (typeof value !== 'object') return [];
  const isSpeech = Array.isArray(value) && value.some((part) => part.cell || part.column);
  return isSpeech ? [toText(value)] : Object.values(value).flatMap(textsIn);
}

const meaningsIn = ({ flip, pair, leaderboard, past }) => ({
  sí: 'yes',
  no: 'no',
  más: 'more',
  salir: 'stop',
  pausa: 'stop',
  ayuda: 'help',
  pista: 'hint',
  abandonar: 'giveUp',
  fácil: 'start',
  intermedio: 'start',
  difícil: 'start',
  'empieza una partida': 'start',
  'empieza el viaje': 'start',
  'juega con sonidos': 'start',
  'juega con inseparables': 'start',
  [`juega con cuatro ${pair.many}`]: 'start',
  [`juega con seis ${pair.many}`]: 'start',
  'juega con Ana y Luis': 'start',
  'jugar con Ana y Luis': 'start',
  'otra partida': 'playAgain',
  'a qué puedo jugar': 'modes',
  'qué temas hay': 'themes',
  'A1 y B2': 'move',
  [`no, ${past('he dicho', 'dije')} B2`]: 'move',
  [`${flip}a una carta nueva`]: 'newCard',
  [`qué acabo de ${flip}ar`]: 'lastFlip',
  'qué cartas quedan': 'whatsLeft',
  'cuáles no he visto': 'untried',
  'qué fue eso': 'whatWasThat',
  'cómo voy': 'status',
  'quita el reloj': 'stopClock',
  'cómo me fue': 'review',
  'cómo va mi viaje': 'journey',
  'mis estadísticas': 'stats',
  'mis logros': 'achievements',
  [leaderboard]: 'leaderboard',
  [`la ${leaderboard}`]: 'leaderboard',
  [`${leaderboard} difícil`]: 'leaderboard',
  [`la ${leaderboard} de hoy`]: 'leaderboard',
  'más despacio': 'slower',
  'habla menos': 'shorter',
  'respuestas normales': 'normalDetail',
  'quita los sonidos': 'soundsOff',
  'activa el modo tranquilo': 'gentleOn',
  'quita el recordatorio': 'stopReminding',
  'usa siempre Flores': 'preferTheme',
  'qué puedo comprar': 'whatCanIBuy',
  'borra mis datos': 'deleteData',
  'solo los míos': 'justMe',
  'los de todos': 'everyone',
  'soy Marta': 'switchPlayer',
  'llámame Marta': 'namePlayer',
  'elimina a Marta': 'removePlayer',
  'vuelve al jugador principal': 'firstPlayer',
  'crea un club': 'startClub',
  'unirme al club': 'joinClub',
  'el código del club': 'clubCode',
  'cómo va mi club': 'club',
  'salir del club': 'leaveClub',
});

describe.each([
  [EUROPEAN_SPANISH, SPAIN],
  [AMERICAN_SPANISH, AMERICAS],
])('in $tag', (language, region) => {
  const hear = listenerFor(language);

  it('every phrase that Alexa suggests is heard surely, as what she says it does', () => {
    const quoted = textsIn([language.says, withFacts(language.says)]).flatMap(
      (text) => text.match(/(?<=«).+?(?=»)/g) ?? [],
    );
    const phrases = quoted.map((phrase) => phrase.replace(/^(soy|elimina a)$/, '$1 Marta'));
    const heard = phrases.map((phrase) => [phrase, hear(phrase).isGuess ? 'a guess' : hear(phrase).kind]);
    expect(Object.fromEntries(heard)).toEqual(meaningsIn(region));
  });

  it('every achievement can be asked about by its name', () => {
    for (const [key, { name }] of Object.entries(language.names.achievements))
      expect(hear(`qué es ${name}`)).toEqual({ kind: 'explainAchievement', key });
  });

  it('"no" before an order to start, give up or spend does none of them', () => {
    const refusals = [
      'no empieces una partida difícil',
      'no quiero abandonar',
      'no me des pistas',
      'no quites el reloj',
    ];
    expect(refusals.map((phrase) => hear(phrase).kind)).toEqual(refusals.map(() => 'dont'));
  });
});
