import type { ProgressSentences } from '../sentences/progress.ts';
import { counted, difficultyName, duration, TURN } from './grammar.ts';

const more = (games: number): string => (games === 1 ? 'noch eine Runde' : `noch etwa ${games} Runden`);

export const PROGRESS_SENTENCES: ProgressSentences = {
  progress: {
    recall: (percent) => `Diese Woche hast du dich in ${percent} Prozent der Fälle an eine gehörte Karte erinnert.`,
    noRecall: 'Für diese Woche habe ich noch keine Zahlen von dir.',
    trend: {
      better: (earlier) => `Das ist besser als in den Wochen davor, da waren es ${earlier} Prozent.`,
      level: (earlier) => `Das ist etwa wie in den Wochen davor, da waren es ${earlier} Prozent.`,
      worse: (earlier) => `In den Wochen davor war es mehr, nämlich ${earlier} Prozent.`,
    },
    boardsGrew: 'Außerdem spielst du jetzt auf größeren Feldern.',
    moreGames: (games) => `Spiel ${more(games)}, dann kann ich mit früheren Wochen vergleichen.`,
    anotherWeek: (games) =>
      `Spiel ${games > 0 ? `${more(games)} und nächste Woche ein paar weitere` : 'nächste Woche ein paar Runden'}, dann kann ich die Wochen vergleichen.`,
    bestTime: (difficulty, seconds) => `Deine Bestzeit auf ${difficultyName(difficulty)}: ${duration(seconds)}.`,
    fewestTurns: (difficulty, turns) =>
      `Dein Rekord auf ${difficultyName(difficulty)} liegt bei ${counted(turns, TURN, 'dative')}.`,
    noWin: (difficulty) =>
      `Du hast ${difficulty ? `auf ${difficultyName(difficulty)} noch kein` : 'noch kein klassisches'} Spiel mit Uhr gewonnen.`,
    notKept: 'Bei deinen bisherigen Siegen habe ich noch keine Rekorde für Zeit und Züge geführt. Der nächste zählt.',
    partlyKept: 'Deine ältesten Siege fehlen dabei, da habe ich noch nicht mitgezählt.',
  },
};
