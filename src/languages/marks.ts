/** Whether two texts with the same keys are the same word, given their accents, tones and vowel signs. */
import { alphabetOf, type Spelling, scriptOf } from './alphabets.js';
import { keyOf } from './letters.js';
import { unicode } from './unicode.js';

const marksOn = (letter: string): string[] =>
  [...letter.normalize('NFKD')].filter((part) => unicode`\p{M}`.test(part));

/** Those beyond the key's own, such as the tone of ấ. */
const extraMarks = (letter: string, spelling: Spelling): string[] =>
  marksOn(letter).slice(keyOf(letter, spelling).normalize('NFD').length - 1);

/** Accents and Arabic's and Hebrew's vowels are often left out. Other scripts' marks never are. */
function mayBeLeftOut(letter: string, spelling: Spelling): boolean {
  const { hasAccents, isRightToLeft, needsMarks } = alphabetOf(scriptOf(letter), spelling);
  return !needsMarks && Boolean(hasAccents || isRightToLeft);
}

/** One text may leave out marks that the other has, but `avô` is not `avó`. */
export function marksAgree(
  a: readonly string[],
  b: readonly string[],
  spelling: Spelling,
): boolean {
  const lacking = (from: readonly string[], to: readonly string[]): string[] =>
    from.filter((letter, place) => {
      const other = to[place] ?? letter;
      if (other === letter) return false;
      const marks = extraMarks(other, spelling);
      return extraMarks(letter, spelling).some((mark) => !marks.includes(mark));
    });
  const [onlyA, onlyB] = [lacking(a, b), lacking(b, a)];
  return (
    (onlyA.length === 0 || onlyB.length === 0) &&
    [...onlyA, ...onlyB].every((letter) => mayBeLeftOut(letter, spelling))
  );
}

/** Vietnamese writes both hòa and hoà. */
export const withTonesLast = (text: string, { lang }: Spelling): string =>
  lang === 'vi'
    ? text
        .normalize('NFD')
        .replace(/([ou])([\u0300\u0301\u0303\u0309\u0323])([aey])/gi, '$1$3$2')
        .normalize('NFC')
    : text;
