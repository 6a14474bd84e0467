/** Pupils by words. Each grade has a sign as well as a colour. */
import type { ComponentChildren } from 'preact';
import { bookText } from '../../../i18n/text/book.js';
import { countOf, GRADES, type Grade, hardWords, type Sheet } from '../../../teaching/grades.js';
import '../../styles/grades.css';

const SIGNS = { right: '✓', nearly: '~', missed: '✗' };

type Row = Sheet['rows'][number];

interface Props {
  readonly sheet: Sheet;
  readonly label: string;
  /** What stands at the head of a row. */
  head(row: Row): ComponentChildren;
}

function Score({ grades }: { grades: readonly (Grade | undefined)[] }) {
  const count = countOf(grades);
  return <td class="score">{count.all > 0 && bookText.score(count)}</td>;
}

export const GradeSheet = ({ sheet: { words, rows }, label, head }: Props) => (
  <>
    {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
    <section class="grades" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">{bookText.pupil()}</th>
            <th scope="col">{bookText.grade({ grade: 'right' })}</th>
            {words.map((word) => (
              <th key={word} scope="col" class="word-head">
                <bdi>{word}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id}>
              <th scope="row">{head(row)}</th>
              <Score grades={row.grades} />
              {row.grades.map((grade, place) => (
                <td key={place} class={grade} aria-label={grade && bookText.grade({ grade })}>
                  {grade && SIGNS[grade]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
    <Legend />
  </>
);

export const Legend = () => (
  <p class="legend quiet">
    {GRADES.map((grade) => (
      <span key={grade}>
        <b class={grade}>{SIGNS[grade]}</b> {bookText.meaning({ grade })}
      </span>
    ))}
  </p>
);

const HARDEST_SHOWN = 8;

export function HardWords({ sheet }: { sheet: Sheet }) {
  const hardest = hardWords(sheet).slice(0, HARDEST_SHOWN);
  if (hardest.length === 0) return null;
  return (
    <>
      <h3>{bookText.hardest()}</h3>
      <ol class="hard-words">
        {hardest.map(({ text, ...count }) => (
          <li key={text}>
            <bdi>{text}</bdi> <span class="quiet">{bookText.gotIt(count)}</span>
          </li>
        ))}
      </ol>
    </>
  );
}
