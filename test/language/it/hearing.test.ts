import { describe, expect, it } from 'vitest';
import { ITALIAN } from '../../../src/language/it/index.ts';
import { toText } from '../../../src/language/speech.ts';
import { each, listenerOf, NUMBERED } from '../../hearing/cells-support.ts';
import { costs, listenerFor, MID_GAME } from '../../hearing/listener.ts';

const hear = listenerFor(ITALIAN);
const { flipped, offered } = listenerOf(ITALIAN);

describe('cells', () => {
  it.each(
    each(`ci quattro = C4 | di tre = D3 | ha due = A2 | acca sette = H7 | Empoli sei = E6 | d come Domodossola uno = D1 |
      girami l'a3 = A3 | e 2 = E2 | scopri e cinque = E5 | gira ci sei = C6 | bi uno e ci due = B1 C2 | a due ed e tre = A2 E3 |
      e1 e2 = E1 E2 | è b3 = B3 |
      secondo me effe otto = F8 | in basso a destra = H8 | no, ho detto bi tre = B3`),
  )('"%s" is %s', (text, cells) => {
    expect(flipped(text)).toBe(cells);
  });

  it.each(each('ci sei = C6 | e tre = E3 | allora è quattro = E4 | ti due = D2'))(
    '"%s" is only offered, as %s',
    (text, cell) => {
      expect([flipped(text), offered(text)]).toEqual([undefined, cell]);
    },
  );

  it.each(
    each(
      "ma ci sei | chi sei | sei di Roma | ce n'è uno | c'è | due a due | uno di noi | ha sete | alle tre | a uno e cinque | non girare b3",
    ),
  )('"%s" flips nothing', (text) => {
    expect(flipped(text)).toBeUndefined();
  });

  it.each(
    each(
      'cinque = A2 | e 2 = B1 | la carta dodici = D3 | la terza carta = C1 | due e undici = B1 C3 | uno e due = A1 B1 | gira cinque e sei = A2 B2',
    ),
  )('"%s" is %s where cards go by number', (text, cells) => {
    expect(flipped(text, NUMBERED)).toBe(cells);
  });
});

it.each(
  each(
    "ripeti l'indizio = lastHint | un'altra partita = playAgain | com'è andata = review | dov'era il leone = aboutCard",
  ),
)('"%s" is the same with its apostrophe, a space or neither', (text, kind) => {
  const heard = ["'", '’', ' ', ''].map((mark) => hear(text.replace("'", mark)));
  expect(heard[0].kind).toBe(kind);
  expect(heard).toEqual(heard.map(() => heard[0]));
});

it.each(
  each('ripetimelo = repeat | me lo puoi ripetere = repeat | puoi darmi un indizio = hint | non darmi indizi = dont'),
)('the clitics of "%s" leave it %s', (text, kind) => {
  expect(hear(text, MID_GAME)).toEqual({ kind });
});

it.each(
  each(
    'non voglio abbandonare | non togliere il cronometro | non iniziare una partita difficile | non girare una carta nuova',
  ),
)('"%s" costs nothing', (text) => {
  expect(costs(hear(text, MID_GAME))).toBe(false);
});

it.each(
  each(
    'dodici trentaquattro cinquantasei settantotto = 12345678 | milleduecentoventuno = 1221 | doppio zero centotto = 00108',
  ),
)('the code "%s" is %s', (text, digits) => {
  expect(hear(text, 'digits').digits).toBe(digits);
});

it.each([
  ['alle sette e mezza di sera', { hour: 7, minute: 30, dayPart: 'evening' }],
  ["all'una", { hour: 1, minute: 0 }],
  ['alle nove meno un quarto', { hour: 8, minute: 45 }],
  ['alle otto meno dieci', { hour: 7, minute: 50 }],
  ['alle diciotto e venti', { hour: 18, minute: 20 }],
])('a reminder "%s" has its time', (text, time) => {
  expect([hear(text, 'time').time, hear(`ricordami di giocare ${text}`).time]).toEqual([time, time]);
});

function textsIn(value) {
  if (typeof value === 'string') return [value];
  if (typeof value !== 'object') return [];
  const isSpeech = Array.isArray(value) && value.some((part) => part.cell || part.column);
  return isSpeech ? [toText(value)] : Object.values(value).flatMap(textsIn);
}

const SUGGESTED = `sì = yes | no = no | stop, pausa = stop | aiuto = help | indizio = hint | abbandona = giveUp |
  facile, media, difficile, inizia una partita, inizia una partita in due, inizia il viaggio, gioca con i suoni = start |
  gioca con gli abbinamenti, gioca con quattro coppie, gioca con sei coppie, gioca con Anna e Luca = start |
  gioca con le parole in inglese = start | gioca ancora = playAgain | a cosa posso giocare = modes | quali temi ci sono = themes |
  A1 e B2, no ho detto B2 = move | gira una carta nuova = newCard | cosa ho appena girato = lastFlip | quali carte restano = whatsLeft |
  quali non ho ancora girato = untried | che cos'era = whatWasThat | a che punto siamo = status | ferma il cronometro = stopClock |
  com'è andata = review | come va il mio viaggio = journey | le mie statistiche = stats | i miei trofei = achievements |
  la classifica, classifica difficile, la classifica di oggi = leaderboard | a che posto sono = rank | parla più lentamente = slower |
  parla meno = shorter | modalità esperto = expert | risposte normali = normalDetail | togli i suoni = soundsOff |
  attiva la modalità tranquilla = gentleOn | usa sempre Fiori = preferTheme | cosa posso comprare = whatCanIBuy |
  cancella i miei dati = deleteData | solo i miei = justMe | quelli di tutti = everyone | sono Marta = switchPlayer |
  chiamami Marta = namePlayer | elimina Marta = removePlayer | torna al profilo principale = firstPlayer | crea un club = startClub |
  entra nel club = joinClub | il codice del club = clubCode | come va il mio club = club | lascia il club = leaveClub |
  cancella il promemoria = stopReminding | aiuta il giocatore due, salta il giocatore due = changeSeat | chiama Albatro Abile Marta = nickname`;

it('hears every phrase that Alexa suggests surely, as what she says it does', () => {
  const { says } = ITALIAN;
  const game = { columns: 4, rows: 4, groupSize: 2, mode: 'CLASSIC', difficulty: 'EASY' };
  const withFacts = [
    Object.values(says.offers).map((offer) => offer(game)),
    says.help.commands(true),
    says.party.commands(says.status.seat(1)),
    says.settings.howToPrefer('Fiori'),
    says.mates.unknown('Marta', 'Albatro Abile'),
    [says.household.notAdded, says.household.whoseData, says.household.full].map((say) => say('Marta')),
  ];
  const heard = textsIn([says, withFacts])
    .flatMap((text) => text.match(/(?<=«).+?(?=»)/g) ?? [])
    .map((phrase) => phrase.replace(/^(sono|elimina)$/, '$1 Marta').replace(',', ''))
    .map((phrase) => [phrase, hear(phrase).isGuess ? 'a guess' : hear(phrase).kind]);
  const meant = each(SUGGESTED).flatMap(([phrases, kind]) => phrases.split(', ').map((phrase) => [phrase, kind]));
  expect(Object.fromEntries(heard)).toEqual(Object.fromEntries(meant));
});

it('explains every achievement by its name', () => {
  for (const [key, { name }] of Object.entries(ITALIAN.names.achievements))
    expect(hear(`cos'è ${name}`)).toEqual({ kind: 'explainAchievement', key });
});
