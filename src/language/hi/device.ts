import type { DeviceWords } from '../device-words.ts';

const OPEN = '(खोलो|खोलिए|शुरू करो|शुरू कीजिए|चालू करो|चलाओ|ओपन करो|open करो|खेलो)';

export const DEVICE_WORDS: DeviceWords = {
  wakeWords: ['(alexa|एलेक्सा|अलेक्सा|ऐलेक्सा|amazon|computer|echo,)'],
  launches: [`{name} (गेम|स्किल|) (${OPEN}|)`, '(open|start) {name}'],
  oneShots: [`{name} ${OPEN} और {request}`, '{name} (से|में|से कहो|से पूछो) {request}'],
  exits: ['(exit|quit|एग्ज़िट)'],
  agreements: ['(हाँ|हां|जी हाँ|जी हां|हाँ जी|ठीक है|ज़रूर|ओके|yes|ok)'],
};
