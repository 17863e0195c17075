import { MOST_BONUS_HINTS } from '../../engine/game/hints.ts';
import { PREMIUM_THEMES } from '../../engine/game/themes.ts';
import { namesOfThemes } from '../grammar.ts';
import type { HelpSentences } from '../sentences/help.ts';
import { cell, say, toText } from '../speech.ts';
import { atLevel, list, SKILL_NAME } from './grammar.ts';
import { THEME_NAMES } from './themes.ts';

export const PRODUCT_NAME = 'Pass Temi';
export const PREMIUM_THEME_NAMES: string = toText(list(namesOfThemes(PREMIUM_THEMES, THEME_NAMES)));

const fromNow = (isInGame: boolean): string => (isInGame ? 'Dalla prossima partita' : "D'ora in poi");

export const HELP_SENTENCES: HelpSentences = {
  help: {
    betweenGames: [
      say`${SKILL_NAME} è un gioco di memoria. Le carte sono coperte, e tu cerchi le coppie chiamandole come a battaglia navale: per esempio ${cell('B2')}. Di' «inizia una partita». Per giocare con più calma, «attiva la modalità tranquilla». Per saperne di più, di' ancora «aiuto».`,
      'Una partita può essere facile, media o difficile, anche senza cronometro. Per una più piccola, prova «gioca con quattro coppie». Puoi anche chiedere «a cosa posso giocare», o «quali temi ci sono».',
      'Puoi chiedere «le mie statistiche», «i miei trofei» o «la classifica». Per cambiare come parlo: «parla più lentamente», «parla meno», «modalità esperto» o «togli i suoni». Per ripartire da zero, «cancella i miei dati».',
      "Se qui gioca anche qualcun altro, basta che dica «sono» e il suo nome. Per gareggiare con gli amici nella sfida del giorno, di' «crea un club».",
    ],
    findTheTwin: 'Dimmi dove pensi che sia la sua gemella.',
    askAgain: "Per saperne di più, di' ancora «aiuto».",
    commands: (hasHints) =>
      `Puoi chiedere «quali carte restano», «quali non ho ancora girato» o «cosa ho appena girato». Puoi anche dire ${hasHints ? '«indizio», ' : ''}«gira una carta nuova», «pausa» o «abbandona».`,
    stoppingTheClock: "Per fare con calma, di' «ferma il cronometro».",
    correcting: say`Se giro la carta sbagliata, dimmi: «no, ho detto ${cell('B2')}».`,
    wholeTurn: say`Puoi dire tutto il turno in una volta: «${cell('A1')} e ${cell('B2')}».`,
    howToLeave: "Per riprendere più tardi, di' «pausa». Per chiudere la partita, «abbandona».",
    modes: [
      "C'è la partita classica; il viaggio, venti livelli sempre più grandi; la sfida del giorno, uguale per tutti; i tris; e il duello, contro di me. Di', per esempio, «inizia il viaggio».",
      "Si può anche giocare in compagnia, da due a sei, o allenarsi da tre coppie in su. Di', per esempio, «gioca con sei coppie». Per cambiare carte: «gioca con i suoni», «gioca con gli abbinamenti» o «gioca con le parole in inglese».",
    ],
    sympathy: ['Capita.', 'Non fa niente.', 'Succede a tutti.'],
    despair: "Questa è tosta. Se vuoi chiudere la partita, di' «abbandona».",
    whoIAm: 'Sono Alexa.',
    whatWeAreDoing: `Questo è ${SKILL_NAME}, un gioco di memoria: giriamo le carte e cerchiamo quelle uguali.`,
    tired: 'Possiamo riposarci quando vuoi, e non si perde niente.',
    strategy:
      'Se conosci già una coppia, prendila. Altrimenti gira prima una carta nuova: se hai già sentito la sua gemella, è fatta. Andare riga per riga aiuta a ricordare le posizioni.',
    newChallenge: "Ogni giorno c'è una sfida nuova.",
    lacks: {
      online: "Non si gioca online. Per gareggiare con gli amici nella sfida del giorno, di' «crea un club».",
      teams: "Non ci sono squadre, ma potete giocare a turno: di' «inizia una partita in due».",
      ratings: "Non c'è un punteggio Elo, ma ci sono le classifiche: chiedi «a che posto sono».",
      ownCards: 'Non si possono aggiungere carte personali. Per cambiare, chiedi «quali temi ci sono».',
      volume:
        "Dal gioco non posso cambiare il volume: usa i tasti del dispositivo. Però posso rallentare: di' «parla più lentamente».",
      otherSkill: `Dentro ${SKILL_NAME} non posso farlo. Di' «stop», e poi chiedimelo di nuovo.`,
    },
    terms: {
      scoring:
        'Nella partita classica, nei tris e nella sfida del giorno, una vittoria vale di più con meno turni, secondi e indizi, e con una griglia più grande.',
      hint: "Un indizio ti dice dov'è una coppia, o la gemella della carta scoperta. Non costa un turno, ma abbassa il punteggio.",
      sizes:
        'La partita facile è quattro per quattro senza limiti di tempo, la media sei per sei in quattro minuti, la difficile otto per otto in cinque.',
      saving: "Salvo la partita dopo ogni carta: di' «pausa» per riprenderla più tardi, o «abbandona» per chiuderla.",
      slip: "Una svista è un errore che potevi evitare, perché avevi già sentito dov'era una carta.",
      bonusHint: `Gli indizi extra si guadagnano passando di qui ogni giorno, e in una partita puoi usarne fino a ${MOST_BONUS_HINTS}.`,
      charge: 'Nel duello ogni tuo errore aumenta la carica, che quando è piena mi cancella la memoria.',
      streak: 'Una serie è fatta di coppie trovate di fila, senza errori, e la più lunga ti dà punti in più.',
      relaxed: 'Una partita rilassata non ha il cronometro, e non entra in classifica.',
      melee: 'Nel duello io e te giochiamo a turno con le stesse carte, e vince chi trova più coppie.',
      grandmaster: 'La campionessa sono io quando faccio sul serio: non dimentico mai una carta.',
      party: 'In compagnia giocate a turno, da due a sei, e vince chi trova più coppie.',
      triples: "Nei tris ogni carta c'è tre volte, e a ogni turno ne giri tre.",
      daily:
        'La sfida del giorno è una partita uguale per tutti, con un solo tentativo e senza indizi. Ogni giorno della settimana ha la sua variante.',
      practice: 'In allenamento scegli da 3 a 32 coppie: niente cronometro, niente punti, e tutti gli indizi che vuoi.',
      journey: 'Il viaggio ha venti livelli sempre più grandi, e ognuno si sblocca superando il precedente.',
      stars:
        'Un livello vale una stella se lo finisci, due con poche sviste e pochi indizi, tre senza sviste né indizi.',
      gentle: 'In modalità tranquilla parlo più lentamente, si parte con poche carte, e ogni carta ha un numero.',
      club: 'Un club riunisce fino a venti amici, anche lontani, che si confrontano nella sfida del giorno.',
    },
  },
  settings: {
    themes: (playable) => say`Puoi giocare con ${list(playable)}.`,
    lockedThemes: (locked) => say`Con l'abbonamento hai anche ${list(locked)}.`,
    howToPrefer: (example) => `Per scegliere il tuo preferito, di' «usa sempre ${example}».`,
    themePreferred: (theme, isInGame) => `${fromNow(isInGame)} giochiamo con il tema ${theme}.`,
    difficultyPreferred: (difficulty, isInGame) => `${fromNow(isInGame)} giochiamo ${atLevel(difficulty)}.`,
    spelling: say`Va bene, dirò le carte così: ${cell('B3')}.`,
    sounds: (areOn) => `Suoni ${areOn ? 'attivati' : 'disattivati'}.`,
    detail: {
      expert: "Modalità esperto: solo la carta, e una parola per proseguire. Per uscirne, di' «risposte normali».",
      brief: 'Va bene, sarò breve.',
      normal: 'Va bene, torno alle risposte normali.',
      full: 'Va bene, darò più dettagli.',
    },
    gentleOn: 'Modalità tranquilla attivata. Faremo con calma, e le nuove partite avranno poche carte.',
    gentleOff: 'Modalità tranquilla disattivata.',
    newSpeed: 'Va bene, parlerò così.',
    normalSpeed: 'Va bene, questa è la mia solita velocità.',
    slowest: 'Più piano di così non riesco.',
    fastest: 'Più in fretta di così non riesco.',
  },
  shop: {
    upsell: (theme) =>
      `${theme} è uno dei ${PREMIUM_THEMES.length} temi extra dell'abbonamento ${PRODUCT_NAME}. Vuoi saperne di più?`,
    onSale: `In vendita c'è una cosa sola: l'abbonamento ${PRODUCT_NAME}, che aggiunge ${PREMIUM_THEME_NAMES}.`,
    price: `Sentirai il prezzo del ${PRODUCT_NAME} al prossimo passaggio, prima di qualsiasi addebito.`,
    details: `Il ${PRODUCT_NAME} aggiunge ${PREMIUM_THEME_NAMES}, per tutti su questo account. Puoi disdirlo quando vuoi, e il resto del gioco è gratis.`,
    owned: `Hai il ${PRODUCT_NAME}, con ${PREMIUM_THEME_NAMES}. Non c'è altro da comprare.`,
    nothingOwned: 'Non hai comprato niente.',
    nothingToBuy: "Qui non c'è niente da comprare.",
    nothingToCancel: 'Non hai niente da disdire.',
    notLookedUp: "Da qui non vedo i tuoi acquisti. Puoi controllarli o annullarli nell'app Alexa.",
    down: 'Mi dispiace, ora non riesco a controllare gli acquisti. Riprova più tardi.',
    needsSubscription: `Fa parte del ${PRODUCT_NAME}: per saperne di più, chiedi «cosa posso comprare».`,
    unlocked: `Ora puoi giocare con ${PREMIUM_THEME_NAMES}.`,
    pending: "I temi extra si sbloccheranno appena l'acquisto sarà approvato.",
    back: `Torniamo a ${SKILL_NAME}.`,
  },
};
