import { coordinateGrid, displayGrid } from '../display/grid.ts';
import { byDifficulty } from '../engine/game/difficulty.ts';
import type { GameView } from '../engine/game/game-view.ts';
import { LANGUAGE_IDS } from '../engine/game/words.ts';
import type { Account } from '../engine/player/account.ts';
import { gamesWon, lossesIn, winRate } from '../engine/player/account.ts';
import { achievementPoints, listAchievements } from '../engine/player/achievements.ts';
import type { ClubCode, ClubMate, ClubPlacing, ClubTables } from '../engine/player/club.ts';
import { wordsLearnt } from '../engine/player/learning-words.ts';
import type { PlayerView } from '../engine/player/player-view.ts';
import { percentOf, progressIn } from '../engine/player/recall.ts';
import { NAMES } from '../language/en/names.ts';
import { cardName } from '../language/names.ts';
import { namesWith } from '../language/second-language.ts';
import { clubCodeOf } from '../service/clubs.ts';
import { classicRanks } from '../service/leaderboards.ts';
import type { Scope } from '../service/service.ts';
import { optionally } from '../service/service.ts';
import { shortHash } from '../store/ids.ts';
import type { AccountResource, ClubResource, GameResource } from './outputs.ts';

const STATES = { won: 'WON', cleared: 'WON', decided: 'ENDED', abandoned: 'ABANDONED' } as const;

export async function gameResource(game: GameView): Promise<GameResource> {
  const names = await namesWith(NAMES, game.languages);
  const { ending, standings, opponent } = game;
  return {
    state: ending ? STATES[ending.kind] : 'ACTIVE',
    mode: game.mode,
    level: game.level,
    stars: ending?.kind === 'cleared' ? ending.stars : null,
    difficulty: game.difficulty,
    theme: NAMES.themes[game.theme].name,
    language: game.languages?.foreign ?? null,
    size: game.columns,
    relaxed: game.relaxed,
    displayGrid: displayGrid(game, names),
    coordinateGrid: coordinateGrid(game),
    pairsFound: game.groupsFound,
    pairsRemaining: game.groupsLeft,
    currentStreak: game.streak,
    turnsTaken: game.turns,
    hintsUsed: game.hints?.used ?? 0,
    hintsRemaining: game.hints?.left ?? 0,
    hintsUnlimited: game.hints?.isUnlimited ?? false,
    awaitingSecondFlip: game.faceUp.length > 0,
    firstFlipCoordinate: game.faceUp[0]?.cell ?? null,
    lastFlips: game.lastFlips.map(({ cell, card, face }) => ({
      coordinate: cell,
      name: cardName(names, game.theme, card, face),
      id: card,
    })),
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

/** The ranks and the club are null while they cannot be read. */
export async function accountResource(scope: Scope, view: PlayerView): Promise<AccountResource> {
  const { account, preferences } = view;
  const [ranks, club] = await Promise.all([
    optionally(scope, (hurried) => classicRanks(hurried, account)),
    optionally(scope, clubCodeOf),
  ]);
  const { MELEE } = account.tallies;
  return {
    displayName: NAMES.player(account.displayName),
    gamesPlayed: account.gamesPlayed,
    gamesWon: gamesWon(account),
    winRate: winRate(account),
    winStreak: account.winStreak,
    longestWinStreak: account.longestWinStreak,
    matchesFound: account.pairsFound,
    hintCredits: account.hintCredits,
    loginStreak: account.visitRun,
    preferredTheme: NAMES.themes[preferences.theme].name,
    bestScores: byDifficulty((difficulty) => account.classic[difficulty].best),
    bestTimes: byDifficulty((difficulty) => account.quickest[difficulty]?.seconds ?? null),
    fewestTurns: byDifficulty((difficulty) => account.quickest[difficulty]?.turns ?? null),
    recall: progressIn(account.recall, view.today).percent,
    recallByWeek: account.recall.map((week) => ({
      monday: week.monday,
      recall: percentOf(week),
      chances: week.taken + week.slips,
    })),
    ranks: ranks ?? byDifficulty(() => null),
    achievementPoints: achievementPoints(account),
    achievements: achievementsOf(account),
    melee: { wins: MELEE.won, losses: lossesIn(MELEE), draws: MELEE.drawn },
    triplesBestScores: account.triplesBests,
    practice: Object.entries(account.fewestTurns).map(([pairs, fewestTurns]) => ({
      pairs: Number(pairs),
      fewestTurns,
    })),
    words: LANGUAGE_IDS.map((language) => ({ language, learnt: wordsLearnt(account, language).length })).filter(
      ({ learnt }) => learnt > 0,
    ),
    journey: [...account.journey],
    dailyStreak: view.dailyRun,
    mendableStreak: view.mendableRun,
    club,
  };
}

function achievementsOf(account: Account): AccountResource['achievements'] {
  return listAchievements(account).map(({ achievement: { key, icon, points }, unlockedAt, percent }) => ({
    ...NAMES.achievements[key],
    icon,
    points,
    unlocked: unlockedAt !== null,
    unlockedAt: unlockedAt === null ? null : new Date(unlockedAt).toISOString(),
    percent,
  }));
}

/** A member's own id would say whose item is theirs, and follow them from club to club. */
export const shownIdOf = (code: ClubCode, { id }: ClubMate): string => shortHash(`${code} ${id}`, 12);

export function clubResource({ code, members, today, week }: ClubTables): ClubResource {
  const memberOf = (mate: ClubMate): ClubResource['members'][number] => ({
    id: shownIdOf(code, mate),
    displayName: NAMES.player(mate.displayName),
    nickname: mate.nickname,
    isYou: mate.isAsker,
  });
  const tableOf = (placings: readonly ClubPlacing[]): ClubResource['today'] =>
    placings.map(({ place, score, member }) => ({ rank: place, score, ...memberOf(member) }));
  return { code, members: members.map(memberOf), today: tableOf(today), week: tableOf(week) };
}
