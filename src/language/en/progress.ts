import type { ProgressSentences } from '../sentences/progress.ts';
import { counted, difficultyName, duration, withArticle } from './grammar.ts';

const more = (games: number): string => (games === 1 ? 'another game' : `about ${games} more games`);

export const PROGRESS_SENTENCES: ProgressSentences = {
  progress: {
    recall: (percent) => `This week, you remembered a card you'd heard ${percent} percent of the time.`,
    noRecall: 'I have no figures for you this week yet.',
    trend: {
      better: (earlier) => `That's up from ${earlier} in earlier weeks.`,
      level: (earlier) => `That's steady: it was ${earlier} in earlier weeks.`,
      worse: (earlier) => `That's down from ${earlier} in earlier weeks.`,
    },
    boardsGrew: "You're playing bigger boards now, too.",
    moreGames: (games) => `Play ${more(games)}, and I can compare it with earlier weeks.`,
    anotherWeek: (games) =>
      `Play ${games > 0 ? `${more(games)} now, and a few` : 'a few games'} next week, and I can compare the weeks.`,
    bestTime: (difficulty, seconds) => `Your best time on ${difficultyName(difficulty)} is ${duration(seconds)}.`,
    fewestTurns: (difficulty, turns) => `Your best on ${difficultyName(difficulty)} is ${counted(turns, 'turn')}.`,
    noWin: (difficulty) =>
      `You haven't won ${difficulty ? withArticle(difficultyName(difficulty)) : 'a classic'} game against the clock yet.`,
    notKept: "I wasn't keeping best times and turns when you won before. Your next win will set them.",
    partlyKept: 'That leaves out your oldest wins, from before I kept count.',
  },
};
