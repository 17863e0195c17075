import type { Examples, ExamplesOf } from '../../../hearing/example-shape.ts';
import type { TalkIntent } from '../../../hearing/intent-names.ts';

export const TALK_EXAMPLES: ExamplesOf<TalkIntent> = {
  GoAheadIntent: [
    "(okay|ok|gut|na gut|also gut|in ordnung|alles klar|einverstanden|los|los geht's|na los|auf geht's|dann mal los|bereit|ich bin bereit)",
    '(gern|gerne|sehr gern|aber gern|mit vergnügen|warum nicht|wieso nicht|meinetwegen|von mir aus|wenn du meinst|doch|bitte)',
    '(klingt|das klingt|das wäre) (gut|super|toll|nett)',
    '(gute idee|passt|passt schon|geht klar|kein problem|ich bin dabei|bin dabei|machen wir|können wir machen|mach ruhig|nur zu|her damit|schieß los)',
    '(super|prima|perfekt|cool|abgemacht|probieren wir es|ich habe lust|ich habe nichts dagegen|ich denke schon|kann losgehen)',
    '(mach mal|hau rein|leg mal los)',
  ],
  DontIntent: [
    '(ich will|ich möchte|bitte|) nicht (aufgeben|aufhören|neu anfangen|abbrechen|kaufen|löschen)',
    '(ich gebe nicht auf|gib nicht auf|ich gebe niemals auf|ich bin noch nicht fertig|hör nicht auf|kein neues spiel|starte kein neues spiel)',
    '(ich will|ich brauche|ich möchte|gib mir|bitte|) (keinen tipp|keine tipps|keinen hinweis|keine hilfe)',
    '(kein tipp|ohne tipp|ohne tipps|verrat nichts|nichts verraten|nicht vorsagen|hilf mir nicht|ich schaffe das allein)',
    '(halt die uhr nicht an|die uhr nicht anhalten|lass die uhr laufen|lösche meine daten nicht|ich will nichts kaufen|ich will den club nicht verlassen)',
    '(nicht {wrong}|{wrong} nicht|dreh {wrong} nicht um|alles außer {wrong})',
    '(noch|) nicht (aufdecken|umdrehen)',
  ],
  TellMoreIntent: [
    '(mehr|noch mehr|erzähl mehr|erzähl mir mehr|mehr davon|lies weiter|weiterlesen|den rest|und dann|was noch|wer noch|die nächsten|mehr infos)',
  ],
  WaitIntent: [
    '(warte|warte mal|warte kurz|warte noch|wart mal|moment|moment mal|augenblick|sekunde|gleich|noch nicht|nicht so eilig)',
    '(einen|einen kleinen|kleinen|gib mir einen|warte einen|ich brauche einen|ich brauche noch einen) (moment|augenblick)',
    '(eine|gib mir eine|warte eine) (sekunde|minute)',
    '(lass mich|ich muss) (kurz|mal|) (überlegen|nachdenken)',
    '(ich überlege (noch|gerade|)|ich denke (noch|) nach|mal überlegen|mal sehen|mal schauen|hetz mich nicht|lass mir zeit|ich bin noch nicht so weit|ich habe es gleich)',
    '(bin gleich (wieder da|zurück)|ich bin gleich wieder da|es hat geklingelt|das telefon klingelt|bleib dran)',
    'ich muss (mal|) kurz (weg|raus|aufs klo|zur tür|ans telefon)',
    'ich hole mir (kurz|schnell|) (einen kaffee|einen tee|was zu trinken)',
  ],
  HelloIntent: [
    '(hallo|hi|huhu|moin|grüß dich|grüß gott|guten (morgen|tag|abend))',
    '(wie geht es dir|bist du (noch|) da|hörst du mich|ich bin wieder da|da bin ich wieder)',
  ],
  ThanksIntent: [
    '(danke|vielen dank) (dir|für den tipp|für die hilfe|)',
    '(danke schön|dankeschön|danke sehr|besten dank|tausend dank|das hilft|das ist nett|lieb von dir|du bist die beste)',
    '(das|es|) hat (mir|) spaß gemacht',
  ],
  CheerIntent: ['(juhu|hurra|jippie|wow|bingo|na endlich|na also|geschafft|volltreffer|ich bin gut|ich wusste es)'],
  GroanIntent: ['(oh nein|oje|ach mensch|menno|verflixt|so ein pech|knapp daneben)'],
  WhatWasThatIntent: [
    'was war das (für ein geräusch|für ein ton|)',
    '(welches geräusch war das|was ist das für ein geräusch|was klingt so)',
  ],
  CatchAllIntent: [
    '(vielleicht|eventuell|kann sein|kommt drauf an|ich bin mir nicht sicher|schwer zu sagen|jein|ja und nein|ja oder nein|bist du sicher|wer weiß)',
    '(wie wird das wetter|regnet es morgen|wie spät ist es|wie viel uhr ist es|welcher tag ist heute|was gibt es neues|die nachrichten)',
    '(stell einen (timer|wecker)|weck mich um sieben|erinnere mich an den termin|setz milch auf die einkaufsliste|was steht im kalender)',
    '(spiel musik|spiel ein lied|nächstes lied|spiel radio|lauter|leiser|(mach das|) licht (an|aus)|mach den fernseher aus|mach die heizung an)',
    '(erzähl einen witz|wirf eine münze|wie heißt du|wie alt bist du|wer hat dich gemacht|bist du ein roboter)',
    '(bestell eine pizza|ruf ein taxi|ruf mama an|wo ist (mein handy|mein paket|die fernbedienung)|wie lange muss reis kochen|wie komme ich zum bahnhof)',
    '(essen ist fertig|komm her|setz dich|mach die tür zu|wer ist an der tür|ich rede nicht mit dir|hast du deine hausaufgaben gemacht|gib mir das salz|ich liebe dich)',
    '(was gibt es zu essen|willst du einen kaffee|räum dein zimmer auf|ich habe hunger|ich gehe einkaufen|der hund muss raus)',
    'das (ist|war) (langweilig|blöd|doof|komisch|lustig|nervig|interessant|knapp|glück|unfair|gemein|spannend|verrückt)',
    '(das macht spaß|ach so|aha|gib acht|pass auf)',
    '(wie schreibt man das|was heißt das auf englisch|was ist die hauptstadt von frankreich|wer hat beim fußball gewonnen|wie funktioniert ein auto)',
    '(du schummelst|du mogelst|du hast geschummelt|die ist (doch|) schon weg)',
  ],
};

