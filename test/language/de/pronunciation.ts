import { alikeByRules } from '../likeness.ts';

export const PRONUNCIATION = {
  soundAlike: alikeByRules([
    [/sch|\bs(?=[pt])/g, 'ʃ'],
    [/chs|x/g, 'ks'],
    [/ch/g, 'χ'],
    [/qu/g, 'kw'],
    [/ph|v/g, 'f'],
    [/t?z|c(?=[äei])/g, 'ts'],
    [/ck?|g\b/g, 'k'],
    [/[ae][iy]/g, 'aj'],
    [/[eä]u/g, 'oj'],
    [/ie|y/g, 'i'],
    [/ä/g, 'e'],
    [/ß/g, 's'],
    [/(?<=[aeiouöüt])h/g, ''],
    [/d\b/g, 't'],
  ]),
  letters: 'ah beh zeh deh eh eff geh hah',
  collisions: 'Zehe/zeh, Fee/beh, Meer/mehr, Hund/Mund, bevor/beh vier',
  everyday: 'leicht mittel schwer treffer paar weiter beenden status zurück warte okay nochmal spielen mehr',
  // "Pfeffer" is close to "Treffer", but salt and pepper is how the theme is explained.
  kept: ['pfeffer'],
};
