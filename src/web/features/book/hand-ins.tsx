/** Takes hand-ins into the class book: opened, pasted or scanned, and says what became of each. */
import { useLayoutEffect, useState } from 'preact/hooks';
import { bookText } from '../../../i18n/text/book.js';
import { handInText } from '../../../i18n/text/handIn.js';
import { type Found, handInsIn, MAX_PASTED_LENGTH } from '../../../sharing/hand-in.js';
import { countOf, gradeOf } from '../../../teaching/grades.js';
import { workOfHandIn } from '../../../teaching/work.js';
import { addWorks, weekOf } from '../../storage/book.js';
import { Submit } from '../../ui/button.js';
import { Form, Warning } from '../../ui/fields.js';
import { Page } from '../../ui/page.js';
import { VERBATIM } from '../../ui/verbatim.js';
import { Scanner } from './scanner.js';

interface Receipt {
  readonly outcome: 'added' | 'again' | 'refused';
  readonly message: string;
}

/** A text that is mostly something else would give one for every line. */
const RECEIPTS_SHOWN = 200;

async function receive({ handIn }: Found, where: string): Promise<Receipt> {
  if (typeof handIn === 'string')
    return {
      outcome: 'refused',
      message: handInText.refused({ where, why: handIn.replace('-', '_') }),
    };
  const isNew = await addWorks(workOfHandIn(handIn, weekOf));
  const count = countOf(handIn.marks.map((mark) => gradeOf(mark, handIn.game)));
  return {
    outcome: isNew ? 'added' : 'again',
    message: handInText.received({ ...handIn, ...count, isNew }),
  };
}

export function HandIns({ opened }: { opened: string }) {
  const [pasted, setPasted] = useState('');
  const [receipts, setReceipts] = useState<readonly Receipt[]>([]);
  const [fault, setFault] = useState('');

  /** Says whether there was nothing wrong. With no `source`, a fault is placed by its line. */
  async function take(text: string, source?: string): Promise<boolean> {
    const found = text.length > MAX_PASTED_LENGTH ? undefined : handInsIn(text);
    const taken: Receipt[] = [];
    for (const each of found ?? [])
      taken.push(await receive(each, source ?? handInText.line(each)));
    if (source && taken.length === 0)
      taken.push({
        outcome: 'refused',
        message: handInText.refused({ where: source, why: 'none' }),
      });
    setFault(!found ? handInText.tooMuch() : taken.length === 0 ? handInText.noneFound() : '');
    const worstFirst = taken.toSorted(
      (a, b) => Number(b.outcome === 'refused') - Number(a.outcome === 'refused'),
    );
    setReceipts((earlier) => [...worstFirst, ...earlier]);
    return taken.length > 0 && taken.every(({ outcome }) => outcome !== 'refused');
  }

  useLayoutEffect(() => {
    if (opened) take(opened, handInText.thisLink());
  }, []);

  const count = (outcome: Receipt['outcome']): number =>
    receipts.filter((each) => each.outcome === outcome).length;
  return (
    <Page title={handInText.collect()} back={{ label: bookText.title(), to: '#/book' }}>
      <div class={receipts.length > 0 ? 'card' : ''} role="status">
        {receipts.length > 0 && (
          <>
            <h2>
              {handInText.tally({
                added: count('added'),
                again: count('again'),
                refused: count('refused'),
              })}
            </h2>
            <ul class="receipts" tabIndex={receipts.length > 5 ? 0 : undefined}>
              {receipts.slice(0, RECEIPTS_SHOWN).map(({ outcome, message }, index) => (
                <li key={index} class={outcome}>
                  {message}
                </li>
              ))}
            </ul>
            <a class="button primary" href="#/book">
              {bookText.open()}
            </a>
          </>
        )}
      </div>
      <Form class="card" onSubmit={async () => (await take(pasted)) && setPasted('')}>
        <label class="field">
          <span>{handInText.paste()}</span>
          <textarea
            {...VERBATIM}
            rows={5}
            value={pasted}
            onInput={({ currentTarget }) => setPasted(currentTarget.value)}
          />
        </label>
        <Warning text={fault} />
        <Submit>{handInText.add()}</Submit>
      </Form>
      <Scanner onScan={take} />
      <p class="warning">{handInText.forgeable()}</p>
    </Page>
  );
}
