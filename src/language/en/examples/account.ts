import type { ExamplesOf } from '../../../hearing/examples.ts';

const TELL = '(tell me|read me|give me|show me|)';
const SPEAK = '(speak|talk|go|say it)';

export const SETTING_EXAMPLES: ExamplesOf<'setting'> = {
  alwaysUse: [
    'always (use|deal|play|play with|give me) {theme}',
    'always (use|deal|play|play on|start on|give me) {difficulty} (games|)',
    '(set|change) (my|the) (preferred|favorite|default|) theme to {theme}',
    '(set|change) theme to {theme}',
    '(set|change) (my|the) default (difficulty|) to {difficulty}',
    'my favorite theme is {theme}',
    '(make ({theme}|{difficulty}) (my|the) default|({theme}|{difficulty}) (from now on|every time|by default))',
  ],
  shorter: [
    '(shorter|be brief|be shorter|say less|talk less|less detail|fewer words|less talking|brief mode)',
    '(shorter|short|brief) (replies|answers|please)',
    "(you talk too much|you're too wordy|too much talking|too many words|(don't talk|stop talking) so much|don't be so wordy)",
    '(keep it short|keep it brief|get to the point|cut the chatter|less chatter|skip the explanations|just say the cards|just the basics|stop explaining everything)',
    "(you say too much|cut it short|get on with it|make it snappy|less commentary|spare me the details|no need to explain|be less wordy|don't say so much|not so much talking)",
    'stop being so (wordy|chatty)',
    '(keep it simple|cut down (on|) the talking|(stop|quit) (rambling|waffling|going on))',
  ],
  moreDetail: [
    '(give me|) more (detail|details)',
    '(longer|full|detailed) (replies|answers)',
    '(longer|say more|talk more|explain more|be more detailed)',
  ],
  normalDetail: ['normal (detail|replies|answers)'],
  natoOn: [
    'use (nato|phonetic) (letters|words|)',
    'use the (nato|phonetic) alphabet',
    '(nato (letters|) on|turn on nato|say alpha bravo charlie|use words for the letters)',
  ],
  natoOff: [
    'use (plain|normal|regular) letters',
    "(stop using|don't use|no|turn off) nato (letters|words|)",
    '(nato (letters|) off|just say the letters|stop saying alpha bravo|no phonetic alphabet)',
  ],
  soundsOn: [
    '(turn|) (the|) (sounds|sound|sound effects) (on|back on)',
    '(turn on|bring back|enable) (the|) (sound|sounds|sound effects)',
    '(unmute|I want the sounds back)',
  ],
  soundsOff: [
    '(turn|) (the|) (sounds|sound|sound effects) off',
    '(turn off|turn off the|no|no more|mute|mute the|stop the) (sound|sounds|sound effects|noises|music)',
    "(mute|I don't (want|like) the sounds|those noises are annoying|stop making noises|play without the sounds|enough with the beeps)",
    '(silence the sounds|cut the sounds|the sounds are too loud|I hate those sounds|lose the sound effects|no beeping|quiet mode)',
    'quiet the (sounds|beeps)',
    'shut the (music|sounds) off',
    '(say|tell me) the names (of the sounds|) (instead|every time)',
    'say the names too',
  ],
  gentleOn: [
    '(turn on|switch on|use|start|switch to|play in|try|) gentle (mode|play)',
    '(gentle|be gentle|play gently|gentle mode on|gentle play on|turn gentle mode on|kids mode|senior mode)',
  ],
  gentleOff: [
    "(turn off|switch off|stop|leave|end|no|no more|I don't want) gentle (mode|play|)",
    '(turn|switch|) gentle (mode|play|) off',
  ],
  slower: [
    `(${SPEAK}|) (slower|more slowly|slowly)`,
    "(you're|you are|that's|) (talking|speaking|going|) too (fast|quickly)",
    "(slow down|slow it down|not so fast|don't (talk|speak|go) so fast|I can't keep up|take it slow|you talk too fast)",
    '(lower|reduce|decrease) (your|the) (speed|speaking rate|pace)',
    "(take your time|you're rushing|not so quickly|I can't follow that fast)",
  ],
  faster: [
    `(${SPEAK}|) (faster|quicker|more quickly)`,
    "(you're|you are|that's|) (talking|speaking|going|) (too|so) (slow|slowly)",
    "(speed up|speed it up|speed things up|hurry up|pick up the pace|don't (talk|speak|go) so slowly|not so slow|get a move on|you talk too slowly)",
    '(raise|increase) (your|the) (speed|speaking rate|pace)',
  ],
  normalSpeed: [
    '(speak at|talk at|back to|go back to|) (normal|regular|your usual|the default) (speed|pace)',
    '((speak|talk) normally|reset (the|your) speed)',
  ],
};

