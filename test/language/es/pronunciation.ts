import { alikeByRules } from '../likeness.ts';

export const PRONUNCIATION = {
  soundAlike: alikeByRules([
    [/ch/g, 'ʧ'],
    [/z|c(?=[eéií])/g, 's'],
    [/g(?=[eéií])/g, 'j'],
    [/gu(?=[eéií])/g, 'g'],
    [/qu|c/g, 'k'],
    [/x/g, 'ks'],
    [/ll/g, 'y'],
    [/y\b/g, 'i'],
    [/v/g, 'b'],
    [/h/g, ''],
    [/[áéíóúü]/g, (vowel) => vowel.normalize('NFD')[0]],
  ]),
  letters: 'a be ce de e efe ge hache',
  collisions: 've/be, casa/caza, pato/gato, hacha/hache, dedos/de dos',
  everyday: 'fácil medio difícil pareja siguiente salir estado espera vale jugar más',
  kept: [],
};
