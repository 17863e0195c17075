import type { Cell, Grid } from '../../engine/game/cell.ts';
import { columnsOf } from '../../engine/game/cell.ts';
import type { DialogueSentences } from '../sentences/dialogue.ts';
import type { Speech } from '../speech.ts';
import { asking, capitalized, cell, column, SILENCE, say } from '../speech.ts';
import {
  BONUS_HINT,
  cellList,
  counted,
  countedOrNo,
  DAY,
  gameTitle,
  gridName,
  gridRange,
  groupNoun,
  inWords,
  list,
  PAIR,
  seatList,
  someOf,
  withGroups,
  YES_OR_NO,
} from './grammar.ts';
import { PRODUCT_NAME } from './help.ts';
import { LEXICON } from './lexicon.ts';

const { spelling } = LEXICON;

const nthCard = (place: number): string => `${['erste', 'zweite', 'dritte'][place]} Karte`;
const after = (cells: readonly Cell[]): Speech => (cells.length > 0 ? say`${cellList(cells)}, dann ` : SILENCE);
const spellingWords = (grid: Grid): Speech =>
  say`Nimm statt des Buchstabens einen Namen: ${list(
    columnsOf(grid).map((letter) => capitalized(spelling[letter])),
    'oder',
  )}.`;

const OTHER_GAMES = 'Du kannst auch fragen: Was kann ich spielen?';
const SAME_BOARD = 'Wenn du lieber bei dieser Größe bleibst, sag: noch mal spielen.';
const YES_OR_CARD = 'Sag ja, oder nenn eine Karte.';

