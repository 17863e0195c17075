/** Numbers in words. A voice reads "2" as "dois", which is wrong before a feminine noun. */

const TO_NINETEEN = `zero um dois três quatro cinco seis sete oito nove dez onze doze treze catorze quinze dezesseis
  dezessete dezoito dezenove`.split(/\s+/);
const TENS = 'vinte trinta quarenta cinquenta sessenta setenta oitenta noventa'.split(' ');
const HUNDREDS = 'cento duzentos trezentos quatrocentos quinhentos seiscentos setecentos oitocentos novecentos'.split(
  ' ',
);

/** "Primeir" takes -a or -o. */
export const ORDINAL_STEMS: readonly string[] = 'primeir segund terceir quart quint sext sétim oitav non décim'.split(
  ' ',
);

/** As it is counted aloud: "trinta e um". From a million up it stays in digits. */
export function inWords(count: number): string {
  if (count < 20) return TO_NINETEEN[count] ?? String(count);
  if (count === 100) return 'cem';
  if (count >= 1_000_000) return String(count);
  const unit = count < 100 ? 10 : count < 1000 ? 100 : 1000;
  const [times, rest] = [Math.floor(count / unit), count % unit];
  const head = unit === 10 ? TENS[times - 2] : unit === 100 ? HUNDREDS[times - 1] : thousands(times);
  const link = rest > 100 && rest % 100 > 0 ? ' ' : ' e ';
  return `${head}${rest > 0 ? link + inWords(rest) : ''}`;
}

const thousands = (times: number): string => (times === 1 ? 'mil' : `${inWords(times)} mil`);

export const inFeminine = (count: number): string =>
  inWords(count)
    .replace(/\bum\b/g, 'uma')
    .replaceAll('dois', 'duas')
    .replaceAll('entos', 'entas');

/** Before a noun: in words where it has to agree ("duas", "vinte e uma"), and otherwise in digits. */
export function beforeNoun(count: number, isFeminine: boolean): string {
  if (isFeminine && inFeminine(count) !== inWords(count)) return inFeminine(count);
  return count === 1 ? 'um' : String(count);
}
