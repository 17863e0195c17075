/** Numbers in words. A voice reads "1" as "uno", which is wrong before most nouns. */

const TO_NINETEEN =
  `zero uno due tre quattro cinque sei sette otto nove dieci undici dodici tredici quattordici quindici
  sedici diciassette diciotto diciannove`.split(/\s+/);
const TENS = 'venti trenta quaranta cinquanta sessanta settanta ottanta novanta'.split(' ');
const FIRST_TEN = 'prim second terz quart quint sest settim ottav non decim'.split(' ');

/** Up to 99. A ten loses its vowel before another: "ventuno", "trentotto". */
export function inWords(count: number): string {
  const ten = TENS[Math.floor(count / 10) - 2];
  if (!ten) return TO_NINETEEN[count] ?? String(count);
  const unit = count % 10 === 0 ? '' : inWords(count % 10).replace('tre', 'tré');
  return (/^[uo]/.test(unit) ? ten.slice(0, -1) : ten) + unit;
}

/** "Terz", to which a noun's gender adds -o or -a. Up to twentieth. */
export const ordinalStem = (place: number): string => FIRST_TEN[place - 1] ?? `${inWords(place).slice(0, -1)}esim`;
