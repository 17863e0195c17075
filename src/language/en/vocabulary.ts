/** The words that fill slots. The model lists them, and the reader finds them in whatever text arrives. */

import type { Vocabulary } from '../../hearing/ear.ts';
import { TIME_WORDS } from './time-words.ts';

const UNITS = 'one two three four five six seven eight nine'.split(' ');
const TEENS = 'ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(' ');
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const ORDINALS =
  `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
  fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`.split(/\s+/);

const COMPANION =
  '(friend|wife|husband|partner|son|daughter|kid|brother|sister|mum|mom|mother|dad|father|grandma|grandpa|grandson|granddaughter|girlfriend|boyfriend|cousin|niece|nephew|roommate|boy|girl)';

export const VOCABULARY: Vocabulary = {
  difficulties: {
    EASY: 'easy, simple, beginner, small; easiest, simplest, smallest, little, beginners, novice, basic',
    MEDIUM: 'medium, intermediate, moderate; medium sized, mid sized, in between',
    HARD: 'hard, difficult, expert, large, big; hardest, biggest, largest, tough, toughest, tricky, advanced, huge, challenging',
  },
  paces: {
    RELAXED: `relaxed, relaxing, untimed, casual; (no|with no|without a|without the|without any|without) (clock|timer|time limit),
      no time pressure, no rush`,
    TIMED: 'timed, against the clock; with (a|the) (clock|timer|time limit)',
  },
  resizes: { easier: 'easier, simpler, smaller', harder: 'harder, tougher, bigger; trickier, more difficult' },
  modes: {
    CLASSIC: 'classic, solo, by myself; on my own, alone',
    MELEE: `melee, against you, versus you, with you; (against|versus) (alexa|the computer),
      against me, with me, (vs|verses) (you|alexa), with (alexa|the computer), (you|me) (and|versus|vs|against) (me|you),
      you and I, against the machine, head to head, duel, (play|challenge|beat|take on) you, take you on, you play too,
      against each other, one on one, (be|as) my opponent, play together,
      play each other, compete (with|against) you`,
    GRANDMASTER:
      '(|the|against the) (grandmaster|grand master); (the|against the) (master|champion), (at|) your (best|hardest|strongest|toughest), your (perfect memory|(hardest|top|highest) level), (at|) full strength, (with|) no mercy, without holding back',
    PARTY: `party, party mode, multiplayer, with friends; multi player, with other people, take turns,
      (with|against) (my|the|some|our) (friends|family|kids|children)`,
    TWO_PLAYERS: `with a friend, against a friend; (with|against) (someone|somebody), (with|against|me and|play|versus) my ${COMPANION},
      my ${COMPANION} and (me|I), both of us, we both, (me and|me against) (him|her), my ${COMPANION} (play|plays|join|joins) (too|in|as well|this game),
      my ${COMPANION} (wants|would like|is going) to (play|join in)`,
    TRIPLES: 'triples, triple, triplets; three of a kind, (sets|groups) of three, threes',
    DAILY: `challenge of the day, the challenge; daily, (daily|today's) (challenge|puzzle|board|one), (puzzle|game|board) of the day,
      (challenge|puzzle|game) for today`,
    PRACTICE: 'practice, practise, practice mode; training, warm up',
    JOURNEY: 'journey, the journey, my journey; (the|) (levels|campaign|adventure|story mode)',
  },
  terms: {
    scoring: 'scoring, scoring system; (point|points) system',
    hint: 'hints',
    sizes: 'sizes, board sizes',
    saving: 'saving',
    slip: 'slip, slips',
    bonusHint: 'bonus hint, bonus hints, hint credit, hint credits, daily reward; credits, extra hints',
    charge: 'charge, charges, memory wipe; wipe, (wiping|wipe|wiped) your memory',
    streak: 'streak, streaks',
    relaxed: 'relaxed, relaxed game, relaxed mode',
    melee: 'melee, melee mode',
    grandmaster: 'grandmaster, grand master',
    party: 'party, party game, party mode; multiplayer',
    triples: 'triples, triples mode, triplets',
    daily: 'daily challenge, daily, daily puzzle; challenge',
    practice: 'practice, practice mode, practice game',
    journey: 'journey, levels',
    stars: 'stars, star, three stars',
    gentle: 'gentle mode, gentle play, gentle',
    club: 'club, clubs',
  },
  startVerbs: "start, play, begin, deal, let's play, let's start, deal me",
  numbers: {
    words: {
      ...[
        'zero, nought',
        ...UNITS,
        ...TEENS,
        ...TENS.flatMap((ten) => [ten, ...UNITS.map((unit) => `${ten} ${unit}`)]),
      ],
      1: 'one, single',
      100: 'hundred, a hundred',
      1000: 'thousand, a thousand',
      1000000: 'million',
    },
    soundAlikes: {
      0: 'oh, o, nil',
      1: 'won',
      2: 'to, too',
      3: 'tree, free',
      4: 'for, fore',
      6: 'sex, sicks',
      8: 'ate',
      9: 'niner',
    },
    repeats: { 2: 'double', 3: 'triple, treble', 4: 'quadruple' },
    joiners: 'and',
  },
  times: TIME_WORDS,
  ordinals: ORDINALS.map((word, at) => `${word}; ${at + 1}${word.slice(-2)}${at === 0 ? ', top' : ''}`),
  places: `(the|) (top|bottom|upper|lower) (left|right) (corner|card|), (the|) (first|second|third|fourth) row,
    (the|) (first|second|third|fourth) column, row (one|two|three|four|five|six|seven|eight),
    column (a.|b.|c.|d.|e.|f.|g.|h.|alpha|bravo|charlie|delta|echo|foxtrot|golf|hotel),
    (card|number) (one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve), nine, ten, eleven, twelve`,
  givenNames: `Emma, Sam, Dad, Mum, Mom, Daddy, Mummy, Mommy, Grandma, Grandpa, Granny, Grandad, Nana, Olivia, Ava, Mia, Sophie,
    Sophia, Isabella, Amelia, Charlotte, Emily, Lily, Ella, Chloe, Lucy, Sarah, Anna, Hannah, Laura, Mary, Maria, Susan, Linda,
    Karen, Lisa, Jane, Kate, Alice, Zoe, Priya, Aisha, Ananya, Mei, Liam, Noah, Oliver, Jack, James, John, Tom, Ben, Max, Leo,
    Lucas, Ethan, Daniel, David, Michael, Peter, Paul, Chris, Alex, Joe, Bob, Harry, George, Henry, William, Jacob, Ryan, Raj,
    Arjun, Omar, Carlos, Mary Jane, Dave, Mike, Steve, Tim, Jim, Dan, Matt, Nick, Andy, Amy, Jenny, Sue, Helen, Margaret, Bill, Will, Hope, Grace, Mark`,
  seats: 'player #, player number #',
  nameEndings: "'s, ’s",
  languages: {
    en: 'English',
    de: 'German',
    es: 'Spanish',
    fr: 'French',
    it: 'Italian',
    pt: 'Portuguese; Brazilian',
    ja: 'Japanese',
    hi: 'Hindi',
    other: `Chinese; Mandarin, Cantonese, Russian, Arabic, Korean, Dutch, Greek, Latin, Polish, Swedish, Turkish, Hebrew,
      Welsh, Irish, Ukrainian, Vietnamese`,
  },
  wordsIn: '# (words|vocabulary|vocab|cards), (words|vocabulary) in #',
  last: 'last, final, end',
  only: 'just, only, delete (just|only), just delete',
  cardEndings: 's, es',
  by: 'by, x, times',
  and: 'and',
  units: {
    players:
      'player, players, people, person, of us, kids, friends, children, boys, girls, sons, daughters, grandchildren, grandkids',
    pairs: 'pair, pairs, matches',
    level: 'level, stage, level number',
  },
  meaningless: 'please, now, new, another, normal, regular, quick, fun, memory, fresh, nice, good, matching, card',
  the: 'the',
};
