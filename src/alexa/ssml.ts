/** Speech as it is voiced: which sounds are played, and its SSML. */

import type { Style } from '../conversation/converse.ts';
import type { Column } from '../engine/game/cell.ts';
import { cellsOf, columnOf, isOnGrid, rowOf } from '../engine/game/cell.ts';
import type { Clip } from '../engine/game/clips.ts';
import type { CardId } from '../engine/game/themes.ts';
import { cardById } from '../engine/game/themes.ts';
import type { LanguageId } from '../engine/game/words.ts';
import type { Language } from '../language/language.ts';
import type { Mark, Script } from '../language/script.ts';
import { VOICES } from '../language/second-language.ts';
import type { Part, Sound, Speech } from '../language/speech.ts';

const gameShow = (name: string, seconds: number): Clip => ({
  path: `ui/gameshow/amzn_ui_sfx_gameshow_${name}`,
  seconds,
});

const EFFECTS: Readonly<Record<Sound, Clip>> = {
  match: gameShow('positive_response_01', 1.51),
  win: gameShow('tally_positive_01', 3.56),
  loss: gameShow('negative_response_01', 0.58),
  wipe: gameShow('neutral_response_02', 1.01),
};

const MOST_CLIPS = 5;
const PERCENT_A_STEP = 12;
/** Past the first two, the steps grow, to reach Alexa's fastest in five. */
const FASTEST_PERCENTS: Readonly<Partial<Record<number, number>>> = { 3: 145, 4: 170, 5: 200 };
const AS_CARDINAL = '<say-as interpret-as="cardinal">$&</say-as>';

/** A part whose sound or spelling has been settled. */
export type Voiced = Exclude<Part, { sound: Sound } | { clip: CardId } | { mark: Mark }> | Clip;

export const ratePercent = ({ speed }: Style): number => FASTEST_PERCENTS[speed] ?? 100 + PERCENT_A_STEP * speed;

/** Past Alexa's limit on clips the effects go first, and then cards are named instead of played. */
export function voiced(speech: Speech, { sounds }: Style, { marks }: Script): Voiced[] {
  const count = (key: string): number => speech.filter((part) => typeof part === 'object' && key in part).length;
  const playsCards = sounds && count('clip') <= MOST_CLIPS;
  const playsEffects = sounds && count('sound') + (playsCards ? count('clip') : 0) <= MOST_CLIPS;
  return speech.map((part): Voiced => {
    if (typeof part === 'string') return part;
    if ('mark' in part) return marks[part.mark];
    if ('sound' in part) return playsEffects ? EFFECTS[part.sound] : '';
    if ('clip' in part) return (playsCards && cardById('sounds', part.clip).clip) || part.name;
    return part;
  });
}

/** The inside of a `<speak>` element. This is the one place where text is escaped. */
export function toSsml(speech: Speech, style: Style, language: Language): string {
  const { script } = language.says;
  let opensSentence = true;
  const spoken = voiced(speech, style, script).map((part) => {
    const text = partToSsml(part, style, language);
    if (typeof part !== 'string') return opensSentence ? script.opening(text) : text;
    if (part.trim()) opensSentence = script.sentenceEnd.test(part);
    return text;
  });
  const ssml = spoken.join('').replace(/ +/g, ' ').trim();
  const marked = language.hasDottedOrdinals ? ssml.replace(/\b\d+(?=\.(?!\w))/g, AS_CARDINAL) : ssml;
  return marked && style.speed !== 0 ? `<prosody rate="${ratePercent(style)}%">${marked}</prosody>` : marked;
}

function partToSsml(part: Voiced, style: Style, language: Language): string {
  if (typeof part === 'string') return textToSsml(part);
  if ('path' in part) return `<audio src="soundbank://soundlibrary/${part.path}"/>`;
  if ('pauseMs' in part) return `<break time="${part.pauseMs}ms"/>`;
  if ('language' in part) return foreignToSsml(part.name, part.language);
  if ('column' in part) return columnToSsml(part.column, style, language);
  const number =
    style.numbered &&
    isOnGrid(style.numbered, part.cell) &&
    language.says.cardNumber(cellsOf(style.numbered).indexOf(part.cell) + 1);
  return (
    number ||
    [columnToSsml(columnOf(part.cell), style, language), rowOf(part.cell)].join(language.says.script.marks.apart)
  );
}

function foreignToSsml(word: string, language: LanguageId): string {
  const { locale, voice } = VOICES[language];
  const marked = `<lang xml:lang="${locale}">${textToSsml(word)}</lang>`;
  return voice ? `<voice name="${voice}">${marked}</voice>` : marked;
}

// Left alone, "A" is read as the article.
function columnToSsml(column: Column, { nato }: Style, { lexicon, says }: Language): string {
  return nato ? says.script.opening(lexicon.spelling[column]) : `<say-as interpret-as="characters">${column}</say-as>`;
}

// No escape can make these valid: control characters, halves of a surrogate pair, and U+FFFE and U+FFFF.
const NOT_IN_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

// Left alone, a score such as 1780 may be read as a year.
function textToSsml(text: string): string {
  const escaped = text.replace(NOT_IN_XML, '').replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  return escaped.replace(/\b\d{4}\b/g, AS_CARDINAL);
}
