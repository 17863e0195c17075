/** Numbers in words. A voice reads "21" as "vingt et un", which is wrong before a feminine noun. */

const TO_NINETEEN = `zéro un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize
  dix-sept dix-huit dix-neuf`.split(/\s+/);
const TENS = 'vingt trente quarante cinquante soixante'.split(' ');

const tensAnd = (tens: string, rest: number): string =>
  rest === 0 ? tens : `${tens}${rest % 10 === 1 && tens !== 'quatre-vingt' ? ' et ' : '-'}${TO_NINETEEN[rest]}`;

/** Below a thousand, as France and Canada count. Anything greater stays in digits. */
export function inWords(count: number): string {
  if (count < 20 || count > 999) return TO_NINETEEN[count] ?? String(count);
  if (count >= 100) {
    const hundreds = count < 200 ? 'cent' : `${inWords(Math.floor(count / 100))} cent`;
    return count % 100 > 0 ? `${hundreds} ${inWords(count % 100)}` : `${hundreds}${count > 100 ? 's' : ''}`;
  }
  if (count >= 80) return count === 80 ? 'quatre-vingts' : tensAnd('quatre-vingt', count - 80);
  const tens = Math.min(6, Math.floor(count / 10));
  return tensAnd(TENS[tens - 2] ?? '', count - 10 * tens);
}

const BY_TENS: Readonly<Record<number, readonly string[]>> = {
  7: ['septante'],
  8: ['huitante', 'octante'],
  9: ['nonante'],
};

/** Every way to say a number below a hundred: Belgium's and Switzerland's too, and with or without its "et". */
export function waysToSay(count: number): string[] {
  const regional = (BY_TENS[Math.floor(count / 10)] ?? []).map((tens) => tensAnd(tens, count % 10));
  const ways = [inWords(count), ...regional, ...(count === 80 ? ['quatre-vingt'] : [])];
  return [...new Set(ways.flatMap((way) => [way, way.replace(' et ', ' '), way.replace(/(?<=.)un$/, 'une')]))];
}

/** As it stands before a noun: in words where it has to agree, and otherwise in digits. */
export function beforeNoun(count: number, isFeminine: boolean): string {
  if (count === 1) return isFeminine ? 'une' : 'un';
  const words = inWords(count);
  return isFeminine && words.endsWith('un') ? `${words}e` : String(count);
}

/** In the feminine, since it goes with "place" or "carte" and never with a player. */
export function ordinal(place: number): string {
  if (place === 1) return 'première';
  if (place > 999) return `${place}e`;
  return `${inWords(place)
    .replace(/e$|(?<=vingt|cent)s$/, '')
    .replace(/q$/, 'qu')
    .replace(/f$/, 'v')}ième`;
}
