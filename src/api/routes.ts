import { textBoard } from '../display/text-board.ts';
import type { GameRequest } from '../engine/commands.ts';
import { findEvent } from '../engine/events.ts';
import { isDaily } from '../engine/game/modes.ts';
import type { ThemeId } from '../engine/game/themes.ts';
import { ACTIVE_THEMES } from '../engine/game/themes.ts';
import type { LanguageId } from '../engine/game/words.ts';
import { LANGUAGE_IDS } from '../engine/game/words.ts';
import { parseTheme } from '../hearing/theme-names.ts';
import { NAMES } from '../language/en/names.ts';
import { namesWith } from '../language/second-language.ts';
import { sentences, toText } from '../language/speech.ts';
import { placeInClub } from '../service/clubs.ts';
import { topOf } from '../service/leaderboards.ts';
import { optionally } from '../service/service.ts';
import type { CarriedOut } from './call.ts';
import { carryOut, gameIn, type HttpCall, look, type Route, route } from './call.ts';
import { CLUB_ROUTES } from './club-routes.ts';
import { flipInput, leaderboardInput, nothing, startInput } from './inputs.ts';
import * as outputs from './outputs.ts';
import { accountResource, gameResource } from './resources.ts';

export const BASE_PATH = '/api/memorysnap';

export const ROUTES: readonly Route[] = [
  route({
    method: 'POST',
    path: '/start',
    summary: 'Start a game, abandoning the active one',
    input: startInput,
    output: outputs.startedGame,
    async handle(call, { boardSize, theme, language, ...named }) {
      const themeId = theme?.trim() ? themeNamed(call, theme) : language === undefined ? undefined : 'words';
      const words = themeId === 'words' && { language: languageNamed(call, language), heardFirst: false };
      const request: GameRequest = { ...named, size: boardSize, theme: themeId, ...words };
      const { message, alreadyHandled, view } = await carryOut(call, { type: 'start', request, guard: 'none' });
      return { ...(await gameResource(gameIn(view))), message, alreadyHandled };
    },
  }),
  route({
    method: 'POST',
    path: '/flip',
    summary: 'Flip one card',
    input: flipInput,
    output: outputs.flipResult,
    async handle(call, { coordinate }) {
      const { events, view, message, alreadyHandled } = await carryOut(call, { type: 'flip', cells: [coordinate] });
      const ownTurnEnd = events.find(({ type }) => type === 'pairMatched' || type === 'turnMissed');
      const ending = findEvent(events, 'gameEnded')?.ending;
      const day = ending?.kind === 'won' ? view.lastResult?.day : null;
      const inClub = day ? await optionally(call.scope, (hurried) => placeInClub(hurried, day)) : null;
      return {
        success: true as const,
        message: toText(
          sentences(message, inClub && call.language.says.club.placeToday(inClub.place, inClub.finishers)),
          call.language.says.script,
        ),
        alreadyHandled,
        isSecondFlip: ownTurnEnd !== undefined,
        isMatch: ownTurnEnd?.type === 'pairMatched',
        isGameComplete: ending !== undefined,
        score: ending?.kind === 'won' ? ending.score : null,
        daily: day ? { streak: view.dailyRun, club: inClub } : null,
        game: await gameResource(gameIn(view)),
      };
    },
  }),
  route({
    method: 'GET',
    path: '/status',
    summary: 'The active game, or else the last one to end',
    input: nothing,
    output: outputs.drawnGame,
    async handle(call) {
      const game = gameIn(await look(call));
      return { ...(await gameResource(game)), boardAscii: textBoard(game, await namesWith(NAMES, game.languages)) };
    },
  }),
  route({
    method: 'POST',
    path: '/hint',
    summary: 'Use a hint',
    input: nothing,
    output: outputs.hintResult,
    async handle(call) {
      const { events, view, ...told } = await carryOut(call, { type: 'hint' });
      const coordinates = [...(findEvent(events, 'hintGiven')?.cells ?? [])];
      return { success: true as const, ...told, coordinates, game: await gameResource(gameIn(view)) };
    },
  }),
  route({
    method: 'POST',
    path: '/quit',
    summary: 'Give up the active game',
    input: nothing,
    output: outputs.messageResult,
    handle: async (call) => messageOf(await carryOut(call, { type: 'giveUp' })),
  }),
  route({
    method: 'POST',
    path: '/mend',
    summary: 'Spend hint credits to mend a run of daily challenges that missed only yesterday',
    input: nothing,
    output: outputs.messageResult,
    handle: async (call) => messageOf(await carryOut(call, { type: 'mendRun' })),
  }),
  route({
    method: 'GET',
    path: '/leaderboard',
    summary: "The best wins over HTTP, on one difficulty or in today's challenge",
    input: leaderboardInput,
    output: outputs.leaderboard,
    async handle(call, { difficulty, mode, limit }) {
      const view = await look(call);
      const placings = await topOf(call.scope, isDaily({ mode }) ? view.today : difficulty, limit, view);
      return placings.map(({ place, displayName, score, turns, seconds, theme, achievedAt }) => ({
        rank: place,
        displayName: NAMES.player(displayName),
        score,
        turnsTaken: turns,
        timeSeconds: seconds,
        theme: NAMES.themes[theme].name,
        achievedAt: new Date(achievedAt).toISOString(),
      }));
    },
  }),
  route({
    method: 'GET',
    path: '/account',
    summary: "The player's statistics, ranks and achievements",
    input: nothing,
    output: outputs.account,
    handle: async (call) => accountResource(call.scope, await look(call)),
  }),
  route({
    method: 'GET',
    path: '/themes',
    summary: 'The themes, and which of them can be dealt',
    input: nothing,
    output: outputs.themes,
    async handle(call) {
      const { playableThemes } = await look(call);
      return ACTIVE_THEMES.map((theme) => {
        const { name, description } = NAMES.themes[theme.id];
        return { name, description, premium: theme.premium, available: playableThemes.includes(theme) };
      });
    },
  }),
  ...CLUB_ROUTES,
];

const themeNamed = ({ language }: HttpCall, phrase: string): ThemeId | null =>
  parseTheme(phrase, NAMES.themes) ?? parseTheme(phrase, language.names.themes, language.writing);

/** By a tag such as "es" or "pt-BR", or by its name. */
function languageNamed({ language }: HttpCall, text = ''): LanguageId | null {
  const asked = text.trim().toLowerCase();
  const isAsked = (id: LanguageId): boolean =>
    asked.split(/[-_]/)[0] === id ||
    [NAMES, language.names].some(({ languages }) => languages[id].toLowerCase() === asked);
  return LANGUAGE_IDS.find(isAsked) ?? null;
}

const messageOf = ({ message, alreadyHandled }: CarriedOut): Pick<CarriedOut, 'message' | 'alreadyHandled'> => ({
  message,
  alreadyHandled,
});
