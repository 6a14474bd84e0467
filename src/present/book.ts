/** The class book in words, and for a spreadsheet. */
import { dayName, listed } from '../i18n/intl.js';
import { bookText } from '../i18n/text/book.js';
import type { Book, Entry } from '../teaching/book.js';
import { countOf, gradeOf, type Sheet } from '../teaching/grades.js';
import { csvOf } from '../words/spreadsheet.js';

export const shortDay = (date: string): string => dayName(date, { day: 'numeric', month: 'short' });

export const weekName = (monday: string): string =>
  bookText.week({ date: dayName(monday, { dateStyle: 'medium' }) });

export const titlesOf = (entries: readonly Entry[]): string =>
  listed([...new Set(entries.map(({ title }) => title).filter(Boolean))], 'and');

/** As on the screen: a row for each pupil, and a column for each word. */
export const sheetCsv = ({ words, rows }: Sheet): string =>
  csvOf(
    [...bookText.sheetColumns().split(','), ...words],
    rows.map(({ name, grades }) => {
      const { right, all } = countOf(grades);
      return [name, right, all, ...grades.map((grade) => (grade ? bookText.grade({ grade }) : ''))];
    }),
  );

/** A row for every word that anyone played, so that it can be sorted and filtered. */
export const bookCsv = ({ weeks }: Book): string =>
  csvOf(
    bookText.bookColumns().split(','),
    weeks.flatMap(({ monday, entries }) =>
      entries.flatMap(({ owner, title, source, game, marks }) =>
        marks.map((mark) => [
          ...[
            bookText.week({ date: monday }),
            owner.name,
            title,
            bookText.source({ source }),
            mark.text,
          ],
          ...[bookText.grade({ grade: gradeOf(mark, game) }), mark.misses, Number(mark.hinted)],
        ]),
      ),
    ),
  );
