/** Talk that is not for the game. What is more like one of these than like a request is let pass. */

import type { ExamplesOf } from '../../../hearing/examples.ts';

export const EVERYDAY_EXAMPLES: ExamplesOf<'catchAll'> = {
  unknown: [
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
