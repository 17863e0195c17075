import { LONGEST_NAME } from '../../engine/player/given-name.ts';
import type { TogetherSentences } from '../sentences/together.ts';
import { asking, capitalized, say } from '../speech.ts';
import { counted, inWords, list, noun, POINT, YES_OR_NO } from './grammar.ts';

export const TOGETHER_SENTENCES: TogetherSentences = {
  household: {
    // "Der erste Spieler" would have to be declined.
    firstPlayer: 'Spieler eins',
    playingAs: (name) => `Jetzt ist ${name} dran.`,
    welcome: (name) => `Willkommen, ${name}! Du bekommst deine eigenen Spiele und Punkte.`,
    wayBack: 'Wenn ihr wieder tauschen wollt, sag: Hier ist Spieler eins.',
    alone: 'Hier spielst nur du. Wer mitmachen will, stellt sich so vor: Hier ist Emma.',
    players: (present, others) => say`Gerade spielt ${present}. Außerdem kenne ich ${list(others)}.`,
    named: (name) => `Gut, ich nenne dich ${name}.`,
    bothNames: (name, generated) => `Für mich bist du ${name}, in den Bestenlisten ${generated}.`,
    voiceKnown: (name) => `Ab jetzt erkenne ich ${name} an dieser Stimme.`,
    removed: (name) => `Ich habe ${name} entfernt, mit allen Spielen und Punkten.`,
    notAdded: (name) => `Gut. Wenn ich mir nur deinen Namen merken soll, sag: Nenn mich ${name}.`,
    badName: {
      tooLong: `Das ist mir etwas zu lang. Ein Name darf höchstens ${LONGEST_NAME} Buchstaben haben.`,
      gameWord: 'Das klingt wie ein Wort aus dem Spiel, da käme ich durcheinander. Ein Spitzname tut es auch.',
    },
    nameTaken: (name) => `${capitalized(name)} gibt es hier schon. Wenn du das bist, sag: Hier ist ${name}.`,
    noSuchPlayer: (name) => `Ich kenne hier niemanden namens ${name}.`,
    full: (most) =>
      `Mehr als ${inWords(most)} Personen kann ich mir nicht merken. Wenn jemand Platz machen soll, sag: Spieler entfernen.`,
    howToNameSeats: 'Namen gibt es mit einem neuen Spiel. Sag dafür zum Beispiel: Spiel mit Emma und Paul.',
    whichName: asking('Wie lautet der Name?', 'Der Vorname genügt.'),
    add: (name, withVoice) =>
      asking(
        withVoice
          ? `Soll ich ${name} hinzufügen und künftig an dieser Stimme erkennen?`
          : `Soll ich ${name} hinzufügen?`,
        'Jede Person hat ihre eigenen Spiele und Punkte.',
      ),
    switchTo: (name) => asking(`Soll ich zu ${name} wechseln?`),
    whoIsMeant: (speaker, present) =>
      asking(
        `Gerade spielt ${present}, aber du klingst wie ${speaker}. Ist das für dich?`,
        `Sag ja, wenn es für dich ist. Bei Nein bleibt ${present} dran.`,
        'Ist das für dich?',
      ),
    knowVoice: (name) => asking(`Soll ich ${name} künftig an dieser Stimme erkennen?`, YES_OR_NO),
    remove: (name) =>
      asking(
        `Damit sind alle Spiele und Punkte von ${name} für immer weg. Soll ich ${name} entfernen?`,
        YES_OR_NO,
        `Soll ich ${name} entfernen?`,
      ),
    whoseData: (name) =>
      asking(
        `Gelöschte Spiele und Punkte sind für immer weg. Soll ich nur ${name} löschen oder alle?`,
        'Sag: nur mich, alle oder nein.',
        `Nur ${name} oder alle?`,
      ),
  },
  club: {
    tip: 'Willst du dich mit Freunden messen, sag: Gründe einen Club.',
    started: 'Dein Club ist gegründet. Jetzt kannst du dich beim Tagesrätsel mit Freunden messen.',
    code: (code) =>
      say`Der Clubcode lautet ${code} Deine Freunde sagen einfach: Club beitreten, und nennen dann den Code. Er steht auch in deiner Alexa-App.`,
    card: (code) => ({
      title: 'Dein Club bei Flip Match',
      text: `Clubcode: ${code}\nZum Beitreten sag: Alexa, öffne Flip Match und tritt dem Club ${code} bei`,
    }),
    whichCode: asking('Wie lautet der Clubcode?', 'Er hat acht Ziffern. Du kannst immer vier auf einmal nennen.'),
    restOfCode: (digits) =>
      asking(
        digits === 1 ? 'Und die letzte Ziffer?' : `Und die übrigen ${inWords(digits)} Ziffern?`,
        'Ein Code hat acht Ziffern.',
      ),
    joined: (members) => `Du bist dabei! Der Club hat ${counted(members, noun('das', 'Mitglied', 'Mitglieder'))}.`,
    notJoined: {
      alreadyMember: 'In diesem Club bist du schon.',
      inAnotherClub: 'Du bist schon in einem anderen Club. Wenn du wechseln willst, sag zuerst: Club verlassen.',
      badCode: 'Das ist kein Clubcode. Vielleicht habe ich mich bei einer Ziffer verhört.',
      noSuchClub: 'Zu diesem Code gibt es keinen Club. Frag am besten noch einmal nach.',
      clubFull: 'Dieser Club ist mit zwanzig Mitgliedern schon voll. Für einen eigenen sag: Gründe einen Club.',
      tooManyTries: 'Das waren zu viele Codes für einen Tag. Bitte versuch es morgen wieder.',
    },
    left: 'Du hast den Club verlassen, und deine Punkte sind aus seiner Tabelle gestrichen.',
    none: 'Du bist in keinem Club. Sag: Gründe einen Club, oder: Club beitreten.',
    alone: 'Bisher bist du das einzige Mitglied. Wenn du jemanden einladen willst, frag: Wie lautet mein Clubcode?',
    nobodyToday: 'In deinem Club hat heute noch niemand das Tagesrätsel gelöst.',
    today: 'Heute in deinem Club.',
    week: 'Die Wochentabelle.',
    weekIsToday: 'Die Wochentabelle sieht bisher genauso aus.',
    score: ({ place, name, score }) => `Platz ${inWords(place)}, ${name ?? 'du'}: ${counted(score, POINT)}.`,
    placeToday: (place, finishers) =>
      finishers === 1
        ? 'In deinem Club hat es vor dir noch niemand gelöst.'
        : `In deinem Club ist das Platz ${inWords(place)} von ${inWords(finishers)}.`,
    nicknamed: (member, nickname) => `Gut, ${member} heißt jetzt ${nickname}. Das hörst nur du.`,
    noSuchMember:
      'So heißt sonst niemand in deinem Club. Wenn du die Namen hören willst, frag: Wie steht es in meinem Club?',
  },
};
