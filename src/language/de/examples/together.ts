import type { ExamplesOf } from '../../../hearing/examples.ts';

export const TOGETHER_EXAMPLES: ExamplesOf<'people' | 'club'> = {
  switchPlayer: [
    '(hier ist|hier spricht|hier spielt|wechsle zu spieler|ich spiele als) {name}',
    '(ich bin|das ist|jetzt spielt|wechsle zu|hier) {givenName}',
    '{givenName} (hier|spielt jetzt|ist dran)',
    '((spieler|benutzer) wechseln|wechsle den spieler|anderer spieler)',
    '(mein (mann|sohn|bruder|enkel|freund)|meine (frau|tochter|schwester|enkelin|freundin)) (will|möchte) jetzt (mal|spielen|mal spielen)',
    'jetzt ist (jemand anderes|mein (mann|sohn|enkel)|meine (frau|tochter|enkelin)) dran',
  ],
  addPlayer: [
    '(füge {name} hinzu|spieler {name} hinzufügen|neuer spieler namens {name})',
    '{givenName} (will spielen|möchte spielen|hinzufügen)',
    '((spieler|benutzer) hinzufügen|neuer spieler|jemand anderes will spielen)',
  ],
  firstPlayer: [
    '(hier ist|ich bin|wechsle zu|zurück zu) (spieler eins|der erste spieler|dem ersten spieler)',
    '(zurückwechseln|wechsle zurück)',
  ],
  namePlayer: [
    '(nenn mich|nenne mich|ich heiße|mein name ist|ändere meinen namen (in|zu)) {name}',
    'du kannst mich {name} nennen',
  ],
  removePlayer: [
    '(lösche spieler|lösche den spieler) {name}',
    '((lösche|vergiss) {givenName}|{givenName} löschen)',
    '(einen|) spieler löschen',
  ],
  dropPlayer: ['(entferne|entferne spieler) {name}', '({givenName}|spieler|einen spieler) entfernen'],
  whoIsPlaying: [
    'wer spielt (gerade|hier|alles|alles mit|)',
    '(welche spieler (gibt es|kennst du)|spielerliste|wer ist angemeldet|welcher spieler bin ich)',
  ],
  nameSeat: [
    'spieler (eins|zwei|drei|vier|fünf|sechs) (heißt {name}|ist {givenName})',
    '{givenName} ist spieler (eins|zwei|drei|vier|fünf|sechs)',
  ],
  startClub: [
    '(gründe|starte|erstelle|eröffne) einen (neuen|) club',
    '(einen|einen neuen|) club (gründen|starten|erstellen)',
    '(neuer club|(einen freund|freunde|meine freunde) (herausfordern|einladen)|fordere einen freund heraus)',
    'mich mit (meinen|) freunden (messen|vergleichen)',
  ],
  joinClub: [
    '(tritt (dem|) club {digits} bei|(dem|) club {digits} beitreten|club beitreten {digits})',
    '(der code (ist|lautet)|der clubcode (ist|lautet)|clubcode|club|code) {digits}',
    '((einem|dem|) club beitreten|tritt (einem|dem) club bei|ich habe einen (code|clubcode))',
    '(wie komme ich|ich will|ich möchte) in (einen|den) club',
  ],
  club: [
    '(wie (steht|läuft) es (in meinem|im|in unserem) club|was macht mein club|mein club|clubtabelle|die wochentabelle|club bestenliste)',
    '(wer (ist|führt) (in meinem|im) club|wo stehe ich im club|wie haben meine freunde gespielt|hat im club schon jemand gespielt)',
    'wer (ist|liegt) im club (vorn|vorne)',
  ],
  clubYesterday: [
    '(wer hat gestern (im club|in meinem club|) gewonnen|wer war gestern (im club|) (vorn|am besten)|hat mich gestern jemand geschlagen)',
    '(wie (lief|war) es gestern (im|in meinem) club|wie haben meine freunde gestern gespielt|(die|) (ergebnisse|clubtabelle) von gestern)',
  ],
  rivalToday: [
    '(hat {name} mich|hat mich {name}|habe ich {name}) heute geschlagen',
    '(hat {givenName} mich|hat mich {givenName}|habe ich {givenName}) geschlagen',
    '((ist|war) {givenName} (heute|) besser als ich|(bin|war) ich (heute|) besser als {givenName}|liegt {givenName} vor mir)',
    '(hat {givenName} (heute|heute schon) gespielt|wie viele punkte hat {givenName} heute)',
  ],
  rivalYesterday: [
    '(hat {name} mich gestern|hat mich {name} gestern|hat mich gestern {name}|habe ich {name} gestern|habe ich gestern {name}) (geschlagen|besiegt)',
    '(war {name} gestern besser als ich|war ich gestern besser als {name})',
    '(hat {givenName} gestern (gespielt|gewonnen)|wie viele punkte hatte {givenName} gestern|wie (war|hat) {givenName} gestern (gespielt|))',
  ],
  clubCode: [
    '(wie lautet|wie ist|was ist|) (mein|der|unser) clubcode',
    '(clubcode|wie war der code|sag den code noch mal|wie lade ich jemanden ein|wie können meine freunde beitreten)',
  ],
  leaveClub: [
    '((meinen|den|) club verlassen|verlasse (meinen|den) club)',
    '(aus dem club austreten|tritt aus dem club aus|ich will nicht mehr im club sein)',
    '(raus aus dem club|aus dem club raus)',
  ],
  nickname: [
    '(nenn sie|nenn ihn|sie heißt|er heißt) {givenName}',
    '(nenne {member}|{member} ist|{member} heißt|gib {member} den spitznamen) {name}',
  ],
};
