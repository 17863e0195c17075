/** From what the engine knows by id to what the sentences take. */

import type { GameRequest } from '../engine/commands.ts';
import type { Sighting, Standings } from '../engine/game/game.ts';
import type { GameView } from '../engine/game/game-view.ts';
import { difficultyOf } from '../engine/game/layouts.ts';
import { MODE_TRAITS, PARTY_SIZE } from '../engine/game/modes.ts';
import { presentSeats } from '../engine/game/standings.ts';
import type { Theme, ThemeId } from '../engine/game/themes.ts';
import { cardById } from '../engine/game/themes.ts';
import type { LanguageId } from '../engine/game/words.ts';
import type { ClubMate } from '../engine/player/club.ts';
import type { PlayerView } from '../engine/player/player-view.ts';
import { namesOfThemes } from '../language/grammar.ts';
import type { Sentences } from '../language/language.ts';
import { cardName, spokenName } from '../language/names.ts';
import type { NamedCard } from '../language/sentences/board.ts';
import type { GameTitle, Lead, Seat } from '../language/sentences/game.ts';
import type { Scene } from './scene.ts';
import type { NamedMember } from './session.ts';

export function named({ names }: Scene, theme: ThemeId, cards: readonly Sighting[]): NamedCard[] {
  return cards.map(({ cell, card, face }) => ({ cell, name: spokenName(names, theme, card, face) }));
}

/** A card as a flip shows it: by its name, or by its sound. */
export function shown({ names }: Scene, theme: ThemeId, { cell, card, face }: Sighting): NamedCard {
  const name = cardName(names, theme, card, face);
  return { cell, name: cardById(theme, card).clip ? [{ clip: card, name }] : spokenName(names, theme, card, face) };
}

/** Words are named with their language: the one given, or else that of the game in hand. */
export function themeName({ says, names }: Scene, theme: ThemeId, asked?: LanguageId | null): string {
  const language = theme === 'words' && (asked ?? names.themes.words.foreign?.language);
  return language ? says.words.theme(names.languages[language]) : names.themes[theme].name;
}

export const themeNames = ({ names }: Scene, themes: readonly Theme[]): string[] => namesOfThemes(themes, names.themes);

export const seatName = (status: Sentences['status'], seat: number, names?: readonly string[] | null): string =>
  names?.[seat] || status.seat(seat);

export const seatsOf = ({ status }: Sentences, counts: readonly number[], names?: readonly string[] | null): Seat[] =>
  counts.map((count, seat) => ({ name: seatName(status, seat, names), count }));

export const presentSeatNames = ({ status }: Sentences, standings: Standings): string[] =>
  presentSeats(standings).map((seat) => seatName(status, seat, standings.names));

export const memberName = ({ household }: Sentences, member?: NamedMember): string =>
  member?.name ?? household.firstPlayer;

export const mateName = ({ names }: Scene, { nickname, displayName }: ClubMate): string =>
  nickname ?? names.player(displayName);

export const leadOf = (yours: number, theirs: number): Lead =>
  yours === theirs ? 'level' : yours > theirs ? 'ahead' : 'behind';

export function titleOf(game: GameView): GameTitle {
  return {
    ...game,
    isGrandmaster: game.opponent?.style === 'GRANDMASTER',
    players: game.standings ? presentSeats(game.standings).length : 1,
  };
}

/** Null for a game that cannot be dealt. */
export function titleOffered(request: GameRequest, view: PlayerView): GameTitle | null {
  const choice = view.choiceFor(request);
  if ('reason' in choice) return null;
  const { mode, layout, level, relaxed = false, opponent } = choice;
  const players = MODE_TRAITS[mode].rivals ? Math.max(choice.players ?? 0, PARTY_SIZE.least) : 1;
  return {
    ...layout,
    mode,
    difficulty: difficultyOf(mode, layout),
    level: level?.id ?? null,
    relaxed,
    isGrandmaster: opponent === 'GRANDMASTER',
    players,
  };
}
