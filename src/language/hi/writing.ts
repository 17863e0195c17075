import type { Writing } from '../../hearing/text.ts';

const DIGITS = '०१२३४५६७८९';

const SAME_SPELLINGS: readonly (readonly [RegExp, string])[] = [
  // The nukta, and the English o of "कॉलम", are written or not at will.
  [/\u093c/g, ''],
  [/ॉ/g, 'ा'],
  [/ऑ/g, 'आ'],
  // One nasal sign for "पाँच" and "पांच", and for "हिन्ट" and "हिंट".
  [/ँ|[ङञणन]्(?=[क-घच-झट-ढत-धस])|म्(?=[प-भ])/g, 'ं'],
  // "नहीं" and "नही". After आ it tells words apart: "कहाँ" and "कहा", "हाँ" and "हा".
  [/(?<=[ीूेैोए])ं(?![\p{L}\p{M}])/gu, ''],
  // "गये" and "गए", "नयी" and "नई".
  [/(?<=[\p{L}\p{M}])(?<!्)ये/gu, 'ए'],
  [/(?<=[\p{L}\p{M}])(?<!्)यी/gu, 'ई'],
];

export const WRITING: Writing = {
  fold: (text) =>
    SAME_SPELLINGS.reduce(
      (all, [spelling, plain]) => all.replace(spelling, plain),
      text.replace(/[०-९]/g, (digit) => String(DIGITS.indexOf(digit))),
    ),
};
