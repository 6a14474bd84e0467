/**
 * The letters that a grapheme is built from, in the scripts whose children learn it that way.
 *
 *     lettersIn('과', korean); // ㄱ ㅗ ㅏ
 *     lettersIn('स्ति', hindi); // स् त ि
 */
import { alphabetOf, type Spelling, scriptOf, scriptOfLanguage } from './alphabets.js';
import { unicode } from './unicode.js';

/** Devanagari's and Thai's vowel signs, and kana's long vowel, which Unicode doesn't call letters. */
const SIGNS = '\u0901-\u0903\u093e-\u094c\u0e31\u0e34-\u0e39ー';

export const isSign = (character: string): boolean => unicode`^[${SIGNS}]`.test(character);

const EXAMPLES: Readonly<Record<string, string>> = { Deva: 'कि', Hang: '곰', Thai: 'ดี' };

/** Undefined in a language whose graphemes are single letters. */
export const exampleSyllable = (lang: string): string | undefined =>
  EXAMPLES[scriptOfLanguage(lang)];

// Unicode has one set of jamo to build syllables, and another for letters that stand alone.
const INITIALS = 'ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ';
const VOWELS = 'ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ';
const FINALS = 'ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ';

/** Each is followed by the two keys that type it. */
const COMPOUNDS =
  'ㄳㄱㅅ ㄵㄴㅈ ㄶㄴㅎ ㄺㄹㄱ ㄻㄹㅁ ㄼㄹㅂ ㄽㄹㅅ ㄾㄹㅌ ㄿㄹㅍ ㅀㄹㅎ ㅄㅂㅅ ㅘㅗㅏ ㅙㅗㅐ ㅚㅗㅣ ㅝㅜㅓ ㅞㅜㅔ ㅟㅜㅣ ㅢㅡㅣ';

function jamoIn(part: string): string {
  const code = part.charCodeAt(0);
  const jamo = INITIALS[code - 0x1100] ?? VOWELS[code - 0x1161] ?? FINALS[code - 0x11a8] ?? part;
  const compound = COMPOUNDS.split(' ').find(([whole]) => whole === jamo);
  return compound?.slice(1) ?? jamo;
}

/** As they are written, each with any tone or other mark that it carries. */
export function lettersIn(character: string, spelling: Spelling): string[] {
  if (character < '\u0900') return [character];
  const script = scriptOf(character);
  if (!alphabetOf(script, spelling).hasSyllables) return [character];
  const parts =
    script === 'Hang' ? Array.from(character.normalize('NFD'), jamoIn).join('') : character;
  return parts.split(unicode`(?=[\p{L}${SIGNS}])`);
}
