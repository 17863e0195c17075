import type { Contest } from '../../engine/game/result.ts';
import { isDifficulty } from '../../engine/player/leaderboard.ts';
import type { OwnRank, RecordSentences } from '../sentences/records.ts';
import { cell, say } from '../speech.ts';
import {
  ACHIEVEMENT,
  agreeing,
  cardsAt,
  counted,
  difficultyName,
  duration,
  inPlace,
  inWords,
  is,
  list,
  oblique,
  PAIR,
  SKILL_NAME,
  TURN,
} from './grammar.ts';

const GAMES = { CLASSIC: 'क्लासिक गेम', TRIPLES: 'तिकड़ी गेम', DAILY: 'डेली चैलेंज', PRACTICE: 'प्रैक्टिस गेम' };
const PLACES = {
  EASY: 'आसान गेम में',
  MEDIUM: 'मीडियम गेम में',
  HARD: 'मुश्किल गेम में',
  today: 'चैलेंज में अभी',
  earlier: 'उस दिन के चैलेंज में',
};
const OUTCOMES = { won: 'जीत', lost: 'हार', drawn: 'बराबरी' };

const played = (games: number): string => agreeing(games, 'खेला है', 'खेले हैं');
const won = (games: number): string => agreeing(games, 'जीता है', 'जीते हैं');

/** Before a postposition. */
const leaderboardName = (contest: Contest): string =>
  `${isDifficulty(contest) ? `${difficultyName(contest)} गेम के` : 'आज के'} लीडरबोर्ड`;

const standing = (own: OwnRank): string => (own.kind === 'ranked' ? inPlace(own.place) : `टॉप ${own.top} से बाहर`);

