import type { Cell, Grid } from '../../engine/game/cell.ts';
import { columnsOf } from '../../engine/game/cell.ts';
import type { DialogueSentences } from '../sentences/dialogue.ts';
import type { Speech } from '../speech.ts';
import { asking, capitalized, cell, column, SILENCE, say } from '../speech.ts';
import {
  cellList,
  counted,
  gameTitle,
  gridName,
  gridRange,
  groupNoun,
  groupsOn,
  list,
  SKILL_NAME,
  theSeat,
  YES_OR_NO,
} from './grammar.ts';
import { PRODUCT_NAME } from './help.ts';
import { LEXICON } from './lexicon.ts';
import { BONUS_HINT, DAY, PAIR } from './nouns.ts';
import { ordinalStem } from './numbers.ts';

const { spelling } = LEXICON;

const nthCard = (place: number): string => `${ordinalStem(place + 1)}a carta`;
const after = (cells: readonly Cell[]): Speech => (cells.length > 0 ? say`${cellList(cells)}, poi ` : SILENCE);
const spellingWords = (grid: Grid): Speech =>
  say`Prova con una parola al posto della lettera: ${list(
    columnsOf(grid).map((letter) => capitalized(spelling[letter])),
    'o',
  )}.`;

const OTHER_GAMES = 'Puoi anche chiedere «a cosa posso giocare».';
const SAME_BOARD = "Oppure di' «gioca ancora», per la stessa griglia.";
const YES_OR_CARD = 'Rispondi «sì», o chiama una carta.';

