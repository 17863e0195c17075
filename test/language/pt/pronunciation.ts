import { alikeByRules } from '../likeness.ts';

export const PRONUNCIATION = {
  soundAlike: alikeByRules([
    [/ch|x/g, 'ʃ'],
    [/lh/g, 'ʎ'],
    [/nh/g, 'ɲ'],
    [/(?<=[aeiouáéíóúâêô])s(?=[aeiouáéíóúâêô])/g, 'z'],
    [/ç|c(?=[eéêií])|z(?= |$)/g, 's'],
    [/g(?=[eéêií])/g, 'j'],
    [/gu(?=[eéêií])/g, 'g'],
    [/qu(?=[eéêií])|[cq]/g, 'k'],
    [/h/g, ''],
    [/l(?![aeiouáéíóúâêôãõ])|o(?=s?( |$))/g, 'u'],
    [/m(?![aeiouáéíóúâêôãõ])/g, 'n'],
    [/[áéíóúâêô]/g, (vowel) => vowel.normalize('NFD')[0]],
  ]),
  letters: 'a bê cê dê é efe gê agá',
  collisions: 'cê/se, pato/gato, trem/três, cinto/cinco, mal/mau, dedo/dado',
  everyday: 'fácil médio difícil par jogar placar espera tchau mais',
  kept: [],
};
