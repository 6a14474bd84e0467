/** Help with a game on paper. */

import { languageOn } from '../../../engine/keyboard.js';
import { BLANK, keysShown, paperView } from '../../../engine/paper.js';
import { MAX_INPUT_UNITS, MAX_MISSES, MAX_SECRET_LENGTH, RULES } from '../../../engine/rules.js';
import { cleanText, graphemes } from '../../../engine/text.js';
import { percent } from '../../../i18n/intl.js';
import { paperText } from '../../../i18n/text/paper.js';
import type { Spelling } from '../../../languages/alphabets.js';
import { capital, keysOf, kindOf } from '../../../languages/letters.js';
import { wrongUsage } from '../../io/failure.js';
import { print } from '../../io/output.js';
import { narrowed } from '../../io/typed.js';
import type { Options } from '../options.js';
import { caveatsFor, loadGuesser } from './dictionary.js';

const LETTERS_SHOWN = 5;

export async function run(options: Options, args: readonly string[]): Promise<void> {
  const { lang = 'en', 'strict-accents': strictAccents = false } = options;
  const spelling = { lang, strictAccents };
  const cells = readPattern(narrowed(args.join(' ')));
  const missed = readMissed(options.missed ?? '', spelling);
  const both = keysShown(cells, spelling).find((key) => missed.includes(key));
  if (both) throw wrongUsage(paperText.contradiction({ letter: capital(both, lang) }));
  // A game that has gone on longer than usual is taken to be at its last miss.
  const misses =
    options.misses ?? Math.min(MAX_MISSES, Math.max(RULES.duel.misses, missed.length + 1));
  if (missed.length >= misses)
    throw wrongUsage(paperText.over({ missed: missed.length, allowed: misses }));

  const view = paperView({ ...spelling, cells, missed, misses });
  if (view.keys.length === 0) throw wrongUsage(paperText.unknownScript());
  const {
    options: all,
    fitting,
    words,
  } = (await loadGuesser(options, languageOn(view))).advise(view);
  if (all.length === 0) throw wrongUsage(paperText.noLetters());
  const best = all
    .slice(0, LETTERS_SHOWN)
    .filter(({ chance }, index) => index === 0 || chance >= 0.005);
  if (options.json) {
    print([
      JSON.stringify({
        letters: best.map(({ key, chance, hits }) => ({ letter: key, chance, hits })),
        fitting,
        words,
      }),
    ]);
    return;
  }
  print([
    paperText.best({ pattern: cells.join('') }),
    ...best.map(
      ({ key, chance, hits }) =>
        `  ${capital(key, lang)}  ${percent(chance).padStart(4)}  ${paperText.hits({ hits })}`,
    ),
    ...(best.some(({ chance }, index) => chance > (best[index - 1]?.chance ?? 1) + 0.005)
      ? [paperText.notLikeliest()]
      : []),
    fitting > 0 && words.flat().length === 0
      ? paperText.fittingUnlisted({ fitting })
      : paperText.fitting({ fitting, isSample: words.flat().length < fitting }),
    ...words.filter(({ length }) => length > 0).map((list) => `  ${list.join(', ')}`),
    ...caveatsFor(options, languageOn(view)),
  ]);
}

/** `*` is a blank too, and so is `?` unless it ends a word in a pattern that has other blanks. */
const withBlanks = (text: string): string =>
  text.replace(/[_*]/.test(text) ? /\*|\?(?=[^ ])/g : /\?/g, BLANK);

/** `_ a _   _ _` is how people write it on paper, and is read as `_a_ __`. */
function readPattern(text: string): string[] {
  const tooLong = wrongUsage(paperText.tooLong({ max: MAX_SECRET_LENGTH }));
  if (text.length > MAX_INPUT_UNITS) throw tooLong;
  const isSpacedOut = text.split(' ').every((part) => graphemes(part).length <= 1);
  const cells = graphemes(
    withBlanks(cleanText(isSpacedOut ? text.replace(/ +/g, (gap) => gap.slice(1)) : text)),
  );
  if (cells.length > MAX_SECRET_LENGTH) throw tooLong;
  if (!cells.includes(BLANK)) throw wrongUsage(paperText.noBlank());
  return cells;
}

function readMissed(text: string, spelling: Spelling): string[] {
  const characters = graphemes(cleanText(text.slice(0, MAX_INPUT_UNITS)).replace(/[ ,]/g, ''));
  const stray = characters.find((character) => kindOf(character) !== 'letter');
  if (stray) throw wrongUsage(paperText.notALetter({ character: stray }));
  return [...new Set(characters.flatMap((letter) => keysOf(letter, spelling)))];
}
