import { dayAfter } from '../../engine/calendar.ts';
import { MODES } from '../../engine/game/game.ts';
import type { GameView } from '../../engine/game/game-view.ts';
import { isDaily, isParty } from '../../engine/game/modes.ts';
import { kindOn } from '../../engine/game/week.ts';
import { MODE_TERMS } from '../../hearing/details.ts';
import type { Forms, Words } from '../../language/speech.ts';
import { sentences, varied } from '../../language/speech.ts';
import type { Topic } from '../aim.ts';
import { presentSeatNames } from '../naming.ts';
import { howToName, ruleOf } from '../narration/lessons.ts';
import { cardsUp } from '../narration/status.ts';
import { offerExplained } from '../offers.ts';
import type { Remark, Scene } from '../scene.ts';
import { inPortions, justSay } from '../scene.ts';

export const HELP = {
  help: () => justSay(help),
  whoIsThis: () => justSay((scene) => ({ speech: sentences(scene.says.help.whoIAm, whatWeAreDoing(scene)) })),
  whatAreWeDoing: () => justSay((scene) => ({ speech: whatWeAreDoing(scene) })),
  strategy: () => justSay(({ says }) => ({ speech: says.help.strategy })),
  lacks: ({ what }) => justSay(({ says }) => ({ speech: says.help.lacks[what] })),
  modes: () => justSay(({ says }) => ({ ...inPortions(says.help.modes), told: ['journey'] })),
  explain: ({ term }) =>
    justSay((scene) => {
      const mode = MODES.find((one) => MODE_TERMS[one] === term);
      const { says, view } = scene;
      return {
        speech: sentences(
          says.help.terms[term],
          isDaily({ mode }) && says.daily.tomorrow(kindOn(dayAfter(view.today))),
        ),
        question: mode && offerExplained({ mode }, scene),
      };
    }),
} satisfies Topic;

function whatWeAreDoing(scene: Scene): Words {
  const {
    says,
    view: { active },
  } = scene;
  return sentences(says.help.whatWeAreDoing, active && (cardsUp(scene, active) ?? howToName(says, active)));
}

/** Fits the moment, and goes further each time that it is asked for in a row. */
function help(scene: Scene): Remark {
  const {
    says,
    view,
    session: { helps = 0 },
  } = scene;
  return {
    speech: varied(helps, view.active ? helpInGame(scene, view.active) : says.help.betweenGames),
    remember: { helps: helps + 1 },
  };
}

function helpInGame(scene: Scene, game: GameView): Forms {
  const { help, repair } = scene.says;
  const up = cardsUp(scene, game);
  const seat = isParty(game) && game.standings && presentSeatNames(scene.says, game.standings).at(-1);
  return [
    sentences(up, up ? help.findTheTwin : howToName(scene.says, game), ruleOf(scene.says, game), help.askAgain),
    sentences(
      seat && scene.says.party.commands(seat),
      help.commands(game.hints !== null),
      game.secondsLeft !== null && help.stoppingTheClock,
    ),
    sentences(help.correcting, !game.isNumbered && repair.spellingWords(game), help.wholeTurn),
  ];
}
