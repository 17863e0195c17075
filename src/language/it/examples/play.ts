import type { Examples, ExamplesOf } from '../../../hearing/examples.ts';

const THE = "(il|lo|la|l'|i|le)";
const LINE = '(riga {row}|colonna {column}|{row} riga|{column} colonna)';

export const MOVE_EXAMPLES: Examples['moves'] = {
  // Two cells always have their "e", or "b tre e quattro" would fill two slots as B3 and E4.
  flip: [
    '(gira|scopri|) {first} (e {second}|)',
    '(gira|scopri|) {first} e {second} e {third}',
    '(gira la|volta|provo|proviamo|scelgo|girare|la) {first} (e {second}|)',
    '(gira|) {first} (poi|e poi) {second}',
    '(gira|) {first} per favore',
  ],
  other: [
    'no (ho detto|volevo dire) {first} (e {second}|)',
    '(volevo dire|intendevo|scusa|anzi) {first}',
    '(no|) ho detto {first} non {wrong}',
    'non {wrong} ho detto {first}',
    'no {first}',
    'ho detto {first} (e {second}|)',
    '{column}',
    '{row}',
    '{choice}',
    '(gira|scopri|) {place}',
  ],
};

export const PLAY_EXAMPLES: ExamplesOf<'play' | 'board'> = {
  undo: [
    '(no|) non (volevo|intendevo|ho detto|ho chiesto|era) (quella|quella carta|questa carta)',
    "(annulla la mossa|annulla l'ultima (carta|mossa)|carta sbagliata|torna indietro|ops|rigirala|non quella|non quella carta)",
    '(no|) non è (quella che (ho detto|volevo|ho chiesto)|la carta che (volevo|ho detto))',
    '({first} non {wrong}|non {wrong} {first})',
    "(hai (capito|sentito) male|hai girato (la carta|quella) sbagliata|hai sbagliato carta|ho sbagliato carta|volevo l'altra|ne ho detta un'altra)",
  ],
  whatWas: [
    "(che|) cosa (c'era|c'è) (in|sotto) {first}",
    "((che|) cos'era|che carta (era|c'era in)) {first}",
    '{first} è (già|ancora|) (presa|libera|in gioco|uscita)',
    'ho già (girato|provato) {first}',
  ],
  hint: [
    '(dammi|dacci|mi dai|voglio|vorrei|mi serve|posso avere|ho bisogno di|usa|usare|darmi|) (un|un altro|un piccolo) (indizio|suggerimento|aiutino)',
    '(indizio|suggerimento|aiutino|indizi|dammi una dritta|suggerisci|suggeriscimi (qualcosa|una coppia)|dammi una mano|un piccolo aiuto|dammi un aiuto)',
    "(mostrami|dimmi|trovami|indicami|svelami|rivelami) (una coppia|dov'è una coppia|dov'è la gemella|dov'è l'altra)",
    "aiutami a trovare (una coppia|la gemella|l'altra)",
    '(con quale|con cosa) (fa coppia|va) (questa|questa carta)',
    '(sono (bloccato|bloccata)|mi sono (bloccato|bloccata)|dimmi la soluzione|hai un indizio|uso un indizio|usa il mio indizio)',
  ],
  lastHint: [
    "(ripeti|ripetimi|qual era|com'era|ridimmi|cosa diceva) (l'indizio|il suggerimento|l'ultimo indizio)",
    "(non ho (sentito|capito)|ho dimenticato|mi sono (perso|persa)) l'indizio",
  ],
  newCard: [
    "(gira|scopri|girare|scegli|girami|volta) (una carta|un'altra carta|una nuova carta|una carta (nuova|a caso|qualsiasi|diversa|per me))",
    "(girane|scoprine|scegline) (una|un'altra) (nuova|a caso|qualsiasi|tu|)",
    '(gira|scopri) (una nuova|una a caso|la prossima carta|a caso)',
    "(carta nuova|nuova carta|un'altra carta|una carta (nuova|a caso|qualsiasi)|una a caso|una qualsiasi|scegli tu|decidi tu|scegli per me|sorprendimi)",
    '(gira una carta|girane una|scoprine una|una) (che non ho (ancora|) (visto|girato|provato)|mai (vista|girata|uscita)|che non è ancora uscita)',
  ],
  next: [
    '(la|) (prossima|successiva) (carta|)',
    "(la carta (dopo|successiva|seguente)|quella dopo|(passa|vai|passiamo) alla prossima|avanti con la prossima|avanti un'altra)",
  ],
  nextTwo: [
    '(gira|scopri|) (le|) prossime due (carte|)',
    '(gira|scopri|dammi) (altre due|due nuove|altre due carte|due carte (nuove|a caso))',
    '(girane|scoprine) (due|altre due) (nuove|a caso|)',
  ],
  whereIs: [
    `(dov'era|dov'è|dove sta|dove stava|dove si trova|dov'erano) (${THE}|l'altro|l'altra) {card}`,
    `(dove ho (visto|sentito)|non trovo|sto cercando|cerco|trovami|aiutami a trovare|dov'è (finito|finita)) ${THE} {card}`,
    `(ti ricordi|sai|ricordami|non ricordo|non mi ricordo) dov'era ${THE} {card}`,
    `(che numero era|in che casella era|qual era) ${THE} {card}`,
    `${THE} {card} (dov'era|dov'è|dove sta)`,
    'un indizio (sul|sulla|per il|per la) {card}',
  ],
  didIFind: [
    `(ho|abbiamo) (già|) (trovato|preso|abbinato) ${THE} {card}`,
    `${THE} {card} (è ancora in gioco|c'è ancora|è già (uscito|uscita))`,
    `è già (uscito|uscita) ${THE} {card}`,
  ],
  cardAlone: [`(${THE}|l'altro|l'altra) {card}`],
  cardAt: [
    `(${THE}|l'altro|l'altra|) {card} (è|era|sta|stava|dev'essere|) in {first}`,
    `(in|) {first} (è|era|c'è|c'era) (${THE}|) {card}`,
  ],
  finish: [
    '(finisci|finisci tu|finisci la partita|completa la partita|concludi)',
    "(gira|scopri) (le ultime (due|due carte|carte)|l'ultima coppia|il resto|quelle (che restano|rimaste)|entrambe|l'ultima rimasta)",
    "(le ultime due|l'ultima coppia|girale tutte e due|quella che resta)",
  ],
  forgot: [
    "non (mi|me lo|me la|lo|) ricordo (più|) (dov'era|qual era|dove|niente|)",
    "(ho|l'ho|me lo sono|me la sono|mi sono) (dimenticato|dimenticata|scordato|scordata) (tutto|dov'era|)",
    "(dov'era|dov'è) (l'altra|la gemella|quella|quella uguale|)",
    "(ho perso il filo|ho un vuoto|ho un vuoto di memoria|mi sfugge|mi è (passato|uscito) di mente|ce l'ho sulla punta della lingua|non mi viene)",
    "(l'ho (già|appena) (vista|sentita)|l'avevo (vista|sentita)|l'ho vista da qualche parte|so di averla vista)",
    "(non ne ho idea|non ho idea|non lo so|non so|boh|e chi se lo ricorda) (dov'è|dove sia|)",
  ],
  despair: [
    '(mi arrendo|ci rinuncio|getto la spugna|sto per arrendermi|quasi quasi mi arrendo)',
    '(è|questo gioco è|) (troppo difficile|difficilissimo|impossibile|troppo complicato|troppo per me)',
    'non (ce la faccio|ci riesco|ne posso) (più|proprio|)',
    "(non ce la farò mai|non le troverò mai|non ne (trovo|azzecco|indovino) una|sbaglio sempre|continuo a sbagliare|non c'è verso|è inutile|non fa per me)",
    'sono (negato|negata|una frana|un disastro|una schiappa) (a questo gioco|)',
    '(ho una pessima memoria|non sono capace|mi scoppia la testa|odio questo gioco)',
  ],
  giveUp: [
    '(abbandona|abbandono|abbandonare|arrenditi|mi ritiro)',
    '(abbandona|abbandono|abbandonare) (la|questa) partita',
  ],
  dropGame: [
    '(annulla|termina|cancella|elimina|butta via|scarta) (la|questa) partita',
    'voglio (arrendermi|abbandonare|ritirarmi)',
    '(hai vinto tu|te la do vinta|rinuncio alla partita)',
  ],
  stopClock: [
    "(ferma|fermare|togli|togliere|spegni|disattiva|leva|blocca|stoppa|via) (il cronometro|il timer|il tempo|l'orologio|il limite di tempo|il conto alla rovescia)",
    '(niente|basta|basta con il) (cronometro|timer|limite di tempo)',
    '(gioca|giochiamo|continua|continuiamo|) senza (cronometro|timer|tempo|limite di tempo|limiti di tempo)',
    '(non voglio|non mi piace|odio) il (cronometro|timer|limite di tempo)',
    '(mi serve più tempo|non cronometrarmi|smetti di cronometrare|il (cronometro|tempo) mi mette ansia|tempo illimitato)',
  ],
  status: [
    '(stato|situazione|riepilogo|stato del gioco) (della partita|)',
    "(a che punto (siamo|sono|è la partita)|come (sto|stiamo) andando|come (va|procede|sta andando) la partita|come vado|dove eravamo (rimasti|)|com'è la situazione|aggiornami)",
    'come (sono (messo|messa)|siamo messi)',
    '(fammi|dammi|fai) (un riepilogo|un riassunto|il punto) (della partita|della situazione|)',
    'quanti turni (ho fatto|ho giocato|sono passati|)',
    '(quante carte (ricordi|conosci)|a quanto è la carica|quante coppie (hai|hai tu|ha {givenName})|cosa ho trovato finora)',
  ],
  board: [
    "(quanto è|quant'è) grande (la griglia|il tabellone)",
    'quante (righe|colonne|righe e colonne) (ci sono|sono|ha)',
    "(quali sono le (righe|colonne|lettere)|che lettere (ci sono|posso dire)|com'è fatta la griglia|fino a che lettera si arriva)",
    '(a cosa stiamo giocando|che (tema|modalità|partita) è (questo|questa|)|con che tema stiamo giocando)',
  ],
  partnerOf: [
    `(cosa|che cosa) (va|si abbina|fa coppia) con (${THE}|) {card}`,
    `con cosa (va|si abbina|fa coppia) (${THE}|) {card}`,
  ],
  whoseTurn: [
    '(a chi tocca|di chi è il turno|chi (deve giocare|gioca ora|gioca adesso|comincia|inizia)|a chi sta)',
    '(tocca|sta) (ancora|) a (me|te|{givenName})',
    '(è il (mio|tuo) turno|tocca a me o a te|chi è il prossimo|devo giocare io)',
  ],
  whatsLeft: [
    '(quali|che) (carte|caselle) (restano|rimangono|mancano|sono rimaste|ci sono ancora|sono ancora (coperte|in gioco|libere)|posso (girare|scegliere))',
    "(quali (restano|rimangono|mancano|sono rimaste)|(che|) cosa (resta|rimane|manca|è rimasto|c'è ancora)) (sul tavolo|nella griglia|)",
    `(cosa (resta|rimane|c'è|è rimasto)|quali (carte|) restano) (nella|in) ${LINE}`,
    `(leggi|leggimi|elenca|dimmi) (le carte (rimaste|coperte|rimanenti|che restano)|la griglia|la ${LINE})`,
    '(carte rimaste|cosa posso (ancora|) girare|quali (carte|) sono già (state|) prese)',
  ],
  untried: [
    '(quali|che carte|quali carte|cosa) non (ho|abbiamo) (ancora|mai|) (girato|provato|visto|scoperto)',
    'quali (carte|) (sono ancora da (provare|scoprire|girare)|non sono (ancora|mai) uscite|sono nuove|ho già (girato|provato))',
    '(carte mai (girate|viste)|dove non ho (ancora|) guardato|cosa resta da provare)',
  ],
  lastFlip: [
    '(cosa|che cosa|che carta|quali carte|che carte) (ho|abbiamo) (appena|) (girato|scoperto) (prima|)',
    "(qual era|com'era|ripeti|ricordami) (l'ultima (carta|mossa)|l'ultimo turno|la carta (di prima|precedente))",
    '(quali erano|ripeti|ricordami) le ultime (due|carte|due carte)',
    '(ultima carta|ultima mossa|ultimo turno|che carta era|che carte erano|erano uguali|cosa è (appena|) uscito)',
  ],
  replay: [
    '(cosa|che cosa|che) hai (appena|) (fatto|preso|trovato|girato|giocato) (tu|nel tuo turno|)',
    "((qual è stata|ripeti|raccontami) la tua (ultima|) mossa|ripeti il tuo turno|(quali|che) (coppie|carte) hai (preso|girato)|dov'erano le tue coppie)",
  ],
  whoLeads: [
    'chi (sta vincendo|vince|è in (testa|vantaggio)|è avanti|sta perdendo|conduce|ha più coppie)',
    '((sto|stai|stiamo) (vincendo|perdendo)|sono in (testa|vantaggio)|(ho|abbiamo) (vinto|perso)|è finita la partita|sta vincendo {givenName})',
  ],
  faceUp: [
    '(quale|che) carta (è|ho) (scoperta|girata|aperta|in mano)',
    '((cosa|che carta|quale carta) (sto cercando|devo (trovare|cercare|abbinare))|qual è la (carta (scoperta|girata)|mia carta)|qual era la prima carta)',
    "(c'è|ho) (già|) una carta (scoperta|girata)",
    "(cosa (c'è di scoperto|ho in mano)|quale è scoperta)",
  ],
  pairsLeft: [
    'quante (coppie|carte|ne) (mancano|restano|rimangono|sono rimaste|ci sono ancora|devo ancora trovare)',
    'quante (coppie mi|me ne) (mancano|restano)',
    '(quante coppie (ho|ho trovato|ho fatto|ci sono|)|quante ne ho trovate|coppie (rimaste|rimanenti|mancanti)|quanti tris mancano)',
    "(manca (molto|tanto|poco)|quanto manca alla fine|ho quasi finito|è l'ultima coppia|le ho trovate tutte)",
  ],
  timeLeft: [
    'quanto tempo (ho|ho ancora|resta|mi resta|rimane|mi rimane|manca|è rimasto|è passato|)',
    'quanti (secondi|minuti) (ho|restano|mi restano|mancano|rimangono)',
    "(tempo (rimasto|rimanente|residuo)|quanto manca|sta (finendo|scadendo) il tempo|ho ancora tempo|c'è un limite di tempo|è a tempo|cosa dice il cronometro|da quanto sto giocando)",
  ],
  hintsLeft: [
    'quanti (indizi|aiuti) (ho|ho ancora|restano|mi restano|mi rimangono|ho usato|)',
    '(ho ancora (indizi|degli indizi|aiuti)|indizi rimasti|ho finito gli indizi)',
  ],
  score: [
    "(qual è|dimmi|qual era|com'è|) (il|il mio|) punteggio",
    '(quanti punti (ho|ho fatto|ho preso|)|che punteggio ho (fatto|)|i miei punti|quanto ho (fatto|totalizzato))',
  ],
  streak: [
    "(qual è|com'è|quanto è lunga|a quanto è|) la mia serie (di vittorie|)",
    '(quanti giorni|quante vittorie|quante) di fila',
    'da quanti giorni gioco',
  ],
};
