import { coordinateGrid, displayGrid } from '../display/grid.ts';
import { type Account, gamesWon, lossesIn, winRate } from '../engine/account.ts';
import { achievementPoints, listAchievements } from '../engine/achievements.ts';
import { byDifficulty } from '../engine/difficulty.ts';
import type { PlayerView } from '../engine/player-view.ts';
import { themeById } from '../engine/theme.ts';
import type { GameView } from '../engine/view.ts';
import { classicRanks } from '../service/leaderboards.ts';
import { optionally } from '../service/optional.ts';
import type { Scope } from '../service/service.ts';
import type { AccountResource, GameResource } from './outputs.ts';

const STATES = { won: 'WON', decided: 'ENDED', abandoned: 'ABANDONED' } as const;

export function gameResource(game: GameView): GameResource {
  const { ending, standings, opponent } = game;
  return {
    state: ending ? STATES[ending.kind] : 'ACTIVE',
    mode: game.mode,
    difficulty: game.difficulty,
    theme: game.themeName,
    size: game.columns,
    relaxed: game.relaxed,
    displayGrid: displayGrid(game),
    coordinateGrid: coordinateGrid(game),
    pairsFound: game.groupsFound,
    pairsRemaining: game.groupsLeft,
    currentStreak: game.streak,
    turnsTaken: game.turns,
    hintsUsed: game.hints?.used ?? 0,
    hintsRemaining: game.hints?.left ?? 0,
    awaitingSecondFlip: game.faceUp.length > 0,
    firstFlipCoordinate: game.faceUp[0]?.cell ?? null,
    lastFlips: game.lastFlips.map(({ cell, card }) => ({ coordinate: cell, name: card.name })),
    timeElapsedSeconds: game.seconds ?? 0,
    timeRemainingSeconds: game.secondsLeft,
    currentScore: game.runningScore,
    finalScore: ending?.kind === 'won' ? ending.score : null,
    standings: standings && { pairs: [...standings.pairs], currentPlayer: standings.seat + 1 },
    opponent: opponent && {
      style: opponent.style,
      cardsKnown: opponent.cardsKnown,
      charge: opponent.charge?.now ?? null,
      fullCharge: opponent.charge?.full ?? null,
    },
  };
}

/** Ranks are null while the leaderboards cannot be read. */
export async function accountResource(scope: Scope, { account, preferences }: PlayerView): Promise<AccountResource> {
  const ranks = await optionally(scope, (hurried) => classicRanks(hurried, account));
  const { MELEE } = account.tallies;
  return {
    displayName: account.displayName,
    gamesPlayed: account.gamesPlayed,
    gamesWon: gamesWon(account),
    winRate: winRate(account),
    winStreak: account.winStreak,
    longestWinStreak: account.longestWinStreak,
    matchesFound: account.pairsFound,
    hintCredits: account.hintCredits,
    loginStreak: account.visitRun,
    preferredTheme: themeById(preferences.theme).name,
    bestScores: byDifficulty((difficulty) => account.boards[difficulty].best),
    ranks: ranks ?? byDifficulty(() => null),
    achievementPoints: achievementPoints(account),
    achievements: achievementsOf(account),
    melee: { wins: MELEE.won, losses: lossesIn(MELEE), draws: MELEE.drawn },
    triplesBestScores: account.triplesBests,
  };
}

function achievementsOf(account: Account): AccountResource['achievements'] {
  return listAchievements(account).map(({ achievement: { name, description, icon, points }, unlockedAt, percent }) => ({
    name,
    description,
    icon,
    points,
    unlocked: unlockedAt !== null,
    unlockedAt: unlockedAt === null ? null : new Date(unlockedAt).toISOString(),
    percent,
  }));
}
