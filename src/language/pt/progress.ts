import type { ProgressSentences } from '../sentences/progress.ts';
import { counted, difficultyName, duration, gameOn } from './grammar.ts';
import { GAME, TURN } from './nouns.ts';

const more = (games: number): string => `mais ${games === 1 ? '' : 'umas '}${counted(games, GAME)}`;

export const PROGRESS_SENTENCES: ProgressSentences = {
  progress: {
    recall: (percent) => `Nesta semana, você lembrou de uma carta já ouvida em ${percent} por cento das vezes.`,
    noRecall: 'Ainda não tenho resultados seus nesta semana.',
    trend: {
      better: (earlier) => `Subiu: nas semanas anteriores, foram ${earlier} por cento.`,
      level: (earlier) => `Está estável: nas semanas anteriores, foram ${earlier} por cento.`,
      worse: (earlier) => `Caiu: nas semanas anteriores, foram ${earlier} por cento.`,
    },
    boardsGrew: 'E agora você joga em tabuleiros maiores.',
    moreGames: (games) => `Jogue ${more(games)}, e eu comparo com as semanas anteriores.`,
    anotherWeek: (games) =>
      `Jogue ${games > 0 ? `${more(games)} agora, e outras` : 'algumas partidas'} na semana que vem, e eu comparo as semanas.`,
    bestTime: (difficulty, seconds) => `Seu melhor tempo no ${difficultyName(difficulty)} é de ${duration(seconds)}.`,
    fewestTurns: (difficulty, turns) => `Seu recorde no ${difficultyName(difficulty)} é de ${counted(turns, TURN)}.`,
    noWin: (difficulty) =>
      `Você ainda não venceu uma ${difficulty ? gameOn(difficulty) : 'partida clássica'} com relógio.`,
    notKept: 'Quando você venceu, eu ainda não guardava recordes de tempo e de jogadas. A próxima vitória já conta.',
    partlyKept: 'Isso sem as suas vitórias mais antigas, de quando eu ainda não anotava.',
  },
};
