import { LONGEST_NAME } from '../../engine/player/given-name.ts';
import type { TogetherSentences } from '../sentences/together.ts';
import { asking, capitalized, say } from '../speech.ts';
import { counted, inPlace, list, of, placeName, SKILL_NAME, to, YES_OR_NO } from './grammar.ts';
import { masculine } from './nouns.ts';
import { inWords } from './numbers.ts';

export const TOGETHER_SENTENCES: TogetherSentences = {
  household: {
    firstPlayer: 'il profilo principale',
    playingAs: (name) => `Ora gioca ${name}.`,
    welcome: (name) => `Ciao, ${name}! Avrai partite e punteggi tutti tuoi.`,
    wayBack: "Per tornare indietro, di' «torna al profilo principale».",
    alone: 'Ci sei solo tu. Chi vuole aggiungersi può dire «sono» e il suo nome.',
    players: (present, others) => say`Sta giocando ${present}. Conosco anche ${list(others)}.`,
    named: (name) => `Va bene, ti chiamerò ${name}.`,
    bothNames: (name, generated) => `Per me sei ${name}, e in classifica ${generated}.`,
    voiceKnown: (name) => `Riconoscerò ${name} da questa voce.`,
    removed: (name) => `Ho eliminato ${name}, con tutte le sue partite e i suoi punteggi.`,
    notAdded: (name) => `Va bene. Se queste partite sono già tue, di' «chiamami ${name}».`,
    badName: {
      tooLong: `È un po' lungo per me. Un nome può avere al massimo ${LONGEST_NAME} lettere.`,
      gameWord: 'Sembra una parola del gioco, e farei confusione. Va bene anche un soprannome.',
    },
    nameTaken: (name) => `C'è già qualcuno che si chiama ${name}. Se sei tu, di' «sono ${name}».`,
    noSuchPlayer: (name) => `Non conosco nessuno che si chiami ${name}.`,
    full: (most) =>
      `Ho posto per ${inWords(most)} persone, e siamo al completo. Per liberarne uno, di' «elimina» e un nome.`,
    howToNameSeats: 'I nomi si danno a inizio partita, così: «gioca con Anna e Luca».',
    whichName: asking('Qual è il nome?', 'Dimmi solo il nome, senza cognome.'),
    add: (name, withVoice) =>
      asking(
        withVoice
          ? `Creo un profilo per ${name}, da riconoscere con questa voce?`
          : `Creo un nuovo profilo per ${name}?`,
        'Ogni profilo ha le sue partite e i suoi punteggi.',
      ),
    switchTo: (name) => asking(`Passo ${to(name)}?`),
    whoIsMeant: (speaker, present) =>
      asking(
        `Sta giocando ${present}, ma dalla voce sembri ${speaker}. È per ${speaker}?`,
        `Rispondi «sì» per ${speaker}, o «no» per ${present}.`,
        `È per ${speaker}?`,
      ),
    knowVoice: (name) => asking(`Vuoi che d'ora in poi riconosca ${name} da questa voce?`, YES_OR_NO),
    remove: (name) =>
      asking(
        `Le partite e i punteggi ${of(name)} andranno persi per sempre. Elimino ${name}?`,
        'Rispondi «sì» per eliminare, o «no» per tenere tutto.',
        `Elimino ${name}?`,
      ),
    whoseData: (name) =>
      asking(
        `Partite e punteggi andranno persi per sempre. Cancello solo i dati ${of(name)}, o quelli di tutti?`,
        'Rispondi «solo i miei», «quelli di tutti», o «no».',
        `Solo i dati ${of(name)}, o quelli di tutti?`,
      ),
  },
  club: {
    tip: "Per confrontarti con gli amici, di' «crea un club».",
    started: 'Ho creato il tuo club: potrai confrontarti con gli amici nella sfida del giorno.',
    code: (code) =>
      say`Il codice del club è ${code} Agli amici basta dire «entra nel club» e il codice. Lo trovi anche nell'app Alexa.`,
    card: (code) => ({
      title: `Il tuo club di ${SKILL_NAME}`,
      text: `Codice del club: ${code}\nPer entrare, di': Alexa, chiedi a ${SKILL_NAME} di entrare nel club ${code}`,
    }),
    whichCode: asking('Qual è il codice del club?', 'Ha otto cifre. Puoi dirle quattro alla volta.'),
    restOfCode: (digits) =>
      asking(digits === 1 ? "E l'ultima cifra?" : `E le altre ${inWords(digits)} cifre?`, 'Un codice ha otto cifre.'),
    joined: (members) => `Ora fai parte del club! Conta ${counted(members, masculine('membro'))}.`,
    notJoined: {
      alreadyMember: 'Fai già parte di quel club.',
      inAnotherClub: "Fai parte di un altro club. Per cambiare, prima di' «lascia il club».",
      badCode: 'Non è il codice di un club: forse ho capito male una cifra.',
      noSuchClub: "Nessun club ha quel codice. Controllalo con chi te l'ha dato.",
      clubFull: "Quel club è al completo, con venti membri. Per averne uno tuo, di' «crea un club».",
      tooManyTries: 'Troppi codici per oggi. Riprova domani.',
    },
    left: 'Hai lasciato il club, e i tuoi punteggi non sono più nella sua classifica.',
    none: "Non fai parte di un club. Di' «crea un club», oppure «entra nel club» e il codice.",
    alone: 'Per ora ci sei solo tu. Per invitare qualcuno, chiedi «il codice del club».',
    nobodyToday: 'Nel tuo club nessuno ha ancora finito la sfida di oggi.',
    today: 'Oggi nel tuo club.',
    week: 'Questa settimana.',
    weekIsToday: 'Per ora è anche la classifica della settimana.',
    score: ({ place, name, score }) => `${capitalized(placeName(place))}, ${name ?? 'tu'}: ${score}.`,
    placeToday: (place, finishers) =>
      finishers === 1
        ? 'Nel tuo club hai finito prima di tutti.'
        : `Nel tuo club sei ${inPlace(place)} su ${finishers}.`,
    nicknamed: (member, nickname) => `Va bene, ${member} è ${nickname}. Lo sentirai solo tu.`,
    noSuchMember: 'Nessun altro nel tuo club si chiama così. Per sentire i nomi, chiedi «come va il mio club».',
  },
};
