import type { ExamplesOf } from '../../../hearing/examples.ts';

const THE_CARDS = '(die karten|alle karten|sie|alle|das spielfeld)';
const FIRST = '(zuerst|erst|vorher|am anfang)';

export const FAMILY_EXAMPLES: ExamplesOf<'party' | 'learning'> = {
  hearFirst: [
    `(lass mich|) (${THE_CARDS} ${FIRST}|${FIRST} ${THE_CARDS}) (hören|anhören|lernen)`,
    `lies (mir|uns|) (${THE_CARDS} (${FIRST}|)|${FIRST} ${THE_CARDS}) vor (bevor wir anfangen|)`,
    `(kannst du (mir|uns|)|) (${THE_CARDS} (${FIRST}|)|${FIRST} ${THE_CARDS}) vorlesen`,
    `(sag|nenn|zeig|verrate) (mir|uns) ${FIRST} (die karten|alle karten|wo alles liegt|wo die karten liegen)`,
    '(eine vorschau|karten vorlesen|ich will nicht raten)',
  ],
  heardSoFar: [
    '(was|welche|welche karten) (habe ich|hab ich|haben wir) ((schon|bisher|bis jetzt|) (gehört|gesehen|gehabt)|(schon|bisher|bis jetzt) aufgedeckt)',
    '(was|welche|welche karten) (kenne ich|kennen wir|hatte ich|hatten wir) (schon|bisher)',
    '(erinnere mich (daran|)|sag mir|wiederhole) (was|welche karten) ich (schon|bisher|) (gehört habe|kenne|gesehen habe)',
    '(welche karten (kamen|waren) (schon|bisher) (dran|vor)|hilf meinem gedächtnis auf die sprünge)',
  ],
  join: [
    '{seat} (will|möchte|soll|darf) (auch mitspielen|mitspielen|auch spielen|mitmachen|auch mitmachen|einsteigen|wieder mitspielen)',
    '{seat} (spielt (auch|jetzt|wieder|jetzt auch|) mit|macht (auch|) mit|steigt ein|kommt dazu|ist (auch|wieder) dabei)',
    '(kann|darf|lass) {seat} (auch|noch|) (mitspielen|mitmachen|einsteigen)',
    '(nimm {seat} (dazu|mit ins spiel|ins spiel auf)|füge {seat} (zum|dem) spiel hinzu)',
    '(noch ein (spieler|mitspieler)|es kommt noch jemand dazu|noch jemand (will|möchte) mitspielen)',
    '(mein (mann|sohn|bruder|enkel|freund)|meine (frau|tochter|schwester|enkelin|freundin)) (will|möchte) (auch (mal|spielen|mitspielen)|mitspielen)',
  ],
  leave: [
    '{seat} hat (keine lust mehr|genug)',
    '{seat} (steigt aus|hört auf|geht|muss gehen|muss weg|ist raus|ist gegangen|geht nach hause|muss ins bett|verlässt das spiel|gibt auf)',
    '{seat} (spielt|macht) nicht mehr (mit|)',
    '{seat} (will|möchte|mag) (nicht mehr (spielen|mitspielen|)|aufhören|aussteigen)',
    '(nimm {seat} (raus|aus dem spiel)|entferne {seat} aus dem spiel)',
    '(wir spielen|spiel|wir machen|) ohne {seat} weiter',
  ],
  skip: [
    '(überspringe|überspring) {seat} (diesmal|einmal|diese runde|)',
    '({seat} überspringen|lass {seat} (aus|aussetzen|einmal aussetzen))',
    '{seat} (setzt (einmal|eine runde|diesmal|) aus|(muss|soll|will) (einmal|eine runde|) aussetzen|passt)',
    '(ich setze (einmal|) aus|aussetzen|zug überspringen|überspring (mich|ihn|meinen zug))',
  ],
  goFirst: [
    '{seat} (fängt (diesmal|) an|beginnt|startet|ist (zuerst|als erstes) dran|zuerst)',
    '{seat} (darf|soll|will|möchte) (anfangen|beginnen|zuerst)',
    '(lass|darf|kann) {seat} (anfangen|beginnen)',
  ],
  youGoFirst: [
    '(du fängst (diesmal|) an|fang du an|du beginnst|du zuerst|nach dir)',
    'du (darfst|kannst|sollst) (anfangen|beginnen)',
  ],
  helpSeat: [
    '(hilf|unterstütze|hilfe für|tipps für|mach es leichter für) {seat}',
    'gib {seat} (hilfe|tipps|einen vorsprung|etwas hilfe|eine hilfestellung)',
    '{seat} (braucht|bekommt|möchte) (hilfe|etwas hilfe|tipps|unterstützung|einen vorsprung)',
    '(kannst du|du sollst|) {seat} helfen',
  ],
  stopHelping: [
    '(hilf {seat} nicht mehr|hör auf {seat} zu helfen|{seat} nicht mehr helfen)',
    'keine (hilfe|tipps) (mehr|) für {seat}',
    '{seat} (braucht keine hilfe (mehr|)|schafft (das|es) (allein|alleine)|spielt ohne hilfe)',
    '(hör auf zu helfen|nicht mehr helfen)',
  ],
  tally: [
    '(wie ist der|was ist der|der|) (gesamtstand|gesamtspielstand|stand insgesamt)',
    '(wie steht es|wer führt|wer liegt vorn|wer gewinnt) (insgesamt|nach spielen|nach runden)',
    'wer hat (die meisten|mehr) (spiele|runden) gewonnen',
    'wie (viele (spiele|runden)|oft) hat ({seat}|jeder) (schon|) gewonnen',
  ],
};
