import type { ExamplesOf } from '../../../hearing/examples.ts';

const TELL = '(dimmi|leggimi|mostrami|quali sono|)';
const ON = '(attiva|attivare|metti|usa|accendi|passa alla|)';
const OFF = '(disattiva|disattivare|togli|togliere|spegni|leva)';

export const SETTING_EXAMPLES: ExamplesOf<'setting'> = {
  alwaysUse: [
    '(usa|metti|gioca|giochiamo) sempre (con|) (i|gli|il|il tema|) {theme}',
    '(usa|metti|gioca|giochiamo) sempre (a livello|il livello|) {difficulty}',
    "(il mio tema preferito è|imposta il tema|d'ora in poi usa) {theme}",
    "(imposta la difficoltà (su|a)|d'ora in poi) {difficulty}",
    'imposta ({theme}|{difficulty}) come (predefinito|tema predefinito)',
  ],
  shorter: [
    '(parla (di|) meno|parlare (di|) meno|meno (parole|chiacchiere|dettagli|spiegazioni)|(sii|) più (breve|sintetica|concisa)|sii breve|risposte (più|) (brevi|corte))',
    "(parli troppo|non parlare (così tanto|troppo|tanto)|falla (breve|corta)|taglia corto|vai al (sodo|punto|dunque)|troppe (parole|chiacchiere)|salta le spiegazioni|solo l'essenziale)",
  ],
  expert: [
    `${ON} (la|) modalità (esperto|esperta|esperti|pro)`,
    "((dimmi|di'|dire) solo (la carta|il nome della carta|le carte|i nomi)|solo i nomi delle carte|il più breve possibile|sono (un esperto|un'esperta)|non ripetere (la casella|le coordinate))",
  ],
  moreDetail: [
    '((dammi|) più (dettagli|spiegazioni)|risposte (più lunghe|complete|dettagliate|più dettagliate)|(parla|spiega) di più)',
  ],
  normalDetail: ['(torna alle|) risposte normali', `(${OFF} la|esci dalla|basta) modalità esperto`],
  natoOn: [
    "(usa|attiva) (l'alfabeto (fonetico|nato|delle città)|i nomi delle città|le città (per le lettere|)|lo spelling)",
  ],
  natoOff: [
    `(usa (le|) lettere (normali|semplici)|(di'|usa) solo le lettere|(${OFF}|non usare) (l'alfabeto (fonetico|nato)|i nomi delle città)|basta (con le|) città)`,
  ],
  soundsOn: [
    "(attiva|attivare|riattiva|accendi|rimetti|rivoglio) (i suoni|gli effetti sonori|gli effetti|l'audio)",
    'suoni (attivi|accesi)',
  ],
  soundsOff: [
    `(${OFF}|silenzia|via|basta con) (i suoni|il suono|gli effetti sonori|gli effetti|i rumori|la musichetta)`,
    '(niente|basta|senza|gioca senza) (suoni|effetti sonori|rumori)',
    '(non (voglio|mi piacciono|sopporto) i suoni|i suoni mi danno fastidio|muto|dimmi i nomi dei suoni)',
  ],
  gentleOn: [
    `${ON} (la|) modalità (tranquilla|calma|dolce|bambini|anziani)`,
    '(giochiamo|gioca) (con calma|in modalità tranquilla)',
  ],
  forAnother: [
    'è per (mia (madre|mamma|nonna|zia|moglie)|mio (padre|nonno|marito)|una persona anziana)',
    "(c'è una (versione|modalità)|va bene|è adatto) per (anziani|gli anziani|chi ha problemi di memoria)",
    "(mia (madre|nonna)|mio (padre|nonno)) (ha (la demenza|l'alzheimer|problemi di memoria)|ci sente poco)",
  ],
  gentleOff: [`(${OFF} la|esci dalla|basta|non voglio la) modalità (tranquilla|calma)`],
  slower: [
    '(parla|parlare|vai|andare|dillo|leggi|) più (lentamente|piano|lenta|lento|adagio)',
    '(parli|vai|stai (parlando|andando)|sei|) troppo (veloce|velocemente|in fretta)',
    '(rallenta|rallentare|parla (lentamente|piano)|meno veloce|non (parlare|andare) così (veloce|in fretta)|non così veloce|non correre|non ti sto dietro|(riduci|abbassa|diminuisci) la velocità)',
  ],
  faster: [
    '(parla|parlare|vai|andare|) più (veloce|velocemente|in fretta|rapida|svelta)',
    '(parli|vai|stai (parlando|andando)|sei|) troppo (lenta|lentamente)',
    '(accelera|velocizza|sbrigati|muoviti|datti una mossa|meno lenta|non così lenta|(aumenta|alza) la velocità)',
  ],
  normalSpeed: [
    '((parla a|torna alla|) velocità normale|parla (normalmente|normale|come prima)|ripristina la velocità)',
  ],
};

