import type { Examples } from '../../../hearing/examples.ts';

export const BUILT_IN_EXAMPLES: Examples['builtIn'] = {
  'AMAZON.YesIntent': ['(हाँ|हां|जी हाँ|हाँ जी|यस|yes)'],
  'AMAZON.NoIntent': ['(नहीं|जी नहीं|नहीं जी|नो|no)'],
  'AMAZON.HelpIntent': ['(मदद|मदद करो|हेल्प|help)'],
  'AMAZON.StopIntent': ['(बंद करो|बंद कर दो|बंद हो जाओ|स्टॉप|stop|चुप हो जाओ)'],
  'AMAZON.CancelIntent': ['(कैंसल|कैंसल करो|cancel|रद्द करो)'],
  'AMAZON.PauseIntent': ['(पॉज़|पॉज़ करो|pause|रोको)'],
  'AMAZON.ResumeIntent': ['(जारी रखो|रिज़्यूम|resume)'],
  'AMAZON.RepeatIntent': ['(दोहराओ|फिर से बोलो|रिपीट|repeat)'],
  'AMAZON.NextIntent': ['(अगला|नेक्स्ट|next)'],
  'AMAZON.StartOverIntent': ['(फिर से शुरू करो|रीस्टार्ट)'],
  'AMAZON.NavigateHomeIntent': ['होम पर जाओ'],
  'AMAZON.FallbackIntent': [],
};
