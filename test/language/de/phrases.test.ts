import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { GERMAN } from '../../../src/language/de/index.ts';
import { costs, listenerFor } from '../../hearing/listener.ts';
import { conversation } from '../../support/conversation.ts';

const hear = listenerFor(GERMAN);

/** Whatever a sentence tells the player to say, and what it has to mean. */
const SUGGESTED = {
  'neues Spiel': 'start',
  'Spiel mit vier Paaren': 'start',
  'Spiel mit sechs Paaren': 'start',
  'Spiel mit Vokabeln auf Englisch': 'start',
  'Starte die Reise': 'start',
  'noch mal spielen': 'playAgain',
  'Was kann ich spielen': 'modes',
  'Welche Themen gibt es': 'themes',
  'Nimm immer Blumen': 'preferTheme',
  'neue Karte': 'newCard',
  'Nein, ich meinte B2': 'move',
  Tipp: 'hint',
  'Uhr aus': 'stopClock',
  aufgeben: 'giveUp',
  Spielstand: 'status',
  'Was ist noch übrig': 'whatsLeft',
  'Welche hatte ich noch nicht': 'untried',
  'Was war mein letzter Zug': 'lastFlip',
  'Was war das': 'whatWasThat',
  Hilfe: 'help',
  Pause: 'stop',
  stopp: 'stop',
  mehr: 'more',
  'sanfter Modus': 'gentleOn',
  kürzer: 'shorter',
  'normale Antworten': 'normalDetail',
  'Töne aus': 'soundsOff',
  'sprich langsamer': 'slower',
  'meine Statistik': 'stats',
  'meine Erfolge': 'achievements',
  'Wie war ich': 'review',
  'Wie läuft meine Reise': 'journey',
  Bestenliste: 'leaderboard',
  'Bestenliste schwer': 'leaderboard',
  'Bestenliste von heute': 'leaderboard',
  'um 8 Uhr morgens': 'remind',
  'Was kann ich kaufen': 'whatCanIBuy',
  'Lösche meine Daten': 'deleteData',
  'nur mich': 'justMe',
  alle: 'everyone',
  'Hier ist Emma': 'switchPlayer',
  'Hier ist Spieler eins': 'firstPlayer',
  'Nenn mich Emma': 'namePlayer',
  'Spiel mit Emma und Paul': 'start',
  'Spieler entfernen': 'removePlayer',
  'Gründe einen Club': 'startClub',
  'Club beitreten': 'joinClub',
  'Club verlassen': 'leaveClub',
  'Wie lautet mein Clubcode': 'clubCode',
  'Wie steht es in meinem Club': 'club',
};

it.each(Object.entries(SUGGESTED))('"%s", which Alexa suggests, surely means %s', (phrase, kind) => {
  const { kind: heard, isGuess = false } = hear(phrase, kind === 'remind' ? 'time' : undefined);
  expect([heard, isGuess]).toEqual([kind, false]);
});

it('has each suggestion of the sentences in that list', () => {
  const files = readdirSync('src/language/de').filter((name) => name.endsWith('.ts'));
  const source = files.map((name) => readFileSync(`src/language/de/${name}`, 'utf8')).join();
  const quoted = [...source.matchAll(/\b(?:sag|sagen|frag|fragen)\b[\p{L} ]{0,14}: (\p{L}[\p{L} ]+)/giu)].map(
    ([, words]) => words,
  );
  const isListed = (words) => [...Object.keys(SUGGESTED), 'Alexa'].some((one) => one.startsWith(words.trim()));
  expect(quoted.length).toBeGreaterThan(30);
  expect(quoted.filter((words) => !isListed(words))).toEqual([]);
});

it.each([
  ['gib mir doch bitte mal einen Tipp', 'Tipp'],
  ['mach jetzt einfach die Uhr aus', 'Uhr aus'],
  ['starte doch mal ein schweres Spiel', 'starte ein schweres Spiel'],
  ['lass uns vier mal drei spielen', 'vier mal drei'],
  ['loesche meine Daten', 'lösche meine Daten'],
  ['gib mir einen neuen Namen', 'neuer Name'],
  ['Besten Liste', 'Bestenliste'],
  ["das war's", 'stopp'],
  ['wo lag der Löwe nochmal', 'wo war der Löwe'],
  ['ach Mist', 'vergessen'],
  ['ich tipp auf D vier', 'D vier'],
  ['ich möchte auf die Reise gehen', 'Reise'],
  ['meine Tochter will auch mal', 'meine Tochter will mitspielen'],
  ['das hat Spaß gemacht', 'danke'],
  ['spiel mit Anna und Paul', 'Anna gegen Paul'],
])('takes "%s" for "%s"', (phrase, plain) => {
  expect(hear(phrase)).toEqual(hear(plain));
});

it.each([
  'ich will doch nicht aufgeben',
  'gib bloß nicht auf',
  'ich gebe auf',
  'bitte jetzt keinen Tipp',
  'starte kein schweres Spiel',
  'mach die Uhr nicht aus',
  'wie viel Uhr ist es',
  'gib acht',
])('does nothing that costs on "%s"', (phrase) => {
  expect(costs(hear(phrase))).toBe(false);
});

it("opens by the store's phrases, and joins a club as its card says", async () => {
  const player = await conversation({ locale: 'de-DE' });
  const [open, easy, daily] = GERMAN.listing.examplePhrases;
  expect(await player.say(open)).toContain('Willkommen bei Flip Match');
  expect(await player.say(easy)).toContain('Ein leichtes Spiel: Tiere, vier mal vier.');
  expect(await player.say(daily)).toContain('Das Tagesrätsel');
  await player.say('gründe einen Club');
  expect(await player.say(player.last.response.response.card.content.split('sag: ')[1])).toContain(
    'In diesem Club bist du schon.',
  );
});
