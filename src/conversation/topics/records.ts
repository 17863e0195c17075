/** Looking back: statistics, and the last game. */

import { perfectMemoryTurns } from '../../engine/game/best-play.ts';
import type { Difficulty } from '../../engine/game/difficulty.ts';
import { DIFFICULTIES } from '../../engine/game/difficulty.ts';
import type { Mode } from '../../engine/game/game.ts';
import { isWin, MODES } from '../../engine/game/game.ts';
import { LEVELS, starsEarned } from '../../engine/game/levels.ts';
import { LANGUAGE_IDS } from '../../engine/game/words.ts';
import type { Account } from '../../engine/player/account.ts';
import { gamesIn, gamesWon, lossesIn, winRate, winsIn } from '../../engine/player/account.ts';
import { wordsLearnt } from '../../engine/player/learning-words.ts';
import type { Sentences } from '../../language/language.ts';
import type { CountedMode, Outcome } from '../../language/sentences/records.ts';
import type { Speech, Words } from '../../language/speech.ts';
import { sentences } from '../../language/speech.ts';
import type { Topic } from '../aim.ts';
import { named } from '../naming.ts';
import { resultInBrief } from '../narration/endings.ts';
import { progress } from '../narration/status.ts';
import { offerNextGame } from '../offers.ts';
import type { Scene } from '../scene.ts';
import { hasGameEnded, inPortions, justSay } from '../scene.ts';

export const RECORDS = {
  stats: () => justSay((scene) => inPortions(stats(scene))),
  review: () =>
    justSay((scene) => ({
      speech: review(scene),
      question: scene.view.game?.ending && !scene.session.question ? offerNextGame(scene.view) : undefined,
    })),
  score: () => justSay((scene) => (hasGameEnded(scene) ? {} : { speech: score(scene) })),
  streak: () => justSay((scene) => ({ speech: streak(scene) })),
  journey: () =>
    justSay(({ says, view }) => ({
      speech: journeySoFar(says.account, view.account),
      question: view.active ? undefined : { kind: 'play', offer: 'invitation', request: { mode: 'JOURNEY' } },
      told: ['journey'],
    })),
} satisfies Topic;

type AccountSentences = Sentences['account'];

const STATS: Readonly<Record<Mode, (says: AccountSentences, account: Account) => Words>> = {
  CLASSIC: (says, account) =>
    sentences(
      wins(says, account, 'CLASSIC'),
      gamesWon(account) > 0 && winRate(account) < 100 && says.winRate(Math.max(1, Math.floor(winRate(account)))),
      winRuns(says, account),
      account.pairsFound > 0 && says.pairsFound(account.pairsFound),
      bests(says, (difficulty) => account.classic[difficulty].best),
    ),
  MELEE(says, { tallies: { MELEE } }) {
    const counts: [Outcome, number][] = [
      ['won', MELEE.won],
      ['lost', lossesIn(MELEE)],
      ['drawn', MELEE.drawn],
    ];
    return says.melee(counts.filter(([, count]) => count > 0));
  },
  PARTY: (says, { tallies }) => says.parties(tallies.PARTY.played),
  TRIPLES: (says, account) =>
    sentences(
      wins(says, account, 'TRIPLES'),
      bests(says, (difficulty) => account.triplesBests[difficulty]),
    ),
  PRACTICE(says, account) {
    const [pairs, turns] = Object.entries(account.fewestTurns).at(-1) ?? [];
    return sentences(wins(says, account, 'PRACTICE'), turns && says.fewestTurns(turns, Number(pairs)));
  },
  JOURNEY: journeySoFar,
  DAILY: (says, account) =>
    sentences(wins(says, account, 'DAILY'), account.lastDaily?.score && says.lastDaily(account.lastDaily.score)),
};

function wins(says: AccountSentences, account: Account, mode: CountedMode): Words {
  const [won, played] = [winsIn(account, mode), gamesIn(account, mode)];
  return says.wins[won === 0 ? 'none' : won === played ? 'all' : 'some'](played, mode, won);
}

function journeySoFar(says: AccountSentences, { journey }: Account): Words {
  return says.journey(journey.length, LEVELS.length, starsEarned(journey));
}

/** The mode in hand comes first, and the others are a second portion. */
function stats({ says, names, view: { account, game, preferences } }: Scene): Speech[] {
  const [first, ...others] = [...new Set([game?.mode ?? 'CLASSIC', ...MODES])]
    .filter((mode) => gamesIn(account, mode) > 0)
    .map((mode) => STATS[mode](says.account, account));
  const opening = sentences(
    !preferences.gentle && says.account.name(names.player(account.displayName)),
    first ?? says.account.noGames,
    !preferences.gentle && account.hintCredits > 0 && says.account.credits(account.hintCredits),
  );
  const words = LANGUAGE_IDS.filter((id) => wordsLearnt(account, id).length > 0).map((id) =>
    says.words.learnt(wordsLearnt(account, id).length, names.languages[id]),
  );
  return others.length > 0 ? [opening, sentences(...others, ...words)] : [sentences(opening, ...words)];
}

function winRuns(says: AccountSentences, { winStreak, longestWinStreak, gamesPlayed }: Account): Words | null {
  if (longestWinStreak < 2 || winStreak === gamesPlayed) return null;
  if (winStreak === longestWinStreak) return says.onBestRun(winStreak);
  return sentences(winStreak > 1 && says.run(winStreak), says.bestRun(longestWinStreak));
}

function bests(says: AccountSentences, bestOn: (difficulty: Difficulty) => number | null): Words | null {
  const scores = DIFFICULTIES.flatMap((difficulty) => {
    const score = bestOn(difficulty);
    return score === null ? [] : [{ difficulty, score }];
  });
  return scores.length > 0 ? says.bests(scores) : null;
}

/** Of the game in hand once it has begun, or else of the last. */
function score(scene: Scene): Words {
  const { says } = scene;
  const { active, lastResult } = scene.view;
  if (!active || (!active.hasFlips && lastResult))
    return lastResult ? resultInBrief(scene, lastResult) : says.review.noGame;
  return active.runningScore > 0 ? says.status.points(active.runningScore) : progress(says, active);
}

/** Matches in a row during a game, and otherwise wins and days. */
function streak({ says, view: { active, account, dailyRun } }: Scene): Words {
  const challenges = dailyRun > 0 && says.account.dailyRun(dailyRun);
  if (active) return sentences(says.status.streak(active.streak), Boolean(active.day) && challenges);
  return sentences(
    (account.winStreak > 0 || !challenges) && says.account.winStreak(account.winStreak),
    challenges || (account.visitRun > 1 && says.account.visitRun(account.visitRun)),
  );
}

/** The answer to "how did I do". */
function review(scene: Scene): Words {
  const { says, view } = scene;
  if (!view.lastResult) return says.review.noGame;
  const { ending, slips, seconds, turns, groups, theme, layout } = view.lastResult;
  const oneForEachCard =
    slips?.earliest.filter((slip, _, all) => slip === all.find(({ card }) => card === slip.card)) ?? [];
  const isCounted = slips && (isWin(ending) || slips.count > 0);
  return sentences(
    ending.kind === 'won' ? says.review.scored(ending.score, turns, seconds) : resultInBrief(scene, view.lastResult),
    slips && isWin(ending) && layout.groupSize === 2 && says.review.perfectMemory(perfectMemoryTurns(groups)),
    isCounted && says.review.slips(slips.count),
    isCounted && !view.told.includes('slip') && says.help.terms.slip,
    ...oneForEachCard.flatMap((slip) => named(scene, theme, [slip]).map(says.review.slip[slip.kind])),
  );
}