export const ACCOUNT_EXAMPLES: ExamplesOf<'record' | 'shop'> = {
  stats: [
    `${TELL} my (stats|statistics|record|best score|best scores|high score|high scores)`,
    "(what's|what is) my (best score|high score|personal best|record|win rate|history)",
    'how many (bonus hints|hint credits) do I have',
    'how (many games|many times|often) have I (won|played|lost)',
    '(what are my|) (stats|statistics)',
    '(how have I done (overall|so far|all time)|how am I doing overall|how many wins do I have|my numbers)',
    "(what's the best I've done|how good am I|what's my (average|total)|how often do I win|my wins and losses|my track record|how many pairs have I found in total)",
    'how many (wins|losses) have I (got|had)',
    "what's my (win|winning) (percentage|ratio)",
    "(what's my|my) record against (you|the grandmaster)",
    'how (often|many times) have (I beaten you|you beaten me)',
  ],
  achievements: [
    `${TELL} my (achievements|badges|trophies)`,
    '(what are my|list my|list|) achievements',
    '(what|which|how many) (achievements|badges|trophies) (do I have|have I earned|have I won|are there)',
    "(what have I (unlocked|earned|achieved)|did I (unlock|earn) anything|do I have any badges|what's my next (goal|achievement))",
    '(what have I won|what prizes do I have|did I get a badge|what can I unlock)',
    'did I (unlock|earn|win) something',
    'what rewards (do I have|have I earned)',
    '(wait|) what (was|is) the other (achievement|badge)',
  ],
  review: [
    'how (did|well did) (I|we) (do|play)',
    '(who won|did I win|how was that|how was I|how did that go|was that (good|any good|a good game)|did I do (well|okay))',
    '(review|go over|analyze|sum up) (my|the) (last|) game',
    '(what were|) my (slips|mistakes)',
    '(where did I (go wrong|slip up|mess up)|did I make any mistakes|how many mistakes did I make|what could I have done better)',
    '(what did I (get|do) wrong|what went wrong|what did I miss|how was my game|rate my game|give me feedback|how can I improve|how many slips did I make|was I any good)',
    '(did I do good|was I good|how was my (performance|playing))',
    'did I play (well|badly)',
    'did I do (all right|badly|better)',
    '(is that a good score|how long did (that|it|I) take|how fast was I|how many turns did (that|it|I) take)',
    '(what was (the|my) slip|why was that a slip|which one did I slip on)',
  ],
  journey: [
    '(what|which) level (am I on|is next|have I reached|is this)',
    '(how many (stars|levels) (do I have|have I got|have I finished|are there)|my stars|my level|journey progress)',
    "(how's my journey going|where am I (in|on) the journey|how far am I in the journey|which levels are open)",
  ],
  leaderboard: [
    "(the|read|read the|show|show the|show me the|what's the|) ({difficulty}|) (leaderboard|leader board|high scores|top scores|top ten)",
    '(the|) (leaderboard|leader board|high scores) (for|on|) {difficulty}',
    "(who's|who is) (the best|the best player|on top|at the top|number one|in first place|top of the leaderboard|the champion)",
    '(who has|who holds) the (best|highest|top|high) score',
    '(who are the|the|) (best|top) players',
    '(the rankings|the best scores|how did other people do)',
    "(who's (first|leading|top|the top player)|who's the record holder|who's better than me|what's the (record|best score|high score|score to beat)|who has the most points)",
    "who's (winning|best|first) overall",
  ],
  rank: [
    "(what's my|what is my|my) (rank|ranking|position|place) (on {difficulty}|for {difficulty}|)",
    "(what's my|what is my|my|) {difficulty} rank",
    '(rank|where do I (rank|stand|place|come)|what place am I (in|)|where did I (come|place)|am I in the top ten)',
    '(where am I|am I) on the leaderboard',
    'how do I (compare|stack up) (to others|with everyone else|against other players|)',
    '(am I (first|the best|number one|on top)|what number am I|how high am I|did I make the (leaderboard|top ten)|where does that put me)',
    'am I on the board',
    "what's my standing",
    'did I beat anyone',
    'how many (people|players) am I ahead of',
  ],
  dailyLeaderboard: [
    "(read|show|) (today's|the daily|daily|daily challenge) (leaderboard|leader board|high scores|results)",
    'leaderboard for (today|the daily challenge)',
    "(who's|who is) (winning|best|on top) (today|in the daily challenge)",
    'how did (everyone|everyone else|other people) do today',
  ],
  dailyRank: [
    'how (do|did) I compare today',
    "(what's my|what is my|my) (daily rank|rank today|rank in the daily challenge)",
    'where (am I|did I come|do I rank) (today|in the daily challenge)',
    "(where am I|what's my (rank|place)|am I) on (today's|the daily) (leaderboard|leader board)",
    'how (do|did) I compare (to|with) (everyone|everyone else|others) today',
  ],
  myName: [
    "(what's|what is) my (display|player|) name",
    '(who am I|what am I called|what do you call me|my name)',
    'why (do|did) you call me that',
    "(who's|who is|why am I) {member}",
  ],
  newName: [
    '(give me|I want|pick|) (a new|another|a different) name',
    "(new name|change my name|I don't like that name|rename me|I don't like my name|call me something else)",
    "I don't want to be called that",
  ],
  supportCode: [
    "(what's my|what is my|read my|give me my|my|) support (code|number|id)",
    '(contact support|report a (problem|bug)|I want to report a problem)',
  ],
  deleteData: [
    '(delete|erase|remove|clear|wipe|reset) (all|) my (data|account|progress|history|information)',
    '(forget me|forget everything about me|delete everything you know about me|delete me)',
  ],

  whatCanIBuy: [
    "(what can I buy|what's for sale|what is for sale|shop|the store|what do you sell|how do I get more themes|are there more themes)",
    "(tell me about|what is|what's|what's in|what comes with|what do I get with) the (subscription|theme pass)",
    '(what are the|) premium themes',
  ],
  price: [
    'how much (is|does) (it|that|the subscription|the theme pass) (cost|)',
    "(how much|what does it cost|what's the price|is it free|is it expensive|do I have to pay)",
  ],
  purchases: [
    'what (have I bought|did I buy|have I purchased|do I own|am I paying for)',
    '(my purchases|am I subscribed|do I have (a subscription|the theme pass))',
  ],
  buy: [
    '(I want to|) (buy|subscribe)',
    '(buy|purchase|get) (the|a|) (subscription|theme pass|premium themes)',
    '(unlock (all the|the premium) themes|subscribe to the theme pass)',
    'buy {theme}',
  ],
  cancelPurchase: [
    '(cancel|refund|return|stop|end) (my|the|) (subscription|theme pass|purchase)',
    '(refund|unsubscribe|I want a refund|I want my money back|stop charging me)',
  ],
};
