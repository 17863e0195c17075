import { ACTIVE_THEMES, FREE_THEMES, PREMIUM_THEMES } from '../../engine/game/themes.ts';
import { namesOfThemes } from '../grammar.ts';
import type { Listing, PremiumOffer } from '../language.ts';
import { toText } from '../speech.ts';
import { list } from './grammar.ts';
import { PREMIUM_THEME_NAMES, PRODUCT_NAME } from './help.ts';
import { THEME_NAMES } from './themes.ts';

function description(offer: PremiumOffer): string {
  const themes = toText(list(namesOfThemes(offer === 'free' ? ACTIVE_THEMES : FREE_THEMES, THEME_NAMES)));
  return [
    'Die Karten liegen verdeckt in Spalten und Reihen. Du sagst „B drei“ oder „Berta drei“ und hörst „Löwe“. Wo war noch gleich der andere Löwe?',
    'Zum Spielen sag: „Alexa, öffne Flip Match“.',
    'Spiel leicht, mittel oder schwer, gegen die Uhr oder ganz entspannt. Jeder Zug wird gespeichert: Du kannst jederzeit aufhören und später auf jedem deiner Geräte weiterspielen. Einen Bildschirm brauchst du nicht.',
    'Neu hier? Die Reise führt über zwanzig Etappen von sechs bis zu vierundsechzig Karten, und ein gutes Gedächtnis bringt Sterne. Im sanften Modus spricht Alexa langsamer, die Spielfelder sind klein, und die Karten haben einfach Nummern.',
    'Such Geräusche statt Wörter, Partner wie Schloss und Schlüssel, Drillinge oder Vokabeln einer anderen Sprache. Tritt gegen Alexa oder die Großmeisterin an, oder spiel reihum mit bis zu fünf Freunden.',
    'Das Tagesrätsel ist für alle gleich und an jedem Wochentag anders. Gründe einen Club und miss dich mit Freunden, egal, wo sie wohnen. Mit „Werde ich besser?“ vergleichst du diese Woche mit früheren.',
    'Bis zu sechs Personen im Haushalt haben ihren eigenen Spielstand. Flip Match speichert die Vornamen, die du nennst: für den Haushalt, für Partyspiele und für Freunde im Club. Wenn du zustimmst, unterscheidet es Personen an den Stimmen, die Alexa erkennt, und richtet eine tägliche Erinnerung ans Spielen ein. Mit „Lösche meine Daten“ entfernst du alles Gespeicherte.',
    `Die Themen sind ${themes}. Sammle Erfolge und tägliche Bonustipps, und klettere unter einem Fantasienamen die Bestenlisten hinauf. Mit „Hilfe“ kommst du jederzeit weiter.`,
    ...(offer === 'subscription'
      ? [
          `Dieser Skill bietet In-Skill-Käufe an: Wer mag, bekommt mit dem ${PRODUCT_NAME} im Abo die Themen ${PREMIUM_THEME_NAMES} dazu.`,
        ]
      : []),
  ].join('\n\n');
}

export const LISTING: Listing = {
  name: 'Flip Match',
  summary: 'Das Merkspiel für die Ohren. Nenn eine Karte, hör, was darauf ist, und finde ihr Gegenstück.',
  description,
  examplePhrases: [
    'Alexa, öffne Flip Match',
    'Alexa, öffne Flip Match und starte ein leichtes Spiel',
    'Alexa, frage Flip Match nach dem Tagesrätsel',
  ],
  keywords:
    'Merkspiel Gedächtnis Paare Konzentration Karten Rätsel Geräusche Partyspiel Tagesrätsel Reise Familie Club'.split(
      ' ',
    ),
  product: {
    name: PRODUCT_NAME,
    summary: `${PREMIUM_THEMES.length} weitere Themen für Flip Match.`,
    description: `Spiel Flip Match mit den Themen ${PREMIUM_THEME_NAMES}.`,
    examplePhrases: ['Alexa, öffne Flip Match und kaufe den Themenpass'],
    keywords: ['Themen', 'Merkspiel', 'Karten'],
    purchasePrompt: `Der ${PRODUCT_NAME} bringt dir die Themen ${PREMIUM_THEME_NAMES}.`,
    boughtCard: `Du kannst Flip Match jetzt mit den Themen ${PREMIUM_THEME_NAMES} spielen.`,
  },
};
