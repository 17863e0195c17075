import type { DeviceWords } from '../device-words.ts';

const OPEN = '(open|launch|start|play|resume|run|load|begin|use|talk to|ask|tell|)';
const SKILL = '({name}|(the|) {name} (skill|game))';

export const DEVICE_WORDS: DeviceWords = {
  wakeWords: ['(alexa|amazon|computer|ziggy|echo,)'],
  launches: [`(please|let's|) ${OPEN} ${SKILL} (please|now|for me|)`],
  oneShots: [`${OPEN} ${SKILL} (to|for|and|about|) {request}`],
  exits: ['(exit|quit)'],
  agreements: ['(yes|yeah|yep|sure|ok|okay|all right|go ahead|do it) (please|)'],
};
