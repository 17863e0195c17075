import { alikeByRules } from '../likeness.ts';

const END = '(?![\\p{L}])';
const NASAL = '[nm](?![aeiouyéèêëîïnmh])';
const rule = (spelling, sound) => [new RegExp(spelling, 'gu'), sound];

export const PRONUNCIATION = {
  soundAlike: alikeByRules([
    rule('sept', 'sèT'),
    rule('six', 'siS'),
    rule('huit', 'uiT'),
    rule(`(?<=\\p{L}{3})e[rz]${END}|et${END}`, 'é'),
    rule(`[dtp]?[sx]${END}|[dtp]${END}`, ''),
    rule('ch', 'ʃ'),
    rule('ph', 'f'),
    rule('gn', 'ɲ'),
    rule('ç|c(?=[eéèêiy])', 'S'),
    rule('g(?=[eéèêiy])', 'j'),
    rule('qu?|c', 'k'),
    rule('gu(?=[eéèêi])', 'g'),
    rule('(?<=[aeiouéè])s(?=[aeiouéè])', 'z'),
    rule(`oi${NASAL}`, 'wĩ'),
    rule(`(?:[ae]?i|u|y|(?<=i)e)${NASAL}`, 'ĩ'),
    rule(`[ae]${NASAL}`, 'ã'),
    rule(`o${NASAL}`, 'õ'),
    rule('oi', 'wa'),
    rule('ou', 'ʊ'),
    rule('e?au|ô', 'o'),
    rule('eu|œu?', 'ø'),
    rule('[ae]i|[èêë]', 'é'),
    rule(`(?<=\\p{L}{2})e${END}|h`, ''),
    rule('[yîï]', 'i'),
    rule('[àâ]', 'a'),
    [/[ST]/g, (kept) => kept.toLowerCase()],
  ]),
  letters: 'a bé cé dé eu èffe gé ache',
  collisions: 'paire/père, poule/boule, vache/hache, assis/a six, pain/pin, seau/sot',
  everyday: 'facile moyen difficile paire suivant indice attends jouer encore',
  kept: [],
};
