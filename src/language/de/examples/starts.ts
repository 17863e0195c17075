import type { ExamplesOf } from '../../../hearing/examples.ts';

const WITH_THEME = '(mit {theme}|)';
const KIND = '({difficulty}|{size}|{pace}|{pace} {difficulty}|{difficulty} {pace})';
const TODAYS =
  '(die heutige (herausforderung|aufgabe|challenge)|das heutige rätsel|(die (herausforderung|aufgabe|challenge)|das rätsel) (des tages|von heute|für heute))';
const DAILY = `(das tagesrätsel|das spiel des tages|die (tagesaufgabe|tagesherausforderung|tageschallenge)|die tägliche (herausforderung|aufgabe|challenge)|${TODAYS})`;
const OTHERS =
  '(und {secondName}|{secondName} und {thirdName}|und {secondName} und {thirdName}|{secondName} {thirdName} und {fourthName})';

export const START_EXAMPLES: ExamplesOf<'start' | 'guide'> = {
  letsPlay: [
    '(spielen|spiel|start|starte|starten|anfangen|beginnen|loslegen|lass uns (spielen|anfangen|loslegen)|fangen wir an|fang an|leg los|spielen wir)',
    '(ich (will|möchte) spielen|können wir spielen|wollen wir spielen|es kann losgehen|ich habe lust zu spielen|spielen wir eine runde|eine runde spielen)',
    '((eine runde|) memory (spielen|)|spiel memory)',
  ],
  newGame: [
    '(starte|start|spiele|beginne|mach) (ein|ein neues|das|neues) spiel',
    '(neues spiel|ein neues spiel|neue runde|eine neue runde|neue partie|das neue spiel|starte eine (neue|) runde|teil die karten aus)',
    '(ein|ein neues|neues|) spiel (starten|beginnen|anfangen|spielen)',
    'fang ein neues spiel an',
  ],
  orderGame: [
    `{verb} (ein|ein neues) ${KIND} spiel ${WITH_THEME}`,
    `(ein|ein neues|) {difficulty} spiel ${WITH_THEME} {verb}`,
    `{verb} ({difficulty} spiel|eine {difficulty} runde) ${WITH_THEME}`,
    '{verb} ein {difficulty} spiel ({pace}|{mode}|mit {mode}|mit dem thema {theme})',
    `{verb} (ein|ein neues) spiel (mit {theme}|mit dem thema {theme}|auf {difficulty} ${WITH_THEME}|{mode}|{pace}|mit {pairs} paaren)`,
    '{verb} ein ({difficulty}|) {theme} spiel',
    `{verb} ein ({difficulty}|) {mode} ${WITH_THEME}`,
    `{verb} ein ({difficulty}|) spiel (für {players} (spieler|personen)|mit {players} spielern) ${WITH_THEME}`,
  ],
  wishGame: [
    '({difficulty}|{theme}|{size}|{mode}|{pace})',
    '({difficulty}|{pace}|{theme}) (spiel|modus|runde)',
    `(ein|ein neues|neues|das) {difficulty} (spiel ${WITH_THEME}|spielfeld)`,
    '(eine|die) {difficulty} (runde|stufe) (spielen|)',
    '((stufe|schwierigkeit|schwierigkeitsgrad) {difficulty}|{difficulty} schwierigkeit)',
    '(traust du dich|spielst du) {mode}',
    '(spiel|spiele|starte|nimm|wechsle zu|spielen wir|ich nehme|ich spiele) ({difficulty}|{theme}|{difficulty} {theme}|{mode}|{size})',
    '(spiel|spiele|starte|spielen wir|) (mit {theme}|auf {difficulty}|{difficulty} mit {theme}|{theme} auf {difficulty}|mit {mode})',
    '({difficulty}|{theme}|{mode}|{size}|mit {theme}|auf {difficulty}|mit {mode}|ein {mode}) (spielen|starten)',
    '(spiel|spiele|starte) {mode} (auf {difficulty}|mit {theme}|auf {difficulty} mit {theme}|{size}|mit {pairs} paaren)',
    '{size} mit {theme}',
    '(spiel mit dem|nimm das|das|) thema {theme}',
    '(mach es|etwas|was|lieber|diesmal) {difficulty}',
    '(ein spiel|neues spiel|eine runde|etwas|was) (mit {theme}|{mode}|auf {difficulty})',
    '((lieber|diesmal) {theme}|{theme} karten)',
    '((spiel für|ein spiel für|für|wir sind|) {players} (spieler|personen)|(spiel|) mit {players} spielern (spielen|))',
    '(wir sind|ein spiel für) {players}',
    'wir (spielen|sind) ({mode}|{players} leute)',
    `(spiel mit|spiele mit|übe mit|mit) {pairs} paaren ${WITH_THEME}`,
    '((nur|) {pairs} paare|mit {pairs} paaren (spielen|üben))',
    '(spiel|spiele|starte|geh zu|zurück zu|) (etappe {level}|level {level}|die {level} etappe)',
    '((etappe|level) {level} spielen|{mode} antreten|ich trete {mode} an)',
    '({mode} (gehen|machen)|(geh|gehen wir) {mode})',
    'ein (ganz|) {pace} spiel',
  ],
  daily: [
    `(spiel|spiele|starte|gib mir|zeig mir|) ${DAILY}`,
    `${DAILY} (spielen|starten|machen)`,
    `was ist ${TODAYS}`,
    '(dem|) tagesrätsel',
    '(tagesaufgabe|tagesherausforderung|tageschallenge|tagesspiel) (spielen|starten|)',
    '(tägliche|heutige) (herausforderung|aufgabe|challenge) (spielen|starten|)',
    '(tägliches rätsel|heutiges rätsel|(rätsel|spiel|challenge) des tages|tagesrätsel (spielen|starten))',
  ],
  playAgain: [
    '(noch mal|nochmal|noch einmal|wieder) spielen',
    '(noch (ein spiel|eine runde|eine partie)|eine weitere runde|nächste runde|nächstes spiel) (spielen|)',
    '(revanche|ich will eine revanche|gleich noch mal|das gleiche noch mal|dasselbe noch mal|spielen wir noch mal|spiel noch mal|auf ein neues|eine geht noch)',
    '(noch ne (runde|partie))',
    '((die|diese|) etappe (wiederholen|noch mal)|(das|dieses|) level wiederholen)',
    '((noch mal|) von (vorn|vorne) (anfangen|beginnen)|noch mal von vorne|neu (anfangen|beginnen)|fang (neu|von vorne) an)',
    '(starte (das spiel|) neu|spiel neu starten|neu mischen|misch die karten (neu|))',
    '(noch eins machen|noch eine partie)',
  ],
  again: ['(mach das noch mal|spiel das noch mal|spiel es noch mal ab)'],
  another: ['(noch eine|noch eins|eine weitere)'],
  goAgain: ['((darf|bin) ich noch mal (dran|)|ich noch mal|noch ein versuch|noch mal versuchen)'],
  againWith: [
    '(noch mal|noch mal spielen|noch eine runde|noch ein spiel) (aber|) (mit {theme}|auf {difficulty}|{difficulty}|{pace})',
  ],
  nextLevel: [
    '(spiele die|starte die|weiter zur|zur|die|) (nächste|nächsten) etappe',
    '(nächstes level|das nächste level|zum nächsten level|nächste stufe)',
    '((die|meine|) reise fortsetzen|setz die reise fort|weiter mit der reise|zurück zur reise)',
  ],
  namedParty: [
    '(spiel mit|spiele mit|starte ein spiel mit) {name} {secondName} {thirdName} {fourthName} (und {fifthName}|{fifthName} und {sixthName}|{fifthName} {sixthName} und {seventhName})',
    '(spiel mit|spiele mit|starte ein spiel mit) {name} und {secondName} und {thirdName} und {fourthName} und {fifthName} (und {sixthName}|und {sixthName} und {seventhName}|)',
    `(spiel mit|spiele mit|starte ein spiel mit|ein spiel für|partyspiel mit) {name} ${OTHERS}`,
    '{name} gegen {secondName}',
    '(hier sind|wir sind) {givenName} und {secondName}',
    '({name} und {secondName} (wollen|möchten) spielen|mit {name} und {secondName} spielen)',
    '(spiel (mit|gegen) {givenName}|(mit|gegen) {givenName} spielen)',
    '(nenn uns|wir heißen) {name} und {secondName}',
  ],
  partyWith: [
    '(spiel|spiele|ich spiele|) mit (meinen|unseren|den|) {players} (kindern|freunden|freundinnen|enkeln|söhnen|töchtern) (spielen|)',
    '(ich und meine {players} (kinder|freunde|enkel|söhne|töchter)|meine {players} (kinder|freunde|enkel|söhne|töchter) und ich) (wollen spielen|spielen|)',
  ],
  partyOfThree: [
    '(spiel|ich spiele|) mit (meinen (beiden (kindern|enkeln|söhnen|töchtern)|eltern)|meiner (frau|tochter) und meinem sohn|meinem (mann|sohn) und meiner tochter) (spielen|)',
    '(ich und meine beiden kinder|meine beiden kinder und ich)',
  ],
  learnWords: [
    '(spiel|spiele) mit vokabeln auf {language}',
    '(spiel|spiele) mit {language} (wörtern|vokabeln)',
    '(vokabeln|eine sprache|eine fremdsprache|neue wörter) (lernen|üben)',
    '(spiel mit wörtern|welche sprachen kann ich lernen)',
  ],
  learnLanguage: [
    '({language} (lernen|üben|)|bring (mir|uns) {language} bei|auf {language} (lernen|üben))',
    '(ich will|ich möchte) {language} (lernen|üben)',
  ],
  readGame: ['(spiel|spiele) mit {pairs} paaren und lies (mir|) die karten (vorher|zuerst) vor'],
  easier: [
    '(mach es|mach das|mach das spiel|etwas|ein bisschen|geht es|geht das|geht es auch|) (leichter|einfacher|kleiner)',
    '((es|das|) (leichter|einfacher) machen|(etwas|was) (leichteres|einfacheres))',
    '(ein|) (leichteres|einfacheres|kleineres) (spiel|spielfeld|level)',
    '(weniger|zu viele|nicht so viele|mit weniger) (karten|paare)',
    '(nicht so (schwer|schwierig|groß)|weniger schwer|eine stufe (runter|leichter|niedriger)|eine nummer kleiner|das spielfeld ist zu groß)',
    '(die|) schwierigkeit (senken|verringern|runter)',
    '(du bist (mir|) zu (gut|stark)|lass mich (auch mal|) gewinnen|spiel nicht so gut)',
  ],
  harder: [
    '(mach es|mach das|mach das spiel|etwas|ein bisschen|geht es|geht das|geht es auch|) (schwerer|schwieriger|größer|kniffliger)',
    '((es|das|) (schwerer|schwieriger) machen|(etwas|was) (schwereres|schwierigeres))',
    '(ein|) (schwereres|schwierigeres|größeres) (spiel|spielfeld|level)',
    '(das ist|das war|das ist mir|) (zu|viel zu) (leicht|einfach)',
    '(mehr (karten|paare)|eine stufe (höher|schwerer|rauf)|eine nummer größer|fordere mich|mehr herausforderung|nicht schwer genug)',
    '((die|) schwierigkeit (erhöhen|steigern|rauf)|erhöhe die schwierigkeit)',
  ],
  help: [
    'wie (geht|funktioniert) (das|das spiel|das hier|dieses spiel|es)',
    'wie (spielt man|spiele ich|gewinnt man|gewinne ich) (das|das spiel|)',
    'was (kann|soll|muss) ich (jetzt|hier|) (sagen|tun|machen)',
    '(wie sind die|was sind die|erklär mir die|erkläre die|sag mir die|die|) (regeln|spielregeln)',
    '(anleitung|spielanleitung|ich brauche hilfe|kannst du mir helfen|welche befehle gibt es|was sind meine (möglichkeiten|optionen)|welche (möglichkeiten|optionen) habe ich|was nun|was jetzt|wie geht es weiter)',
    '(erklär (mir|) das (spiel|)|(das spiel|die regeln) erklären|bring es mir bei|worum geht es|was ist das ziel|was ist das für ein spiel|was ist flip match)',
    '(ich verstehe (das|das spiel|die regeln) nicht|ich kapiere es nicht|ich blicke nicht durch|ich bin verwirrt|ich kenne mich nicht aus)',
    'ich weiß nicht (wie das geht|wie man spielt|was ich (tun|sagen|machen) soll)',
    '(ich habe das noch nie gespielt|ich bin neu hier|ich spiele zum ersten mal|ich kenne das spiel nicht|wie decke ich eine karte auf|wie wähle ich eine karte)',
    'wie ging das (noch mal|)',
    '(welche regeln gelten (hier|)|was muss ich (hier|) (tun|machen))',
  ],
  whoIsThis: [
    'wer (ist da|ist das|bist du|sind sie|spricht da|redet da|spricht denn da)',
    '(mit wem (spreche|rede) ich (da|)|wie heißt du|bist du ein (mensch|computer)|kenne ich (dich|sie))',
  ],
  whatAreWeDoing: [
    'was (machen wir|mache ich|tun wir) (hier|gerade|da|eigentlich|hier eigentlich)',
    '(was ist hier los|was soll das (hier|alles)|worum geht es hier|ist das ein spiel|ich weiß nicht mehr was wir machen)',
  ],
  strategy: [
    'was ist (die beste|eine gute|deine) (strategie|taktik|methode)',
    '(hast du|gibt es) (einen trick|eine strategie|einen rat|ratschläge) (für mich|)',
    'wie (kann ich besser werden|werde ich besser|spiele ich am besten|merke ich mir die karten|gewinne ich öfter)',
    '(strategie|was ist der trick|mit welcher karte fange ich am besten an)',
  ],
  whatsNew: ['(was gibt es neues|was ist neu|gibt es (etwas|was) neues|neuigkeiten|was hat sich geändert)'],
  online: [
    '(gegen (jemanden|andere|fremde|freunde)|mit (anderen|freunden|jemandem)|) (online|im internet|übers internet) spielen',
    '(online (gegen|mit) (jemanden|jemandem|andere|anderen|freunden) spielen|gibt es einen online modus|such mir einen gegner|ist jemand online)',
  ],
  teams: [
    '((ein team|eine mannschaft) (sein|bilden)|(im team|als team|in teams|zwei gegen zwei) spielen|gibt es teams|sind wir ein team|teammodus)',
  ],
  ratings: [
    '(habe ich (eine wertung|eine wertungszahl|ein rating|eine elo zahl)|(wie|was) ist (mein rating|meine wertung|meine elo zahl)|gibt es ein rating)',
  ],
  ownCards: [
    '(meine|) (eigene|eigenen) (karten|bilder|wörter|themen|fotos) (machen|erstellen|benutzen|verwenden|hinzufügen|hochladen)',
    '(ein eigenes thema (machen|erstellen)|gibt es eigene karten)',
  ],
  volume: [
    '(sprich|rede|mach|etwas|) (lauter|leiser)',
    '((lauter|leiser) (sprechen|reden|machen)|lautstärke (hoch|runter|erhöhen|verringern|fünf)|du bist zu (leise|laut))',
  ],
  otherSkill: [
    'wie (ist|wird) das wetter (heute|morgen|)',
    '(regnet es (heute|morgen)|wie spät ist es|wie viel uhr ist es|welcher tag ist heute|erzähl (mir|) einen witz)',
    '(spiel (musik|radio|ein lied|die nachrichten)|stell (einen timer|einen wecker)|mach das licht (an|aus))',
  ],
  modes: [
    '(was|was sonst|welche spiele) (kann ich|können wir|kann man) (noch|alles|) spielen',
    'welche (spiele|spielarten|modi|spielmodi|varianten|schwierigkeitsgrade|stufen) (gibt es|hast du)',
    '(spielarten|spielmodi|menü|etwas anderes|was anderes spielen|was gibt es (noch|sonst)|was kannst du (noch|alles|)|was hast du im angebot|was steht zur auswahl)',
  ],
  themes: [
    '(nenn mir die|zeig mir die|die|alle|) themen',
    '(welche|was für|welche anderen) (themen|kategorien|motive|kartensätze) (gibt es|hast du|kann ich spielen|kann ich wählen|stehen zur auswahl|)',
    '(themen auflisten|liste die themen auf|themenliste|(ein|) anderes thema|andere karten|thema (wechseln|ändern)|wechsle das thema|gibt es (noch|) andere themen)',
    'was gibt es (für themen|außer {theme})',
    '(zähl die themen auf|welche (themen|kategorien) kann ich (nehmen|wählen))',
  ],
  explain: [
    '(was ist|was sind|was bedeutet|was heißt|erklär mir|wie funktioniert) (ein|eine|der|die|das|den|) {term}',
    '(was meinst du mit|wie bekomme ich|wer ist die|wozu ist die) {term}',
    '(was ist|was bedeutet|erklär mir|wie bekomme ich) (der erfolg|den erfolg|) {achievement}',
    '(was ist das thema|wie funktioniert das thema) {theme}',
  ],
  explainSlips: ['(was ist ein patzer|was sind patzer|was zählt als patzer)'],
  explainScoring: [
    'wie (funktionieren die punkte|werden die punkte (berechnet|gezählt)|bekomme ich (mehr|) punkte)',
    '(wofür gibt es punkte|erklär mir die punkte)',
  ],
  explainHints: [
    '(was kostet ein tipp|was kosten tipps|wie funktioniert ein tipp|wie funktionieren tipps|kostet ein tipp punkte)',
  ],
  explainSizes: [
    '(wie groß ist {difficulty}|welche größen gibt es|was ist der unterschied zwischen leicht und mittel)',
  ],
  explainSaving: ['(wird (mein|das) spiel gespeichert|was passiert wenn ich aufhöre)'],
};
