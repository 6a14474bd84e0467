/** Two spellings of a name become one pupil. The works keep their own spelling, so it can be undone. */
import { useState } from 'preact/hooks';
import { bookText } from '../../../i18n/text/book.js';
import type { Book, Merge } from '../../../teaching/book.js';
import { removeWorks, saveMerge } from '../../storage/book.js';
import { Button, Submit } from '../../ui/button.js';
import { Select } from '../../ui/choices.js';
import { Form, Warning } from '../../ui/fields.js';
import { Page } from '../../ui/page.js';
import '../../styles/shelf.css';

const NOBODY = { from: '', into: '' };

export function Names({ book, reload }: { book: Book & { merges: Merge[] }; reload(): void }) {
  const [merge, setMerge] = useState(NOBODY);
  const [fault, setFault] = useState('');
  const choices = [['', '…'] as const, ...book.pupils.map(({ name }) => [name, name] as const)];

  function submit(): void {
    const isPair = merge.from !== '' && merge.into !== '' && merge.from !== merge.into;
    setFault(isPair ? '' : bookText.needTwo());
    if (!isPair) return;
    saveMerge(merge).then(reload);
    setMerge(NOBODY);
  }

  return (
    <Page title={bookText.names()} back={{ label: bookText.title(), to: '#/book' }}>
      <Form class="card" onSubmit={submit}>
        <p>{bookText.namesIntro()}</p>
        <div class="pair">
          <Select
            label={bookText.mergeFrom()}
            value={merge.from}
            choices={choices}
            onChange={(from) => setMerge({ ...merge, from })}
          />
          <Select
            label={bookText.mergeInto()}
            value={merge.into}
            choices={choices}
            onChange={(into) => setMerge({ ...merge, into })}
          />
        </div>
        <Warning text={fault} />
        <Submit>{bookText.merge()}</Submit>
      </Form>
      <div class="stack" role="status">
        {book.merges.map((each) => (
          <div key={each.from} class="shelf-item">
            <p>{bookText.merged(each)}</p>
            <Button
              aria-label={bookText.separateName(each)}
              onClick={() => removeWorks([], [each]).then(reload)}
            >
              {bookText.separate()}
            </Button>
          </div>
        ))}
      </div>
    </Page>
  );
}
