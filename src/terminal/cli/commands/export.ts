import { writeFileSync } from 'node:fs';
import { extname, parse, resolve } from 'node:path';
import { RULES } from '../../../engine/rules.js';
import { cleanText } from '../../../engine/text.js';
import { exportText } from '../../../i18n/text/export.js';
import { translationsToExport } from '../../../i18n/to-export.js';
import { exportList } from '../../../sharing/export.js';
import { MAX_TITLE_LENGTH } from '../../../sharing/links.js';
import { entriesIn } from '../../files/list-file.js';
import { errorCode, Failure, unusable, wrongUsage } from '../../io/failure.js';
import { print, warn } from '../../io/output.js';
import type { Options } from '../options.js';

export async function run(options: Options, [path = '']: readonly string[]): Promise<void> {
  const {
    out = '',
    game = 'solo',
    lang = 'en',
    misses,
    theme,
    'strict-accents': strictAccents,
  } = options;
  const extension = extname(out).slice(1).toLowerCase();
  if (extension !== 'html' && extension !== 'zip') throw wrongUsage(exportText.needOut());
  if (resolve(out) === resolve(path)) throw wrongUsage(exportText.sameFile());
  if ((options.title?.length ?? 0) > MAX_TITLE_LENGTH)
    throw wrongUsage(exportText.longTitle({ max: MAX_TITLE_LENGTH }));
  const title = cleanText(options.title ?? parse(path).name).slice(0, MAX_TITLE_LENGTH);
  const entries = (await entriesIn(path, RULES[game], options, warn)).map(({ text, clue }) => ({
    text,
    clue,
  }));
  const bytes = exportList(
    { game, lang, misses, strictAccents, theme, title, entries },
    extension,
    await translationsToExport(lang),
  );
  if (!bytes) throw unusable(path, exportText.tooMuch());
  try {
    writeFileSync(out, bytes);
  } catch (error) {
    throw new Failure(exportText.cannotWrite({ out, code: errorCode(error) }));
  }
  print([
    exportText.written({
      out,
      words: entries.length,
      kilobytes: Math.ceil(bytes.length / 1000),
      extension,
    }),
  ]);
}
