import type { ApiSentences } from '../sentences/api.ts';
import { gridName, groupsOn } from './grammar.ts';

export const API_SENTENCES: ApiSentences = {
  api: {
    noPlayer: 'La richiesta non indica chi gioca.',
    otherSite: 'Questo server risponde solo a localhost, e a nessun altro sito.',
    noRoute: (listedAt) => `Percorso inesistente. L'elenco è in ${listedAt}.`,
    bug: 'Qualcosa è andato storto.',
    unreachable: 'Il gioco non è raggiungibile. Riprova.',
    uncertain:
      'Il gioco non è raggiungibile, e non è certo che la richiesta sia stata eseguita. Riprova con la stessa Idempotency-Key.',
    tooLarge: (kilobytes) => `body supera i ${kilobytes} KB.`,
    malformed: {
      notJson: (field) => `${field} non è JSON valido.`,
      cutShort: (field) => `${field} è incompleto.`,
      notAnObject: (field) => `${field} deve essere un oggetto JSON.`,
      notText: (field) => `${field} deve essere un testo.`,
      notTrueOrFalse: (field) => `${field} deve essere true o false.`,
      notAWholeNumber: (field) => `${field} deve essere un numero intero.`,
      notFromOne: (field) => `${field} deve essere un numero intero da 1 in su.`,
    },
    notOneOf: (field, values) => `${field} deve essere uno tra ${values}.`,
    clockRanOn: "Il cronometro è andato avanti mentre non c'eri, e ti è costato i punti.",
    levelIsFixed: 'La griglia e il tema di un livello non si possono cambiare.',
    nearestBoard: (layout) => `La più simile è ${gridName(layout)}, con ${groupsOn(layout)}.`,
    club: {
      code: (code) => `Il codice del tuo club è ${code}.`,
      none: 'Non fai parte di un club.',
      inAnotherClub: 'Fai già parte di un altro club. Per cambiare, prima lascialo.',
      badCode: 'Non è il codice di un club. Controlla le otto cifre.',
      clubFull: (most) => `Quel club è al completo, con ${most} membri.`,
      nicknamed: (member, nickname) => `${member} ora è ${nickname}. Lo vedrai solo tu.`,
      badName: (mostLetters) => `Un soprannome ha da 1 a ${mostLetters} lettere.`,
      noSuchMember: 'Nessun altro nel tuo club ha questo id.',
    },
  },
};
