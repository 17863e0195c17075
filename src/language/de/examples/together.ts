import type { ExamplesOf } from '../../../hearing/example-shape.ts';
import type { TogetherIntent } from '../../../hearing/intent-names.ts';

const OTHERS =
  '(und {secondName}|{secondName} und {thirdName}|und {secondName} und {thirdName}|{secondName} {thirdName} und {fourthName})';

export const TOGETHER_EXAMPLES: ExamplesOf<TogetherIntent> = {
  SwitchPlayerIntent: [
    '(hier ist|hier spricht|hier spielt|wechsle zu spieler|neuer spieler namens|ich spiele als) {name}',
    '(füge {name} hinzu|spieler {name} hinzufügen)',
    '(ich bin|das ist|jetzt spielt|wechsle zu|hier) {givenName}',
    '{givenName} (hier|spielt jetzt|ist dran|will spielen|möchte spielen|hinzufügen)',
    '((spieler|benutzer) (wechseln|hinzufügen)|wechsle den spieler|neuer spieler|anderer spieler|jemand anderes will spielen)',
    '(mein (mann|sohn|bruder|enkel|freund)|meine (frau|tochter|schwester|enkelin|freundin)) (will|möchte) (auch|jetzt) (mal|spielen|mal spielen)',
    'jetzt ist (jemand anderes|mein (mann|sohn|enkel)|meine (frau|tochter|enkelin)) dran',
  ],
  FirstPlayerIntent: [
    '(hier ist|ich bin|wechsle zu|zurück zu) (spieler eins|der erste spieler|dem ersten spieler)',
    '(zurückwechseln|wechsle zurück)',
  ],
  NamePlayerIntent: [
    '(nenn mich|nenne mich|ich heiße|mein name ist|ändere meinen namen (in|zu)) {name}',
    'du kannst mich {name} nennen',
  ],
  RemovePlayerIntent: [
    '(entferne|entferne spieler|lösche spieler|lösche den spieler) {name}',
    '((lösche|vergiss) {givenName}|{givenName} (entfernen|löschen))',
    '(einen|) spieler (entfernen|löschen)',
  ],
  WhoIsPlayingIntent: [
    'wer spielt (gerade|hier|alles|alles mit|)',
    '(welche spieler (gibt es|kennst du)|spielerliste|wer ist angemeldet|welcher spieler bin ich)',
  ],
  NamedPartyIntent: [
    `(spiel mit|spiele mit|starte ein spiel mit|ein spiel für|partyspiel mit) {name} ${OTHERS}`,
    '{name} gegen {secondName}',
    '(hier sind|wir sind) {givenName} und {secondName}',
    '({name} und {secondName} (wollen|möchten) spielen|mit {name} und {secondName} spielen)',
    '(spiel (mit|gegen) {givenName}|(mit|gegen) {givenName} spielen)',
    '(nenn uns|wir heißen) {name} und {secondName}',
  ],
  NameSeatIntent: [
    'spieler (eins|zwei|drei|vier) (heißt {name}|ist {givenName})',
    '{givenName} ist spieler (eins|zwei|drei|vier)',
  ],
  JustMeIntent: ['nur (mich|ich|meine|meine daten|diesen spieler)', '(mich|meine|diesen spieler)'],
  EveryoneIntent: [
    '(alle|uns alle|alle spieler|von allen|für alle|die ganze familie|das ganze konto|lösche alle|alle löschen)',
  ],
  StartClubIntent: [
    '(gründe|starte|erstelle|eröffne) einen (neuen|) club',
    '(einen|einen neuen|) club (gründen|starten|erstellen)',
    '(neuer club|(einen freund|freunde|meine freunde) (herausfordern|einladen)|fordere einen freund heraus)',
    'mich mit (meinen|) freunden (messen|vergleichen)',
  ],
  JoinClubIntent: [
    '(tritt (dem|) club {digits} bei|(dem|) club {digits} beitreten|club beitreten {digits})',
    '(der code (ist|lautet)|der clubcode (ist|lautet)|clubcode|club|code) {digits}',
    '((einem|dem|) club beitreten|tritt (einem|dem) club bei|ich habe einen (code|clubcode))',
    '(wie komme ich|ich will|ich möchte) in (einen|den) club',
  ],
  ClubIntent: [
    '(wie (steht|läuft) es (in meinem|im|in unserem) club|was macht mein club|mein club|clubtabelle|die wochentabelle|club bestenliste)',
    '(wer (ist|führt) (in meinem|im) club|wo stehe ich im club|wie haben meine freunde gespielt|hat im club schon jemand gespielt)',
    'wer (ist|liegt) im club (vorn|vorne)',
  ],
  ClubCodeIntent: [
    '(wie lautet|wie ist|was ist|) (mein|der|unser) clubcode',
    '(clubcode|wie war der code|sag den code noch mal|wie lade ich jemanden ein|wie können meine freunde beitreten)',
  ],
  LeaveClubIntent: [
    '((meinen|den|) club verlassen|verlasse (meinen|den) club)',
    '(aus dem club austreten|tritt aus dem club aus|ich will nicht mehr im club sein)',
    '(raus aus dem club|aus dem club raus)',
  ],
  NicknameIntent: ['(nenne {member}|{member} ist|{member} heißt|gib {member} den spitznamen) {name}'],
};