export const BUILT_IN_EXAMPLES: Examples['builtIn'] = {
  'AMAZON.YesIntent': {
    standard: ['ja (bitte|gerne|)', '(jawohl|klar|ja klar|sicher)'],
    extra: [
      'ja (lösch es|lösche alles|alles löschen|löschen|mach das|genau|natürlich|sicher|doch|ich will)',
      '(jo|jep|jap|natürlich|selbstverständlich|unbedingt|absolut|definitiv|auf jeden fall|na klar|aber klar|klar doch|aber sicher|logisch|freilich|und ob)',
      '(yes|jawoll|joa|jup|mhm|auf jeden|sowieso|immer doch|aber immer|aber hallo|na sicher|na logo|sicher doch)',
      '(genau|ganz genau|richtig|stimmt|korrekt|das stimmt|das ist richtig|so ist es|du hast recht|genau die)',
      '(mach das|tu das|ich bin sicher|ich stimme zu|bestätigen|ich bestätige|ich sagte ja|oh ja|au ja|aber ja)',
    ],
  },
  'AMAZON.NoIntent': {
    standard: ['nein (danke|)', '(nee|nö)'],
    extra: [
      '(ne|nope|niemals|auf keinen fall|auf gar keinen fall|keinesfalls|bloß nicht|weder noch|keine von beiden|niemand|von wegen|danke nein)',
      '(lieber|besser|eher|jetzt|heute|gerade|diesmal|im moment|natürlich|sicher|bitte|doch|ich glaube|ich denke) nicht',
      '(nicht (jetzt|heute|nötig|wirklich)|vielleicht (später|morgen)|später vielleicht|ein andermal|ein anderes mal|nächstes mal)',
      '(lass mal|lass es|lass gut sein|lass das|tu das nicht|muss nicht sein|kein bedarf|kein interesse|keine lust|ich habe keine lust|ich passe)',
      '(ich (will|möchte|mag) nicht|das stimmt nicht|stimmt nicht|ich habe es mir anders überlegt|behalte meine daten|alles behalten)',
      'nein (das reicht|es reicht|genug|das war es) (für heute|)',
      '(nein|nee|nö) danke (das|es|) reicht',
    ],
  },
  'AMAZON.HelpIntent': {
    standard: ['(hilfe|hilf mir)'],
    extra: [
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
    ],
  },
  'AMAZON.StopIntent': {
    standard: ['(stopp|stop|aus|hör auf|aufhören|ruhe|sei still|beenden|verlassen)'],
    extra: [
      "(tschüss|tschau|ciao|auf wiedersehen|auf wiederhören|gute nacht|mach's gut|schönen (tag|abend) noch|man sieht sich|wir hören uns)",
      'bis (bald|später|dann|morgen|nachher|zum nächsten mal)',
      '(schluss|genug|das reicht|es reicht|mir reicht es|das war es|das ist alles|feierabend|ich bin fertig) (für heute|jetzt|)',
      '(ende|halt|schließen|ausschalten|schluss machen|machen wir schluss|hören wir auf|lass uns aufhören|ich höre auf|ich mache schluss|lass mich in ruhe)',
      'ich (will|möchte|mag) (aufhören|nicht mehr|nicht mehr spielen|nicht weiterspielen|raus)',
      '(ich habe genug|(ich habe|) keine lust mehr|genug gespielt|ich gehe (jetzt|schlafen|ins bett)|ich bin dann mal weg)',
      'ich muss (jetzt|) (los|gehen|weg|aufhören|schluss machen)',
      '((beende|schließe|verlasse|stoppe) (das spiel|den skill)|(das spiel|spiel|den skill|skill) (beenden|schließen|verlassen))',
      '(danke fürs spielen|danke für das spiel|war schön mit dir)',
      '(servus|pfiat di|bis denne)',
    ],
  },
  'AMAZON.CancelIntent': { standard: ['(abbrechen|abbruch|vergiss es)'], extra: [] },
  'AMAZON.PauseIntent': {
    standard: ['(pause|pausieren)'],
    extra: [
      '(mach|machen wir|ich brauche|ich mache) (eine|eine kurze|) pause',
      '((eine|) pause machen|(kurze|kleine) pause|auszeit|(das|) spiel (pausieren|unterbrechen|anhalten|speichern))',
      '((pausiere|unterbrich|speichere) das spiel|speichern|später (weiterspielen|weitermachen))',
      '(ich (spiele|mache)|wir (spielen|machen)|machen wir) (später|morgen|nachher) weiter',
    ],
  },
  'AMAZON.ResumeIntent': {
    standard: ['(fortsetzen|fortfahren|weitermachen)'],
    extra: [
      "(weiterspielen|(mach|spiel|machen wir|spielen wir) weiter|weiter geht's|weiter im spiel|zurück zum spiel)",
      '((das|mein|) spiel fortsetzen|setz (das|mein) spiel fort|mach da weiter wo wir aufgehört haben)',
    ],
  },
  'AMAZON.RepeatIntent': {
    standard: ['(wiederholen|wiederhole|wiederhole das)', 'sag das noch mal'],
    extra: [
      '(wie bitte|was|hä|bitte was|was bitte|entschuldigung|verzeihung|noch mal|nochmal|noch einmal|wie war das|wie war das noch mal)',
      'was (hast du (gerade|eben|) gesagt|sagtest du|sagst du|meinst du|hast du gefragt|war die frage)',
      '(ich habe (das|dich|es)|das habe ich|habe ich|) nicht (verstanden|gehört|mitbekommen)',
      '(ich habe nicht (zugehört|aufgepasst)|das habe ich verpasst|akustisch nicht verstanden|ich verstehe dich nicht)',
      '(wiederhole (die frage|den letzten satz|was du gesagt hast)|(das|es|die frage) (noch mal|) wiederholen)',
      '(sag (es|) noch mal|(das|es|) noch mal (sagen|hören|vorlesen)|lies das noch mal vor|frag noch mal)',
    ],
  },
  'AMAZON.NextIntent': { standard: ['(weiter|nächste|nächstes)'], extra: [] },
  'AMAZON.StartOverIntent': {
    standard: ['(neu starten|neustart|von vorne)'],
    extra: [
      '((noch mal|) von (vorn|vorne) (anfangen|beginnen)|noch mal von vorne|neu (anfangen|beginnen)|fang (neu|von vorne) an)',
      '(starte (das spiel|) neu|spiel neu starten|neu mischen|misch die karten (neu|))',
    ],
  },
  'AMAZON.NavigateHomeIntent': { standard: ['(zur|) startseite'], extra: [] },
  'AMAZON.FallbackIntent': { standard: [], extra: [] },
};
