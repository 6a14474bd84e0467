// How the computer fares on each language's pack, having learned from that language's dictionary alone.
import { readFileSync } from 'node:fs';
import { guess, startRound, viewOf } from 'hangman';
import { createGuesser } from 'hangman/guesser';
import { loadPack } from 'hangman/packs';
import { WORD_LISTS } from '../scripts/word-lists.js';
import { report } from './support.js';

const MISSES = 6;

const dictionaryOf = (lang) =>
  readFileSync(`build/dictionaries/${lang}.txt`, 'utf8')
    .split('# weight ')
    .slice(1)
    .map((section) => section.trim().split('\n'))
    .flatMap(([weight, ...words]) => words.map((word) => [word, Number(weight)]));

function wins(guesser, secret, lang) {
  let round = startRound({ game: 'duel', secret, lang, misses: MISSES }).value;
  while (viewOf(round).status === 'playing')
    round = guess(round, guesser.advise(viewOf(round)).options[0].key).value;
  return viewOf(round).status === 'won';
}

export default async function languages() {
  for (const lang of Object.keys(WORD_LISTS)) {
    const dictionary = dictionaryOf(lang);
    const guesser = createGuesser(dictionary);
    const texts = (await loadPack(lang)).entries.map(({ text }) => text);
    const known = new Set(dictionary.map(([word]) => word));
    const listed = texts.filter((text) => known.has(text.toLocaleLowerCase(lang))).length;
    const won = texts.filter((text) => wins(guesser, text, lang)).length;
    report(`The pack ${lang}, won with ${MISSES} misses`, (100 * won) / texts.length, '%', {
      atLeast: 80,
      beside: `${listed} of its ${texts.length} words are among the dictionary's ${dictionary.length}`,
    });
  }
}
