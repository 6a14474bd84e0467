import { appText } from '../../../i18n/text/app.js';
import { linkText } from '../../../i18n/text/link.js';
import { type LinkContent, readLink } from '../../../sharing/links.js';
import { loadLists, saveList } from '../../storage/lists.js';
import { Loaded } from '../../ui/loaded.js';
import { Notice } from '../../ui/page.js';

const summaryOf = (title: string, entries: LinkContent['entries']): string =>
  JSON.stringify([title, entries.map(({ text, clue }) => [text, clue || ''])]);

/** Saving the same link again opens the first copy. */
async function save({ entries, game, title = '', practice, ...rules }: LinkContent): Promise<void> {
  const same = (await loadLists()).find(
    (list) => summaryOf(list.title, [...list.rows]) === summaryOf(title, entries),
  );
  const id =
    same?.id ??
    (await saveList({ ...rules, title, game: game === 'spaces' ? game : 'solo' }, entries));
  location.replace(`#/lists/${id}`);
}

/** Makes a list of one's own from a link, and opens it. */
export function SaveLink({ link }: { link: string }) {
  const content = readLink(link);
  if (typeof content === 'string')
    return <Notice title={appText.problem()} text={linkText[content]()} />;
  return <Loaded load={() => save(content)}>{() => null}</Loaded>;
}
