import type { ProgressSentences } from '../sentences/progress.ts';
import { counted, difficultyName, duration, gameOn } from './grammar.ts';
import { GAME, TURN } from './nouns.ts';

const more = (games: number): string => `encore ${games > 1 ? 'environ ' : ''}${counted(games, GAME)}`;

export const PROGRESS_SENTENCES: ProgressSentences = {
  progress: {
    recall: (percent) => `Cette semaine, tu as retrouvé ${percent} pour cent des cartes déjà entendues.`,
    noRecall: "Je n'ai pas encore de chiffres pour toi cette semaine.",
    trend: {
      better: (earlier) => `C'est mieux que les semaines précédentes, où tu étais à ${earlier}.`,
      level: (earlier) => `C'est stable : tu étais à ${earlier} les semaines précédentes.`,
      worse: (earlier) => `C'est moins bien que les semaines précédentes, où tu étais à ${earlier}.`,
    },
    boardsGrew: 'Et tu joues sur de plus grandes grilles.',
    moreGames: (games) => `Fais ${more(games)}, et je pourrai comparer avec les semaines précédentes.`,
    anotherWeek: (games) =>
      `Fais ${games > 0 ? `${more(games)}, puis quelques-unes` : 'quelques parties'} la semaine prochaine, et je pourrai comparer.`,
    bestTime: (difficulty, seconds) => `Ton meilleur temps en ${difficultyName(difficulty)} : ${duration(seconds)}.`,
    fewestTurns: (difficulty, turns) => `Ton record en ${difficultyName(difficulty)} est de ${counted(turns, TURN)}.`,
    noWin: (difficulty) =>
      `Tu n'as pas encore gagné de ${difficulty ? gameOn(difficulty) : 'partie classique'} chronométrée.`,
    notKept:
      'Lors de tes victoires passées, je ne notais pas encore les temps ni les coups. La prochaine fixera tes records.',
    partlyKept: "Sans compter tes toutes premières victoires, que je n'avais pas notées.",
  },
};
