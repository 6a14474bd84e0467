import { languageOn } from '../../../engine/keyboard.js';
import { type Setup, startRound } from '../../../engine/round.js';
import { RULES } from '../../../engine/rules.js';
import { viewOf } from '../../../engine/view.js';
import { paperText } from '../../../i18n/text/paper.js';
import { usageText } from '../../../i18n/text/usage.js';
import type { Guesser } from '../../../solver/guesser.js';
import { hardestFirst, type Rating, rate, rememberingOpenings } from '../../../solver/rating.js';
import { textsIn } from '../../files/list-file.js';
import { wrongUsage } from '../../io/failure.js';
import { print } from '../../io/output.js';
import type { Options } from '../options.js';
import { caveatsFor, loadGuesser } from './dictionary.js';

const BAR_WIDTH = 20;

/** The language that a hint in that round would use. */
function languageFor(setup: Setup): string | undefined {
  const round = startRound(setup);
  return round.ok ? languageOn(viewOf(round.value)) : undefined;
}

export async function run(options: Options, [path]: readonly string[]): Promise<void> {
  if (!path) throw wrongUsage(usageText.expected({ form: 'hangman rate FILE' }));
  const { lang = 'en', misses, 'strict-accents': strictAccents } = options;
  const texts = await textsIn(path, options);
  // The layout's flags are the list's, and not the dictionary's.
  const { dictionary } = options;
  const guessers = new Map<string, Guesser>();

  const progress = (line: string): unknown =>
    process.stderr.isTTY && process.stderr.write(`\r${line.padEnd(BAR_WIDTH + 19)}\r`);
  const ratings: Rating[] = [];
  for (const [done, secret] of texts.entries()) {
    const setup = { game: 'duel', secret, lang, misses, strictAccents } as const;
    const known = dictionary ? lang : (languageFor(setup) ?? lang);
    const guesser =
      guessers.get(known) ?? rememberingOpenings(await loadGuesser({ dictionary }, known));
    guessers.set(known, guesser);
    progress(
      `[${'#'.repeat((done * BAR_WIDTH) / texts.length).padEnd(BAR_WIDTH, '.')}] ${done}/${texts.length}`,
    );
    ratings.push(rate(guesser, setup));
  }
  progress('');

  ratings.sort(hardestFirst);
  if (options.json) print([JSON.stringify(ratings)]);
  else {
    const rows = ratings.map(
      (rating) => `${paperText.rating(rating).padStart(11)}  ${rating.text}`,
    );
    print([
      paperText.hardestFirst(),
      ...rows,
      paperText.rated({
        won: ratings.filter(({ won }) => won).length,
        played: ratings.length,
        misses: misses ?? RULES.duel.misses,
      }),
      ...new Set([...guessers.keys()].flatMap((known) => caveatsFor(options, known))),
    ]);
  }
}
