import { MOST_BONUS_HINTS } from '../../engine/game/hints.ts';
import { PREMIUM_THEMES } from '../../engine/game/themes.ts';
import { namesOfThemes } from '../grammar.ts';
import type { HelpSentences } from '../sentences/help.ts';
import { cell, say, toText } from '../speech.ts';
import { difficultyName, list } from './grammar.ts';
import { THEME_NAMES } from './themes.ts';

export const PRODUCT_NAME = 'Themenpass';
export const PREMIUM_THEME_NAMES: string = toText(list(namesOfThemes(PREMIUM_THEMES, THEME_NAMES)));

const fromNow = (isInGame: boolean): string => (isInGame ? 'Ab dem nächsten Spiel' : 'Ab jetzt');

export const HELP_SENTENCES: HelpSentences = {
  help: {
    betweenGames: [
      say`Flip Match ist ein Merkspiel. Die Karten liegen verdeckt in Spalten und Reihen. Du nennst eine, etwa ${cell('B2')}, und suchst ihr Gegenstück. Zum Loslegen sag: neues Spiel. Soll es langsamer und leichter sein, sag: sanfter Modus. Mehr erfährst du, wenn du noch einmal Hilfe sagst.`,
      'Es gibt leichte, mittelschwere und schwere Spiele, auf Wunsch auch ohne Uhr. Für weniger Karten sag: Spiel mit vier Paaren. Du kannst auch fragen: Was kann ich spielen? Oder: Welche Themen gibt es?',
      'Für deine Ergebnisse sag: meine Statistik, meine Erfolge oder Bestenliste. Soll ich anders klingen, sag: sprich langsamer, kürzer oder Töne aus. Wenn ich alles über dich vergessen soll, sag: Lösche meine Daten.',
      'Wer hier auch spielen möchte, stellt sich so vor: Hier ist Emma. Willst du dich beim Tagesrätsel mit Freunden messen, sag: Gründe einen Club.',
    ],
    findTheTwin: 'Nenn die Karte, unter der du das Gegenstück vermutest.',
    askAgain: 'Willst du mehr wissen, sag noch einmal: Hilfe.',
    commands: (hasHints) =>
      `Du kannst fragen: Was ist noch übrig? Welche hatte ich noch nicht? Was war mein letzter Zug? Oder du sagst: ${hasHints ? 'Tipp, ' : ''}neue Karte, Pause oder aufgeben.`,
    stoppingTheClock: 'Willst du dir Zeit lassen, sag: Uhr aus.',
    correcting: say`Decke ich die falsche Karte auf, sag: Nein, ich meinte ${cell('B2')}.`,
    wholeTurn: say`Du kannst auch beide Karten auf einmal nennen: ${cell('A1')} und ${cell('B2')}.`,
    howToLeave: 'Willst du später weiterspielen, sag: Pause. Soll das Spiel enden, sag: aufgeben.',
    modes: [
      'Du kannst klassisch spielen, auf die Reise mit zwanzig Etappen gehen, das Tagesrätsel lösen oder im Duell gegen mich antreten. Sag zum Beispiel: Starte die Reise.',
      'Im Partyspiel spielen zwei bis sechs Personen. Bei den Drillingen gibt es jede Karte dreimal. Und zum Üben sag etwa: Spiel mit sechs Paaren. Für Abwechslung sorgen die Themen Geräusche, Partner und Vokabeln.',
    ],
    sympathy: ['Das kommt vor.', 'Kann passieren.'],
    despair: 'Das ist wirklich knifflig. Wenn du dieses Spiel beenden willst, sag: aufgeben.',
    whoIAm: 'Ich bin Alexa.',
    whatWeAreDoing: 'Das ist Flip Match, ein Merkspiel: Wir decken Karten auf und suchen die, die zusammenpassen.',
    tired: 'Wir können jederzeit Pause machen, es geht nichts verloren.',
    strategy:
      'Kennst du ein Paar, nimm es. Sonst deck zuerst eine neue Karte auf: Hast du ihr Gegenstück schon gehört, ist das ein Treffer. Reihe für Reihe merkt es sich am leichtesten.',
    newChallenge: 'Jeden Tag gibt es ein neues Tagesrätsel.',
    lacks: {
      online:
        'Online gegeneinander geht es nicht. Willst du dich beim Tagesrätsel mit Freunden messen, sag: Gründe einen Club.',
      teams: 'Teams gibt es nicht, aber ihr könnt euch abwechseln. Sag zum Beispiel: Spiel mit Emma und Paul.',
      ratings: 'Eine Wertungszahl gibt es nicht, aber Bestenlisten. Sag dafür: Bestenliste.',
      ownCards: 'Eigene Karten gehen leider nicht. Für Abwechslung frag: Welche Themen gibt es?',
      volume:
        'Die Lautstärke kann ich im Spiel nicht ändern, das geht mit den Tasten am Gerät. Wenn es dir hilft, sag: sprich langsamer.',
      otherSkill:
        'Das geht in Flip Match nicht. Beende erst das Spiel und frag mich dann noch einmal. Sag dafür: stopp.',
    },
    terms: {
      scoring:
        'Im klassischen Spiel, bei Drillingen und im Tagesrätsel bringt ein Sieg umso mehr Punkte, je größer das Spielfeld ist und je weniger Züge, Zeit und Tipps du brauchst.',
      hint: 'Ein Tipp nennt beide Karten eines Paars, am liebsten das der offenen Karte, und kostet keinen Zug, aber Punkte.',
      sizes:
        'Leicht ist vier mal vier ohne Zeitlimit, mittel sechs mal sechs in vier Minuten, und schwer acht mal acht in fünf.',
      saving: 'Dein Spiel wird nach jeder Karte gespeichert. Willst du später weiterspielen, sag: Pause.',
      slip: 'Ein Patzer ist ein vermeidbarer Fehlgriff: Du hattest schon gehört, wo die Karte liegt.',
      bonusHint: `Bonustipps sind zusätzliche Tipps, die du für deinen täglichen Besuch bekommst, und pro Spiel kannst du bis zu ${MOST_BONUS_HINTS} einsetzen.`,
      charge: 'Im Duell füllt jeder deiner Fehlgriffe die Ladung, und ist sie voll, löscht sie mein Gedächtnis.',
      streak: 'Mehrere Treffer hintereinander sind eine Serie, und deine längste bringt Extrapunkte.',
      relaxed: 'Ein entspanntes Spiel hat keine Uhr und zählt nicht für die Bestenliste.',
      melee: 'Im Duell decken wir beide abwechselnd auf, und wer mehr Paare hat, gewinnt.',
      grandmaster: 'Die Großmeisterin bin ich in Bestform: Ich vergesse keine Karte.',
      party: 'Im Partyspiel wechseln sich zwei bis sechs Personen ab, und wer die meisten Paare hat, gewinnt.',
      triples: 'Bei den Drillingen gibt es jede Karte dreimal, und du deckst pro Zug drei auf.',
      daily:
        'Das Tagesrätsel ist an jedem Wochentag von anderer Art, und alle haben die gleichen Chancen: einen Versuch und keine Tipps.',
      practice:
        'Im Übungsspiel wählst du 3 bis 32 Paare und spielst ohne Uhr, ohne Punkte und mit beliebig vielen Tipps.',
      journey: 'Die Reise fängt klein an und hat zwanzig Etappen: Schaffst du eine, geht es zur nächsten.',
      stars: 'Einen Stern gibt es für jede geschaffte Etappe, zwei bei wenigen Patzern und Tipps und drei ganz ohne.',
      gentle: 'Im sanften Modus spreche ich langsamer, wir fangen klein an, und die Karten haben einfach Nummern.',
      club: 'In einem Club messen sich bis zu zwanzig Freunde beim Tagesrätsel, egal, wo sie wohnen.',
    },
  },
  settings: {
    themes: (playable) => say`Zur Wahl stehen ${list(playable)}.`,
    lockedThemes: (locked) => say`Im Abo kommen ${list(locked)} dazu.`,
    howToPrefer: (example) => `Hast du ein Lieblingsthema, sag zum Beispiel: Nimm immer ${example}.`,
    themePreferred: (theme, isInGame) => `${fromNow(isInGame)} nehme ich das Thema ${theme}.`,
    difficultyPreferred: (difficulty, isInGame) =>
      `${fromNow(isInGame)} spielen wir auf Stufe ${difficultyName(difficulty)}.`,
    spelling: say`Gut, ich nenne die Karten jetzt so: ${cell('B3')}.`,
    sounds: (areOn) => `Die Töne sind ${areOn ? 'an' : 'aus'}.`,
    detail: {
      expert: 'Expertenmodus: nur die Karte und ein Stichwort. Reicht dir das nicht, sag: normale Antworten.',
      brief: 'Gut, ich fasse mich kurz.',
      normal: 'Gut, wieder wie gewohnt.',
      full: 'Gut, ich werde ausführlicher.',
    },
    gentleOn: 'Der sanfte Modus ist an. Wir lassen uns Zeit, und neue Spiele fangen klein an.',
    gentleOff: 'Der sanfte Modus ist aus.',
    newSpeed: 'Gut, ab jetzt in diesem Tempo.',
    normalSpeed: 'Gut, das ist mein normales Tempo.',
    slowest: 'Langsamer kann ich nicht.',
    fastest: 'Schneller kann ich nicht.',
  },
  shop: {
    upsell: (theme) =>
      `Das Thema ${theme} gehört zum ${PRODUCT_NAME}, einem Abo mit ${PREMIUM_THEMES.length} zusätzlichen Themen. Möchtest du mehr erfahren?`,
    onSale: `Zu kaufen gibt es nur den ${PRODUCT_NAME}, ein Abo mit den Themen ${PREMIUM_THEME_NAMES}.`,
    price: `Was der ${PRODUCT_NAME} kostet, hörst du im nächsten Schritt, bevor du etwas bezahlst.`,
    details: `Der ${PRODUCT_NAME} bringt die Themen ${PREMIUM_THEME_NAMES}, für alle mit diesem Konto. Du kannst jederzeit kündigen, und der Rest des Spiels ist kostenlos.`,
    owned: `Du hast den ${PRODUCT_NAME} mit den Themen ${PREMIUM_THEME_NAMES}. Mehr gibt es nicht zu kaufen.`,
    nothingOwned: 'Du hast nichts gekauft.',
    nothingToBuy: 'Hier gibt es nichts zu kaufen.',
    nothingToCancel: 'Es gibt nichts zu kündigen.',
    notLookedUp: 'Käufe kann ich von hier aus nicht einsehen. In der Alexa-App kannst du sie prüfen oder kündigen.',
    down: 'Käufe kann ich gerade leider nicht prüfen. Bitte versuch es später noch einmal.',
    needsSubscription: `Dein Wunschthema gehört zum ${PRODUCT_NAME}. Willst du mehr darüber wissen, frag: Was kann ich kaufen?`,
    unlocked: `Die Themen ${PREMIUM_THEME_NAMES} sind jetzt freigeschaltet.`,
    pending: 'Die zusätzlichen Themen werden freigeschaltet, sobald der Kauf bestätigt ist.',
    back: 'Zurück zu Flip Match.',
  },
};
