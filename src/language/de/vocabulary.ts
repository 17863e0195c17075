/** The words that fill slots. The model lists them, and the reader finds them in whatever text arrives. */

import type { Vocabulary } from '../../hearing/ear.ts';
import { TIME_WORDS } from './time-words.ts';

const UNITS = 'ein zwei drei vier fünf sechs sieben acht neun'.split(' ');
const TEENS = 'zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn'.split(' ');
const TENS = 'zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig'.split(' ');
const ORDINAL_STEMS = [
  ...'erst zweit dritt viert fünft sechst siebt acht neunt'.split(' '),
  ...TEENS.map((teen) => `${teen}t`),
  'zwanzigst',
];

const ENDING = '(|e|es|en|em)';
const CLOCK = '(uhr|zeit|zeitlimit|zeitdruck|zeitbegrenzung|timer|stoppuhr)';
const MALE_COMPANION = `(meinem|meinen) (freund|mann|sohn|bruder|vater|papa|opa|enkel|kind|kumpel)`;
const FEMALE_COMPANION = `(meiner|meine) (freundin|frau|tochter|schwester|mutter|mama|oma|enkelin)`;

export const VOCABULARY: Vocabulary = {
  difficulties: {
    EASY: `leicht${ENDING}, einfach(e|es|en); einfach, klein${ENDING}, (leichtest|einfachst|kleinst|niedrigst)(e|es|en), anfänger`,
    MEDIUM: `mittel, mittler(e|es|en|em), mittelschwer${ENDING}; mittlerer, mittel schwer${ENDING}, mittelgroß${ENDING}, fortgeschrittene`,
    HARD: `schwer${ENDING}, schwierig${ENDING}; groß${ENDING}, knifflig${ENDING}, (schwerst|schwierigst|größt|höchst)(e|es|en), profi, profis, experte, experten`,
  },
  paces: {
    RELAXED: `entspannt${ENDING}, gemütlich${ENDING}; ruhig(e|es|en), ohne (die|) ${CLOCK}, in ruhe, ohne stress`,
    TIMED: `gegen die uhr, gegen die zeit, auf zeit; mit (der|) ${CLOCK}`,
  },
  resizes: {
    easier: '(leichter|einfacher|kleiner)es; (leichter|einfacher|kleiner)(|e|en|em)',
    harder: '(schwerer|schwieriger|größer)es; (schwerer|schwieriger|größer)(|e|en|em)',
  },
  modes: {
    CLASSIC: 'klassisch(|es|e), solo, einzelspiel; allein',
    MELEE: `duell, gegen dich, mit dir; gegen (alexa|den computer), gegen mich, mit mir, mit alexa, mit dem computer,
      du gegen mich, ich gegen dich, gegeneinander, zweikampf, du und ich, wir beide, dich herausfordern, fordere dich heraus, spielst du mit, spiel du mit, melee`,
    GRANDMASTER: '(|die|gegen die) großmeisterin, (|den|gegen den) großmeister; gegen (den meister|die meisterin)',
    PARTY: `party, partyspiel, partymodus, mehrspieler, mit freunden; multiplayer, zu mehreren, mit mehreren, reihum,
      (mit|gegen) (meinen|meine|den|der|meiner) (freunden|freunde|kindern|kinder|familie)`,
    TWO_PLAYERS: `zu zweit, mit einem freund, mit einer freundin; (mit|gegen) (jemandem|jemanden), gegen (einen freund|eine freundin),
      (mit|gegen) ${MALE_COMPANION}, (mit|gegen) ${FEMALE_COMPANION}`,
    TRIPLES:
      'drillinge, drillingen, drillingsspiel; drilling, dreier, dreiern, dreiergruppen, drei gleiche, drei gleichen, tripel, trios',
    DAILY: `aufgabe des tages, herausforderung des tages; tagesrätsel, tagesaufgabe, tagesherausforderung, tagesspiel, tageschallenge,
      tages (aufgabe|herausforderung|challenge), (rätsel|spiel|challenge) des tages, (rätsel|aufgabe|herausforderung) (von|für) heute,
      (täglich|heutig)(e|es|en) (rätsel|aufgabe|herausforderung|challenge|spiel), daily challenge`,
    PRACTICE: 'übungsspiel, übung, üben, übungsmodus; training, trainieren, übungsrunde, trainingsmodus',
    JOURNEY: 'reise, die reise, meine reise; auf (die|) reise(|n), kampagne, abenteuer, die etappen',
  },
  terms: {
    scoring: 'wertung, punktewertung; punktesystem, punktevergabe',
    hint: 'tipps',
    sizes: 'größen, spielfeldgrößen',
    saving: 'spielstände',
    slip: 'patzer, patzern',
    bonusHint: 'bonustipp, bonustipps, bonushinweis; extratipps, tagesbonus, tägliche belohnung',
    charge: 'ladung, aufladung',
    streak: 'serie, serien',
    relaxed: 'entspannt, entspanntes spiel, entspannter modus',
    melee: 'duell, duellmodus',
    grandmaster: 'großmeisterin, großmeister',
    party: 'partyspiel, party, partymodus; mehrspielermodus',
    triples: 'drillinge, drillingen, drilling',
    daily: 'tagesrätsel, tagesaufgabe, tägliche herausforderung; tagesherausforderung',
    practice: 'übungsspiel, übungsmodus, übung',
    journey: 'reise, etappe, etappen',
    stars: 'sterne, stern, sternen, drei sterne',
    gentle: 'sanfter modus, sanfte modus, sanften modus',
    club: 'club, clubs',
  },
  startVerbs: 'starte, start, spiele, spiel, beginne, starten, spielen, beginnen',
  numbers: {
    words: {
      ...['null', ...UNITS, ...TEENS, ...TENS.flatMap((ten) => [ten, ...UNITS.map((unit) => `${unit}und${ten}`)])],
      1: 'eins',
      100: 'hundert, einhundert',
      1000: 'tausend, eintausend',
      1000000: 'million, millionen, eine million',
    },
    soundAlikes: { 1: 'ein, eine', 4: 'wir, für', 6: 'sex' },
    repeats: { 2: 'doppel, doppelte, zweimal, zweimal die', 3: 'dreifach, dreimal, dreimal die' },
    joiners: 'und',
  },
  times: TIME_WORDS,
  ordinals: ORDINAL_STEMS.map(
    (stem, at) => `${stem}e, ${stem}en; ${stem}er, ${stem}es${at === 0 ? ', oberste, obersten' : ''}`,
  ),
  places: `(oben|unten) (links|rechts), (links|rechts) (oben|unten), (die|) (erste|zweite|dritte|vierte) reihe,
    (die|) (erste|zweite|dritte|vierte) spalte, reihe (eins|zwei|drei|vier|fünf|sechs|sieben|acht),
    spalte (a.|b.|c.|d.|e.|f.|g.|h.|anton|berta|cäsar|dora|emil|friedrich|gustav|heinrich),
    (karte|nummer) (eins|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf), neun, zehn, elf, zwölf`,
  givenNames: `Emma, Anna, Mama, Papa, Mami, Papi, Mutti, Vati, Oma, Opa, Omi, Opi, Mia, Hannah, Hanna, Sophie, Sofia, Lena, Lea, Leonie,
    Lina, Marie, Maria, Laura, Lisa, Julia, Sarah, Clara, Johanna, Katharina, Sabine, Petra, Monika, Ursula, Claudia, Susanne,
    Andrea, Helga, Renate, Ayse, Ben, Paul, Leon, Finn, Noah, Elias, Jonas, Luis, Lukas, Felix, Max, Moritz, Tim, Tom, Jan, Sam,
    Niklas, Alex, Michael, Thomas, Andreas, Stefan, Peter, Klaus, Jürgen, Wolfgang, Uwe, Markus, Mehmet, Anna Lena, Hans Peter`,
  seats: 'spieler #, spielerin #, spieler nummer #',
  languages: {
    en: 'Englisch; englisch(e|en)',
    de: 'Deutsch; deutsch(e|en)',
    es: 'Spanisch; spanisch(e|en)',
    fr: 'Französisch; französisch(e|en)',
    it: 'Italienisch; italienisch(e|en)',
    pt: 'Portugiesisch; portugiesisch(e|en)',
    ja: 'Japanisch; japanisch(e|en)',
    hi: 'Hindi',
    other: `Chinesisch; (chinesisch|russisch|türkisch|arabisch|polnisch|niederländisch|griechisch|schwedisch|ukrainisch|koreanisch)(|e|en),
      latein`,
  },
  wordsIn: '(vokabeln|wörter|wörtern) auf #, # (vokabeln|wörter|wörtern)',
  last: 'letzte(|n|r), unterste(|n|r), untere(|n|r), rechte(|n|r)',
  only: 'nur, nur die von, lösche nur',
  cardEndings: 'n, en, e, s',
  by: 'mal, x, auf',
  and: 'und',
  units: {
    players: 'spieler, spielern, personen, person, leute, leuten, kinder, kindern, mitspieler, mitspielern',
    pairs: 'paare, paaren, paar, pärchen',
    level: 'etappe, level, stufe, etappe nummer, level nummer',
  },
  meaningless:
    'bitte, jetzt, mal, neues, weiteres, anderes, normales, schnelles, kurzes, schönes, nettes, gutes, memory, karten',
  the: 'die',
};
