import type { TimeWords } from '../../hearing/time-words.ts';

const partOfDay = (part: string): string => `(da|de|pela|à|na|toda|) ${part}, todas as ${part}s`;

export const TIME_WORDS: TimeWords = {
  dayParts: {
    morning: `${partOfDay('manhã')}, ${partOfDay('madrugada')}, cedo, cedinho, de manhãzinha, (no|depois do) café (da manhã|)`,
    midday: '(na hora do|depois do|antes do|no) almoço',
    afternoon: `${partOfDay('tarde')}, de tardinha, depois da escola`,
    evening: 'depois (do jantar|da janta|do trabalho)',
    night: `${partOfDay('noite')}, antes de dormir`,
  },
  hours: { 12: 'meio dia', 24: 'meia noite' },
  offsets: { 30: 'e meia' },
  links: { past: '', to: '(para|pra) (as|a|o), pras, pro', less: '' },
  idle: 'às, à, ao, (para|pra) as, pras, lá pelas, por volta das, e, em ponto, hora, horas, h, minutos, todo dia, todos os dias, diariamente, amanhã',
  leads: 'não, sim, mas, melhor, eu (disse|falei), pode ser, (muda|coloca) (para|pra|), que tal, prefiro',
  samples: `às oito da manhã, às sete da noite, às oito, às três da tarde, às sete e meia, à uma da tarde, ao meio-dia,
    às seis e quinze, às vinte horas, de manhã, toda noite`,
};
