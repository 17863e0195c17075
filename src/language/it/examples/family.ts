import type { ExamplesOf } from '../../../hearing/examples.ts';

export const FAMILY_EXAMPLES: ExamplesOf<'party' | 'learning'> = {
  hearFirst: [
    '(leggimi|leggi|leggici|fammi (sentire|ascoltare)|dimmi|sentire|ascoltare) (prima (tutte|) le carte|(tutte|) le carte prima (di iniziare|di cominciare|))',
    'prima (leggimi|leggi|fammi sentire|dimmi) (tutte|) le carte',
    "((leggimi|leggi|fammi sentire) (tutte|) le carte|fammi (memorizzare|studiare|sbirciare) le carte|dammi un'anteprima|prima le carte)",
  ],
  heardSoFar: [
    '(cosa|che cosa|quali carte|che carte) (ho|abbiamo) (già|) (sentito|visto) (finora|)',
    '(quali carte sono (già|) uscite|cosa è uscito finora|quali carte conosco|rinfrescami la memoria|(ripetimi|ricordami|ripassiamo) le carte (uscite|già uscite|che ho sentito))',
  ],
  join: [
    "(vuole giocare|gioca|c'è|partecipa|fai giocare|può giocare) anche {seat}",
    '(anche {seat} (vuole giocare|gioca|partecipa)|{seat} (si unisce|vuole unirsi|entra in partita|gioca con noi|vuole giocare con noi|torna in partita|può unirsi))',
    '(aggiungi {seat} (alla partita|al gioco)|fai entrare {seat}|si aggiunge {seat})',
    "(c'è un (altro|nuovo) giocatore|un giocatore in più|vuole giocare anche (qualcun altro|mio (figlio|marito|fratello)|mia (figlia|moglie|sorella)))",
  ],
  leave: [
    '{seat} (se ne va|va via|esce|lascia (la partita|il gioco)|non gioca più|non vuole più giocare|si ritira|smette|ha smesso|deve andare (via|)|va a (letto|casa)|è (andato|andata) via)',
    '((togli|rimuovi) {seat} (dalla partita|dal gioco)|(continuiamo|andiamo avanti|giochiamo) senza {seat})',
  ],
  skip: [
    '(salta|saltiamo|saltare) (il turno di|) {seat} (per questo turno|stavolta|)',
    '({seat} (salta (il|un|questo) (turno|giro)|passa|passa il turno|sta fermo un giro|sta ferma un giro)|fai saltare (il|un) turno a {seat})',
    '((salta|salto|passo) il (mio|suo|) turno|passa al prossimo giocatore)',
  ],
  goFirst: [
    '((comincia|inizia|parte|fai (cominciare|iniziare)|tocca prima a|prima) {seat}|{seat} (comincia|inizia|parte|(gioca|va|comincia|inizia) per (primo|prima)))',
  ],
  youGoFirst: [
    '((comincia|inizia|parti|cominci|inizi|vai prima|prima) tu|(gioca|vai) tu per prima|a te la prima mossa|dopo di te)',
  ],
  helpSeat: [
    '((aiuta|aiutare) {seat} (a trovare le coppie|)|dai (una mano|un aiuto|degli indizi|un vantaggio) a {seat}|{seat} ha bisogno di (aiuto|una mano)|rendilo più facile per {seat})',
  ],
  stopHelping: [
    '((smetti di aiutare|non aiutare più|non aiutare|basta aiutare|(basta|niente più) (aiuti|indizi) (a|per)) {seat}|{seat} (non ha più bisogno di aiuto|fa da (solo|sola))|smetti di aiutare)',
  ],
  tally: [
    "(qual è|com'è|) il (punteggio (totale|complessivo|generale)|conto delle partite)",
    '(chi ha vinto più (partite|volte)|chi vince in totale|partite vinte|quante partite (ha vinto {seat}|abbiamo vinto a testa))',
  ],
};
