import { PARTY_SIZE } from '../../engine/game/modes.ts';
import { MOST_CARDS_READ } from '../../engine/game/reading.ts';
import { MEND_CREDITS } from '../../engine/player/daily-run.ts';
import { LONGEST_NAME } from '../../engine/player/given-name.ts';
import type { GameSentences } from '../sentences/game.ts';
import { capitalized, cell, joined, opening, say } from '../speech.ts';
import {
  CARD,
  cellList,
  counted,
  countedOrNo,
  described,
  duration,
  gridRange,
  groupNoun,
  inWords,
  list,
  noun,
  PAIR,
  POINT,
  SLIP,
  STAR,
  seatList,
  someOf,
  TURN,
} from './grammar.ts';

const HINT = noun('der', 'Tipp', 'Tipps');

const tally = (most: number, least: number): string => `${most} zu ${least}`;

export const GAME_SENTENCES: GameSentences = {
  starts: {
    notes: {
      replacedUntouched: 'Das alte Spiel räume ich weg.',
      oddSize: 'Diese Größe habe ich nicht.',
      unknownTheme: 'Dieses Thema kenne ich nicht.',
      themeLapsed: 'Dein Wunschthema gibt es gerade nicht.',
    },
    dealt: (game, theme, grid) => capitalized(described(game, theme, grid)),
    timeLimit: (seconds) => `Du hast ${duration(seconds, 'accusative')} Zeit.`,
    howToNameCards: (grid) =>
      say`Es gibt die ${gridRange(grid)}. Nenn eine Karte, etwa ${cell('B2')}, und ich decke sie auf.`,
    howToNumberCards: (cards) =>
      `Die Karten liegen verdeckt und haben die Nummern 1 bis ${cards}. Nenn eine Zahl, und ich sage dir, was dort liegt.`,
    rules: {
      CLASSIC: 'Zwei gleiche ergeben ein Paar.',
      MELEE: 'Wer ein Paar findet, darf noch mal. Aber Vorsicht: Ich vergesse nichts.',
      PARTY: 'Wer ein Paar findet, darf noch mal. Wer die meisten hat, gewinnt.',
      TRIPLES: 'Pro Zug deckst du drei Karten auf, und alle drei müssen gleich sein.',
      DAILY: 'Gleiche Chancen für alle: ein Versuch, keine Tipps.',
      PRACTICE: 'Finde zwei gleiche Karten. Du hast alle Zeit der Welt und beliebig viele Tipps.',
      JOURNEY: 'Finde alle Paare. Je mehr du dir merkst, desto mehr Sterne gibt es.',
    },
    themeRules: {
      words: 'Hier besteht ein Paar aus einem Wort und seiner Übersetzung.',
      sounds: 'Jede Karte macht ein Geräusch. Finde die zwei gleichen. Erkennst du eins nicht, frag: Was war das?',
      partners: 'Hier besteht ein Paar aus zwei Dingen, die zusammengehören, wie Salz und Pfeffer.',
    },
    gentleTip: 'Wenn du es langsamer und mit weniger Karten magst, sag: sanfter Modus.',
    chargeRule: (full) =>
      `Wer ein Paar findet, darf noch mal. Nach je ${inWords(full)} Fehlgriffen von dir vergesse ich alle Karten.`,
  },
  flips: {
    match: 'Treffer!',
    matchedCards: (names) => say`${opening(list(names))}.`,
    cheers: (groupSize) => ['Treffer!', `Ein ${groupNoun(groupSize).one}!`, 'Passt!', 'Gefunden!'],
    streak: (length) => `${length} in Folge!`,
    toGo: (groups, groupSize) => `Noch ${counted(groups, groupNoun(groupSize))}.`,
    pairsHeld: (pairs) => `Du hast ${counted(pairs, PAIR)}.`,
    heardBefore: 'Das hatten wir schon mal.',
    briefMiss: 'Daneben.',
    firstMiss: 'Die passen nicht, also drehe ich sie wieder um.',
    misses: (groupSize) => ['Passt nicht.', 'Leider nicht.', `Kein ${groupNoun(groupSize).one}.`, 'Daneben.'],
    leftAlone: (cells) => say`${cellList(cells)} habe ich liegen lassen.`,
    takenBack: (wrong) => say`Entschuldige. ${cell(wrong)} ist wieder verdeckt.`,
  },
  hints: {
    given: (names, cells) => say`Mein Tipp: ${list(names)}, auf ${cellList(cells)}.`,
    left: (hints) =>
      hints === 0 ? 'Du hast keinen Tipp mehr.' : `Du hast noch ${counted(hints, HINT, 'accusative')}.`,
    unlimited: 'Tipps bekommst du, so viele du willst.',
    wasLast: 'Das war dein letzter Tipp.',
    noneToRepeat: 'Gerade gibt es keinen Tipp zum Wiederholen.',
    matched: (names, cells) => say`Schon gefunden: ${list(names)}, auf ${cellList(cells)}.`,
    unmatched: (name) => say`Noch nicht gefunden: ${name}.`,
    notDealt: 'Diese Karte liegt nicht auf dem Spielfeld.',
  },
  clock: {
    warning: (secondsLeft) => `Noch ${duration(secondsLeft)}!`,
    lastChance: 'Jetzt wird es knapp!',
    mayStop: 'Du kannst sagen: Uhr aus.',
    noLimit: 'Dieses Spiel hat kein Zeitlimit.',
    stopped: 'Die Uhr ist aus. Du spielst entspannt weiter, aber nicht mehr für die Bestenliste.',
    left: (seconds) => `Du hast noch ${duration(seconds, 'accusative')}.`,
    taken: (seconds) => `Du spielst seit ${duration(seconds, 'dative')}.`,
  },
  opponent: {
    myTurn: ['Ich bin dran.', 'Jetzt ich.', 'Mein Zug.'],
    boasts: ['Meins!', 'Mein Paar!', 'Hab ich!'],
    run: (pairs, taken) => say`Ich hole ${counted(pairs, PAIR)} in Folge: ${taken}.`,
    took: (taken) => say`Das habe ich geholt: ${taken}.`,
    tookNothing: 'Ich habe kein Paar geholt.',
    thenMissed: 'Dann greife ich daneben:',
    shrugs: {
      ALEXA: ['Passt nicht.', 'Daneben!', 'Ach, schade.'],
      GRANDMASTER: ['Kein Paar. Ist gemerkt.', 'Passt nicht.', 'Noch kein Paar.'],
    },
    score: {
      ahead: (most, least) => `Du führst ${tally(most, least)}.`,
      behind: (most, least) => `Ich führe ${tally(most, least)}.`,
      level: (each) => `Es steht ${tally(each, each)}.`,
    },
    wiped: 'Du hast mein Gedächtnis gelöscht!',
    charge: (misses) =>
      `Noch ${counted(misses, noun('der', 'Fehlgriff', 'Fehlgriffe'))} von dir, dann vergesse ich alles.`,
    knows: (cards) => `Ich kenne ${countedOrNo(cards, CARD)}.`,
  },
  endings: {
    won: (score) => [
      `Gewonnen, mit ${counted(score, POINT, 'dative')}!`,
      `Alles abgeräumt! Du gewinnst mit ${counted(score, POINT, 'dative')}.`,
      `Gewonnen! Das macht ${counted(score, POINT, 'accusative')}.`,
    ],
    clockRanOn:
      'Die Uhr lief weiter, während du weg warst, und das hat dich die Punkte gekostet. Sag nächstes Mal vorher: Pause.',
    cleared: (groupSize) => [
      `Das waren alle ${groupNoun(groupSize).many}. Gut gemacht!`,
      'Du hast alle gefunden!',
      'Alles abgeräumt. Sehr schön!',
    ],
    levelCleared: (level, stars) => `Etappe ${inWords(level)} geschafft, mit ${counted(stars, STAR, 'dative')}!`,
    forThreeStars: 'Ohne Patzer und ohne Tipp werden es drei.',
    forTwoStars: (faults) =>
      `Zwei Sterne gibt es bei höchstens ${faults === 1 ? 'einem Patzer oder Tipp' : `${inWords(faults)} Patzern oder Tipps`}.`,
    forMoreStars: 'Mit weniger Zügen und Tipps holst du mehr Sterne.',
    journeyCleared: 'Du bist am Ziel der Reise. Was für ein Gedächtnis!',
    effort: (turns, slips) => `${counted(turns, TURN)}${slips === null ? '' : `, ${countedOrNo(slips, SLIP)}`}.`,
    firstSlips: (slips) =>
      `${capitalized(countedOrNo(slips, SLIP))}, also ${slips === 0 ? 'nichts vergessen' : slips === 1 ? 'vermeidbarer Fehlgriff' : 'vermeidbare Fehlgriffe'}.`,
    abandoned: {
      replaced: 'Dein letztes Spiel habe ich beendet.',
      gaveUp: 'Gut, das Spiel ist beendet.',
      timeUp: 'Die Zeit ist um, das Spiel ist vorbei.',
    },
    forfeited: 'Dein Versuch beim Tagesrätsel ist damit verfallen.',
    found: (found, groups, groupSize) => `Du hast ${someOf(found, groups, groupNoun(groupSize))} gefunden.`,
    melee: {
      ahead: (most, least) => `Du gewinnst ${tally(most, least)}! Stark gespielt.`,
      behind: (most, least) => `Ich gewinne ${tally(most, least)}. Danke für das Spiel!`,
      level: (each) => `Unentschieden, ${tally(each, each)}. Wir schenken uns nichts.`,
    },
    winner: (name, pairs) => `${capitalized(name)} gewinnt mit ${counted(pairs, PAIR, 'dative')}!`,
    tie: (names, pairs) => say`Unentschieden! ${list(names)} haben je ${counted(pairs, PAIR)}.`,
    otherSeats: (seats) => say`${seatList(seats)}.`,
    tally: (seats) =>
      say`Gewonnene Spiele: ${joined(
        seats.map(({ name, count }) => `${name}, ${count === 0 ? 'keins' : inWords(count)}`),
        '; ',
      )}.`,
    fewestTurns: 'Dein Rekord auf diesem Spielfeld!',
    personalBest: 'Neuer persönlicher Rekord!',
    unlocked: (achievement) => `Neuer Erfolg: ${achievement}.`,
    unlockedSeveral: (first, others) => `Erfolge: ${first} und ${others === 1 ? 'ein weiterer' : `${others} weitere`}.`,
  },
  refusals: {
    noGame: 'Gerade läuft kein Spiel.',
    offBoard: (named, grid) => say`${cell(named)} gibt es hier nicht, nur die ${gridRange(grid)}.`,
    alreadyMatched: (named) => say`${cell(named)} ist schon weg.`,
    stillInPlay: (cells) => say`Noch im Spiel: ${cellList(cells)}.`,
    alreadyFaceUp: (named) => say`${cell(named)} liegt schon offen. Nimm eine andere.`,
    sameCell: 'Das war zweimal dieselbe Karte, darum habe ich nichts aufgedeckt.',
    tooManyCells: (most) => `Nenn bitte höchstens ${inWords(most)} Karten auf einmal.`,
    nothingToCorrect: 'Zum Zurücknehmen ist es zu spät.',
    noCorrectionsLeft: 'Deine Korrekturen für dieses Spiel sind aufgebraucht, die Karte gilt.',
    noHintsLeft: 'Deine Tipps sind aufgebraucht.',
    noHintsInMode: 'In dieser Spielart gibt es keine Tipps.',
    noClock: 'In diesem Spiel läuft keine Uhr.',
    clockRequired: 'Beim Tagesrätsel läuft die Uhr immer mit, aber es gibt kein Zeitlimit.',
    partySize: `Ein Partyspiel ist für ${inWords(PARTY_SIZE.least)} bis ${inWords(PARTY_SIZE.most)} Personen.`,
    cannotRead: `Vorlesen kann ich bis zu ${MOST_CARDS_READ} Karten, vor dem ersten Zug in einem Übungsspiel oder Partyspiel.`,
    nothingHeard: 'Von den übrigen Karten hast du noch keine gehört.',
    noParty: 'Das geht nur, wenn mehrere mitspielen. Sag dafür zum Beispiel: Spiel mit Emma und Paul.',
    noSuchSeat: 'Diese Person spielt nicht mit.',
    alreadySeated: 'Diese Person ist schon dabei.',
    twoMustStay: 'Zwei müssen im Spiel bleiben. Zum Beenden sag: aufgeben.',
    tooLateToStart: 'Das Spiel läuft schon. Wer anfängt, kannst du beim nächsten bestimmen.',
    wordsNeedPractice: 'Vokabeln gibt es nur im Übungsspiel und im Partyspiel.',
    notForParties: 'Diese Spielart kannst du nur allein spielen.',
    dailyIsFixed: 'Das Tagesrätsel ist für alle gleich, darum stehen Spielfeld, Thema und Uhr fest.',
    dailyPlayed: 'Das heutige Tagesrätsel hattest du schon. Morgen gibt es ein neues.',
    themeNeedsPairs: 'Dieses Thema gibt es nur mit Paaren, nicht mit Drillingen.',
    levelIsFixed:
      'Spielfeld und Thema einer Etappe stehen fest. Willst du selbst wählen, sag zum Beispiel: Spiel mit sechs Paaren.',
    easiestAlready: 'Leichter oder kleiner geht es in dieser Spielart nicht.',
    hardestAlready: 'Das ist schon das größte Spielfeld.',
    nameTooLong: `Ein Name darf höchstens ${LONGEST_NAME} Buchstaben haben.`,
    nothingToMend: 'Es gibt keine Serie zu retten.',
    tooFewCredits: `Eine Serie zu retten kostet ${MEND_CREDITS} Bonustipps, und so viele hast du nicht.`,
    noSuchBoard: 'Dieses Spielfeld habe ich nicht.',
    noSuchBoardInMode: 'Diese Spielart gibt es nicht in dieser Größe.',
    levelLocked: (level, open) => `Etappe ${inWords(level)} ist noch gesperrt. Du bist bei Etappe ${inWords(open)}.`,
    noSuchLevel: (levels, open) => `Die Reise hat ${levels} Etappen, und du bist bei Etappe ${inWords(open)}.`,
    unknownTheme: (playable) => say`Dieses Thema kenne ich nicht. Zur Wahl stehen ${list(playable)}.`,
    themeLocked: (theme, playable, isForNow) =>
      say`Das Thema ${theme} ist ${isForNow ? 'gerade ' : ''}nicht verfügbar. Zur Wahl stehen ${list(playable)}.`,
  },
};
