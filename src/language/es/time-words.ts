import type { TimeWords } from '../../hearing/time-words.ts';

const partOfDay = (part: string): string => `(de|por|en|a) la ${part}, (por|en|todas) las ${part}s, cada ${part}`;

export const TIME_WORDS: TimeWords = {
  dayParts: {
    morning: `${partOfDay('mañana')}, ${partOfDay('madrugada')}, a m, am, temprano, después (de desayunar|del desayuno)`,
    midday: '(del|al|a|) (mediodía|medio día), del día, después de comer',
    afternoon: `${partOfDay('tarde')}, tarde, p m, pm`,
    evening: 'después de cenar',
    night: `${partOfDay('noche')}, noche, antes de dormir`,
  },
  hours: { 1: 'una', 24: 'medianoche, media noche' },
  offsets: { 15: 'y cuarto', 30: 'y media', '-15': 'menos cuarto, (un|al|) cuarto para' },
  links: { past: '', to: 'para (la|las)', less: 'menos' },
  idle: 'a, (a|sobre|hacia|) (la|las), para, y, con, en punto, horas, minutos, todos los días, cada día, a diario, diario, mañana',
  leads: 'no, sí, pero, mejor, dije, he dicho, digo, que sea, ponlo, cámbialo, qué tal',
  samples: `a las ocho de la mañana, a las siete de la tarde, a las ocho, a las nueve de la noche, a las siete y media,
    a la una, a las seis y cuarto, a las nueve menos cuarto, por la mañana, todas las tardes`,
};
