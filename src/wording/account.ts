import { type Account, gamesIn, gamesWon, lossesIn, winRate } from '../engine/account.ts';
import { DIFFICULTIES, type Difficulty } from '../engine/difficulty.ts';
import type { EventOf } from '../engine/events.ts';
import { MODES, type Mode } from '../engine/modes.ts';
import type { PlayerView } from '../engine/player-view.ts';
import { counted, levelName, list } from './english.ts';
import { asking, type Prompt, type Speech, say, sentences } from './speech.ts';

export function rewardPaid({ credits, run }: EventOf<'rewardPaid'>): Speech {
  const reward = counted(credits, 'bonus hint');
  return run > 1 ? say`That's ${run} days in a row, so you get ${reward}.` : say`Today's visit earns you ${reward}.`;
}

const RECORDS: Readonly<Record<Mode, (account: Account) => Speech>> = {
  CLASSIC: (account) =>
    sentences(
      winsOutOf(gamesWon(account), account.gamesPlayed, 'classic game'),
      gamesWon(account) > 0 && winRate(account) < 100 && `That's ${Math.max(1, Math.floor(winRate(account)))} percent.`,
      winRuns(account),
      account.pairsFound > 0 && `You've found ${counted(account.pairsFound, 'pair')}.`,
      bests((difficulty) => account.boards[difficulty].best),
    ),
  MELEE: ({ tallies: { MELEE } }) => {
    const counts = [
      counted(MELEE.won, 'win'),
      counted(lossesIn(MELEE), 'loss', 'losses'),
      counted(MELEE.drawn, 'draw'),
    ];
    return say`In Melee you have ${list(counts.filter((count) => !count.startsWith('0')))}.`;
  },
  PARTY: ({ tallies }) => say`You've played ${counted(tallies.PARTY.played, 'party game')}.`,
  TRIPLES: ({ tallies: { TRIPLES }, triplesBests }) =>
    sentences(
      winsOutOf(TRIPLES.won, TRIPLES.played, 'triples game'),
      bests((difficulty) => triplesBests[difficulty]),
    ),
  DAILY: ({ tallies: { DAILY }, lastDaily }) =>
    sentences(
      winsOutOf(DAILY.won, DAILY.played, 'daily challenge'),
      lastDaily?.score && `The last scored ${lastDaily.score}.`,
    ),
};

/** The mode in hand comes first, and the others are a second portion. */
export function stats({ account, game }: PlayerView): Speech[] {
  const [first, ...others] = [...new Set([game?.mode ?? 'CLASSIC', ...MODES])]
    .filter((mode) => gamesIn(account, mode) > 0)
    .map((mode) => RECORDS[mode](account));
  const opening = sentences(
    yourName(account),
    first ?? "You haven't finished a game yet.",
    account.hintCredits > 0 && `You have ${counted(account.hintCredits, 'bonus hint')} saved.`,
  );
  return others.length > 0 ? [opening, sentences(...others)] : [opening];
}

function winsOutOf(won: number, played: number, game: string): string {
  if (won === 0) return `You've played ${counted(played, game)}, with no win yet.`;
  return won === played
    ? `You've won ${counted(won, game)} and lost none.`
    : `You've won ${won} of ${counted(played, game)}.`;
}

function winRuns({ winStreak, longestWinStreak, gamesPlayed }: Account): string | false {
  if (longestWinStreak < 2 || winStreak === gamesPlayed) return false;
  if (winStreak === longestWinStreak) return `You're on your best run, ${winStreak} wins.`;
  return `${winStreak > 1 ? `You've won the last ${winStreak}. ` : ''}Your best run is ${longestWinStreak} wins.`;
}

function bests(bestOn: (difficulty: Difficulty) => number | null): Speech | false {
  const scores = DIFFICULTIES.filter((level) => bestOn(level) !== null).map(
    (level) => `${bestOn(level)} on ${levelName(level)}`,
  );
  return scores.length > 0 && say`Your best is ${list(scores)}.`;
}

export const yourName = ({ displayName }: Account): Speech => say`You play as ${displayName}.`;
export const renamed = ({ displayName }: Account): Speech => say`From now on, you're ${displayName}.`;

export const CONFIRM_DELETION: Prompt = asking(
  "This deletes your game, stats, achievements and leaderboard scores, and it can't be undone. Delete everything?",
  'Say yes to delete, or no to keep it.',
);
export const NOT_DELETED: Speech = say`Okay, I've kept everything.`;
export const DELETED: Speech = say`All your Flip Match data is deleted. Goodbye.`;
export const DELETION_BEGUN: Speech = say`I've started deleting your data, but couldn't finish just now. Open Flip Match again and I'll delete the rest.`;
