import { percent } from '../../../i18n/intl.js';
import { bookText } from '../../../i18n/text/book.js';
import { shortDay } from '../../../present/book.js';
import { type Count, GRADES } from '../../../teaching/grades.js';

const MOST_LABELS = 5;

interface Props {
  readonly weeks: readonly (Count & { readonly monday: string })[];
  readonly marked?: string | undefined;
}

/** A bar for each week, with the share that was right at its foot. A long term has only some of them labelled. */
export function ProgressChart({ weeks, marked }: Props) {
  const step = Math.ceil(weeks.length / MOST_LABELS);
  return (
    <ol class="progress-chart">
      {weeks.map((week, index) => {
        const isLabelled = (weeks.length - 1 - index) % step === 0;
        const [date, share] = [shortDay(week.monday), percent(week.right / week.all)];
        const label = bookText.bar({ date, share });
        return (
          <li key={week.monday} class={week.monday === marked ? 'marked' : ''}>
            <span class="stacked" role="img" aria-label={label} title={label}>
              {GRADES.map((grade) => (
                <span key={grade} class={grade} style={{ flexGrow: week[grade] }} />
              ))}
            </span>
            {isLabelled && (
              <span class="bar-label" aria-hidden="true">
                <b>{share}</b> {date}
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
