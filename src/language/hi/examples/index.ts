/** The one source of the Hindi interaction model, and of what the reader knows. */

import type { Examples } from '../../../hearing/examples.ts';
import { phrasesIn } from '../../../hearing/text.ts';
import { SKILL_NAME } from '../grammar.ts';
import { ACCOUNT_EXAMPLES, SETTING_EXAMPLES } from './account.ts';
import { BUILT_IN_EXAMPLES } from './built-in.ts';
import { COMING_BACK_EXAMPLES } from './coming-back.ts';
import { EVERYDAY_EXAMPLES } from './everyday.ts';
import { FAMILY_EXAMPLES } from './family.ts';
import { MOVE_EXAMPLES, PLAY_EXAMPLES } from './play.ts';
import { START_EXAMPLES } from './starts.ts';
import { TALK_EXAMPLES } from './talk.ts';
import { TOGETHER_EXAMPLES } from './together.ts';

export const EXAMPLES: Examples = {
  invocationName: SKILL_NAME,
  moves: MOVE_EXAMPLES,
  phrasings: {
    ...PLAY_EXAMPLES,
    ...START_EXAMPLES,
    ...SETTING_EXAMPLES,
    ...ACCOUNT_EXAMPLES,
    ...COMING_BACK_EXAMPLES,
    ...TOGETHER_EXAMPLES,
    ...FAMILY_EXAMPLES,
    ...TALK_EXAMPLES,
    ...EVERYDAY_EXAMPLES,
  },
  builtIn: BUILT_IN_EXAMPLES,
  quoted: phrasesIn(`आसान गेम शुरू करो, मीडियम गेम शुरू करो, मुश्किल गेम शुरू करो, दो खिलाड़ियों का गेम शुरू करो, सफ़र शुरू करो,
    चार जोड़ियों के साथ खेलो, छह जोड़ियों के साथ खेलो, आवाज़ों के साथ खेलो, जोड़ीदार खेलो, अंग्रेज़ी शब्दों के साथ खेलो,
    प्रिया और राहुल के साथ खेलो, मुश्किल लीडरबोर्ड, हमेशा फूल थीम रखो, शेर कहाँ था, प्रिया की प्रोफ़ाइल खोलो, मेरा नाम राहुल है, खिलाड़ी प्रिया को हटाओ,
    राहुल की मदद करो, राहुल की बारी छोड़ो, रोज़ सुबह आठ बजे याद दिलाओ, क्लब 1 2 3 4 5 6 7 8 जॉइन करो`),
};
