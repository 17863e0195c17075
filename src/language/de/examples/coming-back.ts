import type { ExamplesOf } from '../../../hearing/examples.ts';

const WHAT_IS = '(was ist|wie ist|was war|)';
const ON = '(auf|bei) {difficulty}';
const REMIND = '(erinnere|erinner) mich';
const TO_PLAY =
  '(ans spielen|an das spiel|ans spiel|ans tagesrätsel|an das tagesrätsel|an flip match|daran zu spielen|zu spielen)';
const DAILY = '(jeden tag|täglich|morgen)';
const REMINDER = '(meine|die|) (tägliche|) (erinnerung|erinnerungen)';

export const COMING_BACK_EXAMPLES: ExamplesOf<'habit'> = {
  progress: [
    '(werde|spiele) ich (langsam|schon|) (besser|schlechter) (als letzte woche|als früher|)',
    '(bin ich|ist mein gedächtnis) (schon|) (besser|schlechter) (geworden|als letzte woche|als früher)',
    '(habe ich mich|hat sich mein gedächtnis) (schon|) (verbessert|gesteigert|verschlechtert)',
    '(wird mein gedächtnis besser|verbessere ich mich|mache ich fortschritte|habe ich fortschritte gemacht|merke ich mir (jetzt|) mehr)',
    '(wie (gut|) ist (mein gedächtnis|meine merkquote|meine trefferquote) (diese woche|)|wie (bin|war) ich im vergleich zu (letzter woche|früher)|wie habe ich mich entwickelt)',
  ],
  bestTime: [
    `${WHAT_IS} meine (bestzeit|bestzeiten|beste zeit|schnellste zeit|rekordzeit) (${ON}|)`,
    `${WHAT_IS} (mein schnellstes ({difficulty}|) spiel|mein schnellster sieg|meine schnellste runde) (${ON}|)`,
    `wie (schnell war|lange dauerte) mein (bestes|schnellstes) ({difficulty}|) spiel`,
    `(bestzeit|wie schnell war ich (bisher|) am schnellsten) (${ON}|)`,
  ],
  fewestTurns: [
    `(was sind|was waren|) (meine|die|) wenigsten züge (${ON}|)`,
    `${WHAT_IS} mein (zugrekord|rekord an zügen|rekord bei den zügen) (${ON}|)`,
    'wie (viele|wenige) züge (hatte|brauchte) mein bestes ({difficulty}|) spiel',
  ],
  remind: [
    `${REMIND} {time} (${TO_PLAY}|daran|)`,
    `${REMIND} (${DAILY} (daran|)|(${DAILY}|) ${TO_PLAY} ({time}|))`,
    `(kannst|könntest) du mich ({time}|${DAILY}) (${TO_PLAY}|daran|) erinnern`,
    `(kannst|könntest) du mich ${TO_PLAY} erinnern`,
    `ich (möchte|will) ({time}|${DAILY}) (${TO_PLAY}|) erinnert werden`,
    '(stell|erstell|erstelle|setz|setze|mach|richte) (mir|) eine (tägliche|) erinnerung ({time}|) (ein|)',
    '(ich (möchte|will|hätte gern) eine|) tägliche erinnerung ({time}|)',
    '(ändere|verschiebe|verschieb|stell) (meine|die) erinnerung ({time}|)',
  ],
  stopReminding: [
    `${REMIND} nicht mehr (${TO_PLAY}|daran|)`,
    `(lösch|entferne|beende|stopp|stoppe|deaktiviere) ${REMINDER}`,
    `(schalt|mach|stell) ${REMINDER} (aus|ab)`,
    `${REMINDER} (löschen|ausschalten|abstellen|beenden|aus)`,
    '(hör auf mich zu erinnern|(ich (will|möchte|brauche)|) keine (erinnerung|erinnerungen) mehr|ich (will|möchte) nicht mehr erinnert werden)',
  ],
  myReminder: [
    '(wann|um wie viel uhr) (ist meine erinnerung|kommt meine erinnerung|erinnerst du mich)',
    '(habe ich eine (tägliche|) erinnerung|ist (meine|die) erinnerung (an|aktiv|eingerichtet))',
  ],
};
