import { type AchievementProgress, achievementPoints, listAchievements } from '../engine/achievements.ts';
import type { PlayerView } from '../engine/player-view.ts';
import { counted, list } from './english.ts';
import { portionsOf, type Speech, say, sentences } from './speech.ts';

const NAMED_AT_FIRST = 4;
const GOALS_IN_A_PORTION = 3;

/** What is unlocked and what is nearest, then the rest in portions. */
export function achievements(view: PlayerView): Speech[] {
  const all = listAchievements(view.account);
  const names = all.filter((one) => one.unlockedAt !== null).map((one) => one.achievement.name);
  const [nearest, ...goals] = all
    .filter((one) => one.unlockedAt === null && isMentionable(one, view))
    .sort((a, b) => b.percent - a.percent);

  const total = `You have ${counted(names.length, 'achievement')}, worth ${achievementPoints(view.account)} points`;
  const earlier = names.slice(0, -NAMED_AT_FIRST);
  const portions = [
    sentences(
      names.length === 0
        ? 'No achievements yet.'
        : say`${total}${earlier.length > 0 ? ', including' : ':'} ${list(names.slice(-NAMED_AT_FIRST))}.`,
      nearest ? say`Nearest is ${goal(nearest)}` : "That's all of them!",
    ),
  ];
  if (earlier.length > 0) portions.push(say`You also have ${list(earlier)}.`);
  return [...portions, ...portionsOf(goals.map(goal), GOALS_IN_A_PORTION)];
}

/** Where premium themes cannot be had, neither can the achievement for winning in them all. */
function isMentionable({ achievement: { requirement } }: AchievementProgress, { premium }: PlayerView): boolean {
  return (
    premium !== 'hidden' || requirement.type !== 'THEME_COMPLETE' || !requirement.themes.some((theme) => theme.premium)
  );
}

function goal({ achievement: { name, description, requirement }, count, percent }: AchievementProgress): Speech {
  const progress =
    percent === 100 ? 'Your next win unlocks it.' : count && `You're at ${count} of ${requirement.value}.`;
  return sentences(`${name}: ${description}.`, progress);
}
