import { describe, expect, it } from 'vitest';
import { hearMove } from '../../../src/hearing/cells/move.ts';
import { numberAt } from '../../../src/hearing/numbers.ts';
import { utteranceOf } from '../../../src/hearing/utterance.ts';
import { HINDI } from '../../../src/language/hi/index.ts';
import { spellingsOf } from '../../../src/language/hi/numbers.ts';
import { each, listenerOf, NUMBERED } from '../../hearing/cells-support.ts';
import { listenerFor, MID_GAME } from '../../hearing/listener.ts';

const hear = listenerFor(HINDI);
const { flipped } = listenerOf(HINDI);
const wordsOf = (text) => utteranceOf(text, HINDI).words;

describe('cells', () => {
  it.each(
    each(`एच आठ = H8 | एफ ६ = F6 | ई पाँच = E5 | d फोर = D4 | सी छः = C6 | एच साथ = H7 | भी चार = B4 | जी दो = G2 | ए दो पलट दो = A2 |
      जी बी दो = B2 | सी दो जी = C2 | डी टू open कीजिए = D2 | बी फॉर बॉल दो = B2 | ए वन के बाद जी फाइव खोलो ना = A1 G5 |
      लाइन दो कॉलम सी = C2 | सबसे नीचे दाएँ कोने वाला = H8 | क्या आप सी दो पलट सकती हैं = C2`),
  )('"%s" is %s', (text, cells) => expect(flipped(text)).toBe(cells));

  it.each(
    each(`जी | हाँ जी दो | दो जी | जी एक मिनट | हिंट दो | दे दो | मुझे भी दो | छोटी सी एक | बी दो नहीं | बी दो मत पलटो | बी दो ना पलटो |
      मत खोलो बी दो | बी दो कहाँ | सी बारह | बी दो या सी दो | पी दो`),
  )('"%s" flips nothing', (text) => expect(flipped(text)).toBeUndefined());

  it.each(each('नहीं बी दो = no | मैंने बी दो बोला था = iSaid | सी दो नहीं मैंने बी दो कहा = noISaid'))(
    '"%s" has the lead %s',
    (text, lead) => expect([flipped(text), hearMove(text, HINDI).lead]).toEqual(['B2', lead]),
  );

  it.each(
    each(
      'दो = B1 | पाँच पलट दो = A2 | कार्ड नंबर बारह = D3 | तीसरा कार्ड = C1 | दो और ११ = B1 C3 | पलट दो | मुझे दो | खोल दो',
    ),
  )('"%s" is %s where cards go by number', (text, cells = undefined) => expect(flipped(text, NUMBERED)).toBe(cells));
});

it.each(each('पाँच = पांच | सफ़र = सफर | हिन्ट = hint | नहीं = नही | दीजिये = दो | नयी = नया | ७ = सात | कॉलम = column'))(
  '"%s" and "%s" are one word',
  (one, other) => expect(wordsOf(one)).toEqual(wordsOf(other)),
);

it('reads every spelling of every number below a hundred', () => {
  for (const number of Array(100).keys()) {
    const read = spellingsOf(number).map((word) => numberAt(wordsOf(word), 0, HINDI)?.value);
    expect(new Set(read)).toEqual(new Set([String(number)]));
  }
  expect([29, 45, 68, 99].map((number) => spellingsOf(number)[0])).toEqual(['उनतीस', 'पैंतालीस', 'अड़सठ', 'निन्यानवे']);
});

it.each(['बारह चौंतीस छप्पन अठहत्तर', '१२३४ ५६७८', 'वन टू थ्री फ़ोर पाँच छह सात आठ'])('"%s" is a club’s code', (code) =>
  expect(hear(`क्लब ${code} जॉइन करो`)).toEqual({ kind: 'joinClub', digits: '12345678' }),
);

it.each([
  ['सुबह साढ़े सात बजे', 7, 30, 'morning'],
  ['शाम को पौने छह बजे', 5, 45, 'evening'],
  ['दोपहर डेढ़ बजे', 1, 30, 'midday'],
  ['रात नौ बजकर दस मिनट पर', 9, 10, 'night'],
])('"%s" is a reminder’s time', (said, hour, minute, dayPart) =>
  expect(hear(`मुझे रोज़ ${said} याद दिलाना`)).toEqual({ kind: 'remind', time: { hour, minute, dayPart } }),
);

it.each(['हिंट मत दीजिए', 'टाइमर बंद ना करें', 'मुझे गेम रद्द नहीं करना', 'मेरा डेटा डिलीट मत करना'])('"%s" refuses', (text) =>
  expect(hear(text, MID_GAME).kind).toBe('dont'),
);

it('takes a closing "ना" for coaxing, and "जी" alone for a yes', () => {
  expect([hear('हिंट दो ना', MID_GAME), hear('जी', { expecting: 'yesOrNo' })]).toEqual([
    { kind: 'hint' },
    { kind: 'okay' },
  ]);
});
