import { classText } from '../../../i18n/text/class.js';
import { shelfText } from '../../../i18n/text/shelf.js';
import { useHasRooms } from '../../services/site.js';
import { randomId } from '../../storage/keys.js';
import { loadLists, removeList } from '../../storage/lists.js';
import { useStored } from '../../storage/use-stored.js';
import { Icon } from '../../ui/icon.js';
import { Page } from '../../ui/page.js';
import { Editor } from './editor.js';
import { SaveLink } from './save-link.js';
import '../../styles/lists.css';
import '../../styles/shelf.css';

const WORDS_SHOWN = 3;

/** `#/lists`, `#/lists/save/LINK`, and `#/lists/ID` alone or with `/play`, `/spell`, `/link` or `/worksheet`. */
export function Feature({ path: [, id, step] }: { path: string[] }) {
  if (id === 'save' && step) return <SaveLink link={step} />;
  return id ? <Editor id={id} step={step} /> : <Shelf />;
}

function Shelf() {
  const { value: lists, reload } = useStored(loadLists);
  const hasRooms = useHasRooms();
  if (!lists) return null;

  function remove(id: string, title: string): void {
    if (!confirm(classText.confirmRemove({ title }))) return;
    removeList(id).then(reload);
    document.querySelector('h1')?.focus();
  }

  return (
    <Page title={classText.title()}>
      <p class="lead">{classText.intro()}</p>
      <nav class="row" aria-label={classText.more()}>
        <a class="button" href="#/book">
          {classText.book()}
        </a>
        {hasRooms && (
          <a class="button" href="#/homework">
            {classText.homework()}
          </a>
        )}
        <a class="button" href="#/backup">
          {classText.backup()}
        </a>
      </nav>
      <a class="button primary" href={`#/lists/${randomId()}`}>
        {classText.newList()}
      </a>
      {lists.map(({ id, rows, ...list }) => {
        const title = list.title || shelfText.untitled();
        const words = rows
          .slice(0, WORDS_SHOWN)
          .map(({ text }) => text)
          .join(', ');
        return (
          <div key={id} class="shelf-item list">
            <a class="way" href={`#/lists/${id}`}>
              <Icon name="lists" />
              <b dir="auto">{title}</b>{' '}
              <span class="quiet">
                {classText.preview({ count: rows.length, words })}
                {rows.length > WORDS_SHOWN && '…'}
              </span>
            </a>
            <a
              class="button"
              href={`#/lists/${id}/play`}
              aria-label={classText.playList({ title })}
            >
              {classText.play()}
            </a>
            <button
              type="button"
              class="tool"
              aria-label={classText.remove({ title })}
              onClick={() => remove(id, title)}
            >
              <Icon name="close" />
            </button>
          </div>
        );
      })}
      {import.meta.env.MODE !== 'one-file' && (
        <p class="quiet middle">
          <a href="./hangman.html" download>
            {classText.wholeGame()}
          </a>
        </p>
      )}
    </Page>
  );
}
