import type { ExamplesOf } from '../../../hearing/examples.ts';

const TELL = '(zeig mir|sag mir|nenn mir|)';
const SPEAK = '(sprich|rede|sprich etwas|rede etwas|etwas|)';
const SOUNDS = '(ton|töne|sound|sounds|soundeffekte|geräusche)';

export const SETTING_EXAMPLES: ExamplesOf<'setting'> = {
  alwaysUse: [
    '(nimm|benutze|verwende|spiel|spiele|) immer (mit|das thema|) {theme}',
    '(nimm|spiel|spiele|starte|) immer (auf|) {difficulty}',
    'immer ({theme}|mit {theme}|{difficulty}|auf {difficulty}) (spielen|nehmen)',
    '(ab jetzt|ab sofort|in zukunft|standardmäßig) (immer|nur noch|) ({theme}|{difficulty})',
    '(mein lieblingsthema ist|ich mag am liebsten|ändere das thema auf) {theme}',
    '(stell das thema auf {theme}|({theme}|{difficulty}) als standard)',
  ],
  shorter: [
    '(kürzer|fass dich (kurz|kürzer)|mach es (kurz|kürzer)|kürzer fassen|antworte kürzer|kurz und knapp|komm zum punkt)',
    '((kurze|kürzere) (antworten|ansagen)|weniger (reden|text|details|worte|gerede)|(rede|sprich|sag) weniger|nur das nötigste)',
    '(du redest (zu|so) viel|(rede|quatsch|erklär) nicht so viel|nicht so (viel reden|ausführlich|viel text)|spar dir die erklärungen)',
  ],
  expert: [
    '(expertenmodus|profimodus|experten modus) (an|ein|einschalten|)',
    '((schalte|mach) den (expertenmodus|profimodus) (ein|an)|so (kurz|knapp) wie möglich|die kürzesten antworten)',
    '((sag|nenn) nur (die karte|die karten|den namen|den namen der karte)|nur die (karte|karten|namen) (sagen|nennen|))',
    '(frag nicht (immer|jedes mal) welche karte|wiederhole das feld nicht|hör auf nach der karte zu fragen)',
  ],
  moreDetail: [
    '(ausführlicher|(sei|antworte) ausführlicher|(gib mir|) mehr details|erklär mehr|mehr erklärungen)',
    '(ausführliche|längere) (antworten|ansagen)',
  ],
  normalDetail: ['normale (antworten|ansagen|länge)', '(expertenmodus|profimodus) (aus|ausschalten|beenden)'],
  natoOn: [
    '(benutze|verwende|nimm) (das buchstabieralphabet|das nato alphabet|die buchstabiertafel|wörter für die buchstaben)',
    '((buchstabieralphabet|nato alphabet) (an|einschalten|benutzen|)|sag anton berta cäsar)',
  ],
  natoOff: [
    '(benutze|verwende|nimm|) (normale|einfache) buchstaben',
    '((buchstabieralphabet|nato alphabet) (aus|ausschalten)|(kein|ohne) buchstabieralphabet|sag nur die buchstaben)',
  ],
  soundsOn: [
    `${SOUNDS} (an|ein|wieder an|einschalten|anmachen)`,
    `(mach|schalte) (den|die) ${SOUNDS} (wieder|) (an|ein)`,
    '(mit ton|ich will die töne (zurück|wieder))',
  ],
  soundsOff: [
    `${SOUNDS} (aus|ausschalten|ausmachen|abstellen)`,
    `(mach|schalte|stell) (den|die) ${SOUNDS} (aus|ab)`,
    '(keine|ohne) (töne|sounds|soundeffekte|geräusche|musik) (mehr|)',
    '(stumm|ohne ton|musik aus|die (töne|geräusche) (nerven|stören|sind zu laut)|ich (will|mag) keine töne|hör auf zu piepen|lass die töne weg)',
  ],
  gentleOn: [
    '(sanfter|sanften|ruhiger) modus (an|ein|einschalten|)',
    '(schalte den sanften modus ein|mach den sanften modus an|starte den sanften modus|im sanften modus spielen|kindermodus|seniorenmodus)',
    '((etwas|was) für (kinder|senioren)|die karten nummerieren|nummeriere die karten|(zahlen|nummern) statt buchstaben)',
  ],
  forAnother: [
    'das (spiel|) ist für (meine (mutter|oma|tante|frau|eltern)|meinen (vater|opa|mann|onkel))',
    'ich richte (das|es) für (meine (mutter|oma)|meinen (vater|opa)) ein',
    'gibt es (eine (langsamere|einfachere|ruhigere) (version|variante)|(etwas|was|einen modus) für (senioren|ältere menschen|menschen mit demenz))',
    '(meine (mutter|oma|frau)|mein (vater|opa|mann)) (hat demenz|ist dement|ist vergesslich|hört schlecht)',
  ],
  gentleOff: [
    '(sanfter|sanften|ruhiger) modus (aus|ausschalten|beenden)',
    '((schalte|mach) den sanften modus aus|beende den sanften modus|kein sanfter modus)',
  ],
  slower: [
    `${SPEAK} (langsamer|langsam)`,
    '(langsamer (sprechen|reden)|mach langsamer|immer mit der ruhe|ich komme nicht (mit|hinterher)|tempo (runter|verringern))',
    '(du sprichst|du redest|du bist|das ist|das geht mir|) (zu|viel zu) schnell',
    '((sprich|rede|) nicht so schnell|nicht so schnell (sprechen|reden)|nicht so hastig)',
    'ich verstehe dich (so|) schlecht',
  ],
  faster: [
    `${SPEAK} (schneller|zügiger)`,
    '(schneller (sprechen|reden)|mach schneller|beeil dich|mach hin|gib gas|mehr tempo|tempo erhöhen|leg einen zahn zu)',
    '(du sprichst|du redest|du bist|das ist|das geht mir|) (zu|viel zu) langsam',
    '((sprich|rede|) nicht so langsam|das dauert zu lange)',
  ],
  normalSpeed: [
    '(wieder|) (normales tempo|normale geschwindigkeit)',
    '((sprich|rede) (wieder|) normal (schnell|)|(wieder|) normal sprechen|tempo zurücksetzen)',
  ],
};

