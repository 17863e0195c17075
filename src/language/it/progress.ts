import type { ProgressSentences } from '../sentences/progress.ts';
import { atLevel, counted, difficultyName, duration, percentage } from './grammar.ts';
import { TURN } from './nouns.ts';

const more = (games: number): string => (games === 1 ? "un'altra partita" : `ancora ${games} partite circa`);

export const PROGRESS_SENTENCES: ProgressSentences = {
  progress: {
    recall: (percent) => `Questa settimana hai ricordato le carte già sentite ${percentage(percent)} delle volte.`,
    noRecall: 'Per questa settimana non ho ancora dati.',
    trend: {
      better: (earlier) => `Meglio delle settimane scorse, quando era ${percentage(earlier)}.`,
      level: (earlier) => `Più o meno come le settimane scorse, quando era ${percentage(earlier)}.`,
      worse: (earlier) => `Meno delle settimane scorse, quando era ${percentage(earlier)}.`,
    },
    boardsGrew: 'E ora giochi anche con più carte.',
    moreGames: (games) => `Gioca ${more(games)}, e potrò fare il confronto con le settimane scorse.`,
    anotherWeek: (games) =>
      `Gioca ${games > 0 ? `${more(games)} adesso, e qualcuna` : 'qualche partita'} la settimana prossima, e potrò fare il confronto.`,
    bestTime: (difficulty, seconds) => `Il tuo miglior tempo ${atLevel(difficulty)} è ${duration(seconds)}.`,
    fewestTurns: (difficulty, turns) => `Il tuo record ${atLevel(difficulty)} è di ${counted(turns, TURN)}.`,
    noWin: (difficulty) =>
      `Non hai ancora vinto una partita ${difficulty ? difficultyName(difficulty) : 'classica'} a tempo.`,
    notKept: 'Quando hai vinto non segnavo ancora tempi e turni. Comincerò dalla prossima vittoria.',
    partlyKept: 'Mancano le vittorie più vecchie, di quando non tenevo il conto.',
  },
};
