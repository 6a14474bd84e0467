import { useState } from 'preact/hooks';
import { CLASS_TEXT } from '../../../messages/web-sharing.js';
import { listIds, loadList, removeList } from '../../storage/lists.js';
import { newId } from '../../storage/storage.js';
import { Icon } from '../../ui/icon.js';
import { Page } from '../../ui/page.js';
import { Editor } from './editor.js';

export const Lists = ({ id, step }: { id: string | undefined; step: string | undefined }) =>
  id ? <Editor id={id} step={step} /> : <Shelf />;

function Shelf() {
  const [ids, setIds] = useState(listIds);

  function remove(id: string, title: string): void {
    if (!confirm(CLASS_TEXT.confirmRemove(title))) return;
    removeList(id);
    setIds(listIds());
    document.querySelector('h1')?.focus();
  }

  return (
    <Page title={CLASS_TEXT.title}>
      <p class="lead">{CLASS_TEXT.intro}</p>
      <a class="button primary" href={`#/lists/${newId()}`}>
        {CLASS_TEXT.newList}
      </a>
      {ids.map((id) => {
        const list = loadList(id);
        const title = list?.title || CLASS_TEXT.untitled;
        return (
          <div key={id} class="shelf-item">
            <a class="way" href={`#/lists/${id}`}>
              <Icon name="lists" />
              <b dir="auto">{title}</b>{' '}
              <span class="quiet">
                {CLASS_TEXT.preview(list?.entries.map(({ text }) => text) ?? [])}
              </span>
            </a>
            <button
              type="button"
              class="tool"
              aria-label={CLASS_TEXT.remove(title)}
              onClick={() => remove(id, title)}
            >
              <Icon name="close" />
            </button>
          </div>
        );
      })}
    </Page>
  );
}