export const ACCOUNT_EXAMPLES: ExamplesOf<'record' | 'shop'> = {
  stats: [
    `${TELL} meine (statistik|statistiken|bilanz|rekorde|bestleistung|ergebnisse)`,
    '(statistik|statistiken|mein (rekord|highscore)|wie sieht meine statistik aus)',
    '(was|wie|wie hoch) ist (mein rekord|mein highscore|mein bestes ergebnis|meine bestleistung|meine siegquote|meine statistik)',
    '(was ist|was war|) (mein bester punktestand|meine höchste punktzahl)',
    'wie (viele spiele|oft) habe ich (schon|) (gewonnen|gespielt|verloren)',
    '(wie viele (bonustipps|siege) habe ich|wie gut bin ich (insgesamt|)|wie gut war ich bisher|wie viele paare habe ich insgesamt gefunden)',
  ],
  achievements: [
    `${TELL} meine (erfolge|abzeichen|trophäen|auszeichnungen)`,
    '(welche|wie viele|was für) (erfolge|abzeichen|trophäen|auszeichnungen) (habe ich|habe ich schon|gibt es|habe ich freigeschaltet)',
    '(erfolge|was habe ich (schon|) (erreicht|freigeschaltet)|habe ich etwas freigeschaltet|was kann ich freischalten|was ist mein nächstes ziel)',
  ],
  achievementsLeft: [
    '(welche|wie viele) (erfolge|abzeichen) (fehlen (mir|) noch|fehlen mir|habe ich noch nicht|sind noch (übrig|offen|gesperrt)|kann ich noch (holen|freischalten))',
    '(was kann ich noch freischalten|(die|) (fehlenden|offenen) erfolge)',
  ],
  playedBefore: [
    '(habe ich|haben wir) (das|das spiel|hier|) schon (mal|einmal) gespielt',
    '(ist das mein erstes (spiel|mal)|war ich schon mal hier|kennst du mich)',
  ],
  myTime: [
    '((was|wie) war meine zeit|wie schnell war ich|meine zeit|wie lange hat (das|es|das spiel) gedauert)',
    'wie (lange|viele sekunden|viel zeit) habe ich gebraucht',
  ],
  playerCount: [
    'wie viele (spieler|leute|personen) (gibt es|spielen das|stehen in der bestenliste|sind in der bestenliste)',
    '((erster|platz eins|) von wie vielen|wie lang ist die bestenliste)',
  ],
  review: [
    '(wie (war ich|gut war ich|waren wir|lief es|war mein spiel|ist es gelaufen)|wie habe ich (gespielt|abgeschnitten|mich geschlagen))',
    '(wer hat gewonnen|war (ich|das) gut|auswertung|spielanalyse|werte mein spiel aus)',
    '(was waren|) meine (patzer|fehler)',
    '(was habe ich falsch gemacht|wo habe ich (gepatzt|fehler gemacht)|wie viele (patzer|fehler) (hatte ich|habe ich gemacht)|was hätte ich besser machen können)',
    'warum (nur|) (ein stern|einen stern|zwei sterne)',
  ],
  journey: [
    '(bei|in|auf) (welcher etappe|welchem level) bin ich',
    '(wie viele (sterne|etappen) (habe ich|habe ich geschafft|gibt es)|meine sterne|mein level|welche etappen sind offen)',
    '(wie läuft meine reise|wie weit bin ich (auf|mit) der reise)',
  ],
  leaderboard: [
    '(zeig die|zeig mir die|die|der|) ({difficulty}|) (bestenliste|rangliste)',
    '(die|) (bestenliste|rangliste) (für|auf|der stufe|) {difficulty}',
    '(lies (mir|) die bestenliste vor|bestenliste (vorlesen|anzeigen)|wie sieht die bestenliste aus|highscores|die top ten|die besten spieler)',
    'wer (ist|steht) (der beste|die beste|am besten|der beste spieler|ganz oben|auf platz eins|erster|an der spitze|auf der bestenliste)',
    '((die|) besten (ergebnisse|punktzahlen)|wer hat (die höchste punktzahl|das beste ergebnis|den rekord)|wer (führt|liegt vorne) in der (bestenliste|rangliste))',
    '(wer (hat die meisten punkte|hält den rekord|führt die bestenliste an|sind die besten|ist besser als ich)|was ist der rekord|wie gut sind die anderen)',
  ],
  rank: [
    '(was ist|wie ist|) (mein platz|mein rang|meine platzierung) (auf {difficulty}|für {difficulty}|)',
    '(auf welchem (platz|rang) (bin|stehe|liege) ich|welchen (platz|rang) (habe|belege) ich) (auf {difficulty}|in der bestenliste|)',
    '(wo (stehe|bin) ich (in|auf) der (bestenliste|rangliste)|wo stehe ich im vergleich|(der|) wievielte(r|) bin ich)',
    'bin ich (erster|der beste|unter den besten|in den top ten|auf der bestenliste)',
  ],
  dailyLeaderboard: [
    '(die|) (bestenliste|rangliste) (von heute|für heute|des tages|vom tagesrätsel)',
    '(die|) (heutige bestenliste|tägliche bestenliste|tagesbestenliste|tagesrangliste)',
    'wer (führt|ist der beste|liegt vorn) (heute|beim tagesrätsel)',
  ],
  dailyRank: [
    '(was ist|) (mein platz|mein rang) (heute|von heute|beim tagesrätsel)',
    '(wo stehe ich|auf welchem platz bin ich) (heute|beim tagesrätsel)',
  ],
  myName: [
    '(wie ist|was ist|wie lautet|) mein (name|spielername)',
    '(wie heiße ich|wer bin ich|wie nennst du mich|unter welchem namen spiele ich)',
    'warum heiße ich so',
  ],
  newName: [
    '(gib mir|ich will|ich möchte|) einen (neuen|anderen) namen',
    '(neuer name|anderer name|(meinen|) namen ändern|ändere meinen namen|mein name gefällt mir nicht|nenn mich anders)',
    '(der|mein) name ist (doof|blöd|albern)',
  ],
  supportCode: [
    '(wie lautet|was ist|) mein (hilfecode|supportcode)',
    '(hilfecode|support kontaktieren|(ein problem|einen fehler) melden)',
  ],
  deleteData: [
    '(lösche|entferne) (alle|) (meine daten|mein konto|meinen fortschritt|mein profil)',
    '(alle meine daten|meine daten|daten|mein konto|meinen fortschritt) (löschen|zurücksetzen)',
    '(vergiss mich|vergiss alles über mich|lösche alles was du über mich weißt|lösche mich)',
  ],

  whatCanIBuy: [
    '(was kann (ich|man) kaufen|was gibt es zu kaufen|shop|laden|was verkaufst du|wie bekomme ich mehr themen|gibt es mehr themen)',
    '(was ist (der themenpass|das abo)|was ist im (themenpass|abo) (enthalten|drin)|was bringt (der themenpass|das abo)|premium themen)',
  ],
  price: [
    '(was|wie viel) kostet (das|es|das abo|der themenpass)',
    '(wie teuer ist das|ist das (kostenlos|gratis|teuer)|kostet das (was|etwas)|muss ich (dafür|) bezahlen)',
    'kostet (das|das spiel) geld',
  ],
  purchases: ['(was habe ich gekauft|meine käufe|wofür bezahle ich|habe ich (ein abo|den themenpass))'],
  buy: [
    '(ich möchte|ich will|) (kaufen|abonnieren)',
    '(kaufe|abonniere) (den themenpass|das abo|die premium themen)',
    '((den|) themenpass (kaufen|abonnieren)|(das|ein|) abo (kaufen|abschließen)|alle themen freischalten)',
    '(kaufe {theme}|{theme} kaufen)',
  ],
  cancelPurchase: [
    '(mein abo|das abo|abo|den themenpass|themenpass|meinen kauf|kauf) (kündigen|beenden|stornieren|zurückgeben)',
    '(kündige|beende|storniere) (mein abo|das abo|den themenpass|meinen kauf)',
    '(kündigen|rückerstattung|ich will mein geld zurück|abbestellen)',
    '(ich (will|möchte|brauche) (das abo|den themenpass) nicht mehr|wie kündige ich (das abo|))',
  ],
};
