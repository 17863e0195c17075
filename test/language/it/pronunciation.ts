import { alikeByRules } from '../likeness.ts';

export const PRONUNCIATION = {
  soundAlike: alikeByRules([
    [/[àèéìòù]/g, (vowel) => vowel.normalize('NFD')[0]],
    [/sci(?=[aou])|sc(?=[ei])|sh/g, 'ʃ'],
    [/c?ci(?=[aou])|c?c(?=[ei])/g, 'ʧ'],
    [/g?gi(?=[aou])|g?g(?=[ei])/g, 'ʤ'],
    [/gli(?=[aeou])|gl(?=i)/g, 'ʎ'],
    [/gn/g, 'ɲ'],
    [/[cq]/g, 'k'],
    [/x/g, 'ks'],
    [/y/g, 'i'],
    [/h/g, ''],
  ]),
  letters: 'a bi ci di e effe gi acca',
  collisions: 'topo/dopo, gatto/gallo, hanno/anno, sette/sete, Giotto/gi otto',
  everyday: 'facile media difficile coppia prossima aspetta ancora dopo giocare',
  kept: [],
};
