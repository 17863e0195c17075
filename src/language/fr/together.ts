import { LONGEST_NAME } from '../../engine/player/given-name.ts';
import { masculine } from '../nouns.ts';
import type { TogetherSentences } from '../sentences/together.ts';
import { asking, capitalized, say } from '../speech.ts';
import { counted, inPlace, list, of, SKILL_NAME, YES_OR_NO } from './grammar.ts';
import { inWords, ordinal } from './numbers.ts';
import type { Region } from './regions.ts';

export const togetherSentences = ({ app, score: points }: Region): TogetherSentences => ({
  household: {
    firstPlayer: 'le joueur principal',
    playingAs: (name) => `C'est ${name} qui joue.`,
    welcome: (name) => `Bienvenue, ${name}! Tu as tes propres parties et tes propres ${points}s.`,
    wayBack: 'Pour changer de nouveau, dis « reviens au joueur principal ».',
    alone: "Il n'y a que toi. Pour s'ajouter, il suffit de dire son prénom, par exemple « c'est Emma ».",
    players: (present, others) => say`C'est ${present} qui joue. Je connais aussi ${list(others)}.`,
    named: (name) => `D'accord, je t'appellerai ${name}.`,
    bothNames: (name, generated) => `Pour moi, tu es ${name}, et dans les classements, ${generated}.`,
    voiceKnown: (name) => `Je reconnaîtrai ${name} à sa voix.`,
    removed: (name) => `J'ai supprimé ${name}, avec toutes ses parties et ses ${points}s.`,
    notAdded: (name) => `D'accord. Si ces parties sont déjà les tiennes, dis « appelle-moi ${name} ».`,
    badName: {
      tooLong: `C'est un peu long pour moi. Un nom peut avoir jusqu'à ${LONGEST_NAME} lettres.`,
      gameWord: "Ça ressemble à un mot du jeu, je risquerais de confondre. Un surnom fera l'affaire.",
    },
    nameTaken: (name) => `Quelqu'un s'appelle déjà ${name}. Pour jouer sous ce nom, dis « c'est ${name} ».`,
    noSuchPlayer: (name) => `Je ne connais personne qui s'appelle ${name}.`,
    full: (most) =>
      `J'ai ${inWords(most)} places, et elles sont toutes prises. Pour en libérer une, dis par exemple « supprime Emma ».`,
    howToNameSeats: 'Les prénoms se donnent en début de partie, comme ceci : « jouer avec Emma et Hugo ».',
    whichName: asking('Quel prénom?', 'Dis juste un prénom.'),
    add: (name, withVoice) =>
      asking(
        withVoice ? `J'ajoute ${name}, en retenant cette voix?` : `J'ajoute ${name} à la liste des joueurs?`,
        `Chaque personne a ses propres parties et ses propres ${points}s.`,
      ),
    switchTo: (name) => asking(`C'est ${name} qui joue maintenant?`),
    whoIsMeant: (speaker, present) =>
      asking(
        `C'est ${present} qui joue, mais je crois reconnaître ${speaker}. C'est pour ${speaker}?`,
        `Dis « oui » pour ${speaker}, ou « non » pour ${present}.`,
        `C'est pour ${speaker}?`,
      ),
    knowVoice: (name) => asking(`Je retiens cette voix pour reconnaître ${name}?`, YES_OR_NO),
    remove: (name) =>
      asking(
        `Les parties et les ${points}s ${of(name)} seront effacés pour de bon. Je supprime ${name}?`,
        'Dis « oui » pour supprimer, ou « non » pour garder.',
        `Je supprime ${name}?`,
      ),
    whoseData: (name) =>
      asking(
        `Les données effacées sont perdues pour de bon. J'efface seulement celles ${of(name)}, ou celles de tout le monde?`,
        'Dis « juste moi », « tout le monde » ou « non ».',
        `Seulement ${name}, ou tout le monde?`,
      ),
  },
  club: {
    tip: 'Pour te comparer à tes amis, dis « crée un club ».',
    started: 'Ton club est créé, pour comparer le défi du jour entre amis.',
    code: (code) =>
      say`Le code du club est ${code} Tes amis disent « rejoindre le club », puis ce code. Il est aussi dans ton ${app} Alexa.`,
    card: (code) => ({
      title: `Ton club ${SKILL_NAME}`,
      text: `Code du club : ${code}\nPour le rejoindre, dis : Alexa, demande à ${SKILL_NAME} de rejoindre le club ${code}`,
    }),
    whichCode: asking('Quel est le code du club?', 'Il a huit chiffres. Tu peux les dire quatre par quatre.'),
    restOfCode: (digits) =>
      asking(
        digits === 1 ? 'Et le dernier chiffre?' : `Et les ${inWords(digits)} autres chiffres?`,
        'Un code a huit chiffres.',
      ),
    joined: (members) => `Bienvenue au club! Il compte ${counted(members, masculine('membre'))}.`,
    notJoined: {
      alreadyMember: 'Tu es déjà dans ce club.',
      inAnotherClub: "Tu es dans un autre club. Pour changer, dis d'abord « quitter mon club ».",
      badCode: "Ce n'est pas un code de club : j'ai peut-être mal entendu un chiffre.",
      noSuchClub: "Aucun club n'a ce code. Vérifie-le avec la personne qui te l'a donné.",
      clubFull: 'Ce club est complet, avec vingt membres. Pour avoir le tien, dis « crée un club ».',
      tooManyTries: "Ça fait trop de codes pour aujourd'hui. Réessaie demain.",
    },
    left: `Tu as quitté le club, et tes ${points}s n'y figurent plus.`,
    none: "Tu ne fais partie d'aucun club. Dis « crée un club », ou « rejoindre le club » et son code.",
    alone: "Il n'y a que toi pour l'instant. Pour inviter quelqu'un, demande « le code du club ».",
    nobodyToday: "Personne dans ton club n'a encore terminé le défi du jour.",
    today: "Aujourd'hui, dans ton club.",
    week: 'Cette semaine.',
    weekIsToday: "C'est aussi le classement de la semaine, pour l'instant.",
    score: ({ place, name, score }) => `${capitalized(ordinal(place))} place, ${name ?? 'toi'} : ${score}.`,
    placeToday: (place, finishers) =>
      finishers === 1
        ? "Personne dans ton club n'a fini avant toi."
        : `Dans ton club, tu es ${inPlace(place)} sur ${finishers}.`,
    nicknamed: (member, nickname) => `D'accord, ${member}, c'est ${nickname}. Personne d'autre ne l'entendra.`,
    noSuchMember: "Aucun autre membre de ton club n'a ce nom. Pour les entendre, demande « où en est mon club ».",
  },
});
