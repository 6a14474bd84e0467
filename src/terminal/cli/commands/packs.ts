import { languageName } from '../../../i18n/intl.js';
import { packListText } from '../../../i18n/text/packList.js';
import { packTitle } from '../../../present/packs.js';
import { atLevel, summarise } from '../../../words/pack.js';
import { allPacks, loadPack } from '../../files/packs.js';
import { print } from '../../io/output.js';
import type { Options } from '../options.js';
import { entryLines, printAsJson } from './entries.js';

export function run({ json, level, lang }: Options, [id]: readonly string[]): void {
  if (id !== undefined) {
    const pack = loadPack(id);
    if (json) printAsJson(atLevel(pack, level).map(({ text, clue }) => ({ text, clue })));
    else print([packTitle(pack.id), ...entryLines(atLevel(pack, level))]);
    return;
  }
  const packs = summarise(
    allPacks()
      .filter((pack) => !lang || pack.lang === lang)
      .map((pack) => ({ ...pack, entries: atLevel(pack, level) })),
  );
  const rows = packs.map((pack) => [
    pack.id,
    languageName(pack.lang),
    String(pack.size),
    packTitle(pack.id),
  ]);
  const heading = (['id', 'language', 'size', 'title'] as const).map((name) =>
    packListText[name](),
  );
  const table = [heading, ...rows].map(
    ([name = '', language = '', size = '', title]) =>
      `${name.padEnd(16)}${language.padEnd(12)}${size.padStart(7)}  ${title}`,
  );
  print(json ? [JSON.stringify(packs)] : [...table, '', packListText.howTo()]);
}