export const DIALOGUE_SENTENCES: DialogueSentences = {
  greetings: {
    welcome: 'Willkommen bei Flip Match, dem Merkspiel für die Ohren.',
    welcomeBack: [
      'Willkommen zurück.',
      'Hallo!',
      'Schön, dich zu hören.',
      'Da bist du ja.',
      'Schön, dass du wieder da bist.',
    ],
    welcomeBackTo: (name) => [
      `Willkommen zurück, ${name}.`,
      `Hallo, ${name}.`,
      `Schön, dich zu hören, ${name}.`,
      `Da bist du ja, ${name}.`,
      `Schön, dass du wieder da bist, ${name}.`,
    ],
    hello: 'Hallo!',
    thanked: ['Gern geschehen.', 'Sehr gern.', 'Nichts zu danken.'],
    cheered: ['Schön!', 'So macht es Spaß!'],
    consoled: ['Kopf hoch.', 'Das kommt vor.'],
    takeYourTime: (isInGame) => (isInGame ? 'Klar. Falls ich mich abschalte, bleibt dein Spiel gespeichert.' : 'Klar.'),
    goodbyes: ['Danke fürs Spielen. Tschüss!', 'Bis bald!', 'Tschüss, bis zum nächsten Mal!', "Mach's gut!"],
    gameSaved: (isClockPaused) =>
      `Dein Spiel ist gespeichert${isClockPaused ? ', und die Uhr steht still' : ''}. Öffne einfach Flip Match, dann geht es weiter.`,
    unchanged: 'Okay, ich habe nichts geändert.',
    okay: 'Alles klar.',
    nothingMore: 'Das war schon alles.',
  },
  prompts: {
    whatNext: asking('Was möchtest du machen?', 'Sag zum Beispiel: neues Spiel, oder: Hilfe.'),
    card: (place) => `${capitalized(nthCard(place))}?`,
    secondCard: ['Und?', 'Zweite Karte?', 'Und?', 'Und dazu?'],
    nextTurn: ['Und jetzt?', 'Nächste Karte?', 'Und jetzt?', 'Welche jetzt?'],
    expert: { sameTurn: 'Und?', newTurn: 'Weiter?' },
    whichCard: 'Welche Karte?',
    seatsCard: (seat, place) => `${capitalized(seat)}, ${nthCard(place)}?`,
    seatsTurn: (seat) => `${capitalized(seat)}, was nimmst du?`,
    seatGoesOn: (seat) => `${capitalized(seat)}, nächste Karte?`,
    yourTurn: 'Du bist dran.',
    yourMove: 'Was nimmst du?',
    yourNextCard: 'Deine nächste Karte?',
    reminder: (example) =>
      say`Nenn einen Buchstaben und eine Zahl, etwa ${cell(example)}, oder frag: Was ist noch übrig?`,
    numberReminder: (cards) => `Nenn eine Zahl von 1 bis ${cards}, oder frag: Was ist noch übrig?`,
  },
  offers: {
    first: (game) => asking(`Probieren wir zum Einstieg ${gameTitle(game)}?`, OTHER_GAMES, 'Wollen wir anfangen?'),
    invitation: (game) => asking(`Hast du Lust auf ${gameTitle(game)}?`, OTHER_GAMES, 'Wollen wir spielen?'),
    deal: () => asking('Soll ich die Karten auslegen?', 'Du hast die Wahl: leicht, mittel oder schwer.'),
    again: () => asking('Noch eine Runde?', 'Du kannst auch sagen: meine Statistik, oder: Bestenliste.'),
    guess: (game, theme, grid) =>
      asking(
        `Soll ich ${gameTitle(game)}${theme ? ` zum Thema ${theme}` : ''}${grid ? ` auf ${gridName(grid)}` : ''} starten?`,
        YES_OR_NO,
      ),
    usual: (game) => asking(`Lust auf ${gameTitle(game)}?`, OTHER_GAMES, 'Wollen wir spielen?'),
    harder: (game) => asking(`Bereit für ${gameTitle(game)}?`, SAME_BOARD),
    smaller: (game) =>
      asking(`Probieren wir ein kleineres Spielfeld, ${withGroups(game)}?`, YES_OR_NO, 'Nehmen wir das kleinere?'),
    bigger: (game) =>
      asking(`Probieren wir ein größeres Spielfeld, ${withGroups(game)}?`, SAME_BOARD, 'Nehmen wir das größere?'),
    nextLevel: (game) =>
      asking(`Weiter zu Etappe ${inWords(game.level ?? 1)}?`, 'Du kannst auch fragen: Wie läuft meine Reise?'),
    journey: () =>
      asking(
        'Es gibt auch die Reise: Du fängst klein an und sammelst auf zwanzig Etappen Sterne. Wollen wir aufbrechen?',
        YES_OR_NO,
        'Gehen wir auf die Reise?',
      ),
    heardFirst: (game) => asking(`Spielen wir ${gameTitle(game)}, und ich lese die Karten vorher vor?`, YES_OR_NO),
    nearest: (game) =>
      asking(
        `Am ehesten passt ${gridName(game)}, ${withGroups(game)}. Nehmen wir das?`,
        YES_OR_NO,
        `Spielen wir ${gridName(game)}?`,
      ),
  },
  questions: {
    stakes: {
      begun: 'Damit wäre dein angefangenes Spiel vorbei.',
      daily: 'Damit verfällt dein einziger Versuch beim Tagesrätsel.',
      earlierDaily: 'Damit verfällt dein einziger Versuch bei einem früheren Tagesrätsel.',
      solo: (found, groups, groupSize) =>
        `Damit wäre dein Spiel vorbei. Du hast schon ${someOf(found, groups, groupNoun(groupSize))}.`,
      melee: (yours, mine) =>
        `Damit wäre unser Duell vorbei. Du hast ${countedOrNo(yours, PAIR)}, ich habe ${countedOrNo(mine, PAIR)}.`,
      party: (seats) => say`Damit wäre euer Spiel vorbei. ${seatList(seats)}.`,
    },
    replace: {
      asked: (stake) =>
        asking(
          say`${stake} Bist du sicher?`,
          'Mit ja beginnt ein neues Spiel, mit nein geht es weiter.',
          'Gibst du dieses Spiel auf?',
        ),
      smaller: (stake) =>
        asking(
          say`Ich könnte weniger Karten auslegen. ${stake} Soll ich?`,
          'Sag ja, oder nenn eine Karte, um weiterzuspielen.',
          'Beenden wir dieses Spiel, für ein kleineres?',
        ),
      bought: (stake) =>
        asking(
          say`Ich kann das neue Spiel gleich starten. ${stake} Soll ich?`,
          'Mit ja beginnt das neue Spiel, mit nein geht das alte weiter.',
          'Soll ich das alte Spiel beenden?',
        ),
    },
    confirm: {
      hint: asking('Möchtest du einen Tipp?', YES_OR_CARD, 'Willst du einen Tipp?'),
      newCard: asking('Soll ich eine neue Karte aufdecken?', YES_OR_CARD),
      finish: asking('Soll ich die letzten Karten aufdecken?', YES_OR_CARD),
      stopClock: asking(
        'Dann zählt das Spiel nicht für die Bestenliste. Soll ich die Uhr abschalten?',
        YES_OR_NO,
        'Soll ich die Uhr abschalten?',
      ),
      hearFirst: asking('Soll ich die Karten vorher vorlesen?', YES_OR_NO),
      heardSoFar: asking('Das kostet einen Tipp. Soll ich die gehörten Karten wiederholen?', YES_OR_NO),
      giveUp: asking('Willst du aufgeben?', 'Mit ja ist es vorbei, mit nein geht es weiter.', 'Gibst du auf?'),
      newName: asking('Möchtest du einen neuen Namen?', YES_OR_NO),
      cancelPurchase: asking('Möchtest du einen Kauf stornieren?', YES_OR_NO),
      startClub: asking(
        'Soll ich einen Club gründen, in dem du dich beim Tagesrätsel mit Freunden misst?',
        YES_OR_NO,
        'Soll ich einen Club gründen?',
      ),
      stopReminding: asking('Soll ich deine tägliche Erinnerung löschen?', YES_OR_NO),
      leaveClub: asking('Willst du deinen Club verlassen?', YES_OR_NO),
      stop: asking('Sollen wir für jetzt aufhören?', YES_OR_NO),
      shorter: asking('Soll ich mich kürzer fassen?', YES_OR_NO),
      expert: asking('Soll ich im Expertenmodus nur noch die Karte nennen?', YES_OR_NO),
      moreDetail: asking('Soll ich beim Spielen mehr erklären?', YES_OR_NO),
      normalDetail: asking('Soll ich wieder normal antworten?', YES_OR_NO),
      natoOn: asking('Soll ich Wörter statt Buchstaben sagen?', YES_OR_NO),
      natoOff: asking('Soll ich nur die Buchstaben sagen?', YES_OR_NO),
      soundsOn: asking('Soll ich die Töne einschalten?', YES_OR_NO),
      soundsOff: asking('Soll ich die Töne ausschalten?', YES_OR_NO),
      gentleOn: asking('Der sanfte Modus ist langsamer, mit wenigen Karten. Soll ich ihn einschalten?', YES_OR_NO),
      gentleOff: asking('Soll ich den sanften Modus ausschalten?', YES_OR_NO),
      slower: asking('Soll ich langsamer sprechen?', YES_OR_NO),
      faster: asking('Soll ich schneller sprechen?', YES_OR_NO),
      normalSpeed: asking('Soll ich wieder normal schnell sprechen?', YES_OR_NO),
    },
    mend: (days, credits) =>
      asking(
        `Soll ich deine Serie von ${counted(days, DAY, 'dative')} für ${counted(credits, BONUS_HINT, 'accusative')} retten?`,
        YES_OR_NO,
        'Soll ich deine Serie retten?',
      ),
    unknownDifficulty: 'So ein Spiel kenne ich nicht.',
    difficulty: asking('Leicht, mittel oder schwer?', 'Es gibt drei Größen.'),
    didYouMean: (cells) => asking(say`Meinst du ${cellList(cells)}?`, 'Sag ja, oder nenn die Karte noch einmal.'),
    whichOf: (options) =>
      asking(
        say`${list(options, 'oder')}?`,
        `Nenn die Karte noch einmal, am besten mit einem Namen wie ${capitalized(spelling.A)}.`,
      ),
    whichRow: (before, letter, { rows }) =>
      asking(say`${after(before)}${column(letter)}. Welche Reihe?`, `Nenn eine Zahl von 1 bis ${rows}.`),
    whichColumn: (before, row, grid) =>
      asking(say`${after(before)}Reihe ${row}. Welche Spalte?`, say`Es gibt die ${gridRange(grid)}.`),
    whichWasMeant: asking('Welche Karte hast du gemeint?', 'Die falsche drehe ich wieder um.'),
    more: asking('Willst du mehr hören?', 'Wenn ich weitermachen soll, sag: mehr.'),
    delete: asking(
      'Damit sind dein Spiel, deine Statistik, deine Erfolge und deine Plätze in den Bestenlisten für immer weg. Soll ich alles löschen?',
      'Mit ja lösche ich alles, mit nein bleibt es.',
      'Soll ich alles löschen?',
    ),
    subscribe: asking('Möchtest du das Abo?', `Sag ja, dann hörst du mehr über den ${PRODUCT_NAME}.`),
    needYesOrNo: 'Ich brauche ein Ja oder ein Nein.',
  },
  repair: {
    betweenGames: [
      'Das habe ich nicht verstanden. Sag zum Beispiel: neues Spiel, oder: Hilfe.',
      'Das habe ich leider auch nicht verstanden. Frag: Was kann ich spielen? Oder sag: stopp.',
    ],
    inGame: (example, hasHints) => [
      say`Das habe ich nicht verstanden. Nenn eine Karte, etwa ${cell(example)}, oder frag: Was ist noch übrig?`,
      `Das habe ich leider auch nicht verstanden. Du kannst sagen: neue Karte, ${hasHints ? 'Tipp, ' : ''}Hilfe oder Pause.`,
    ],
    beforeQuestion: ['Das habe ich nicht verstanden.', 'Das habe ich leider auch nicht verstanden.'],
    garbled: (grid) => [
      say`Entschuldige, welche Karte war das? ${spellingWords(grid)}`,
      `Entschuldige. Nenn erst nur die Spalte, etwa ${capitalized(spelling.B)}, dann frage ich nach der Reihe.`,
      say`Entschuldige. Es gibt die ${gridRange(grid)}. Oder sag: neue Karte.`,
    ],
    spellingWords,
    noSuchNumber: (cards) => `Die Karten haben die Nummern 1 bis ${cards}.`,
    noSuchNeighbour: 'Dort liegt keine verdeckte Karte.',
    noNumbers: (example) =>
      say`Auf diesem Spielfeld hat jede Karte einen Buchstaben und eine Zahl, etwa ${cell(example)}.`,
  },
  trouble: {
    apology: 'Entschuldige, bei mir hakt es gerade. Vielleicht hat das nicht geklappt.',
    offerStatus: asking('Wenn du sichergehen willst, sag: Spielstand. Was möchtest du machen?'),
    onLeaving: 'Entschuldige, bei mir hakt es gerade. Es kann sein, dass die Uhr weiterläuft. Tschüss.',
    cannotOpen:
      'Ich kann dein Spiel gerade leider nicht öffnen und lasse es, wie es ist. Bitte versuch es später noch einmal.',
  },
};
