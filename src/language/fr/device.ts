import type { DeviceWords } from '../device-words.ts';

const OPEN = '(ouvre|ouvrir|lance|lancer|démarre|commence|reprends|joue à|jouer à|)';
const SKILL = '({name}|(le jeu|la skill) {name})';

export const DEVICE_WORDS: DeviceWords = {
  wakeWords: ['(alexa|amazon|ordinateur|ziggy|echo,)'],
  launches: [`${OPEN} ${SKILL} (s'il te plaît|)`],
  oneShots: [`${OPEN} ${SKILL} (et|pour|) {request}`, `(demande|dis) à {name} (de|) {request}`],
  exits: ['(quitte|quitter)'],
  agreements: ["(oui|ouais|d'accord|ok|bien sûr|vas-y) (merci|s'il te plaît|)"],
};
