import type { ExamplesOf } from '../../../hearing/examples.ts';

const ON = '(on|for) {difficulty}';
const TO_PLAY =
  '(to play|to play the game|to play flip match|to do the challenge|about the daily challenge|to practice)';
const DAILY = '(every day|daily|tomorrow)';

export const COMING_BACK_EXAMPLES: ExamplesOf<'habit'> = {
  progress: [
    'am I (getting|doing|playing) (any|) better (at this|at this game|than last week|than before|)',
    '(am I|is my (memory|recall|game)) (improving|getting worse|getting sharper)',
    '(have I|has my (memory|recall|game)) (improved|got better|gotten better|got any better|got worse|gotten worse) (lately|)',
    '(is my (memory|recall) (getting|) (any|) better|did I (improve|get better)|am I (any|) better than (last week|before|I was|I used to be))',
    '(am I making|have I made) (any|) progress',
    "(what's|how's|how good is) my (recall|memory|improvement|trend) (this week|)",
    '(how much (have I improved|better am I)|do I remember more (than before|than I used to|now)|am I remembering (more|better)|any improvement)',
    '(how does this week compare|compare this week) (to|with) (last week|before|earlier weeks)',
    "(how am I doing (compared (to|with) last week|this week|over time)|(what's|show me|) my (weekly progress|progress over time))",
    '(is my (recall|memory|score) going (up|down)|have I (got|gotten) better since I (started|began))',
  ],
  bestTime: [
    `(what's|tell me|) my (best|fastest|quickest|record) time (ever|${ON}|)`,
    "(what's|what was|) my (fastest|quickest) ({difficulty}|) (game|win)",
    `(what's|) my ((fastest|quickest|speed record) ${ON}|(best|fastest) {difficulty} time|speed record|shortest time)`,
    "what's the (fastest|quickest) I've (ever|) (won|finished|done it|beaten {difficulty}|done a {difficulty} game)",
    '(how fast was|how long was) my (best|fastest|quickest) ({difficulty}|) game',
    '((what are|) my best times|(best|fastest) time (on {difficulty}|)|my (best|fastest) time on the {difficulty} (board|level))',
    'how (fast|quickly) have I ever (finished|won|done) ({difficulty}|it|a game)',
  ],
  fewestTurns: [
    `(what's|) my (fewest|lowest number of|record for) (turns|moves) (${ON}|)`,
    "what's the (fewest|least) (turns|moves|tries) I've (taken|needed|won in) (on {difficulty}|)",
    '(fewest|least) (turns|moves) (on {difficulty}|)',
    'how many (turns|moves) was my best ({difficulty}|) game',
  ],
  remind: [
    `remind me (${TO_PLAY}|) {time}`,
    `remind me {time} ${TO_PLAY} ({moreTime}|)`,
    `remind me (${TO_PLAY}|again|) ${DAILY}`,
    `remind me (${DAILY}|) ${TO_PLAY} ({time}|)`,
    '(set|set up|add|create|schedule|give me|I want) a (daily|) reminder ((to play|) {time}|to play|for the game|for the challenge)',
    '((set|set up|add|create|schedule|send me|I want|I need) a daily reminder|set a reminder|(turn on|enable) (daily|) reminders|daily reminder ({time}|))',
    '(change|move|switch|set) (my|the) reminder to {time}',
    '(change|move) (my|the) reminder (time|)',
    `(nudge|ping|notify|tell) me (to play {time}|{time} to play|${DAILY} to play|to play ${DAILY})`,
    '((nudge|ping|notify) me|give me a nudge) (every day|{time})',
    `(don't let me forget|help me remember) to play (${DAILY}|)`,
  ],
  stopReminding: [
    '(stop|quit) (reminding|nagging|notifying|nudging) me (to play|every day|)',
    '(cancel|delete|remove|stop|turn off|switch off|disable|get rid of|scrap) ((my|the) (daily|) reminder|(my|the|) reminders)',
    '((turn|switch) (my reminder|the reminder|reminders) off|(no more|enough) reminders|reminders off)',
    "I don't (want|need) (the reminder|a reminder|reminders|to be reminded) (any more|)",
    "(don't remind me (any more|again|every day|to play)|you can stop reminding me|stop sending (me|) reminders)",
    '(get rid of|cancel|delete|stop) (that|the|my) (morning|evening) reminder',
  ],
  myReminder: [
    "(when's|when is|what time is) (my|the) (daily|) reminder (set for|)",
    '(do I have a (daily|) reminder (set|)|is (my|the|a) (daily|) reminder (set|on|still on)|(when|what time) (do|will) you remind me)',
  ],
};
