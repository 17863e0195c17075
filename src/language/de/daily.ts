import type { DailyKind } from '../../engine/game/week.ts';
import type { DailySentences } from '../sentences/daily.ts';
import { asking } from '../speech.ts';
import { counted, DAY, inWords, POINT } from './grammar.ts';

/** Each follows "heute" or "morgen". */
const KINDS: Readonly<Record<DailyKind, string>> = {
  plain: 'ist das Tagesrätsel ganz klassisch, mit vier mal vier Karten',
  partners: 'suchst du im Tagesrätsel Dinge, die zusammengehören',
  sounds: 'gibt es im Tagesrätsel Geräusche',
  triples: 'gibt es im Tagesrätsel Drillinge',
  heardFirst: 'lese ich dir im Tagesrätsel die Karten vorher einmal vor',
  bigger: 'ist das Tagesrätsel größer, mit zehn Paaren',
  biggest: 'kommt das große Tagesrätsel, mit zwölf Paaren',
};

const WEEKDAYS = ['Montag', 'Dienstag', 'Mittwoch', 'Donnerstag', 'Freitag', 'Samstag', 'Sonntag'];
const DAYS = { today: 'heute', yesterday: 'gestern' };

const points = (score: number): string => counted(score, POINT, 'dative');

export const DAILY_SENTENCES: DailySentences = {
  daily: {
    offer: (kind) =>
      asking(
        `Heute ${KINDS[kind]}. Spielen wir?`,
        'Es ist jeden Tag neu und für alle gleich.',
        'Spielen wir das Tagesrätsel?',
      ),
    tomorrow: (kind) => `Morgen ${KINDS[kind]}.`,
    readOnce: 'Im Tagesrätsel hören alle die Karten nur einmal.',
    correctionIsMiss: 'Im Tagesrätsel zählt das als Fehlversuch.',
    tooLate: 'Die Bestenliste dieses Tages ist schon geschlossen, darum gibt es keinen Platz mehr.',
    shareBeaten: (percent) => `Damit bist du bisher besser als ${percent} Prozent der anderen.`,
    run: (days) => [
      `Das sind ${days} Tagesrätsel in Folge.`,
      `Deine Serie steht jetzt bei ${days} Tagen.`,
      `${days} Tage ohne Lücke!`,
    ],
    missedYesterday: 'Gestern hast du das Tagesrätsel verpasst.',
    runBroken: (days) =>
      `Deine Serie beim Tagesrätsel ist nach ${counted(days, DAY, 'dative')} gerissen. Das kann sich sehen lassen! Fang heute einfach eine neue an.`,
    runMended: (days) => `Gerettet! Deine Serie von ${counted(days, DAY, 'dative')} geht weiter.`,
    overheard: 'Hier hat es schon jemand vor dir gespielt, darum zählt es nicht für die öffentliche Bestenliste.',
  },
  news: {
    youWon: [
      'Gestern hast du in deinem Club gewonnen!',
      'Gestern hat dich in deinem Club niemand geschlagen!',
      'Du warst gestern in deinem Club ganz vorn!',
    ],
    mateWon: (name, score) => [
      `Gestern hat in deinem Club ${name} gewonnen, mit ${points(score)}.`,
      `${name} war gestern in deinem Club ganz vorn, mit ${points(score)}.`,
      `Den gestrigen Sieg im Club holte ${name}, mit ${points(score)}.`,
    ],
    tied: (score) => `Gestern gab es in deinem Club Gleichstand an der Spitze, mit ${points(score)}.`,
    yourPlace: (place) => `Du warst auf Platz ${inWords(place)}.`,
    finalPlace: (weekday, place, finishers) =>
      `Beim Tagesrätsel von ${weekday === null ? 'gestern' : WEEKDAYS[weekday]} bist du auf Platz ${inWords(place)} von ${inWords(finishers)} gelandet.`,
  },
  mates: {
    whoIs: (name) =>
      asking(
        `${name} ist neu in deinem Club. Welchen Namen soll ich dafür sagen?`,
        'Sag einen Vornamen, den nur du hörst, oder sag nein.',
        `Wer ist ${name}?`,
      ),
    unknown: (name, example) =>
      `Ich weiß nicht, wer in deinem Club ${name} ist. Sag es mir zum Beispiel so: ${example} ist ${name}.`,
    versus: {
      ahead: (day, name, higher, lower) =>
        `Du warst ${DAYS[day]} besser als ${name}, mit ${higher} zu ${points(lower)}.`,
      behind: (day, name, higher, lower) =>
        `${name} war ${DAYS[day]} besser als du, mit ${higher} zu ${points(lower)}.`,
      level: (day, name, score) => `${name} und du, ihr wart ${DAYS[day]} gleich gut, mit ${points(score)}.`,
    },
    scored: (day, name, score) =>
      `${name} hat ${DAYS[day]} ${counted(score, POINT, 'accusative')} geholt. Von dir gibt es dazu kein Ergebnis.`,
    unfinished: (day, name) =>
      `${name} hat das Tagesrätsel ${day === 'today' ? 'heute noch' : 'gestern'} nicht gelöst.`,
    yesterday: 'Gestern in deinem Club.',
    nobodyYesterday: 'In deinem Club hat gestern niemand das Tagesrätsel gelöst.',
  },
};
