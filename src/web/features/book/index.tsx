import { useLayoutEffect } from 'preact/hooks';
import { loadBook } from '../../storage/book.js';
import { useStored } from '../../storage/use-stored.js';
import { fetchHomework } from './fetch-homework.js';
import { HandIns } from './hand-ins.js';
import { Names } from './names.js';
import { Overview } from './overview.js';
import { PupilPages } from './pupil-pages.js';
import '../../styles/book.css';
import '../../styles/print.css';

/** `#/book`, alone or with `/hand-ins`, `/names`, `/pupils` or `/pupils/ID`, and a hand-in's own link. */
export function Feature({ path: [route = '', page, id] }: { path: string[] }) {
  if (route !== 'book' || page === 'hand-ins')
    return <HandIns opened={route === 'book' ? '' : route} />;
  return <OpenBook page={page} id={id} />;
}

function OpenBook({ page, id }: { page: string | undefined; id: string | undefined }) {
  const { value: book, reload } = useStored(loadBook);
  useLayoutEffect(() => {
    if (!page) fetchHomework().then((isNews) => (isNews ? reload() : undefined));
  }, []);
  if (!book) return null;
  if (page === 'names') return <Names book={book} reload={reload} />;
  return page === 'pupils' ? (
    <PupilPages book={book} id={id} />
  ) : (
    <Overview book={book} reload={reload} />
  );
}
