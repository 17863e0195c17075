import type { ExamplesOf } from '../../../hearing/examples.ts';

export const TOGETHER_EXAMPLES: ExamplesOf<'people' | 'club'> = {
  switchPlayer: [
    'this is {name} (playing|speaking|)',
    '(switch player to|change player to|switch to player|play as) {name}',
    "(I'm|I am|it's|switch to|change to) {givenName}",
    '{givenName} (here|is playing)',
    '(switch|change) (player|players|user)',
    'this is someone else',
  ],
  addPlayer: [
    '(add player|add a player called|add a new player called) {name}',
    'add {givenName}',
    '{givenName} (wants to play|wants a turn)',
    '(add a player|add another player|new player|someone else wants to play)',
  ],
  firstPlayer: [
    '(this is|switch to|change to|back to|go back to|I am) (the first player|player one|the main player|the owner)',
  ],
  namePlayer: [
    "(call me|you can call me|my name is|my name's|I'm called|change my name to|set my name to|rename me to) {name}",
    'can I (pick|choose|use) my (own|real) name',
  ],
  removePlayer: ['delete player {name}', '(delete|forget) {givenName}', 'delete a player'],
  dropPlayer: ['(remove|remove player|remove the player) {name}', 'remove a player'],
  whoIsPlaying: [
    "(who's|who is|who else is) (playing|here|on this account)",
    '(list the players|list players|who are the players|which players are there|which player am I|who plays here)',
  ],
  nameSeat: [
    'player (one|two|three|four|five|six) is ((called|named) {name}|{givenName})',
    '(call player (one|two|three|four|five|six) {name}|{givenName} is player (one|two|three|four|five|six))',
    '(name|rename) the players',
    '(use|change) our names',
  ],
  startClub: [
    '(start|create|make|set up|open|form) (a|a new|my own) club',
    '(challenge|invite|compete with) (a friend|my friends|my family)',
    'new club',
  ],
  joinClub: [
    "join (club|the club|a club|my friend's club|club number|club code|with code|) {digits}",
    '(the code is|my code is|the club code is|club|code) {digits}',
    "(join (a|the|my friend's|) club|I have a (club|) code|add me to a club)",
    "join my (sister's|brother's|mum's|mom's|dad's|family's|son's|daughter's) club",
  ],
  club: [
    "(how's|how is) (my|the|our) club (doing|)",
    '(my club|club (standings|leaderboard|table|scores|results|status)|the weekly table)',
    "(who's|who is) (in|winning in|leading|top of) (my|the) club",
    '(how (are|did) my friends (doing|do)|where am I in (my|the) club|has anyone in my club played today)',
    'is my friend (beating me|ahead of me|behind me)',
    "(how's|how is) my friend (doing|getting on)",
    '(am I (beating|ahead of)|how do I compare (with|to)) (my friend|my friends)',
    'has my friend played (today|this week)',
    "(what's (happening|going on|new) in|any news from|what's the score in) (my|the|our) club",
    '(has|did) my (sister|brother|mum|mom|dad|son|daughter|wife|husband) (played|play) (today|yet)',
  ],
  clubYesterday: [
    'how did (my club|the club|our club|my friends|my friend|everyone|the others) (do|get on) yesterday',
    '(who won|who was best|who came first|who came top|who played|where did I come) (in (my|the|our) club|) yesterday',
    "who won yesterday's (challenge|daily challenge|puzzle)",
    "((what were|tell me|read|) yesterday's (club|) (results|scores|table|standings)|club (results|scores) (from|for) yesterday)",
    '(did (anyone|anybody|my friend|my friends) beat me|did I beat (anyone|my friend|my friends|everyone)|did I win in my club) yesterday',
  ],
  rivalToday: [
    '(did|has) {name} (beat|beaten) (me|my score) (today|)',
    '(did I beat|have I beaten) {name} today',
    '(did I beat|have I beaten|am I beating|am I ahead of|am I behind|how do I compare (with|to)|how did I do against) {givenName}',
    'is {givenName} (beating me|ahead of me|behind me|better than me)',
    "(how's|how is) {givenName} (doing|getting on)",
    "(has {givenName} (played|finished|done)|did {givenName} (play|do|finish)) (today|yet|(the|today's) challenge (yet|))",
    '(what did {givenName} (score|get)|how did {givenName} (do|get on)) (today|in the challenge)',
  ],
  rivalYesterday: [
    "did {name} (beat me|beat my score|do better than me|score more than me|get more points than me) (yesterday|last night|in yesterday's challenge)",
    "(did I beat|did I do better than|did I score more than|did I lose to|how did I do against) {name} (yesterday|last night|in yesterday's challenge)",
    'was {givenName} (better than me|ahead of me|faster than me) yesterday',
    'was I (better than|ahead of) {givenName} yesterday',
    '(what did {givenName} (score|get)|how did {givenName} (do|get on)|how many points did {givenName} get) yesterday',
    'did {givenName} (win|play|do the challenge) yesterday',
    'who (won|did better) yesterday (me or {givenName}|{givenName} or me)',
  ],
  clubCode: [
    "(what's|what is|repeat|read|send me|) (my|the|our) club code",
    '(what was the code|say the code again|club code|how do my friends join|how do I invite someone)',
  ],
  leaveClub: [
    '(leave|quit|exit|get me out of|take me out of|remove me from) (my|the|this|) club',
    "I don't want to be in the club",
    "I've decided to leave (my|the) club",
  ],
  nickname: [
    "(that's|that is|that's my|it's my|that'll be|call her|call him|call them|her name is|his name is) {givenName}",
    '(call|nickname|rename) {member} {name}',
    '(rename {member} to|{member} is|give {member} the nickname) {name}',
  ],
};
