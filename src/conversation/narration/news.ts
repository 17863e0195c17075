import { dayBefore } from '../../engine/calendar.ts';
import { weekdayOf } from '../../engine/game/week.ts';
import { required } from '../../engine/invariant.ts';
import type { ClubPlacing } from '../../engine/player/club.ts';
import type { Words } from '../../language/speech.ts';
import { sentences, varied } from '../../language/speech.ts';
import { mateName } from '../naming.ts';
import type { Scene } from '../scene.ts';
import { dayNumber } from '../scene.ts';

/** The one result that opens a day. */
export function newsTold(scene: Scene): Words | null {
  const result = scene.news;
  if (!result) return null;
  if (result.kind === 'club') return clubNews(scene, result.finishers);
  const { day, place, finishers } = result;
  return scene.says.news.finalPlace(day === dayBefore(scene.view.today) ? null : weekdayOf(day), place, finishers);
}

function clubNews(scene: Scene, finishers: readonly ClubPlacing[]): Words {
  const { news } = scene.says;
  const { member, score } = required(finishers[0], 'winner');
  const isTie = finishers[1]?.score === score;
  if (member.isAsker && !isTie) return varied(dayNumber(scene.view), news.youWon);
  const own = finishers.find((one) => one.member.isAsker);
  return sentences(
    isTie ? news.tied(score) : varied(dayNumber(scene.view), news.mateWon(mateName(scene, member), score)),
    own && finishers.length > 2 && news.yourPlace(own.place),
  );
}
