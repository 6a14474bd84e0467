import { useLayoutEffect } from 'preact/hooks';
import { loadHomework, loadPlace } from '../../storage/homework.js';
import { loadLists } from '../../storage/lists.js';
import { loadUnsent } from '../../storage/seats.js';
import { Loaded } from '../../ui/loaded.js';
import { Door } from './door.js';
import { NewHomework } from './new-homework.js';
import { PupilsHomework } from './pupil.js';
import { Shelf } from './shelf.js';
import { TeachersHomework } from './teacher.js';
import '../../styles/homework.css';
import '../../styles/print.css';

/** `#/homework`, `#/homework/new/LIST`, `#/homework/CODE/codes`, and those in docs/rooms.md. */
export function Feature({ path: [, typed = '', part, detail] }: { path: string[] }) {
  if (typed === '') return <Shelf />;
  if (typed === 'new')
    return (
      <Loaded load={() => Promise.all([loadLists(), loadHomework()])}>
        {([lists, earlier]) => <NewHomework lists={lists} listId={part} earlier={earlier} />}
      </Loaded>
    );
  const code = typed.toUpperCase();
  if (part === 'results' || part === 'codes')
    return <TeachersHomework code={code} page={part} given={detail} />;
  if (part)
    return (
      <Loaded load={() => loadUnsent(part)}>
        {(unsent) => <PupilsHomework seat={{ code, token: part, unsent }} />}
      </Loaded>
    );
  return (
    <Loaded load={() => loadPlace(code)}>
      {(place) => (place ? <GoOn to={place} /> : <Door code={code} />)}
    </Loaded>
  );
}

function GoOn({ to }: { to: string }) {
  useLayoutEffect(() => location.replace(`#${to}`), []);
  return null;
}
