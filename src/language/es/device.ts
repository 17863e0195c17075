import type { DeviceWords } from '../device-words.ts';

const OPEN = `(abre|abrir|lanza|inicia|empieza|comienza|carga|usa|habla con|(juega|jugar|juguemos) (a|)|
  (pide|pídele|pidele|pregunta|pregúntale|preguntale|dile) a|)`;
const SKILL = '((la skill|el juego|) {name}|{name} skill)';

export const DEVICE_WORDS: DeviceWords = {
  wakeWords: ['(alexa|amazon|echo,)'],
  launches: [`${OPEN} ${SKILL} (por favor|porfi|ahora|)`],
  oneShots: [`${OPEN} ${SKILL} (y|para|por|que|) {request}`],
  exits: ['(salir|sal)'],
  agreements: ['(sí|si|claro|vale|de acuerdo|adelante|dale|ok) (por favor|)'],
};
