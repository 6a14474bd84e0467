import { MAX_CLUE_LENGTH } from '../../../engine/rules.js';
import { CLASS_TEXT } from '../../../messages/web-sharing.js';
import { MAX_LINK_ENTRIES } from '../../../sharing/links.js';
import type { ClassList } from '../../storage/lists.js';
import { VERBATIM } from '../../ui/fields.js';
import { Icon } from '../../ui/icon.js';

type Entries = ClassList['entries'];

/** What was understood, open to correction. */
export function Rows({
  entries,
  onChange,
}: {
  entries: Entries;
  onChange(entries: Entries): void;
}) {
  return (
    <section class="card">
      <h2>{CLASS_TEXT.words(entries.length)}</h2>
      <ol class="entries">
        {entries.map((entry, index) => (
          <li key={index}>
            <input
              {...VERBATIM}
              type="text"
              dir="auto"
              aria-label={CLASS_TEXT.word(index + 1)}
              placeholder={CLASS_TEXT.wordHint}
              value={entry.text}
              onInput={(event) =>
                onChange(entries.with(index, { ...entry, text: event.currentTarget.value }))
              }
            />
            <input
              type="text"
              dir="auto"
              autocomplete="off"
              aria-label={CLASS_TEXT.clue(index + 1)}
              placeholder={CLASS_TEXT.clueHint}
              maxLength={MAX_CLUE_LENGTH}
              value={entry.clue ?? ''}
              onInput={(event) =>
                onChange(entries.with(index, { ...entry, clue: event.currentTarget.value }))
              }
            />
            <button
              type="button"
              class="tool"
              aria-label={CLASS_TEXT.removeWord(index + 1)}
              onClick={({ detail: clicks }) => clicks < 2 && onChange(entries.toSpliced(index, 1))}
            >
              <Icon name="close" />
            </button>
          </li>
        ))}
      </ol>
      {entries.length < MAX_LINK_ENTRIES && (
        <button type="button" class="button" onClick={() => onChange([...entries, { text: '' }])}>
          {CLASS_TEXT.addRow}
        </button>
      )}
    </section>
  );
}
