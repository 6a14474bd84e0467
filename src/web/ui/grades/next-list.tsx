import { identityOf } from '../../../engine/text.js';
import { bookText } from '../../../i18n/text/book.js';
import { MAX_LINK_ENTRIES, MAX_TITLE_LENGTH } from '../../../sharing/links.js';
import { loadLists, saveList } from '../../storage/lists.js';
import { Button } from '../button.js';

interface Props {
  readonly words: readonly { readonly text: string }[];
  /** Whose words they are, or which week's. */
  readonly from: string;
  readonly lang: string | undefined;
}

/** Makes a list of words to go over again. They keep the clues and the rules of the teacher's own lists. */
export function NextList({ words, from, lang }: Props) {
  async function make(): Promise<void> {
    const rows = (await loadLists())
      .reverse()
      .flatMap((list) => list.rows.map((row) => ({ ...row, list })));
    const known = new Map(rows.map((row) => [identityOf(row.text.trim()), row]));
    const found = words
      .slice(0, MAX_LINK_ENTRIES)
      .map(({ text }) => ({ ...known.get(identityOf(text)), text }));
    const { game, misses, strictAccents, theme } = found.find(({ list }) => list)?.list ?? {};
    const title = bookText.nextTitle({ from }).slice(0, MAX_TITLE_LENGTH);
    location.assign(
      `#/lists/${await saveList({ title, lang, game, misses, strictAccents, theme }, found)}`,
    );
  }
  return words.length === 0 ? null : (
    <Button primary onClick={({ detail: clicks }) => clicks < 2 && make()}>
      {bookText.nextList({ count: words.length })}
    </Button>
  );
}
