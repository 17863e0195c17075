import { findEvent } from '../../engine/events.ts';
import type { ThemeId } from '../../engine/game/themes.ts';
import { PREMIUM_THEMES } from '../../engine/game/themes.ts';
import type { Preferences, Speed } from '../../engine/player/player.ts';
import { SPEEDS } from '../../engine/player/player.ts';
import type { Speech, Words } from '../../language/speech.ts';
import { labelled, sentences } from '../../language/speech.ts';
import type { Topic } from '../aim.ts';
import { themeNames } from '../naming.ts';
import { howToName } from '../narration/lessons.ts';
import { offerExplained } from '../offers.ts';
import type { Plan, Remark, Scene } from '../scene.ts';
import { inPortions, justSay } from '../scene.ts';
import { lockedTheme } from './starts.ts';

export const SETTINGS = {
  themes: () => justSay((scene) => inPortions(themeList(scene))),
  explainTheme: ({ theme }) =>
    justSay((scene) =>
      scene.view.playableThemes.some(({ id }) => id === theme)
        ? { speech: described(scene, theme), question: offerExplained({ theme }, scene) }
        : inPortions(themeList(scene)),
    ),
  preferTheme: ({ theme }) => preferTheme(theme),
  preferDifficulty: ({ difficulty }) => prefer({ difficulty }),
  shorter: (_, { view }) => prefer({ detail: view.isExpert ? 'expert' : 'brief' }),
  expert: () => prefer({ detail: 'expert' }),
  moreDetail: () => prefer({ detail: 'full' }),
  normalDetail: () => prefer({ detail: 'normal' }),
  natoOn: () => prefer({ nato: true }),
  natoOff: () => prefer({ nato: false }),
  soundsOn: () => prefer({ sounds: true }),
  soundsOff: () => prefer({ sounds: false }),
  gentleOn: () => prefer({ gentle: true }),
  gentleOff: () => prefer({ gentle: false }),
  slower: (_, { view }) => setSpeed(view.preferences.speed - 1, view.preferences.speed),
  faster: (_, { view }) => setSpeed(view.preferences.speed + 1, view.preferences.speed),
  normalSpeed: () => setSpeed(0),
  myName: () =>
    justSay(({ says, names, view, session: { member } }) => {
      const generated = names.player(view.account.displayName);
      return {
        speech: member?.name ? says.household.bothNames(member.name, generated) : says.account.name(generated),
        told: ['name'],
      };
    }),
  newName: () => ({
    command: { type: 'rename' },
    remark: ({ says, names, view }) => ({ speech: says.account.renamed(names.player(view.account.displayName)) }),
  }),
} satisfies Topic;

const prefer = (change: Partial<Omit<Preferences, 'theme' | 'speed'>>): Plan => ({
  command: { type: 'prefer', change },
  remark: (scene) => (change.gentle ? goGentle(scene) : { speech: preferenceSet(scene, change) }),
});

export function preferTheme(theme: ThemeId | null): Plan {
  return {
    command: { type: 'preferTheme', theme },
    remark(scene) {
      const { says, names, view, events } = scene;
      if (!findEvent(events, 'preferencesChanged')) return lockedTheme(scene, { prefer: theme ?? undefined });
      return { speech: says.settings.themePreferred(names.themes[view.preferences.theme].name, view.active !== null) };
    },
  };
}

const described = ({ names: { themes } }: Scene, id: ThemeId): Speech =>
  labelled(themes[id].name, themes[id].description);

function themeList(scene: Scene): Speech[] {
  const {
    says: { settings },
    names,
    session,
    view: { playableThemes, preferences },
  } = scene;
  const locked = PREMIUM_THEMES.filter((theme) => !playableThemes.includes(theme));
  const example = playableThemes.find((theme) => theme.id !== preferences.theme);
  return [
    sentences(
      settings.themes(themeNames(scene, playableThemes)),
      session.product?.isOnSale && locked.length > 0 && settings.lockedThemes(themeNames(scene, locked)),
      example && settings.howToPrefer(names.themes[example.id].name),
    ),
    sentences(...playableThemes.map(({ id }) => described(scene, id))),
  ];
}

function preferenceSet(
  { says: { settings }, view }: Scene,
  { detail, nato, sounds, difficulty, gentle }: Partial<Preferences>,
): Words {
  return sentences(
    nato !== undefined && settings.spelling,
    sounds !== undefined && settings.sounds(sounds),
    detail && settings.detail[detail],
    difficulty && settings.difficultyPreferred(difficulty, view.active !== null),
    gentle === false && settings.gentleOff,
  );
}

/** A board that is small already is played on, by its numbers. */
function goGentle({ says, view: { active } }: Scene): Remark {
  const speech = says.settings.gentleOn;
  if (active?.isNumbered) return { speech: sentences(speech, howToName(says, active)), told: ['numbers'] };
  if (active?.day) return { speech };
  return {
    speech,
    question: active?.hasFlips
      ? { kind: 'replace', why: 'smaller', request: {} }
      : { kind: 'play', offer: 'invitation', request: {} },
  };
}

const SPEED_LINES: Readonly<Partial<Record<Speed, 'slowest' | 'normalSpeed' | 'fastest'>>> = {
  '-2': 'slowest',
  0: 'normalSpeed',
  5: 'fastest',
};

/** A step past either end stays there. */
function setSpeed(wanted: number, otherwise: Speed = 0): Plan {
  const speed = SPEEDS.find((one) => one === wanted) ?? otherwise;
  return {
    command: { type: 'prefer', change: { speed } },
    remark: ({ says }) => ({ speech: says.settings[SPEED_LINES[speed] ?? 'newSpeed'] }),
  };
}
