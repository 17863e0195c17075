import { isParty } from '../../engine/game/modes.ts';
import type { Placing, Rank } from '../../engine/player/leaderboard.ts';
import { isDifficulty, TOP_LIST_LENGTH } from '../../engine/player/leaderboard.ts';
import type { PlayerView } from '../../engine/player/player-view.ts';
import type { MeaningOf } from '../../hearing/meaning.ts';
import type { OwnRank } from '../../language/sentences/records.ts';
import type { Words } from '../../language/speech.ts';
import { portionsOf, sentences } from '../../language/speech.ts';
import type { AimOf, Topic } from '../aim.ts';
import { themeName, titleOf } from '../naming.ts';
import type { Scene } from '../scene.ts';
import { inPortions, justSay } from '../scene.ts';

export const LEADERBOARDS = {
  tellLeaderboard: (aim) =>
    justSay((scene) => {
      const [first, ...rest] = leaderboard(scene, aim);
      const { says, names, view } = scene;
      // A list is where a generated name first matters.
      const isNameNews = Boolean(aim.found?.placings?.length) && !view.told.includes('name');
      const opening = sentences(
        first,
        isNameNews && says.account.name(names.player(view.account.displayName)),
        aim.mayMeanDaily && says.leaderboards.dailyHasItsOwn,
      );
      return { ...inPortions([opening, ...rest]), told: isNameNews ? ['name'] : [] };
    }),
  tellPlayerCount: ({ contest, count }) =>
    justSay((scene) => {
      const {
        says,
        view: { active },
      } = scene;
      if (active && isParty(active))
        return { speech: says.status.playing(titleOf(active), themeName(scene, active.theme)) };
      return { speech: count ? says.leaderboards.count[count.of](contest, count.total) : says.leaderboards.down };
    }),
  unknownLeaderboard: () => justSay(({ says }) => ({ speech: says.leaderboards.unknown })),
} satisfies Topic;

const PLACES_IN_A_PORTION = 3;

/** With none named, the leaderboard is that of the difficulty last played. */
export function contestAsked(
  { contest }: MeaningOf<'leaderboard' | 'rank' | 'playerCount'>,
  view: PlayerView,
): Pick<AimOf<'tellLeaderboard'>, 'contest' | 'mayMeanDaily'> {
  return {
    contest: contest === 'daily' ? view.today : (contest ?? view.lastDifficulty),
    mayMeanDaily: !contest && Boolean(view.game?.day),
  };
}

/** The asker's own best comes with the first portion, since most people will not ask for the last. */
function leaderboard(
  { says: { leaderboards, daily }, names, view }: Scene,
  { contest, found }: AimOf<'tellLeaderboard'>,
): Words[] {
  if (!found) return [leaderboards.down];
  const { placings } = found;
  // A household's later attempts have a score, but no entry.
  const isEntered = isDifficulty(contest) || view.account.unplaced.some(({ day }) => day === contest);
  const own: Rank = isEntered ? found.own : { kind: 'unranked' };
  const mayEnter = isDifficulty(contest) || view.isDailyOpen;
  if (!placings) {
    if (own.kind !== 'unranked') {
      const share = own.kind === 'ranked' && own.shareBeaten;
      return [sentences(leaderboards.rank(contest, own), share && daily.shareBeaten(share))];
    }
    return [mayEnter ? leaderboards.unranked(contest) : leaderboards.noRankToday];
  }
  if (placings.length === 0) return [leaderboards.empty(contest, mayEnter)];
  const places = placings.map((placing) => leaderboards.placing(names.player(placing.displayName), placing));
  const [first, ...rest] = portionsOf(places, PLACES_IN_A_PORTION);
  const ownBest = besideTheList(own, placings);
  return [sentences(leaderboards.title(contest), first, ownBest && leaderboards.ownBest(ownBest)), ...rest];
}

/** The list counts players and a rank counts wins, so someone on the list hears their place on it, and nobody a rank that it belies. */
function besideTheList(own: Rank, placings: readonly Placing[]): OwnRank | null {
  if (own.kind === 'unranked') return null;
  const listed = placings.find(({ score }) => score === own.best);
  if (listed) return { kind: 'ranked', best: own.best, place: listed.place };
  const isBelow = placings.every(({ score }) => score > own.best);
  const fits = own.kind === 'outside' || (placings.length === TOP_LIST_LENGTH && own.place > TOP_LIST_LENGTH);
  return isBelow && fits ? own : null;
}
