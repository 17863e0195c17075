import type { TimeWords } from '../../hearing/time-words.ts';

export const TIME_WORDS: TimeWords = {
  dayParts: {
    morning:
      '(di|della|la|alla|ogni|) mattina, (del|al|ogni) mattino, tutte le mattine, domattina, (a|dopo|prima di) colazione',
    midday: "(a|dopo|prima di|all'ora di) pranzo",
    afternoon: '(di|del|il|al|nel|ogni|) pomeriggio, tutti i pomeriggi, dopo (la|) scuola',
    evening: '(di|della|la|alla|ogni|) sera, tutte le sere, stasera, (a|dopo|prima di) cena, dopo il lavoro',
    night: '(di|della|la|ogni|) notte, tutte le notti, prima di dormire',
  },
  hours: { 1: 'una', 12: 'mezzogiorno', 24: 'mezzanotte' },
  offsets: { 15: 'e un quarto', 30: 'e (mezza|mezzo)', 45: 'e tre quarti', '-15': 'meno un quarto, un quarto alle' },
  links: { past: '', to: 'minuti alle', less: 'meno' },
  idle: "a, alle, all', (verso|per|) (le|l'), ore, e, in punto, circa, minuti, ogni giorno, tutti i giorni, domani",
  leads: 'no, sì, ma, meglio, anzi, ho detto, facciamo, diciamo, mettilo, spostalo, magari',
  samples: `alle otto di mattina, alle sette di sera, alle otto, alle cinque del pomeriggio, alle sette e mezza, all'una,
    alle sei e un quarto, alle nove meno un quarto, a mezzogiorno, alle diciotto e trenta, la mattina, ogni sera`,
};
