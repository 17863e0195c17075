import { describe, expect, it } from 'vitest';
import { CANADIAN_FRENCH, EUROPEAN_FRENCH as FRENCH } from '../../../src/language/fr/index.ts';
import { toText } from '../../../src/language/speech.ts';
import { each, listenerOf, NUMBERED, SMALL } from '../../hearing/cells-support.ts';
import { listenerFor, MID_GAME } from '../../hearing/listener.ts';

describe('French cells', () => {
  const { flipped } = listenerOf(FRENCH);

  it.each(
    each(`cé quatre = C4 | des six = D6 | euh deux = E2 | ache sept = H7 | b de = B2 | à 3 = A3 | f comme François un = F1 | euh, b3 = B3 | d de Désiré 3 = D3 |
      c'est b3 = B3 | j'essaie l'a4 = A4 | la c2 pis la d5 s'il te plaît = C2 D5 | rangée deux colonne f = F2 | le coin en bas à droite = H8`),
  )('"%s" is %s', (text, cells) => {
    expect(flipped(text)).toBe(cells);
  });

  it.each(
    each(`c'est un | j'ai trois | à toi | on joue à deux | joue à quatre | un de | à deux joueurs | de deux en deux | assis |
      pas b3 | ne retourne pas b3 | a1 ou a2 | il y a un`),
  )('"%s" flips nothing', (text) => {
    expect([flipped(text), flipped(text, SMALL)]).toEqual([undefined, undefined]);
  });

  it.each(each('cinq = A2 | euh cinq = A2 | la carte douze = D3 | la troisième carte = C1'))(
    '"%s" is %s by number',
    (text, cell) => {
      expect(flipped(text, NUMBERED)).toBe(cell);
    },
  );
});

describe('French phrases', () => {
  const hear = listenerFor(FRENCH);

  it.each(
    each(`répète l'indice = lastHint | répète l indice = lastHint | répète lindice = lastHint | qu est ce qu il reste = whatsLeft |
      donne moi un indice = hint | où était l’éléphant = aboutCard | je ne sais plus = forgot | je sais plus = forgot |
      j'ai pas entendu = repeat | je veux plus jouer = stop | je ne veux plus d'indice = dont | je veux pas d'indice = dont |
      n'abandonne pas = dont | abandonne pas = dont | arrête pas le chrono = dont | plus facile = easier | plus de détails = moreDetail |
      nan c'est bon = no | non c'est parfait = no | je m'en souviens pus = forgot | il apprend l'anglais = unknown`),
  )('"%s" is surely %s', (text, kind) => {
    expect(hear(text, MID_GAME)).toSatisfy((heard) => heard.kind === kind && !heard.isGuess);
  });

  it('every achievement can be asked about by its name', () => {
    for (const [key, { name }] of Object.entries(FRENCH.names.achievements))
      expect(hear(`c'est quoi ${name}`)).toEqual({ kind: 'explainAchievement', key });
  });
});

const GAME = { columns: 4, rows: 4, groupSize: 2, mode: 'CLASSIC', difficulty: 'EASY' };

/** The sentences that take facts and suggest a phrase. */
const withFacts = ({ prompts, offers, repair, help, settings, household, club, party, words, mates }) => [
  prompts.reminder('A1'),
  Object.values(offers).map((offer) => offer(GAME)),
  repair.inGame('A1', true),
  help.commands(true),
  settings.howToPrefer('Fleurs'),
  [household.notAdded, household.nameTaken, household.whoseData, party.commands].map((say) => say('Emma')),
  household.full(6),
  club.code(['1234 5678.']),
  words.languages(['anglais'], 'anglais'),
  mates.unknown('Emma', 'Loutre Agile'),
];

function textsIn(value) {
  if (typeof value !== 'object') return typeof value === 'string' ? [value] : [];
  const isSpeech = Array.isArray(value) && value.every((part) => typeof part === 'string' || part.cell || part.mark);
  return isSpeech ? [toText(value)] : Object.values(value).flatMap(textsIn);
}

const SUGGESTED = {
  yes: 'oui',
  no: 'non',
  more: 'la suite',
  stop: 'stop; pause',
  help: 'aide',
  hint: 'indice',
  giveUp: 'abandonner',
  start: `facile; moyen; difficile; nouvelle partie; commence le voyage; jouer avec quatre paires; jouer avec six paires;
    jouer avec Emma et Hugo; jouer avec des mots en anglais; lance une partie à deux`,
  playAgain: 'rejouer',
  modes: 'à quoi on peut jouer',
  themes: 'la liste des thèmes',
  move: "A1 et B2; non, j'ai dit B2",
  newCard: 'nouvelle carte',
  lastFlip: 'le dernier coup',
  whatsLeft: 'quelles cartes restent',
  untried: "lesquelles je n'ai pas vues",
  whatWasThat: "c'était quoi",
  status: "où j'en suis",
  stopClock: 'arrête le chrono; arrête le chronomètre',
  review: 'analyse ma partie',
  journey: 'où en est mon voyage',
  stats: 'mes statistiques',
  achievements: 'mes trophées',
  leaderboard: 'classement; le classement; classement difficile; le classement du jour',
  rank: 'quel est mon rang',
  slower: 'parle plus lentement',
  shorter: 'parle moins',
  expert: 'mode expert',
  normalDetail: 'réponses normales',
  soundsOff: 'coupe les sons',
  gentleOn: 'active le mode tranquille',
  preferTheme: 'utilise toujours Fleurs',
  whatCanIBuy: "qu'est-ce que je peux acheter",
  deleteData: 'supprime mes données',
  stopReminding: 'supprime mon rappel',
  justMe: 'juste moi',
  everyone: 'tout le monde',
  changeSeat: 'aide Emma; Emma passe son tour',
  switchPlayer: "c'est Emma",
  namePlayer: 'appelle-moi Emma',
  removePlayer: 'supprime Emma',
  firstPlayer: 'reviens au joueur principal',
  startClub: 'crée un club',
  joinClub: 'rejoindre le club',
  clubCode: 'le code du club',
  club: 'où en est mon club',
  leaveClub: 'quitter mon club',
  nickname: 'appelle Loutre Agile Emma',
};

it('every phrase that Alexa suggests in French is heard surely, as what she says it does', () => {
  const heard = [FRENCH, CANADIAN_FRENCH].flatMap((language) =>
    textsIn([language.says, withFacts(language.says)])
      .flatMap((text) => text.match(/(?<=« ).+?(?= »)/g) ?? [])
      .map((phrase) => {
        const { kind, isGuess } = listenerFor(language)(phrase);
        return [phrase, isGuess ? 'a guess' : kind];
      }),
  );
  const meant = Object.entries(SUGGESTED).flatMap(([kind, phrases]) => phrases.split(/;\s+/).map((one) => [one, kind]));
  expect(Object.fromEntries(heard)).toEqual(Object.fromEntries(meant));
});