export const RECORD_SENTENCES: RecordSentences = {
  account: {
    firstReward: (credits) => `आज आने पर आपके लिए ${credits} बोनस हिंट, यानी अटकने पर थोड़ी और मदद।`,
    reward: (credits) => [`आज आने पर आपके लिए ${credits} बोनस हिंट।`, `लीजिए, आज के लिए ${credits} बोनस हिंट।`],
    rewardForRun: (credits, days) => [
      `लगातार ${days} दिन हो गए, तो लीजिए ${credits} बोनस हिंट।`,
      `लगातार ${days} दिन आने का इनाम: ${credits} बोनस हिंट।`,
      `${days} दिन से रोज़ हाज़िरी! आपके लिए ${credits} बोनस हिंट।`,
    ],
    name: (name) => `गेम में आपका नाम ${name} है।`,
    renamed: (name) => `अब से आपका नाम ${name} है।`,
    noGames: 'आपने अभी कोई गेम पूरा नहीं किया।',
    credits: (credits) => `आपके पास ${credits} बोनस हिंट जमा ${is(credits)}।`,
    wins: {
      none: (games, mode) => `आपने ${games} ${GAMES[mode]} ${played(games)}, जीत अभी बाक़ी है।`,
      some: (games, mode, wins) => `आपने ${games} में से ${wins} ${GAMES[mode]} ${won(wins)}।`,
      all: (games, mode) => `आपने ${games} ${GAMES[mode]} ${won(games)}, और हार एक भी नहीं।`,
    },
    played: (games) => `हाँ, आपने ${games} गेम ${played(games)}।`,
    winRate: (percent) => `यानी ${percent} प्रतिशत।`,
    onBestRun: (wins) => `लगातार ${wins} जीत का आपका सबसे अच्छा दौर चल रहा है।`,
    run: (wins) => `पिछले ${wins} गेम आपने जीते हैं।`,
    bestRun: (wins) => `आपका रिकॉर्ड लगातार ${wins} जीत का है।`,
    winStreak: (wins) => (wins === 0 ? 'अभी जीत की कोई स्ट्रीक नहीं है।' : `आपकी जीत की स्ट्रीक ${wins} गेम की है।`),
    dailyRun: (days) => `डेली चैलेंज का आपका सिलसिला ${days} दिन का है।`,
    visitRun: (days) => `लगातार ${days} दिन से आपकी हाज़िरी है।`,
    fewestTurns: (turns, pairs) => `${oblique(pairs, PAIR)} में आपका रिकॉर्ड ${oblique(turns, TURN)} का है।`,
    journey: (finished, levels, stars) =>
      finished === 0
        ? `सफ़र में ${levels} लेवल हैं, और सभी अभी बाक़ी हैं।`
        : `आपने सफ़र के ${levels} में से ${finished} लेवल ${agreeing(finished, 'पूरा किया है', 'पूरे किए हैं')}, ${stars} स्टार के साथ।`,
    pairsFound: (pairs) => `आपने ${counted(pairs, PAIR)} ढूँढी ${is(pairs)}।`,
    bests: (scores) =>
      say`आपका सबसे अच्छा स्कोर: ${list(scores.map(({ difficulty, score }) => `${difficultyName(difficulty)} गेम में ${score}`))}।`,
    melee: (counts) =>
      say`मुक़ाबले में आपका रिकॉर्ड: ${list(counts.map(([outcome, count]) => `${count} ${OUTCOMES[outcome]}`))}।`,
    parties: (games) => `आपने ${games} पार्टी गेम ${played(games)}।`,
    lastDaily: (score) => `पिछली बार स्कोर ${score} था।`,
    supportCode: (code) => say`आपका सपोर्ट कोड है: ${code} यह आपके एलेक्सा ऐप में भी है।`,
    supportCard: (code) => ({
      title: `${SKILL_NAME} का आपका सपोर्ट कोड`,
      text: `${code}\nअपने डेटा की कॉपी पाने या उसे मिटवाने के लिए यह कोड प्रकाशक को दीजिए। किसी और को मत बताइए।`,
    }),
    kept: 'ठीक है, मैंने कुछ नहीं मिटाया।',
    deleted: `${SKILL_NAME} का आपका सारा डेटा मिट गया है। नमस्ते।`,
    deletionBegun: 'आपका डेटा गेम से हट गया है, और जो बचा है वह मैं एक दिन के अंदर मिटा दूँगी। नमस्ते।',
  },
  achievements: {
    none: 'अभी कोई उपलब्धि नहीं है।',
    held: (count, points) => `आपके पास ${counted(count, ACHIEVEMENT)} ${is(count)}, कुल ${points} पॉइंट की।`,
    named: { some: (names) => say`जैसे: ${list(names)}।`, rest: (names) => say`इनके अलावा: ${list(names)}।` },
    left: (count) => `${counted(count, ACHIEVEMENT)} बाक़ी ${is(count)}।`,
    nearest: (goal) => say`सबसे क़रीब है ${goal}`,
    allHeld: 'सारी की सारी मिल गईं!',
    unavailable: 'यह उपलब्धि यहाँ नहीं मिलती।',
    nextWin: 'यह अगली जीत पर मिल जाएगी।',
    progress: (count, target) => `अभी आप ${target} में से ${count} पर हैं।`,
  },
  review: {
    lastWon: (score) => `पिछला गेम आपने ${score} पॉइंट बनाकर जीता।`,
    lastCleared: (turns, stars) =>
      `पिछला गेम आपने ${oblique(turns, TURN)} में पूरा किया${stars === null ? '' : `, ${inWords(stars)} स्टार के साथ`}।`,
    lastDecided: 'पिछले गेम का नतीजा यह रहा।',
    lastTimedOut: 'पिछले गेम में समय ख़त्म हो गया था।',
    lastUnfinished: 'पिछला गेम अधूरा रह गया था।',
    offer: 'अपनी चूक सुनने के लिए पूछिए, “मैंने कैसा खेला”।',
    noGame: 'पहले एक गेम पूरा कीजिए, फिर बताऊँगी कि कैसा रहा।',
    scored: (score, turns, seconds) =>
      `${oblique(turns, TURN)} में आपका स्कोर ${score} रहा${seconds === null ? '' : `, और समय ${duration(seconds)}`}।`,
    time: (seconds) => `पिछले गेम में ${duration(seconds)} का समय लगा।`,
    untimed: 'पिछले गेम में टाइमर नहीं था।',
    perfectMemory: (turns) => `सब याद रहे तो औसतन ${turns.toFixed(1)} चालें लगती हैं।`,
    slips: (count) => (count === 0 ? 'आपसे कोई चूक नहीं हुई।' : `आपसे ${count} बार चूक हुई।`),
    slip: {
      forgotTwin: (card) => say`${card.name}: इसकी जोड़ी आपने ${cell(card.cell)} पर सुन रखी थी।`,
      flippedAgain: (card) => say`आपने पहले ही सुन रखा था कि ${cardsAt([card])} है।`,
    },
  },
  leaderboards: {
    title: (contest) => `${isDifficulty(contest) ? `${difficultyName(contest)} गेम का` : 'आज का'} लीडरबोर्ड।`,
    empty: (contest, mayEnter) =>
      `${leaderboardName(contest)} पर अभी कोई नहीं है${mayEnter ? ', तो एक जीत से पहला नंबर आपका' : ''}।`,
    placing: (name, { place, score, turns, seconds }) =>
      `${inPlace(place)} ${name}: ${score} पॉइंट, ${counted(turns, TURN)}, ${duration(seconds)}।`,
    ownBest: (own) => `आपका सबसे अच्छा स्कोर ${own.best} है, ${standing(own)}।`,
    rank: (contest, own) => `${leaderboardName(contest)} पर आप ${standing(own)} हैं, ${own.best} पॉइंट के साथ।`,
    unranked(contest) {
      const how = isDifficulty(contest) ? 'टाइमर वाला क्लासिक गेम जीतिए' : 'डेली चैलेंज पूरा कीजिए';
      return `${leaderboardName(contest)} पर अभी आपकी रैंक नहीं है। उसके लिए ${how}।`;
    },
    noRankToday: 'आज आपकी रैंक नहीं है, पर कल नया चैलेंज आएगा।',
    afterWin: (where, own) => `${PLACES[where]} आप ${standing(own)} हैं।`,
    count: {
      players: (contest, count) =>
        `${leaderboardName(contest)} पर ${count === 0 ? 'कोई खिलाड़ी नहीं है' : `${count} खिलाड़ी ${is(count)}`}।`,
      wins: (contest, count) => `${leaderboardName(contest)} पर खिलाड़ी नहीं, जीतें गिनी जाती हैं, और गिनती ${count} है।`,
    },
    unknown: 'लीडरबोर्ड चार हैं: आसान, मीडियम, मुश्किल और आज का। जैसे, कहिए, “मुश्किल लीडरबोर्ड”।',
    down: 'माफ़ कीजिए, मैं अभी लीडरबोर्ड नहीं देख पा रही।',
    dailyHasItsOwn: 'चैलेंज के लिए कहिए, “आज का लीडरबोर्ड”।',
  },
};
