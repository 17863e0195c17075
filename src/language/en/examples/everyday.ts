/** Talk that is not for the game. What is more like one of these than like a request is let pass. */

import type { ExamplesOf } from '../../../hearing/examples.ts';

export const EVERYDAY_EXAMPLES: ExamplesOf<'catchAll'> = {
  unknown: [
    "(maybe|perhaps|possibly|it depends|I'm not sure|not sure|I can't decide|I'm undecided|could be|either way|hard to say|maybe maybe not|yes and no|yes or no)",
    '(are you sure|who knows|it might be|I have not decided|sort of|kind of)',
    "(what's the weather|will it rain tomorrow|what time is it|what day is it|what's the date|what's the news|what time is it in london)",
    '(set a timer|set an alarm|cancel my alarm|remind me to call someone|add milk to my shopping list|read my calendar)',
    '(play some music|play a song|next song|play the radio|turn the volume up|turn the volume down|turn on the lights|turn off the lights|turn off the tv)',
    "(tell me a joke|flip a coin|roll a dice|tell me a fun fact|what's your name|how old are you|who made you|where are you from|are you a robot)",
    '(order a pizza|book a table|book a flight|call me a taxi|where is my phone|where is my order|how do I get to the airport|how long does it take to cook rice)',
    "(what's my bank balance|what's my credit score|I lost my credit card|I need a new credit card|pay my bill|I forgot my password|how many calories are in it)",
    "(dinner is ready|come here|sit down|shut the door|who's at the door|I'm talking to someone|not you|have you done your homework|pass the salt|I love you)",
    "(this is|that's|that was) (boring|silly|stupid|ridiculous|weird|funny|annoying|interesting|close|lucky)",
    "(this is (fun|great|good|nice|it)|I'm hungry|I won|come on)",
    '(how do you spell it|how do you say it in french|what does that word mean|what is the capital of france|who won the football)',
    "(I couldn't say|I can't say for sure|I can't answer that|it could be either|be careful|a few|that's a (big|small|hard|tough|nice) one)",
    'how does (a car|the internet|insurance) work',
    '(start|create|make) a (timer|list|reminder|playlist|reservation)',
    'this is (amazing|awesome|crazy|nuts|mad|strange|exciting|addictive|unfair|rigged|confusing|tiring|exhausting|horrible)',
    "(stop that|put that down|leave (her|him|it) alone|let (her|him) (have a turn|think)|wait your turn|I wasn't talking to you)",
    '(take it easy|go easy) on (him|her|them|your (brother|sister))',
    "(he's|she's|you two are|the (dog|cat|bus|internet) is) (so|too|) (slow|fast|loud|quiet)",
    "(are you cheating|you're cheating|do you remember everything)",
    'go on (love|sweetie|darling) your turn',
  ],
};
