import type { DailyKind } from '../../engine/game/week.ts';
import type { DailySentences, RecentDay } from '../sentences/daily.ts';
import { asking, capitalized } from '../speech.ts';
import { counted, inPlace } from './grammar.ts';
import { DAY, POINT } from './nouns.ts';
import type { Region } from './regions.ts';

/** Each follows "le défi se joue". */
const KINDS: Readonly<Record<DailyKind, string>> = {
  plain: 'en classique, quatre sur quatre',
  partners: 'avec les Inséparables',
  sounds: 'avec les Bruitages',
  triples: 'en trios',
  heardFirst: "de mémoire : je lis d'abord les cartes, une seule fois",
  bigger: 'en plus grand, avec dix paires',
  biggest: 'en grand format, avec douze paires',
};

const WEEKDAYS = ['lundi', 'mardi', 'mercredi', 'jeudi', 'vendredi', 'samedi', 'dimanche'];
const DAYS: Readonly<Record<RecentDay, string>> = { today: "Aujourd'hui", yesterday: 'Hier' };

export const dailySentences = (region: Region): DailySentences => ({
  daily: {
    offer: (kind) =>
      asking(
        `Le défi du jour se joue ${KINDS[kind]}. On le tente?`,
        "C'est la même grille pour tout le monde.",
        'On tente le défi du jour?',
      ),
    tomorrow: (kind) => `Demain, le défi se joue ${KINDS[kind]}.`,
    readOnce: "Dans le défi, on n'entend les cartes qu'une fois.",
    correctionIsMiss: 'Dans le défi, ça compte comme une erreur.',
    tooLate: "Le classement de ce jour-là est fermé, donc cette partie n'y figure pas.",
    shareBeaten: (percent) => `Pour l'instant, tu fais mieux que ${percent} pour cent des autres.`,
    run: (days) => [
      `Ça fait ${days} défis d'affilée.`,
      `Ta série passe à ${days} jours.`,
      `${days} jours sans en rater un!`,
    ],
    missedYesterday: "Tu as manqué le défi d'hier.",
    runBroken: (days) =>
      `Ta belle série de défis s'est arrêtée à ${counted(days, DAY)}. Une autre peut commencer aujourd'hui.`,
    runMended: (days) => `C'est rattrapé! Ta série de ${days} jours continue.`,
    overheard: "Quelqu'un l'a déjà fait ici, donc cette partie reste hors du classement public.",
  },
  news: {
    youWon: [
      "Tu as gagné le défi d'hier dans ton club!",
      "Hier, personne n'a fait mieux que toi dans ton club!",
      'Hier, tu as fini en tête de ton club!',
    ],
    mateWon: (name, score) => [
      `${name} a gagné le défi d'hier dans ton club, avec ${counted(score, POINT)}.`,
      `Hier, le meilleur ${region.score} du club revient à ${name} : ${score}.`,
      `Hier, ${name} a fini en tête de ton club, avec ${counted(score, POINT)}.`,
    ],
    tied: (score) => `Hier, égalité en tête de ton club, à ${counted(score, POINT)}.`,
    yourPlace: (place) => `Tu as fini ${inPlace(place)}.`,
    finalPlace: (weekday, place, finishers) =>
      `Au défi ${weekday === null ? "d'hier" : `de ${WEEKDAYS[weekday]}`}, tu as fini ${inPlace(place)} sur ${finishers}.`,
  },
  mates: {
    whoIs: (name) =>
      asking(
        `${name} a rejoint ton club. Quel est son prénom?`,
        "Dis un prénom, que personne d'autre n'entendra, ou dis « non ».",
        `Quel prénom pour ${name}?`,
      ),
    unknown: (name, example) =>
      `Je ne sais pas qui est ${name} dans ton club. Pour me l'apprendre, dis par exemple « appelle ${example} ${name} ».`,
    versus: {
      ahead: (day, name, higher, lower) => `${DAYS[day]}, tu as battu ${name}, ${higher} à ${lower}.`,
      behind: (day, name, higher, lower) => `${DAYS[day]}, ${name} a fait mieux que toi, ${higher} à ${lower}.`,
      level: (day, name, score) => `${DAYS[day]}, égalité entre ${name} et toi, à ${counted(score, POINT)}.`,
    },
    scored: (day, name, score) =>
      `${DAYS[day]}, ${name} a marqué ${counted(score, POINT)}, et tu n'as pas de ${region.score} à comparer.`,
    unfinished: (day, name) =>
      `${capitalized(name)} n'a pas ${day === 'today' ? 'encore terminé le défi du jour' : "terminé le défi d'hier"}.`,
    yesterday: 'Hier, dans ton club.',
    nobodyYesterday: "Personne dans ton club n'a terminé le défi d'hier.",
  },
});
