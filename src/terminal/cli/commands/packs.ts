import { languageName, listed } from '../../../i18n/intl.js';
import { packListText } from '../../../i18n/text/packList.js';
import { packTitle } from '../../../present/packs.js';
import { atLevel, summarise, TOPICS } from '../../../words/pack.js';
import { tableLines } from '../../draw/table.js';
import { allPacks, loadPack } from '../../files/packs.js';
import { print } from '../../io/output.js';
import type { Options } from '../options.js';
import { entryLines, printAsJson } from './entries.js';

export async function run(
  { json, level, lang, clues }: Options,
  [id]: readonly string[],
): Promise<void> {
  if (id !== undefined) {
    const pack = await loadPack(id, clues);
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
  const topics = packListText.topics({
    example: `${lang ?? 'es'}-food`,
    topics: listed(TOPICS, 'and'),
  });
  print(
    json
      ? [JSON.stringify(packs)]
      : [...tableLines([heading, ...rows]), '', packListText.howTo(), topics],
  );
}