export const DIALOGUE_SENTENCES: DialogueSentences = {
  // "Benvenuto" and "bentornato" would tell the player's gender.
  greetings: {
    welcome: `Ciao! Questo è ${SKILL_NAME}, il gioco di memoria da ascoltare.`,
    welcomeBack: [
      'Che bello risentirti!',
      'Ciao, rieccoci.',
      'Eccoti! Ti aspettavo.',
      'Che piacere ritrovarti!',
      'Ciao di nuovo!',
    ],
    welcomeBackTo: (name) => [
      `Che bello risentirti, ${name}!`,
      `Ciao ${name}, rieccoci.`,
      `Eccoti, ${name}! Ti aspettavo.`,
      `Che piacere ritrovarti, ${name}!`,
      `Ciao di nuovo, ${name}!`,
    ],
    hello: 'Ciao!',
    thanked: ['Prego.', 'Figurati.', 'È un piacere.'],
    cheered: ['Grande!', 'Così si fa!'],
    consoled: ['Pazienza.', 'Capita.'],
    takeYourTime: (isInGame) => (isInGame ? 'Certo. Anche se il gioco si chiude, la partita resta salvata.' : 'Certo.'),
    goodbyes: ['Grazie per aver giocato. A presto!', 'Ciao, a presto!', 'Alla prossima!', 'Torna quando vuoi. Ciao!'],
    gameSaved: (isClockPaused) =>
      `La partita è salvata${isClockPaused ? ', e il cronometro è in pausa' : ''}. Apri ${SKILL_NAME} per continuare.`,
    unchanged: 'Va bene, non ho cambiato niente.',
    okay: 'Va bene.',
    nothingMore: "Non c'è altro.",
  },
  prompts: {
    whatNext: asking('Cosa facciamo?', 'Puoi dire «inizia una partita», «a cosa posso giocare» o «aiuto».'),
    card: (place) => `${capitalized(nthCard(place))}?`,
    secondCard: ['E poi?', 'Seconda carta?', "E l'altra?", 'Con?'],
    nextTurn: ['E ora?', 'Prossima carta?', 'E adesso?', 'La prossima?'],
    expert: { sameTurn: 'Con?', newTurn: 'Prossima?' },
    whichCard: 'Quale carta?',
    seatsCard: (seat, place) => `${capitalized(seat)}, ${nthCard(place)}?`,
    seatsTurn: (seat) => `Tocca a te, ${seat}: che carta?`,
    seatGoesOn: (seat) => `Ancora tu, ${seat}: che carta?`,
    yourTurn: 'Tocca a te.',
    yourMove: 'A te: che carta?',
    yourNextCard: 'La tua prossima carta?',
    reminder: (example) => say`Dimmi una lettera e un numero, come ${cell(example)}, o chiedi «quali carte restano».`,
    numberReminder: (cards) => `Dimmi un numero da 1 a ${cards}, o chiedi «quali carte restano».`,
  },
  offers: {
    first: (game) => asking(`Cominciamo con ${gameTitle(game)}?`, OTHER_GAMES, 'Cominciamo?'),
    invitation: (game) => asking(`Facciamo ${gameTitle(game)}?`, OTHER_GAMES, 'Giochiamo?'),
    deal: () => asking('Distribuisco le carte?', 'Puoi anche dire «facile», «media» o «difficile».'),
    again: () => asking("Un'altra partita?", "Puoi chiedere «com'è andata», «le mie statistiche» o «la classifica»."),
    guess: (game, theme, grid) =>
      asking(
        `Inizio ${gameTitle(game)}${theme ? `, tema ${theme}` : ''}${grid ? `, ${gridName(grid)}` : ''}?`,
        YES_OR_NO,
      ),
    usual: (game) => asking(`Ti va ${gameTitle(game)}?`, OTHER_GAMES, 'Giochiamo?'),
    harder: (game) => asking(`Te la senti di provare ${gameTitle(game)}?`, SAME_BOARD),
    smaller: (game) =>
      asking(`Proviamo una griglia più piccola, con ${groupsOn(game)}?`, YES_OR_NO, 'Proviamo quella più piccola?'),
    bigger: (game) =>
      asking(`Proviamo una griglia più grande, con ${groupsOn(game)}?`, SAME_BOARD, 'Proviamo quella più grande?'),
    nextLevel: (game) => asking(`Passiamo al livello ${game.level}?`, 'Puoi anche chiedere «come va il mio viaggio».'),
    journey: () =>
      asking(
        "C'è anche il viaggio: venti livelli sempre più grandi, con stelle da conquistare. Lo proviamo?",
        YES_OR_NO,
        'Proviamo il viaggio?',
      ),
    heardFirst: (game) => asking(`Facciamo ${gameTitle(game)}, ascoltando prima le carte?`, YES_OR_NO),
    nearest: (game) =>
      asking(
        `La più simile è ${gridName(game)}, con ${groupsOn(game)}. Ti va bene?`,
        YES_OR_NO,
        `Facciamo ${gridName(game)}?`,
      ),
  },
  questions: {
    stakes: {
      begun: 'Così chiudi la partita che hai iniziato.',
      daily: 'Così perdi il tuo unico tentativo nella sfida del giorno.',
      earlierDaily: 'Così perdi il tuo unico tentativo nella sfida di un giorno passato.',
      solo: (found, groups, groupSize) =>
        `Così chiudi la partita, in cui hai trovato ${counted(found, groupNoun(groupSize))} su ${groups}.`,
      melee: (yours, mine) =>
        `Così chiudi il nostro duello, con ${counted(yours, PAIR)} per te e ${counted(mine, PAIR)} per me.`,
      party: (seats) =>
        say`Così finisce la partita, con ${list(seats.map(({ name, count }) => `${theSeat(name)} a ${counted(count, PAIR)}`))}.`,
    },
    replace: {
      asked: (stake) =>
        asking(
          say`${stake} Confermi?`,
          'Rispondi «sì» per una nuova partita, o «no» per continuare.',
          'Abbandoni questa partita?',
        ),
      smaller: (stake) =>
        asking(
          say`Posso darti una griglia più piccola. ${stake} Procedo?`,
          'Rispondi «sì», o chiama una carta per continuare.',
          'Chiudo questa partita e ne inizio una più piccola?',
        ),
      bought: (stake) =>
        asking(
          say`Posso iniziare subito la nuova partita. ${stake} Procedo?`,
          'Rispondi «sì» per la nuova partita, o «no» per continuare.',
          'Chiudo questa partita?',
        ),
    },
    confirm: {
      hint: asking('Vuoi un indizio?', YES_OR_CARD),
      newCard: asking('Giro una carta nuova?', YES_OR_CARD),
      finish: asking('Giro le ultime carte?', YES_OR_CARD),
      stopClock: asking(
        'La partita resterebbe fuori classifica. Fermo il cronometro?',
        YES_OR_NO,
        'Fermo il cronometro?',
      ),
      hearFirst: asking('Ti leggo prima le carte?', YES_OR_NO),
      heardSoFar: asking('Costa un indizio: ti ripeto le carte che hai sentito?', YES_OR_NO),
      giveUp: asking(
        'Vuoi abbandonare la partita?',
        'Rispondi «sì» per chiuderla, o «no» per continuare.',
        'Abbandoni?',
      ),
      newName: asking('Vuoi un nuovo nome?', YES_OR_NO),
      cancelPurchase: asking('Vuoi annullare un acquisto?', YES_OR_NO),
      startClub: asking(
        'Creo un club, per gareggiare con gli amici nella sfida del giorno?',
        YES_OR_NO,
        'Creo un club?',
      ),
      stopReminding: asking('Vuoi togliere il promemoria giornaliero?', YES_OR_NO),
      leaveClub: asking('Vuoi lasciare il tuo club?', YES_OR_NO),
      stop: asking('Vuoi fermarti qui?', YES_OR_NO),
      shorter: asking('Vuoi che parli di meno?', YES_OR_NO),
      expert: asking('Passo alla modalità esperto, e dico solo la carta?', YES_OR_NO),
      moreDetail: asking('Vuoi più spiegazioni mentre giochiamo?', YES_OR_NO),
      normalDetail: asking('Torno alle risposte normali?', YES_OR_NO),
      natoOn: asking('Dico i nomi delle città al posto delle lettere?', YES_OR_NO),
      natoOff: asking('Dico solo le lettere?', YES_OR_NO),
      soundsOn: asking('Attivo i suoni?', YES_OR_NO),
      soundsOff: asking('Tolgo i suoni?', YES_OR_NO),
      gentleOn: asking('La modalità tranquilla è più lenta, con poche carte. La attivo?', YES_OR_NO),
      gentleOff: asking('Disattivo la modalità tranquilla?', YES_OR_NO),
      slower: asking('Vuoi che parli più lentamente?', YES_OR_NO),
      faster: asking('Vuoi che parli più in fretta?', YES_OR_NO),
      normalSpeed: asking('Torno alla mia solita velocità?', YES_OR_NO),
    },
    mend: (days, credits) =>
      asking(
        `Vuoi recuperare la tua serie di ${counted(days, DAY)}, per ${counted(credits, BONUS_HINT)}?`,
        YES_OR_NO,
        'Recuperiamo la serie?',
      ),
    unknownDifficulty: 'Non conosco quel tipo di partita.',
    difficulty: asking('Facile, media o difficile?', 'Cambia il numero di carte.'),
    didYouMean: (cells) => asking(say`Intendi ${cellList(cells)}?`, 'Rispondi «sì», o ripeti la carta.'),
    whichOf: (options) =>
      asking(
        say`${list(options, 'o')}?`,
        `Ripeti la carta, o usa una città per la lettera, come ${capitalized(spelling.A)}.`,
      ),
    whichRow: (before, letter, { rows }) =>
      asking(say`${after(before)}${column(letter)}. Quale riga?`, `Dimmi un numero da 1 a ${rows}.`),
    whichColumn: (before, row, grid) =>
      asking(
        say`${after(before)}${before.length > 0 ? 'riga' : 'Riga'} ${row}. Quale colonna?`,
        say`La griglia ha ${gridRange(grid)}.`,
      ),
    whichWasMeant: asking('Quale carta volevi?', 'Rigiro quella sbagliata.'),
    more: asking('Vuoi sentire il resto?', 'Rispondi «sì» per sentirlo.'),
    delete: asking(
      'Perderai per sempre partita, statistiche, trofei e punteggi in classifica. Cancello tutto?',
      'Rispondi «sì» per cancellare, o «no» per tenere tutto.',
      'Cancello tutto?',
    ),
    subscribe: asking('Vuoi abbonarti?', `Rispondi «sì» per saperne di più sul ${PRODUCT_NAME}.`),
    needYesOrNo: 'Mi serve un sì o un no.',
  },
  repair: {
    betweenGames: [
      'Scusa, non ho capito. Puoi dire «inizia una partita», o «aiuto».',
      'Scusa, non ho capito neanche stavolta. Puoi chiedere «a cosa posso giocare», o dire «stop».',
    ],
    inGame: (example, hasHints) => [
      say`Scusa, non ho capito. Chiama una carta, come ${cell(example)}, o chiedi «quali carte restano».`,
      `Scusa, non ho capito neanche stavolta. Puoi dire «gira una carta nuova», ${hasHints ? '«indizio», ' : ''}«aiuto» o «pausa».`,
    ],
    beforeQuestion: ['Scusa, non ho capito.', 'Scusa, non ho capito neanche stavolta.'],
    garbled: (grid) => [
      say`Scusa, quale carta? ${spellingWords(grid)}`,
      `Scusa. Dimmi solo la colonna, come ${capitalized(spelling.B)}, e poi ti chiedo la riga.`,
      say`Scusa. La griglia ha ${gridRange(grid)}. Oppure di' «gira una carta nuova».`,
    ],
    spellingWords,
    noSuchNumber: (cards) => `Le carte sono numerate da 1 a ${cards}.`,
    noSuchNeighbour: "Lì non c'è una carta da girare.",
    noNumbers: (example) => say`Qui le carte si chiamano con una lettera e un numero, come ${cell(example)}.`,
  },
  trouble: {
    apology: 'Scusa, ho un problema, e forse la richiesta non è andata a buon fine.',
    offerStatus: asking('Per controllare, chiedi «a che punto siamo». Cosa facciamo?'),
    onLeaving: 'Scusa, ho un problema, e il cronometro potrebbe non essersi fermato. A presto.',
    cannotOpen: "Mi dispiace, ora non riesco ad aprire la tua partita, quindi l'ho lasciata com'è. Riprova più tardi.",
  },
};
