import type { ProgressSentences } from '../sentences/progress.ts';
import { difficultyName, duration, oblique, TURN } from './grammar.ts';

const more = (games: number): string => (games === 1 ? 'एक गेम और' : `क़रीब ${games} गेम और`);

export const PROGRESS_SENTENCES: ProgressSentences = {
  progress: {
    recall: (percent) => `इस हफ़्ते आपको सुना हुआ कार्ड ${percent} प्रतिशत बार याद रहा।`,
    noRecall: 'इस हफ़्ते के आपके आँकड़े अभी मेरे पास नहीं हैं।',
    trend: {
      better: (earlier) => `यह पिछले हफ़्तों के ${earlier} से ज़्यादा है।`,
      level: (earlier) => `यह लगभग उतना ही है: पिछले हफ़्तों में ${earlier} था।`,
      worse: (earlier) => `यह पिछले हफ़्तों के ${earlier} से कम है।`,
    },
    boardsGrew: 'और अब आपके बोर्ड भी बड़े हैं।',
    moreGames: (games) => `${more(games)} खेलिए, फिर मैं पिछले हफ़्तों से तुलना कर पाऊँगी।`,
    anotherWeek: (games) =>
      `${games > 0 ? `अभी ${more(games)}, फिर ` : ''}अगले हफ़्ते कुछ गेम खेलिए, तब मैं हफ़्तों की तुलना कर पाऊँगी।`,
    bestTime: (difficulty, seconds) => `${difficultyName(difficulty)} गेम में आपका सबसे अच्छा समय ${duration(seconds)} है।`,
    fewestTurns: (difficulty, turns) => `${difficultyName(difficulty)} गेम में आपका रिकॉर्ड ${oblique(turns, TURN)} का है।`,
    noWin: (difficulty) => `आपने अभी टाइमर के साथ कोई ${difficulty ? difficultyName(difficulty) : 'क्लासिक'} गेम नहीं जीता।`,
    notKept: 'आपकी पिछली जीतों के वक़्त मैं समय और चालों का रिकॉर्ड नहीं रखती थी। अगली जीत से रखूँगी।',
    partlyKept: 'इसमें आपकी सबसे पुरानी जीतें नहीं हैं, तब मैं हिसाब नहीं रखती थी।',
  },
};
