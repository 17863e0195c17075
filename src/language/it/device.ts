import type { DeviceWords } from '../device-words.ts';

const OPEN = '(apri|avvia|lancia|inizia|gioca a|giochiamo a|riprendi|usa|parla con|)';
const SKILL = '(la skill|il gioco|) {name}';

export const DEVICE_WORDS: DeviceWords = {
  wakeWords: ['(alexa|amazon|computer|ziggy|echo,)'],
  launches: [`(per favore|) ${OPEN} ${SKILL} (per favore|)`],
  oneShots: ['(chiedi|domanda|dì|di) a {name} (di|) {request}', `(apri|avvia|lancia) ${SKILL} (e|per) {request}`],
  exits: ['(esci|chiudi)'],
  agreements: ["(sì|si|certo|ok|okay|va bene|d'accordo|procedi) (grazie|)"],
};
