/** The words that the computer knows in a language, and which of them it may show or deal. */
import { graphemes } from '../engine/text.js';
import { lettersIn } from '../languages/syllables.js';
import { type Guesser, guesserFor } from './guesser.js';
import { type WeightedWords, weightedWords } from './weighted-words.js';

type Pack = { readonly entries: readonly { readonly text: string }[] };
export type LoadPack = (id: string) => Pack | Promise<Pack>;

const DICTIONARIES = import.meta.glob<string>('../../build/dictionaries/*.txt', {
  query: '?raw',
  import: 'default',
});

/** SCOWL's two commonest levels have at least this weight, and a pack's words are given it. */
const COMMON = 5;

/** These have been read for what suits a child. */
async function fitWords(lang: string, loadPack: LoadPack): Promise<WeightedWords> {
  if (lang === 'en') return (await import('./english.js')).ENGLISH;
  return (await loadPack(lang)).entries.map(({ text }) => [text, COMMON]);
}

export async function guesserOf(lang: string, loadPack: LoadPack): Promise<Guesser> {
  const fit = await fitWords(lang, loadPack);
  // Offline, a browser that has never fetched the dictionary makes do with the pack.
  const source = await DICTIONARIES[`../../build/dictionaries/${lang}.txt`]?.().catch(() => '');
  if (!source) return guesserFor(fit);
  const fitToShow = new Set(fit.flatMap(([text]) => text.split(/[ -]/)));
  return guesserFor([...fit, ...weightedWords(source)], fitToShow);
}

/** Common single words of four to seven letters. */
export async function evilWords(lang: string, loadPack: LoadPack): Promise<string[]> {
  const spelling = { lang, strictAccents: false };
  return (await fitWords(lang, loadPack))
    .filter(([word, weight]) => weight >= COMMON && /^[\p{L}\p{M}]+$/u.test(word))
    .map(([word]) => word)
    .filter((word) => {
      const { length } = graphemes(word).flatMap((each) => lettersIn(each, spelling));
      return length >= 4 && length <= 7;
    });
}
