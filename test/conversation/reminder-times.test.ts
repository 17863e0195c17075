import { expect, it } from 'vitest';
import { situationIn, weighAnswer } from '../../src/conversation/answers.ts';
import { planFor } from '../../src/conversation/converse.ts';
import type { Question } from '../../src/conversation/session.ts';
import { readWords } from '../../src/hearing/reader.ts';
import { loadLanguage } from '../../src/language/locales.ts';
import { Seat, sceneOf } from '../support/seat.ts';

/** The time that would be confirmed after these lines, or what is asked instead. */
async function outcome(locale, lines) {
  const language = await loadLanguage(locale);
  let question: Question | undefined;
  for (const line of lines.split(' / ')) {
    const { aim } = weighAnswer(readWords(line, language, situationIn({ question })), { question });
    if (aim.kind !== 'remind') return aim.kind;
    const scene = sceneOf(new Seat());
    ({ question } = planFor(aim, scene).remark(scene));
  }
  if (question.kind === 'reminder') return `${question.time.hour}:${String(question.time.minute).padStart(2, '0')}`;
  return question.heard.hour === undefined ? 'what time' : 'which half';
}

it.each([
  ['en', 'remind me at 7:05 p.m.', '19:05'],
  ['en', 'remind me at seven oh five pm', '19:05'],
  ['en', 'remind me at 0830', '8:30'],
  ['en', 'remind me at twenty one thirty', '21:30'],
  ['en', 'remind me every morning to play at quarter to nine', '8:45'],
  ['en', 'remind me at quarter to twelve in the morning', '11:45'],
  ['en', 'remind me at ten to one in the afternoon', '12:50'],
  ['en', 'remind me at twenty past ten at night', '22:20'],
  ['en', 'remind me at ten to midnight', '23:50'],
  ['en', 'remind me at twelve a. m.', '0:00'],
  ['en', 'remind me at noon to play', '12:00'],
  ['en', 'remind me at eight to play', 'which half'],
  ['en', 'remind me to play tomorrow', 'what time'],
  ['en', 'remind me every evening / six', '18:00'],
  ['en', 'remind me at eight / p. m. please', '20:00'],
  ['en', 'remind me at eight thirty am / no, in the evening', '20:30'],
  ['en', 'remind me at eight am / no make it nine', 'which half'],
  ['en', 'remind me to call my aunt', 'unknown'],
  ['en', 'remind me to feed the cat every day at eight', 'unknown'],
  ['de', 'erinnere mich jeden tag um acht uhr morgens', '8:00'],
  ['de', 'erinnere mich abends um halb acht ans spielen', '19:30'],
  ['de', 'erinnere mich um fünf vor halb acht / morgens', '7:25'],
  ['de', 'erinnere mich um achtzehn uhr fünf und vierzig', '18:45'],
  ['de', 'erinnere mich mittags um halb eins', '12:30'],
  ['de', 'erinnere mich morgen um ein uhr', 'which half'],
  ['de', 'erinnere mich um acht an den müll', 'unknown'],
  ['es', 'recuérdame todos los días a las ocho de la mañana', '8:00'],
  ['es', 'avísame a las nueve menos diez de la noche', '20:50'],
  ['es', 'recuérdame jugar a la una y media / de la tarde', '13:30'],
  ['es', 'ponme un recordatorio / un cuarto para las siete pm', '18:45'],
  ['es', 'avísame a las siete y veinticinco', 'which half'],
  ['es', 'recuérdame jugar mañana', 'what time'],
  ['es', 'recuérdame sacar la basura a las ocho', 'unknown'],
])('in %s, "%s" comes to %s', async (locale, lines, expected) => expect(await outcome(locale, lines)).toBe(expected));

it.each(['remind me at 25 o clock', 'remind me at 8:75 pm'])('"%s" is never confirmed as a time', async (line) => {
  expect(await outcome('en', line)).not.toMatch(/\d/);
});
