import type { ExamplesOf } from '../../../hearing/examples.ts';

export const TOGETHER_EXAMPLES: ExamplesOf<'people' | 'club'> = {
  switchPlayer: [
    '(passa al (profilo di|giocatore)|cambia giocatore con|gioca come|gioco come|qui parla) {name}',
    '(sono|io sono|qui è|passa a|ora gioca|adesso gioca) {givenName}',
    "((cambia|cambiare|cambio) (giocatore|profilo|utente)|sono un'altra persona)",
  ],
  addPlayer: [
    '(aggiungi (il giocatore|la giocatrice|un giocatore di nome)|crea un profilo per|nuovo giocatore) {name}',
    '(aggiungi {givenName}|{givenName} vuole giocare|vuole giocare {givenName})',
    '(aggiungi un (giocatore|altro giocatore|profilo)|nuovo (giocatore|profilo))',
  ],
  firstPlayer: ['((torna|passa) al|sono il) (profilo principale|giocatore principale|primo giocatore)'],
  namePlayer: [
    '(chiamami|puoi chiamarmi|mi chiamo|io mi chiamo|il mio nome è|cambia il mio nome in) {name}',
    'posso (scegliere|usare) il mio (vero|) nome',
  ],
  removePlayer: [
    '(elimina|cancella) (il giocatore|la giocatrice|il profilo di) {name}',
    '((elimina|cancella|dimentica) {givenName}|elimina un (giocatore|profilo))',
  ],
  dropPlayer: ['(rimuovi (il giocatore|) {name}|togli {givenName}|(rimuovi|togli) un giocatore)'],
  whoIsPlaying: [
    '(chi (sta giocando|gioca|gioca qui)|(chi|quali) sono i giocatori|elenca i (giocatori|profili)|(quali|che) profili ci sono)',
  ],
  nameSeat: [
    '(il|) giocatore (uno|due|tre|quattro|cinque|sei) (si chiama {name}|è {givenName})',
    '((dai un nome ai|rinomina i) giocatori|usa i nostri nomi)',
  ],
  startClub: [
    '(crea|creare|creiamo|fonda|apri|aprire|facciamo|avvia) (un|un nuovo|il mio) club',
    '(nuovo club|(sfida|sfidare|invita|invitare) (un amico|i miei amici))',
  ],
  joinClub: [
    '(entra nel|entrare nel|unisciti al|unirmi al|iscrivimi al|fammi entrare nel) club ((con il|) codice {digits}|{digits}|)',
    '(il codice è|il codice del club è|club|codice) {digits}',
    '((entra|entrare) in un club|unirmi a un club|ho un codice|entra nel club di (un amico|mia sorella|mio fratello))',
  ],
  club: [
    "(come va|com'è messo|chi c'è nel|chi (vince|è primo|è in testa) nel|novità dal|a che posto sono nel) (il|) (mio|) club",
    '(il mio club|(la|) classifica del (mio|) club|risultati del club|la classifica della settimana)',
    '(come (vanno|sono andati) i miei amici|i miei amici hanno giocato oggi|qualcuno del club ha giocato)',
  ],
  clubYesterday: [
    "(chi ha vinto (ieri|ieri nel club|la sfida di ieri)|(i risultati|la classifica) di ieri|com'è andato il club ieri|come sono andati i miei amici ieri|ieri chi ha vinto)",
  ],
  rivalToday: [
    '({name} mi ha (battuto|battuta) (oggi|)|ho battuto ({name} oggi|{givenName}))',
    '((come sta andando|sto battendo|sono davanti a) {givenName}|{givenName} ha (già|) (giocato|fatto la sfida) (oggi|)|(quanto|quanti punti) ha fatto {givenName} (oggi|))',
  ],
  rivalYesterday: [
    '({name} (mi ha (battuto|battuta)|ha fatto meglio di me) ieri|ho battuto {name} ieri|ieri ho battuto {name}|ieri {name} mi ha (battuto|battuta))',
    '((quanto|quanti punti) ha fatto {givenName} ieri|{givenName} ha (giocato|vinto) ieri)',
  ],
  clubCode: [
    '(qual è il|dimmi il|ripeti il|il|) codice del (mio|nostro|) club',
    '(qual era il codice|ripeti il codice|come (invito qualcuno|entrano i miei amici))',
  ],
  leaveClub: [
    '((lascia|lasciare|lascio|abbandona) il (mio|) club|(esci|uscire|toglimi|fammi uscire) dal club|non voglio più stare nel club)',
  ],
  nickname: [
    '(chiamalo|chiamala|si chiama|il suo nome è|è) {givenName}',
    '((chiama|soprannomina) {member}|rinomina {member} in|{member} è) {name}',
  ],
};