export const ACCOUNT_EXAMPLES: ExamplesOf<'record' | 'shop'> = {
  stats: [
    `${TELL} (le mie statistiche|le statistiche|i miei (risultati|record))`,
    '(statistiche|(qual è|) il mio (record|miglior punteggio|punteggio (migliore|più alto)|storico)|la mia percentuale di vittorie)',
    'quante (partite|volte) ho (vinto|giocato|perso|fatto)',
    '(quante vittorie ho|quanti indizi extra ho|quante volte ti ho battuto|quante coppie ho trovato in tutto|come vado in generale)',
  ],
  achievements: [
    `${TELL} (i miei (trofei|obiettivi|traguardi|premi)|le mie medaglie|i trofei)`,
    '(trofei|(quali|che|quanti) (trofei|obiettivi|premi) (ho|ho (vinto|sbloccato)|ci sono)|cosa ho sbloccato|ho sbloccato qualcosa)',
  ],
  achievementsLeft: [
    '(quali|che|quanti) (trofei|obiettivi) (mi mancano|mancano|restano|non ho ancora|posso ancora (sbloccare|vincere))',
    '(trofei (mancanti|da sbloccare)|cosa (posso ancora|mi resta da) sbloccare)',
  ],
  playedBefore: ['((ho|abbiamo) (già|mai) giocato (a questo gioco|prima|)|è la mia prima partita|ti ricordi di me)'],
  myTime: [
    "(quanto (tempo|) ci ho messo|quanto (tempo|) ho impiegato|(qual è stato|qual era|) il mio tempo|quanto è durata (la partita|l'ultima partita)|in quanto tempo ho finito)",
  ],
  playerCount: [
    '(quanti giocatori|quante persone) (ci sono|giocano|hanno giocato) (in classifica|a livello {difficulty}|in tutto|)',
    '(su quanti giocatori|quanti siamo in classifica)',
  ],
  review: [
    'come andata',
    "(com'è andata|come è andata la partita|come (sono (andato|andata)|ho giocato|me la sono cavata)|ho giocato (bene|male)|sono (stato bravo|stata brava)|chi ha vinto)",
    '(dove ho sbagliato|cosa ho sbagliato|(quanti errori|quante sviste|che errori) ho fatto|(i miei errori|le mie sviste)|(analizza|commenta|rivediamo) la partita|è un buon punteggio|quanti turni ci ho messo)',
  ],
  journey: [
    '(a (che|quale) livello sono|che livello è|quante stelle ho|quanti livelli (ho (fatto|superato)|ci sono|mancano)|le mie stelle|il mio livello)',
    '(come (va|procede) il (mio|) viaggio|a che punto sono (del|nel) viaggio)',
  ],
  leaderboard: [
    "(leggi la|leggimi la|mostrami la|dimmi la|com'è la|qual è la|fammi sentire la|la|) classifica ({difficulty}|del livello {difficulty}|generale|)",
    'chi (è (il migliore|il più (bravo|forte)|primo|primo in classifica|in (cima|testa) alla classifica|al primo posto)|ha (il record|il punteggio più alto|più punti)|sono i migliori)',
    '(i migliori (punteggi|giocatori)|i primi dieci|(mostrami|dimmi|) la top (ten|dieci)|qual è il (record|punteggio da battere))',
  ],
  rank: [
    '(a che posto|in che posizione|in quale posizione|a quale posto) (sono|mi trovo) (in classifica|a livello {difficulty}|)',
    '(qual è|) (la mia posizione|il mio (posto|piazzamento)) (in classifica|a livello {difficulty}|)',
    '((dove|) sono in classifica|come sono (messo|messa) in classifica|sono (primo|prima|tra i primi dieci)|come vado rispetto agli altri|come mi sono (classificato|classificata))',
  ],
  dailyLeaderboard: [
    '(leggi la|dimmi la|la|) classifica (di oggi|del giorno|giornaliera|della sfida|della sfida del giorno)',
    '(chi (è primo|sta vincendo|vince) (oggi|la sfida)|come sono andati gli altri oggi|i risultati di oggi)',
  ],
  dailyRank: [
    '(a che posto sono|in che posizione sono|(qual è|) la mia posizione) (oggi|nella sfida|nella sfida del giorno|nella classifica di oggi)',
  ],
  myName: [
    '(come mi chiamo|qual è il mio (nome|soprannome)|chi sono|chi sono io|il mio nome|con che nome gioco|perché mi chiami così|chi è {member})',
  ],
  newName: [
    '(dammi|voglio|scegli) (un nuovo nome|un altro nome|un nome diverso)',
    '((cambia|cambiare|cambiami) (il mio|il|) nome|nuovo nome|non mi piace (questo|il mio) nome|chiamami in un altro modo)',
  ],
  supportCode: [
    '(qual è il mio|dimmi il mio|il mio|il|) codice (di|) (assistenza|supporto)',
    "(contatta l'assistenza|(segnala|segnalare) un problema)",
  ],
  deleteData: [
    '(cancella|cancellare|elimina|eliminare|rimuovi|azzera) (i miei dati|tutti i miei dati|il mio account|il mio profilo|i miei progressi)',
    '(dimenticami|dimentica tutto di me|cancella tutto quello che sai di me)',
  ],
  whatCanIBuy: [
    "((che|) cosa (posso|si può) (comprare|acquistare)|cosa (c'è in vendita|vendi)|negozio|come (ottengo|si hanno) altri temi|c'è qualcosa da comprare|(quali sono i|) temi (premium|extra|a pagamento))",
    "(cos'è|cosa (include|comprende|c'è nel)|parlami del|come funziona) (il|l'|) (pass temi|abbonamento)",
  ],
  price: [
    "(quanto (costa|viene) (l'abbonamento|il pass temi|)|qual è il prezzo|è (gratis|gratuito|a pagamento)|(devo|bisogna) pagare|si paga)",
  ],
  purchases: [
    "(cosa ho (comprato|acquistato)|i miei acquisti|sono (abbonato|abbonata)|ho (l'abbonamento|un abbonamento|il pass temi)|cosa sto pagando)",
  ],
  buy: [
    "(compra|comprare|acquista|acquistare|attiva) (l'abbonamento|il pass temi|i temi (premium|extra))",
    '(abbonami|abbonarmi|mi abbono|compra|acquista|sblocca tutti i temi|compra (il tema|) {theme})',
  ],
  cancelPurchase: [
    "(annulla|annullare|disdici|disdire|cancella|disattiva|interrompi) (l'abbonamento|il mio abbonamento|il pass temi|l'acquisto)",
    "(rimborso|voglio un rimborso|rimborsami|rivoglio i miei soldi|non voglio più l'abbonamento)",
  ],
};
