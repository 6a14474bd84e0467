import { MAX_CLUE_LENGTH } from '../../../engine/rules.js';
import { classText } from '../../../i18n/text/class.js';
import { MAX_LINK_ENTRIES } from '../../../sharing/links.js';
import { type ClassList, type ListEdit, newRows } from '../../storage/lists.js';
import { Button } from '../../ui/button.js';
import { VERBATIM } from '../../ui/fields.js';
import { Icon } from '../../ui/icon.js';

/** What was understood, open to correction. */
export function Rows({ list, onEdit }: { list: ClassList; onEdit(edit: ListEdit): void }) {
  const { rows } = list;
  return (
    <section class="card">
      <h2>{classText.words({ count: rows.length })}</h2>
      <ol class="entries">
        {rows.map(({ id, text, clue }, index) => (
          <li key={id}>
            <input
              {...VERBATIM}
              type="text"
              dir="auto"
              aria-label={classText.word({ number: index + 1 })}
              placeholder={classText.wordHint()}
              value={text}
              onInput={(event) => onEdit({ rows: [{ id, text: event.currentTarget.value }] })}
            />
            <input
              type="text"
              dir="auto"
              autocomplete="off"
              aria-label={classText.clue({ number: index + 1 })}
              placeholder={classText.clueHint()}
              maxLength={MAX_CLUE_LENGTH}
              value={clue ?? ''}
              onInput={(event) => onEdit({ rows: [{ id, clue: event.currentTarget.value }] })}
            />
            <button
              type="button"
              class="tool"
              aria-label={classText.removeWord({ number: index + 1 })}
              onClick={({ detail: clicks }) => clicks < 2 && onEdit({ removeRow: id })}
            >
              <Icon name="close" />
            </button>
          </li>
        ))}
      </ol>
      {rows.length < MAX_LINK_ENTRIES && (
        <Button onClick={() => onEdit({ rows: newRows(list, [{ text: '' }]) })}>
          {classText.addRow()}
        </Button>
      )}
    </section>
  );
}
