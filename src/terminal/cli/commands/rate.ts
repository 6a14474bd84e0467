import { RULES } from '../../../engine/rules.js';
import { RATE_TEXT } from '../../../messages/computer.js';
import { USAGE_TEXT } from '../../../messages/usage.js';
import { hardestFirst, rate, rememberingOpenings } from '../../../solver/rating.js';
import { entriesIn } from '../../files/list-file.js';
import { wrongUsage } from '../../io/failure.js';
import { print, warn } from '../../io/output.js';
import type { Options } from '../options.js';
import { loadGuesser } from './dictionary.js';

const BAR_WIDTH = 20;

export async function run(options: Options, [path]: readonly string[]): Promise<void> {
  if (!path) throw wrongUsage(USAGE_TEXT.expected('hangman rate FILE'));
  const { lang = 'en', misses, 'strict-accents': strictAccents } = options;
  const entries = await entriesIn(path, RULES.duel, warn);
  const guesser = rememberingOpenings(await loadGuesser(options.dictionary, lang));

  const progress = (line: string): unknown =>
    process.stderr.isTTY && process.stderr.write(`\r${line.padEnd(BAR_WIDTH + 19)}\r`);
  const ratings = entries.map(({ text }, done) => {
    progress(
      `[${'#'.repeat((done * BAR_WIDTH) / entries.length).padEnd(BAR_WIDTH, '.')}] ${done}/${entries.length}`,
    );
    return rate(guesser, { game: 'duel', secret: text, lang, misses, strictAccents });
  });
  progress('');

  ratings.sort(hardestFirst);
  if (options.json) print([JSON.stringify(ratings)]);
  else {
    const rows = ratings.map(
      ({ text, misses: missed, won }) => `${RATE_TEXT.row(missed, won).padStart(11)}  ${text}`,
    );
    print([
      RATE_TEXT.heading,
      ...rows,
      RATE_TEXT.total(
        ratings.filter(({ won }) => won).length,
        ratings.length,
        misses ?? RULES.duel.misses,
      ),
    ]);
  }
}
