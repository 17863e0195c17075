import type { ExamplesOf } from '../../../hearing/examples.ts';

const WHAT_IS = "(what's|what was|tell me|)";
const ON = '(on|for|in|at) (the|) {difficulty} (board|level|mode|games|)';
const GAME = '(game|win|board|round)';
const TO_PLAY =
  '(to play|to play this|to play the game|to play flip match|to (do|play) the (daily|) challenge|about the (daily|) challenge|to come back|to practice)';
const DAILY = '(every day|each day|daily|tomorrow|once a day)';
const REMINDER = '(daily|) (reminder|reminders)';

export const COMING_BACK_EXAMPLES: ExamplesOf<'habit'> = {
  progress: [
    'am I (getting|doing|playing) (any|) better (at this|at this game|than last week|than before|)',
    '(am I|is my (memory|recall|game)) (improving|getting worse|getting sharper)',
    '(have I|has my (memory|recall|game)) (improved|got better|gotten better|got any better|got worse|gotten worse) (at all|lately|since last week|)',
    '(is my (memory|recall) (getting|) (any|) better|did I (improve|get better)|am I (any|) better than (last week|before|I was|I used to be))',
    '(am I making|have I made) (any|) progress',
    "(what's|how's|how good is|tell me|check) my (recall|recall rate|memory|improvement|trend) (this week|lately|)",
    '(how much (have I improved|better am I)|do I remember more (than before|than I used to|now)|am I remembering (more|better)|any improvement)',
    '(how does this week compare|compare this week) (to|with) (last week|before|earlier weeks)',
    "(how am I doing (compared (to|with) last week|this week|over time)|(what's|show me|) my (weekly progress|progress over time))",
  ],
  lastTime: [
    '(what was|tell me) my (final|finishing|last|) time (for that game|on that one|that game|last game|just now|)',
    'how (long|much time|many seconds|many minutes) did (that|it|I|that game|the game|my last game|that one|we) (take|last) (me|to finish|to win|)',
    '(how (fast|quick) was (I|that|that game|my last game)|how (fast|quickly) did I (finish|win|do it|do that)|what time did I get)',
  ],
  bestTime: [
    `${WHAT_IS} my (best|fastest|quickest|record|shortest) (time|times) (ever|so far|${ON}|)`,
    `${WHAT_IS} my (fastest|quickest) ({difficulty}|) ${GAME} (ever|so far|)`,
    `${WHAT_IS} my (fastest|quickest|speed record|time record) ${ON}`,
    `${WHAT_IS} my (best|fastest|record) {difficulty} time`,
    "(what's|) the (fastest|quickest) I've (ever|) (won|finished|done|cleared|beaten) (it|(a|an|) {difficulty} (game|)|a game|)",
    `(how (fast|quick|quickly) was|how long did) my (best|fastest|quickest) ({difficulty}|) ${GAME} (take|)`,
    `(best|fastest|quickest|record) time (${ON}|)`,
  ],
  fewestTurns: [
    `${WHAT_IS} my (fewest|least|lowest number of|best number of|record number of|record for) (turns|moves|tries) (ever|${ON}|)`,
    `(what's|what are|) the (fewest|least|lowest number of) (turns|moves|tries) I've (ever|) (taken|needed|used|won in|had) (${ON}|)`,
    `(fewest|least) (turns|moves) (${ON}|)`,
    `how many (turns|moves) (was|did) my best ({difficulty}|) ${GAME} (take|)`,
  ],
  remind: [
    `remind me (${TO_PLAY}|) {time}`,
    `remind me {time} ${TO_PLAY} ({moreTime}|)`,
    `remind me (${TO_PLAY}|) (again|) ${DAILY}`,
    `remind me (${DAILY}|) ${TO_PLAY} ({time}|)`,
    '(set|set up|add|create|schedule|make|give me|send me|I want|I need|turn on) a (daily|) reminder ((to play|for the game|for the challenge|for me|) {time}|to play|for (the|this) game|for the (daily|) challenge)',
    '(set|set up|add|create|schedule|give me|send me|I want|I need|turn on) (a|) daily (reminder|reminders)',
    '(set a reminder|(turn on|enable) reminders|daily reminder ({time}|))',
    '(change|move|switch|reset|set|make) (my|the) (daily|) reminder (time|) (to|) {time}',
    '(change|move) (my|the) (daily|) reminder (time|)',
    `(nudge|ping|notify|alert|tell) me (${TO_PLAY} {time}|{time} ${TO_PLAY}|${DAILY} ${TO_PLAY}|${TO_PLAY} ${DAILY})`,
    '(nudge|ping|notify) me (every day|daily) ({time}|)',
    `(don't let me forget|help me remember) ${TO_PLAY} (${DAILY}|{time}|)`,
  ],
  stopReminding: [
    `(stop|quit) (reminding|nagging|notifying|nudging) me (${TO_PLAY}|) (every day|)`,
    `(cancel|delete|remove|stop|end|turn off|switch off|disable|clear|get rid of|drop|scrap) (my|the|that|) ${REMINDER}`,
    `(turn|switch) (my|the|) ${REMINDER} off`,
    `(no more|enough) ${REMINDER}`,
    `(I don't (want|need) (the|my|a|any|any more|) ${REMINDER}|I don't (want|need) (to be reminded|reminding)) (any more|)`,
    `(don't remind me (any more|again|every day|${TO_PLAY})|you can stop reminding me|stop sending (me|) reminders)`,
  ],
  myReminder: [
    "(when's|when is|what time is) (my|the) (daily|) reminder (set for|)",
    '(do I have a (daily|) reminder (set|)|is (my|the|a) (daily|) reminder (set|on|still on)|(when|what time) (do|will) you remind me)',
  ],
};
