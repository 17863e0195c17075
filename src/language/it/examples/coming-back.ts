import type { ExamplesOf } from '../../../hearing/examples.ts';

const DAILY = '(ogni giorno|tutti i giorni|domani)';

export const COMING_BACK_EXAMPLES: ExamplesOf<'habit'> = {
  progress: [
    '(sto (migliorando|peggiorando|facendo progressi)|sono (migliorato|migliorata)|ho fatto progressi|faccio progressi|ci sono miglioramenti|i miei progressi)',
    '(la mia memoria (sta migliorando|è migliorata|migliora)|come (va|sta) la mia memoria|ricordo (meglio|di più) di prima)',
    '(come vado|vado meglio|come sto andando) (rispetto alla settimana scorsa|della settimana scorsa|questa settimana)',
  ],
  bestTime: [
    '(qual è|dimmi|) il mio (miglior tempo|tempo migliore|record di tempo|tempo record) ((a livello|in|nella partita) {difficulty}|)',
    '((qual è stata|) la mia (partita|vittoria) più veloce|i miei tempi migliori|miglior tempo)',
  ],
  fewestTurns: [
    '(qual è|) il mio (record|minimo) di (turni|mosse) (a livello {difficulty}|)',
    '(in quanti turni ho vinto al minimo|il minor numero di (turni|mosse))',
  ],
  remind: [
    '(ricordami|ricordarmi|avvisami) (di giocare|di fare la sfida|la sfida|) {time}',
    '(ricordami|ricordarmi|avvisami) {time} di giocare ({moreTime}|)',
    `(ricordami (di giocare|di fare la sfida) (${DAILY}|)|ricordamelo (${DAILY}|{time})|ricordami ${DAILY} (di giocare|))`,
    '(imposta|metti|crea|attiva|voglio) (un|il) promemoria (giornaliero|per giocare|) ({time}|)',
    '((sposta|cambia) il promemoria ({time}|)|promemoria giornaliero)',
  ],
  stopReminding: [
    '(cancella|elimina|togli|disattiva|annulla|rimuovi|cancellare|togliere) (il|il mio|i) promemoria',
    '((basta|niente più|non voglio più (il|i|)) promemoria|non ricordarmelo più|smetti di ricordarmelo|(non ricordarmi più|smetti di ricordarmi) di giocare|non avvisarmi più)',
  ],
  myReminder: [
    '((a che ora|quando) è il (mio|) promemoria|ho un promemoria (attivo|)|il promemoria è attivo|a che ora me lo ricordi)',
  ],
};
