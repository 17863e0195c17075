import type { ProgressSentences } from '../sentences/progress.ts';
import { counted, difficultyName, duration, gameOn } from './grammar.ts';
import { TURN } from './nouns.ts';
import type { Region } from './regions.ts';

const more = (games: number): string => (games === 1 ? 'otra partida' : `unas ${games} partidas más`);

export const progressSentences = ({ past }: Region): ProgressSentences => ({
  progress: {
    recall: (percent) =>
      `Esta semana ${past('has recordado', 'recordaste')} las cartas ya oídas el ${percent} por ciento de las veces.`,
    noRecall: 'Todavía no tengo cifras tuyas de esta semana.',
    trend: {
      better: (earlier) => `Vas a más: en semanas anteriores era el ${earlier} por ciento.`,
      level: (earlier) => `Te mantienes: en semanas anteriores era el ${earlier} por ciento.`,
      worse: (earlier) => `En semanas anteriores era más, el ${earlier} por ciento.`,
    },
    boardsGrew: 'Además, ahora juegas con tableros más grandes.',
    moreGames: (games) => `Juega ${more(games)}, y podré comparar con semanas anteriores.`,
    anotherWeek: (games) =>
      `Juega ${games > 0 ? `${more(games)} ahora y algunas` : 'algunas partidas'} la semana que viene, y podré comparar.`,
    bestTime: (difficulty, seconds) => `Tu mejor tiempo en ${difficultyName(difficulty)} es de ${duration(seconds)}.`,
    fewestTurns: (difficulty, turns) => `Tu récord en ${difficultyName(difficulty)} es de ${counted(turns, TURN)}.`,
    noWin: (difficulty) =>
      `Todavía no has ganado ninguna ${difficulty ? gameOn(difficulty) : 'partida clásica'} con reloj.`,
    notKept: 'Cuando ganaste, aún no guardaba récords de tiempo ni de turnos. Tu próxima victoria los estrenará.',
    partlyKept: 'No incluye tus primeras victorias, de cuando aún no llevaba la cuenta.',
  },
});
