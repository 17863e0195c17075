import type { Preferences } from '../engine/player.ts';
import type { PlayerView } from '../engine/player-view.ts';
import { PREMIUM_THEMES, themeById } from '../engine/theme.ts';
import { list } from './english.ts';
import { cell, type Speech, say, sentences } from './speech.ts';

export const MODE_LIST: Speech = say`There's the classic game; Melee, where you take turns against me or the grandmaster; a party game, for two to four; triples, with three of each card; and the daily challenge, one board for everyone. Say, for example, play Melee, or start a two player game.`;

export function themeList({ playableThemes, preferences }: PlayerView, isOnSale: boolean): Speech[] {
  const locked = PREMIUM_THEMES.filter((theme) => !playableThemes.includes(theme));
  const example = playableThemes.find((theme) => theme.id !== preferences.theme)?.name;
  return [
    sentences(
      say`You can play with ${list(playableThemes.map((theme) => theme.name))}.`,
      isOnSale && locked.length > 0 && say`Subscribers also get ${list(locked.map((theme) => theme.name))}.`,
      example && `To choose your usual one, say: always use ${example}.`,
    ),
    sentences(...playableThemes.map(({ name, description }) => `${name}: ${description}.`)),
  ];
}

export function themePreferred({ preferences, active }: PlayerView): Speech {
  return say`I'll deal ${themeById(preferences.theme).name} ${active ? 'from your next game on' : 'from now on'}.`;
}

export function preferenceSet({ detail, nato, sounds }: Partial<Preferences>): Speech {
  if (nato !== undefined) return say`Okay, I'll name cards like this: ${cell('B3')}.`;
  if (sounds !== undefined) return say`Sounds ${sounds ? 'on' : 'off'}.`;
  if (detail === 'brief') return say`Okay, shorter.`;
  return detail === 'full' ? say`Okay, I'll give more detail.` : say`Okay, back to normal.`;
}
