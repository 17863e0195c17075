import type { ExamplesOf } from '../../../hearing/examples.ts';

const WITH_THEME = '(con (i|gli|il|il tema|) {theme}|)';
const PLAY = '(gioca|giochiamo|giocare)';
const OTHERS =
  '(e {secondName}|{secondName} e {thirdName}|e {secondName} e {thirdName}|{secondName} {thirdName} e {fourthName})';
const COMPANY = '(figli|figlie|bambini|amici|amiche|nipoti|fratelli|sorelle)';
const RELATIVE = '(mia (moglie|figlia|sorella|madre)|mio (marito|figlio|fratello|padre))';

export const START_EXAMPLES: ExamplesOf<'start' | 'guide'> = {
  letsPlay: [
    '(gioca|giochiamo|giocare|inizia|iniziamo|iniziare|comincia|cominciamo|cominciare|si gioca|si comincia)',
    '(voglio giocare|(iniziamo|cominciamo) a giocare|fammi giocare|dai le carte)',
  ],
  newGame: [
    '({verb}|fare|cominciare|giocare) (una|una nuova|la) partita',
    '(nuova partita|una nuova partita|nuovo gioco|una partita nuova|(inizia|avvia) (partita|il gioco|un nuovo gioco)|distribuisci le carte)',
  ],
  orderGame: [
    '{verb} una partita ({difficulty}|) a tema {theme}',
    `{verb} una (nuova|) partita {difficulty} ${WITH_THEME}`,
    '{verb} una partita ({size}|{pace}|{difficulty} {pace}|{pace} {difficulty}|{size} {pace}) (con (i|gli) {theme}|)',
    '{verb} una partita (con (i|gli|il|le|lo|il tema|) {theme}|a livello {difficulty}|con {pairs} coppie)',
    '{verb} (partita|un gioco) {difficulty}',
    '{verb} una partita ({difficulty}|) (a|di|con i|) {mode}',
    '{verb} una partita ({difficulty}|) (in {players}|(a|per|con) {players} giocatori)',
  ],
  wishGame: [
    '(una partita|giochiamo|giocare|) ({difficulty}|) a tema {theme}',
    '({difficulty}|{theme}|{size}|{mode}|{pace})',
    '(partita|una partita|modalità|livello|il livello|una|quella|un gioco) {difficulty}',
    '(partita|una partita|modalità) ({pace}|{mode}|{size})',
    '(fare|giocare|) una partita {difficulty} con (i|gli|il) {theme}',
    '(fare|giocare) una partita ({difficulty}|{mode}|in {players}|con (i|gli|il) {theme})',
    `(${PLAY}|una partita|) con (i|gli|il|lo|le|l'|il tema|) {theme}`,
    '(tema|il tema|usa il tema|metti|metti il tema|passa al tema|usa le carte dei|facciamo (i|gli)) {theme}',
    `(${PLAY}|facciamo|proviamo|metti|passa a) (a livello|in modalità|la|) {difficulty}`,
    `${PLAY} {difficulty} con (i|gli|il) {theme}`,
    `(${PLAY}|facciamo|inizia) {size}`,
    `${PLAY} (a|ai|al|con i|in modalità|) {mode}`,
    "(inizia|iniziamo|iniziare|comincia|facciamo|fare|proviamo|avvia) (un|il|i|l'|) {mode}",
    '(gioca|giochiamo|inizia un) {mode} ((a livello|) {difficulty}|con (i|gli) {theme}|con {pairs} coppie|{size})',
    `(${PLAY}|siamo|una partita) in {players}`,
    `(${PLAY} (in|con|a)|siamo|partita (a|per)|) {players} (giocatori|persone)`,
    `(${PLAY} con|allenamento con|una partita con|facciamo|dammi|solo|) {pairs} coppie (con (i|gli) {theme}|)`,
    '(gioca il|inizia il|vai al|torna al|rifai il|facciamo il|il|) (livello {level}|{level} livello)',
    `(${PLAY} al|(partiamo|cominciamo) dal|mettimi alla prova con una) {difficulty}`,
    '(stavolta|invece|meglio|preferisco) ({difficulty}|(i|gli) {theme})',
  ],
  daily: [
    '(gioca|giochiamo|giocare|inizia|facciamo|fare|fammi fare|dammi|avvia|) (la|alla|) sfida (del giorno|di oggi|giornaliera|quotidiana|odierna)',
    '(gioca|facciamo|) la partita del giorno',
  ],
  playAgain: [
    "(facciamo|giochiamo|gioca|fare|inizia|) un'altra partita",
    "(gioca|giochiamo|giocare) (ancora|di nuovo|un'altra volta)",
    "(rivincita|la rivincita|rigioca|rigiochiamo|rigiocare|facciamone un'altra|ne facciamo un'altra|ancora una partita|un altro giro|un'altra mano|ricominciamo|ricominciare)",
    '((ricomincia|riavvia|rifai) (la partita|il livello|il gioco)|(ripartiamo|ricominciamo) da (capo|zero)|rimescola|mescola le carte)',
  ],
  again: ['(ancora|di nuovo|rifallo|fallo di nuovo)'],
  another: ["(un'altra|ancora una|un altro)"],
  goAgain: ['(riprovo|riprova|riproviamo|tocca di nuovo a me|gioco ancora io|un altro (turno|tentativo))'],
  againWith: [
    "(gioca ancora|giochiamo ancora|di nuovo|un'altra|un'altra partita) (ma|) (con (i|gli|il) {theme}|{difficulty}|{pace})",
  ],
  nextLevel: [
    '(vai al|passa al|passiamo al|andiamo al|gioca il|inizia il|il|) (prossimo livello|livello (successivo|dopo|seguente))',
    '(continua|continuiamo|riprendi|riprendiamo) il (mio|) viaggio',
  ],
  namedParty: [
    '(gioca con|inizia una partita con) {name} {secondName} {thirdName} {fourthName} (e {fifthName}|{fifthName} e {sixthName}|{fifthName} {sixthName} e {seventhName})',
    `(${PLAY} con|inizia una partita con|una partita (per|con)|giocano) {name} ${OTHERS}`,
    '{name} contro {secondName}',
    '{name} e {secondName} vogliono giocare',
    '(siamo {givenName}|ci chiamiamo {name}) e {secondName}',
    `(${PLAY} (con|contro)|io contro|io e|giochiamo io e) {givenName}`,
  ],
  partyWith: [
    `(${PLAY} con|io e|giochiamo io e) (i miei|le mie|) {players} ${COMPANY}`,
    'io e (altri|altre) {players}',
  ],
  partyOfThree: [`(gioca con|io) ${RELATIVE} e ${RELATIVE}`, '(gioca con|io e) i miei (genitori|gemelli)'],
  learnWords: [
    '(insegnami|imparare|impariamo|ripassare|ripassiamo) (le|delle|qualche|) (parole|parola) (in|di|) {language}',
    `(${PLAY}|inizia una partita) con (le|) parole (in|) {language}`,
    "(gioca|giochiamo) con (le parole|un'altra lingua)",
    "(insegnami|imparare) (una lingua|un'altra lingua|parole nuove)",
    '(che|quali) lingue (posso imparare|insegni|puoi insegnarmi)',
  ],
  learnLanguage: [
    "(insegnami|imparare|impariamo|ripassare|studiare|studiamo) (il|lo|l'|un po' di) {language}",
    '{language}',
  ],
  readGame: ['(gioca|inizia una partita) con {pairs} coppie e (leggimi|fammi sentire) prima le carte'],
  easier: [
    "(qualcosa di|rendilo|rendila|falla|fallo|facciamo|una|uno|un po'|) più (facile|semplice)",
    '(una partita|una griglia|un livello|un tabellone|un gioco|una) (più (facile|semplice|piccola|piccolo)|meno difficile)',
    '((con|) meno (carte|coppie)|(sono|ci sono|) troppe carte|meno difficile|(la griglia|) è troppo grande|semplifica|scendi di livello)',
    '(abbassa|riduci|diminuisci) (la difficoltà|il livello)',
    '(fammi vincere|lasciami vincere|sei troppo (forte|brava)|gioca peggio|qualcosa per (bambini|un bambino piccolo))',
  ],
  harder: [
    "(qualcosa di|rendilo|rendila|falla|fallo|facciamo|una|uno|un po'|) più (difficile|impegnativo|complicato)",
    '(una partita|una griglia|un livello|un tabellone|un gioco|una) più (difficile|grande|impegnativa)',
    '((è|era|è stato|) troppo (facile|semplice)|(con|) più (carte|coppie)|aggiungi carte|mettimi alla prova|sali di livello|gioca meglio|non farmi vincere)',
    '(alza|aumenta|alziamo|aumentiamo) (la difficoltà|il livello)',
  ],
  help: [
    '(mi (dai|daresti|serve) una mano a capire|aiuto per favore|che aiuto puoi darmi|come ti uso|cosa posso chiederti)',
    'come (si gioca|funziona|si fa|si vince|si comincia|faccio a giocare|devo giocare) (questo gioco|il gioco|a questo gioco|)',
    'come (si gira|giro|scelgo|si sceglie|chiamo) una carta',
    '(cosa|che cosa|che) (devo|posso|dovrei|dobbiamo|bisogna) (fare|dire) (qui|)',
    '(quali sono|spiegami|dimmi|ricordami|leggimi|dammi|) le (regole|istruzioni) (del gioco|)',
    '(regole|istruzioni|comandi|guida|quali sono i comandi|spiegami|spiegami (il gioco|come si gioca|come funziona)|insegnami a giocare|e ora che faccio|cosa faccio)',
    '(ho bisogno di|mi serve|vorrei|chiedo) (aiuto|assistenza)',
    '(mi aiuti|aiutarmi|puoi aiutarmi|mi puoi aiutare|aiutaci|aiutami a (giocare|capire))',
    '(non so (come si gioca|giocare|cosa (fare|dire)|come (funziona|si fa))|non capisco (il gioco|come funziona|niente|)|non ci capisco niente|sono (confuso|confusa)|mi sono (perso|persa))',
    "(non ho mai giocato|è la (mia|) prima volta|che gioco è|cos'è (questo gioco|carte gemelle)|in cosa consiste (il gioco|)|qual è lo scopo del gioco|cosa succede se sbaglio)",
  ],
  whoIsThis: [
    '(chi (sei|sei tu|parla|sta parlando)|con chi (parlo|sto parlando|sto giocando)|come ti chiami|sei (una persona|un robot|un computer)|di chi è questa voce)',
  ],
  whatAreWeDoing: [
    '((cosa|che cosa|che) (stiamo|stavamo|sto|stavo) facendo|(che|cosa) sta succedendo|è un gioco|a cosa serve tutto questo|non ricordo cosa stavamo facendo)',
  ],
  strategy: [
    "(qual è|c'è|dimmi|hai) (la strategia migliore|una (buona|) strategia|un trucco|il trucco|il segreto|una tattica) (per vincere|)",
    '(hai|dammi|) (qualche consiglio|dei consigli|consigli) (per (vincere|giocare|ricordare)|)',
    '(come (faccio a|posso) (migliorare|batterti|giocare meglio|ricordare le carte)|strategia|da quale carta conviene partire)',
  ],
  whatsNew: ["((ci sono|quali sono le|che|) novità|(cosa|che) c'è di nuovo|cosa è cambiato|c'è qualcosa di nuovo)"],
  online: [
    `(${PLAY}|si gioca|partita|modalità) (online|in rete|a distanza) (con (altri|un amico|gli amici)|)`,
    "(trovami un avversario|c'è qualcuno online|giocare (con|contro) (sconosciuti|altri su internet))",
  ],
  teams: [
    `((${PLAY}|si gioca) (a squadre|in squadra|a coppie)|facciamo (le squadre|squadra)|ci sono le squadre|due contro due|modalità cooperativa)`,
  ],
  ratings: ["(qual è il mio|ho un|c'è un|il mio) (elo|rating|punteggio elo)"],
  ownCards: [
    '(creare|crea|usare|usa|aggiungere|aggiungi|caricare) (le mie (carte|foto|parole)|un mio tema|carte personalizzate|un tema personalizzato)',
  ],
  volume: [
    '(alza|abbassa|aumenta|diminuisci|cambia) (il volume|la voce)',
    '((parla|) più forte|volume (più alto|più basso|al massimo|(a|) (tre|cinque|otto))|parla a voce più (alta|bassa)|il volume è troppo (alto|basso))',
  ],
  otherSkill: [
    "(che tempo (fa|farà)|com'è il meteo|pioverà|piove) (oggi|domani|fuori)",
    '(che tempo fa|che ore sono|che ora è|che giorno è|(raccontami|dimmi) una barzelletta|dimmi le notizie|ordina una pizza)',
    '(metti|riproduci|suona) (della musica|la musica|una canzone|la radio)',
    '(imposta|metti) (un timer|una sveglia) (di (cinque|dieci) minuti|)',
    '(accendi|spegni) (la luce|le luci|la tv|il riscaldamento)',
  ],
  modes: [
    "a (cosa|che cosa|cos'altro|che giochi|quali giochi) (posso|possiamo|si può) giocare",
    '(quali|che) (modalità|giochi|altri giochi|tipi di partita|modi di giocare|difficoltà|opzioni) (ci sono|hai|ho)',
    "((elenca|dimmi|quali sono|) le modalità (di gioco|)|modalità|menu|cosa (sai|puoi) fare|cos'altro (c'è|sai fare)|qualcosa di diverso|ci sono altri giochi|in quanti si può giocare)",
  ],
  themes: [
    '(quali|che) (temi|altri temi|categorie|mazzi|tipi di carte) (ci sono|hai|posso scegliere|sono disponibili|)',
    '((elenca|elencami|dimmi|quali sono|) i temi|temi|(lista|elenco) dei temi|(cambia|cambiare|cambiamo) (il|) tema|un altro tema|ci sono altri temi|carte diverse)',
  ],
  explain: [
    "(che|) (cos'è|cosa sono) (un|una|il|la|l'|i|gli|le|) {term}",
    '(cosa (significa|vuol dire)|che vuol dire|cosa intendi per) ({term}|{achievement})',
    "(come (funziona|funzionano)|spiegami) (il|la|l'|i|gli|le) {term}",
    '(chi è la|quando è la prossima|come si (ottengono|guadagnano) (le|gli)) {term}',
    "(cos'è|che cos'è|come si (ottiene|sblocca)|come ottengo) (il trofeo|) {achievement}",
    "(cos'è il tema|com'è il tema|cosa sono (i|gli|le)|come funzionano (i|gli)|parlami del tema) {theme}",
  ],
  explainSlips: ['(cosa conta come|quando è una) svista'],
  explainScoring: [
    '(come (funziona|si calcola|viene calcolato) il punteggio|come (funzionano|si fanno|si calcolano|si guadagnano) i punti|spiegami (i punti|il punteggio))',
    '(come faccio più punti|a cosa servono i punti|perché non ho (preso|fatto) punti|qual è il punteggio massimo)',
  ],
  explainHints: [
    "((che|) cos'è un indizio|(a cosa serve|come funziona|quanto costa|cosa fa) un indizio|gli indizi (costano|tolgono) punti)",
  ],
  explainSizes: [
    "(quanto è grande|quante carte ha|com'è) (la partita|il livello) {difficulty}",
    "(che misure ci sono|che differenza c'è tra (i livelli|facile e (media|medio|difficile))|qual è la griglia più (grande|piccola))",
  ],
  explainSaving: [
    '(la partita (è salvata|si salva|viene salvata)|hai salvato (la partita|)|perdo (la partita|i progressi) se esco)',
    '(cosa succede se (esco|smetto|abbandono)|come (faccio a|si fa a) (uscire|smettere|abbandonare|mettere in pausa))',
  ],
};
