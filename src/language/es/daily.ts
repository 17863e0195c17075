import type { DailyKind } from '../../engine/game/week.ts';
import { masculine } from '../nouns.ts';
import type { DailySentences } from '../sentences/daily.ts';
import { asking, capitalized } from '../speech.ts';
import { counted, inARow, to } from './grammar.ts';
import { DAY, POINT } from './nouns.ts';
import type { Region } from './regions.ts';

/** Each follows "el reto de hoy". */
const kindsIn = ({ pair }: Region): Readonly<Record<DailyKind, string>> => ({
  plain: 'es el clásico, de cuatro por cuatro',
  partners: 'es de inseparables, cosas que van juntas',
  sounds: 'es de sonidos',
  triples: 'es de tríos',
  heardFirst: 'empieza de oído: te leo las cartas una vez',
  bigger: `es más grande, con ${counted(10, pair)}`,
  biggest: `es el grande, con ${counted(12, pair)}`,
});

const WEEKDAYS = ['lunes', 'martes', 'miércoles', 'jueves', 'viernes', 'sábado', 'domingo'];
const DAYS = { today: 'Hoy', yesterday: 'Ayer' };

export const dailySentences = (region: Region): DailySentences => ({
  daily: {
    offer: (kind) =>
      asking(
        `El reto de hoy ${kindsIn(region)[kind]}. ¿Lo jugamos?`,
        'Es un solo tablero, el mismo para todo el mundo.',
        '¿Jugamos el reto de hoy?',
      ),
    tomorrow: (kind) => `El reto de mañana ${kindsIn(region)[kind]}.`,
    readOnce: 'En el reto, todo el mundo oye las cartas una sola vez.',
    correctionIsMiss: `En el reto, eso cuenta como ${counted(1, region.miss)}.`,
    tooLate: `La ${region.leaderboard} de ese día ya está cerrada, así que este resultado no entra.`,
    shareBeaten: (percent) => `Por ahora superas al ${percent} por ciento de los demás.`,
    run: (days) => [
      `Ya van ${inARow(days, masculine('reto'))}.`,
      `Tu racha ya es de ${counted(days, DAY)}.`,
      `¡${capitalized(counted(days, DAY))} sin faltar!`,
    ],
    missedYesterday: 'Ayer no completaste el reto.',
    runBroken: (days) => `Tu racha de retos llegó a ${counted(days, DAY)}, que no es poco. Hoy puede empezar otra.`,
    runMended: (days) => `¡Salvada! Tu racha de ${counted(days, DAY)} sigue viva.`,
    overheard: 'Alguien lo jugó antes en esta cuenta, así que tu resultado no se publica.',
  },
  news: {
    youWon: [
      '¡Ayer ganaste el reto en tu club!',
      '¡Ayer nadie de tu club pudo contigo!',
      '¡El mejor resultado de ayer en tu club fue el tuyo!',
    ],
    mateWon: (name, score) => [
      `Ayer en tu club ganó ${name}, con ${counted(score, POINT)}.`,
      `${name} se llevó el reto de ayer en tu club, con ${counted(score, POINT)}.`,
      `Ayer nadie de tu club pudo con ${name}, que hizo ${counted(score, POINT)}.`,
    ],
    tied: (score) => `Ayer hubo empate en lo más alto de tu club, con ${counted(score, POINT)}.`,
    yourPlace: (place) => `Tú quedaste en el puesto ${place}.`,
    finalPlace: (weekday, place, finishers) =>
      `En el reto ${weekday === null ? 'de ayer' : `del ${WEEKDAYS[weekday]}`} quedaste en el puesto ${place} de ${finishers}.`,
  },
  mates: {
    whoIs: (name) =>
      asking(
        `${name} ya forma parte de tu club. ¿Qué nombre le pongo?`,
        'Di un nombre, que solo oirás tú, o di «no».',
        `¿Quién es ${name}?`,
      ),
    unknown: (name, example) => `No sé quién es ${name} en tu club. Dímelo así, por ejemplo: «${example} es ${name}».`,
    versus: {
      ahead: (day, name, higher, lower) => `${DAYS[day]} le ganaste ${to(name)}, por ${higher} a ${lower}.`,
      behind: (day, name, higher, lower) => `${DAYS[day]} te ganó ${name}, por ${higher} a ${lower}.`,
      level: (day, name, score) => `${DAYS[day]} empataste con ${name}, a ${counted(score, POINT)}.`,
    },
    scored: (day, name, score) =>
      `${DAYS[day]} ${name} hizo ${counted(score, POINT)}, y tú no tienes resultado para comparar.`,
    unfinished: (day, name) =>
      day === 'today' ? `${name} todavía no ha terminado el reto de hoy.` : `${name} no terminó el reto de ayer.`,
    yesterday: 'Así quedó ayer tu club.',
    nobodyYesterday: 'Nadie de tu club terminó el reto de ayer.',
  },
});
