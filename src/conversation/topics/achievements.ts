import type { AchievementProgress } from '../../engine/player/achievements.ts';
import { achievementPoints, listAchievements } from '../../engine/player/achievements.ts';
import type { PlayerView } from '../../engine/player/player-view.ts';
import type { Speech, Words } from '../../language/speech.ts';
import { labelled, portionsOf, sentences, statement } from '../../language/speech.ts';
import type { Topic } from '../aim.ts';
import type { Scene } from '../scene.ts';
import { inPortions, justSay } from '../scene.ts';

export const ACHIEVEMENTS = {
  achievements: () => justSay((scene) => inPortions(achievements(scene))),
  achievementsLeft: () =>
    justSay((scene) => {
      const { achievements: says } = scene.says;
      const left = stillToUnlock(scene.view);
      const [first, ...rest] = portionsOf(
        left.map((one) => goal(scene, one)),
        GOALS_IN_A_PORTION,
      );
      return inPortions([first ? sentences(says.left(left.length), first) : says.allHeld, ...rest]);
    }),
  explainAchievement: ({ key }) =>
    justSay((scene) => {
      const asked = listAchievements(scene.view.account).find(
        (one) => one.achievement.key === key && isMentionable(one, scene.view),
      );
      return { speech: asked ? goal(scene, asked) : scene.says.achievements.unavailable };
    }),
} satisfies Topic;

const ACHIEVEMENTS_NAMED_AT_FIRST = 4;
const GOALS_IN_A_PORTION = 3;

/** What is unlocked and what is nearest, then the rest in portions. */
function achievements(scene: Scene): Words[] {
  const {
    says: { achievements: says },
    names,
    view,
  } = scene;
  const all = listAchievements(view.account);
  const held = all.filter((one) => one.unlockedAt !== null).map((one) => names.achievements[one.achievement.key].name);
  const [nearest, ...goals] = stillToUnlock(view)
    .filter((one) => !one.achievement.isLucky)
    .map((one) => goal(scene, one));
  const [earlier, latest] = [held.slice(0, -ACHIEVEMENTS_NAMED_AT_FIRST), held.slice(-ACHIEVEMENTS_NAMED_AT_FIRST)];
  return [
    sentences(
      held.length === 0 ? says.none : says.held(held.length, achievementPoints(view.account)),
      held.length > 0 && (earlier.length > 0 ? says.named.some(latest) : statement(scene.says.list(latest))),
      nearest ? says.nearest(nearest) : says.allHeld,
    ),
    ...(earlier.length > 0 ? [says.named.rest(earlier)] : []),
    ...portionsOf(goals, GOALS_IN_A_PORTION),
  ];
}

/** The nearest first. */
const stillToUnlock = (view: PlayerView): AchievementProgress[] =>
  listAchievements(view.account)
    .filter((one) => one.unlockedAt === null && isMentionable(one, view))
    .sort((a, b) => b.percent - a.percent);

/** Where premium themes cannot be had, neither can the achievement for winning in them all. */
function isMentionable({ achievement: { requirement } }: AchievementProgress, { premium }: PlayerView): boolean {
  return (
    premium !== 'hidden' || requirement.type !== 'THEME_COMPLETE' || !requirement.themes.some((theme) => theme.premium)
  );
}

function goal(
  { says, names }: Scene,
  { achievement: { key, requirement }, count, percent, unlockedAt }: AchievementProgress,
): Speech {
  const { name, description } = names.achievements[key];
  const progress =
    percent === 100 ? says.achievements.nextWin : count && says.achievements.progress(count, requirement.value);
  return sentences(labelled(name, description), unlockedAt === null && progress);
}
