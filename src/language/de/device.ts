import type { DeviceWords } from '../device-words.ts';

const OPEN = '(öffne|starte|lade|spiele|spiel|benutze|sprich mit|frage|frag|sage|sag|)';
const SKILL = '((den skill|das spiel|) {name}|(den|) {name} skill)';

export const DEVICE_WORDS: DeviceWords = {
  wakeWords: ['(alexa|amazon|computer|ziggy|echo,)'],
  launches: [`(bitte|) ${OPEN} (bitte|) ${SKILL} (bitte|jetzt|)`, `${SKILL} (öffnen|starten|laden|spielen)`],
  oneShots: [`${OPEN} ${SKILL} (nach|und|) {request}`],
  exits: ['(beenden|verlassen)'],
  agreements: ['(ja|klar|gern|gerne|ok|okay|einverstanden|mach das) (bitte|)'],
};
