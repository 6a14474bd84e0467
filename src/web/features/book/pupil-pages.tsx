/** A page for each pupil, to print for a parents' evening. */
import { listed, percent } from '../../../i18n/intl.js';
import { bookText } from '../../../i18n/text/book.js';
import { classText } from '../../../i18n/text/class.js';
import { gameText } from '../../../i18n/text/game.js';
import { shortDay, titlesOf } from '../../../present/book.js';
import {
  type Book,
  entriesOf,
  latestGrades,
  type Merge,
  type Pupil,
  progressOf,
  stillToLearn,
} from '../../../teaching/book.js';
import { countOf } from '../../../teaching/grades.js';
import { pupilId } from '../../../teaching/work.js';
import { removeWorks } from '../../storage/book.js';
import { Button } from '../../ui/button.js';
import { NextList } from '../../ui/grades/next-list.js';
import { Legend } from '../../ui/grades/sheet.js';
import { Page } from '../../ui/page.js';
import { ProgressChart } from './chart.js';

/** These keep it to one sheet of paper. */
const WEEKS_LISTED = 14;
const WORDS_TO_LEARN = 20;

/** With no id, it has every pupil's. */
export function PupilPages({
  book,
  id,
}: {
  book: Book & { merges: Merge[] };
  id: string | undefined;
}) {
  const one = book.pupils.find((pupil) => pupil.id === id);
  const words = one ? stillToLearn(book, one) : [];

  async function remove(pupil: Pupil): Promise<void> {
    if (!confirm(bookText.confirmPupil(pupil))) return;
    const merges = book.merges.filter(({ into }) => pupilId(into) === pupil.id);
    await removeWorks(
      book.weeks.flatMap((week) => entriesOf(week, pupil)),
      merges,
    );
    location.replace('#/book');
  }

  return (
    <Page
      title={one?.name ?? bookText.pupilPages()}
      class="page paper"
      back={{ label: bookText.title(), to: '#/book' }}
    >
      <div class="row">
        {one && (
          <NextList
            words={words.filter(({ lang }) => lang === words[0]?.lang).slice(0, WORDS_TO_LEARN)}
            from={one.name}
            lang={words[0]?.lang}
          />
        )}
        <Button onClick={() => print()}>{classText.print()}</Button>
      </div>
      {(one ? [one] : book.pupils).map((pupil) => (
        <PupilPage key={pupil.id} book={book} pupil={pupil} />
      ))}
      {one && (
        <Button class="button danger" onClick={() => remove(one)}>
          {bookText.deletePupil()}
        </Button>
      )}
    </Page>
  );
}

function PupilPage({ book, pupil }: { book: Book; pupil: Pupil }) {
  const progress = progressOf(book.weeks, [pupil]);
  const [right, all] = (['right', 'all'] as const).map((part) =>
    progress.reduce((sum, week) => sum + week[part], 0),
  );
  const weeks = book.weeks
    .map((week) => ({ ...week, entries: entriesOf(week, pupil) }))
    .filter(({ entries }) => entries.length > 0);
  const words = stillToLearn(book, pupil).slice(0, WORDS_TO_LEARN);
  return (
    <section class="card pupil-page">
      <h2 dir="auto">{pupil.name}</h2>
      {right !== undefined && all ? (
        <>
          <p>{bookText.sum({ right, all, share: percent(right / all), weeks: progress.length })}</p>
          <ProgressChart weeks={progress} />
          <Legend />
        </>
      ) : null}
      <table>
        <thead>
          <tr>
            {bookText
              .pupilColumns()
              .split(',')
              .map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
          </tr>
        </thead>
        <tbody>
          {weeks
            .slice(-WEEKS_LISTED)
            .reverse()
            .map(({ monday, entries }) => {
              const grades = [...latestGrades(entries).values()];
              const count = countOf(grades.map(({ grade }) => grade));
              return (
                <tr key={monday}>
                  <th scope="row">{shortDay(monday)}</th>
                  <td dir="auto">{titlesOf(entries)}</td>
                  <td>{count.all > 0 ? bookText.score(count) : bookText.notDone()}</td>
                  <td dir="auto">
                    {grades
                      .filter(({ grade }) => grade !== 'right')
                      .map(({ text }) => text)
                      .join(', ')}
                  </td>
                </tr>
              );
            })}
        </tbody>
      </table>
      {words.length > 0 && (
        <>
          <h3>{gameText.wordsToPractise()}</h3>
          <p class="lead" dir="auto">
            {listed(
              words.map(({ text }) => text),
              'and',
            )}
          </p>
        </>
      )}
    </section>
  );
}
