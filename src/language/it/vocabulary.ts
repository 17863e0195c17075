/** The words that fill slots. The model lists them, and the reader finds them in whatever text arrives. */

import type { Vocabulary } from '../../hearing/ear.ts';
import { inWords, ordinalStem } from './numbers.ts';
import { TIME_WORDS } from './time-words.ts';

const COMPANION =
  '(mia (moglie|figlia|sorella|madre|mamma|nonna|nipote|cugina)|mio (marito|figlio|fratello|padre|papà|nonno|nipote|cugino)|(il|un) mio amico|(la|una) mia amica)';

/** "Centotto" and "centottanta" are written with one o, and "ventun" stands before "mila". */
const wordsFor = (count: number): string => inWords(count).replace(/^(.+un)o$/, '$&, $1');

export const VOCABULARY: Vocabulary = {
  difficulties: {
    EASY: 'facile, semplice, principiante; facili, piccola, piccolo, facilissima, facilissimo, principianti, base, livello (minimo|più basso)',
    MEDIUM: 'media, medio, intermedia, intermedio; medie, via di mezzo',
    HARD: 'difficile, avanzato; difficili, grande, difficilissima, difficilissimo, avanzata, tosta, impegnativa, complicata, esperti, livello (massimo|più alto)',
  },
  paces: {
    RELAXED: `senza cronometro, rilassata, rilassante; rilassato, relax, senza (il|) (tempo|timer|orologio|cronometro),
      senza (limite|limiti) di tempo, senza fretta`,
    TIMED: 'a tempo, cronometrata; contro il tempo, (con il|col) (cronometro|timer|tempo)',
  },
  resizes: {
    easier: 'più facile, più semplice, più piccola; più piccolo, meno difficile',
    harder: 'più difficile, più grande; più tosta, più impegnativa, più complicata',
  },
  modes: {
    CLASSIC: 'classica, classico, in solitaria; da (solo|sola), solitario',
    MELEE: `duello, contro di te, con te; contro te, (contro|con) (alexa|il computer), contro (di|) me, con me, io e te, io contro (di|) te,
      tu contro (di|) me, ti sfido, sfidarti, sfidami, sfidiamoci, testa a testa, uno contro uno, (giochi|gioca) anche tu`,
    GRANDMASTER: '(contro la|la|) campionessa; (contro il|il|) (campione|gran maestro), (contro la|la|) gran maestra',
    PARTY: `in compagnia, multigiocatore, con gli amici; multiplayer, di gruppo, in gruppo, a turno, a turni, in famiglia, in più persone,
      con (i miei amici|la mia famiglia|la famiglia|i bambini|i miei figli)`,
    TWO_PLAYERS: `con un amico, con un'amica; contro (un amico|un'amica), (con|contro) qualcuno, (con|contro|io e) ${COMPANION}, noi due`,
    TRIPLES: 'tris, terzetti; triplette, terne, gruppi di tre, tre uguali',
    DAILY:
      'sfida del giorno, sfida di oggi; sfida (giornaliera|quotidiana|odierna), (partita|gioco) del giorno, la sfida',
    PRACTICE: 'allenamento, pratica; allenarmi, allenarci, esercitarmi, alleniamoci, riscaldamento',
    JOURNEY: 'viaggio, il viaggio, il mio viaggio; avventura, percorso, livelli',
  },
  terms: {
    scoring: 'sistema di punteggio; calcolo dei punti',
    hint: 'indizi; suggerimenti',
    sizes: 'misure, dimensioni',
    saving: 'salvataggio',
    slip: 'svista, sviste',
    bonusHint: 'indizio extra, indizi extra; (indizio|indizi) bonus, crediti, premio giornaliero',
    charge: 'carica',
    streak: 'serie',
    relaxed: 'partita rilassata, modalità rilassata',
    melee: 'duello, modalità duello',
    grandmaster: 'campionessa',
    party: 'partita in compagnia; multigiocatore',
    triples: 'tris, modalità tris',
    daily: 'sfida del giorno; sfida, sfida giornaliera',
    practice: 'allenamento',
    journey: 'viaggio, livelli',
    stars: 'stelle, stella, tre stelle',
    gentle: 'modalità tranquilla',
    club: 'club',
  },
  startVerbs: 'inizia, iniziare, iniziamo, comincia, cominciamo, avvia, gioca, giochiamo, facciamo',
  numbers: {
    words: {
      ...Array.from({ length: 100 }, (_, count) => wordsFor(count)),
      100: 'cento, cent',
      1000: 'mille, mila',
      1000000: 'milioni, milione',
    },
    soundAlikes: { 1: 'un, una', 3: 'tree', 6: 'sai', 7: 'sete', 8: 'oto' },
    repeats: { 2: 'doppio', 3: 'triplo' },
    joiners: 'e',
  },
  times: TIME_WORDS,
  ordinals: Array.from({ length: 20 }, (_, at) => `${ordinalStem(at + 1)}(o|a)`),
  places: `in (alto|basso) a (sinistra|destra), (la|) (prima|seconda|terza|quarta) (riga|colonna),
    riga (uno|due|tre|quattro|cinque|sei|sette|otto),
    colonna (a.|b.|c.|d.|e.|f.|g.|h.|ancona|bologna|como|domodossola|empoli|firenze|genova|hotel),
    (carta|numero) (uno|due|tre|quattro|cinque|sei|sette|otto|nove|dieci|undici|dodici), nove, dieci, undici, dodici`,
  givenNames: `Anna, Luca, Mamma, Papà, Babbo, Nonna, Nonno, Zia, Zio, Giulia, Sofia, Aurora, Alice, Ginevra, Emma, Giorgia, Beatrice,
    Greta, Martina, Chiara, Sara, Francesca, Elena, Laura, Maria, Paola, Silvia, Valentina, Federica, Elisa, Marta, Lucia, Giovanna,
    Carla, Teresa, Matilde, Ludovica, Alessia, Roberta, Marco, Matteo, Leonardo, Francesco, Alessandro, Lorenzo, Mattia, Tommaso,
    Gabriele, Andrea, Riccardo, Edoardo, Giuseppe, Giovanni, Antonio, Mario, Luigi, Paolo, Pietro, Davide, Simone, Stefano, Roberto,
    Carlo, Federico, Filippo, Giorgio, Michele, Nicola, Salvatore, Fabio, Leo, Sam, Anna Maria, Gianluca`,
  seats: '(il|) giocatore #, giocatrice #, giocatore numero #',
  languages: {
    en: 'inglese; inglesi',
    de: 'tedesco; tedesche, tedeschi',
    es: 'spagnolo; spagnole, spagnoli',
    fr: 'francese; francesi',
    it: 'italiano; italiane, italiani',
    pt: 'portoghese; portoghesi, brasiliano',
    ja: 'giapponese; giapponesi',
    hi: 'hindi',
    other: `cinese; cinesi, russo, russe, arabo, arabe, coreano, olandese, greco, greche, latino, latine, polacco, svedese, turco,
      ebraico, rumeno, albanese, ucraino`,
  },
  wordsIn: 'parole in #, (parole|vocaboli) #, (vocaboli|carte) in #, parole di #',
  last: 'ultima, ultimo',
  only: 'solo, soltanto, solamente, (cancella|elimina) solo, solo (quelli|i dati) di',
  by: 'per, x',
  and: 'e, ed',
  units: {
    players: 'giocatori, giocatore, giocatrici, persone, amici, bambini, figli, nipoti',
    pairs: 'coppie, coppia, paia',
    level: 'livello, livello numero, tappa',
  },
  meaningless: 'per favore, ora, adesso, nuova, nuovo, altra, normale, veloce, bella, memoria, carte',
  the: 'la',
};
