import type { ExamplesOf } from '../../../hearing/example-shape.ts';
import type { TogetherIntent } from '../../../hearing/intent-names.ts';

const OTHERS =
  '(and {secondName}|{secondName} and {thirdName}|and {secondName} and {thirdName}|{secondName} {thirdName} and {fourthName}|and {secondName} and {thirdName} and {fourthName})';

export const TOGETHER_EXAMPLES: ExamplesOf<TogetherIntent> = {
  SwitchPlayerIntent: [
    'this is {name} (playing|speaking|)',
    '(switch player to|change player to|switch to player|add player|add a player called|add a new player called|play as) {name}',
    "(I'm|I am|it's|switch to|change to|add) {givenName}",
    '{givenName} (here|is playing|wants to play|wants a turn)',
    '(switch|change) (player|players|user)',
    '(add a player|add another player|new player|someone else wants to play|this is someone else)',
  ],
  FirstPlayerIntent: [
    '(this is|switch to|change to|back to|go back to|I am) (the first player|player one|the main player|the owner)',
  ],
  NamePlayerIntent: [
    "(call me|you can call me|my name is|my name's|I'm called|change my name to|set my name to|rename me to) {name}",
    'can I (pick|choose|use) my (own|real) name',
  ],
  RemovePlayerIntent: [
    '(remove|remove player|delete player|remove the player) {name}',
    '(delete|forget) {givenName}',
    '(remove|delete) a player',
  ],
  WhoIsPlayingIntent: [
    "(who's|who is|who else is) (playing|here|on this account)",
    '(list the players|list players|who are the players|which players are there|which player am I|who plays here)',
  ],
  NamedPartyIntent: [
    '(play with|start a game with) {name} ({secondName} {thirdName} {fourthName}|and {secondName} and {thirdName} and {fourthName}) and {fifthName}',
    `(play with|start a game with|start a party with|a game for|start a game for|party with) {name} ${OTHERS}`,
    '{name} (against|versus) {secondName}',
    '{name} and {secondName} want to play',
    "(this is|it's|we're|we are) {givenName} and {secondName}",
    'play (with|against) {givenName}',
    '(play|) (me (against|versus|and) {givenName}|{givenName} (against|versus|and) me)',
    '(call us|our names are) {name} and {secondName}',
    "(I'm|I am) {givenName} and (she's|he's|this is) {secondName}",
  ],
  NameSeatIntent: [
    'player (one|two|three|four) is ((called|named) {name}|{givenName})',
    '(call player (one|two|three|four) {name}|{givenName} is player (one|two|three|four))',
    '(name|rename) the players',
    'can ({givenName}|someone else) (join in|play too)',
    '(use|change) our names',
  ],
  JustMeIntent: ['(just|only) (me|mine|this player|my data|this one)', '(me|mine|this player|myself|me only)'],
  EveryoneIntent: [
    "(everyone|everybody|everyone's|all of us|all of them|all players|every player|the whole (family|household|account)|all)",
    '(delete|for) (everyone|everybody|all of us)',
  ],
  StartClubIntent: [
    '(start|create|make|set up|open|form) (a|a new|my own) club',
    '(challenge|invite|compete with) (a friend|my friends|my family)',
    'new club',
  ],
  JoinClubIntent: [
    "join (club|the club|a club|my friend's club|club number|club code|with code|) {digits}",
    '(the code is|my code is|the club code is|club|code) {digits}',
    "(join (a|the|my friend's|) club|I have a (club|) code|add me to a club)",
  ],
  ClubIntent: [
    "(how's|how is) (my|the|our) club (doing|)",
    '(my club|club (standings|leaderboard|table|scores|results|status)|the weekly table)',
    "(who's|who is) (in|winning in|leading|top of) (my|the) club",
    '(how (are|did) my friends (doing|do)|where am I in (my|the) club|has anyone in my club played today)',
    'is ({givenName}|my friend) (beating me|ahead of me|behind me)',
    "(how's|how is) ({givenName}|my friend) (doing|getting on)",
    '(am I (beating|ahead of)|how do I compare (with|to)) ({givenName}|my friend|my friends)',
    'has ({givenName}|my friend) played (today|this week)',
  ],
  ClubCodeIntent: [
    "(what's|what is|repeat|read|send me|) (my|the|our) club code",
    '(what was the code|say the code again|club code|how do my friends join|how do I invite someone)',
  ],
  LeaveClubIntent: [
    '(leave|quit|exit|get me out of|take me out of|remove me from) (my|the|this|) club',
    "I don't want to be in the club",
  ],
  NicknameIntent: [
    '(call|nickname|rename) {member} {name}',
    '(rename {member} to|{member} is|give {member} the nickname) {name}',
  ],
};
