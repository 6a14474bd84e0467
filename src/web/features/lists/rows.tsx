import { MAX_CLUE_LENGTH } from '../../../engine/rules.js';
import { cleanText, identityOf } from '../../../engine/text.js';
import { classText } from '../../../i18n/text/class.js';
import { MAX_LINK_ENTRIES } from '../../../sharing/links.js';
import { givesAway } from '../../../words/clues.js';
import { type ClassList, type ListEdit, newRows, type Row } from '../../storage/lists.js';
import { Button } from '../../ui/button.js';
import { Icon } from '../../ui/icon.js';
import { VERBATIM } from '../../ui/verbatim.js';
import { useOffers } from './offers.js';

/** What was understood, open to correction. */
export function Rows({ list, onEdit }: { list: ClassList; onEdit(edit: ListEdit): void }) {
  const { rows, lang } = list;
  const identities = rows.map(({ text }) => identityOf(cleanText(text)));
  const bare = rows.filter(
    ({ clue }, index) => !clue?.trim() && identities.indexOf(identities[index] ?? '') === index,
  );
  const offersFor = useOffers(lang, bare.length > 0);
  const offered = bare.flatMap(({ id, text }) =>
    offersFor(text)
      .slice(0, 1)
      .map((clue) => ({ id, clue })),
  );

  function remarkOn({ id, text, clue = '' }: Row, index: number) {
    const first = identities.indexOf(identities[index] ?? '');
    if (first < index && text.trim() !== '')
      return <p class="remark caution">{classText.repeat({ number: first + 1 })}</p>;
    if (givesAway(clue, text)) return <p class="remark caution">{classText.givesAway()}</p>;
    const offers = clue.trim() === '' ? offersFor(text) : [];
    return (
      offers.length > 0 && (
        <p class="remark">
          {classText.offer()}
          {offers.map((offer) => (
            <button
              key={offer}
              type="button"
              class="offer"
              dir="auto"
              onClick={() => onEdit({ rows: [{ id, clue: offer }] })}
            >
              {offer}
            </button>
          ))}
        </p>
      )
    );
  }

  return (
    <section class="card">
      <h2>{classText.words({ count: rows.length })}</h2>
      {offered.length > 1 && (
        <Button onClick={() => onEdit({ rows: offered })}>
          {classText.takeOffers({ words: offered.length })}
        </Button>
      )}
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
            {remarkOn({ id, text, clue }, index)}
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
