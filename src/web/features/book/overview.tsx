/** The whole class: its progress, and one week's words. */
import { useMemo, useState } from 'preact/hooks';
import { bookText } from '../../../i18n/text/book.js';
import { classText } from '../../../i18n/text/class.js';
import { handInText } from '../../../i18n/text/handIn.js';
import { bookCsv, sheetCsv, titlesOf, weekName } from '../../../present/book.js';
import { type Book, progressOf, sheetOf, type Week } from '../../../teaching/book.js';
import { hardWords } from '../../../teaching/grades.js';
import { removeWorks } from '../../storage/book.js';
import { Button } from '../../ui/button.js';
import { Select } from '../../ui/choices.js';
import { download } from '../../ui/download.js';
import { NextList } from '../../ui/grades/next-list.js';
import { GradeSheet, HardWords } from '../../ui/grades/sheet.js';
import { Page } from '../../ui/page.js';
import { ProgressChart } from './chart.js';

export function Overview({ book, reload }: { book: Book; reload(): void }) {
  const { weeks, pupils } = book;
  const progress = useMemo(() => progressOf(weeks, pupils), [book]);
  const [chosen, setChosen] = useState<string>();
  // Homework that has just been set makes a week with nothing in it yet.
  const monday = chosen ?? progress.at(-1)?.monday;
  const week = weeks.find((each) => each.monday === monday) ?? weeks.at(-1);
  return (
    <Page
      title={bookText.title()}
      class="page wide"
      back={{ label: classText.title(), to: '#/lists' }}
    >
      {!week && <p class="lead">{bookText.empty()}</p>}
      <div class="row">
        <a class={week ? 'button' : 'button primary'} href="#/book/hand-ins">
          {handInText.collect()}
        </a>
        {week && (
          <>
            <a class="button" href="#/book/pupils">
              {bookText.pupilPages()}
            </a>
            <a class="button" href="#/book/names">
              {bookText.names()}
            </a>
            <Button onClick={() => download(`${bookText.title()}.csv`, bookCsv(book))}>
              {bookText.downloadAll()}
            </Button>
          </>
        )}
      </div>
      {progress.length > 0 && (
        <section class="card">
          <h2>{bookText.progress()}</h2>
          <ProgressChart weeks={progress} marked={week?.monday} />
        </section>
      )}
      {week && (
        <section class="card">
          <div class="card-head">
            <h2 dir="auto">{titlesOf(week.entries) || weekName(week.monday)}</h2>
            <p class="printed">{weekName(week.monday)}</p>
            <div class="unprinted">
              <Select
                label={bookText.chooseWeek()}
                value={week.monday}
                choices={weeks
                  .map((each) => [each.monday, weekName(each.monday)] as const)
                  .reverse()}
                onChange={setChosen}
              />
            </div>
          </div>
          <OneWeek book={book} week={week} reload={reload} />
        </section>
      )}
      <p class="quiet unprinted">
        {bookText.keptHere()} <a href="#/backup">{bookText.backUp()}</a>
      </p>
    </Page>
  );
}

function OneWeek({ book, week, reload }: { book: Book; week: Week; reload(): void }) {
  const sheet = sheetOf(week, book.pupils);
  const name = weekName(week.monday);
  return (
    <>
      <GradeSheet
        sheet={sheet}
        label={name}
        head={(pupil) => (
          <a href={`#/book/pupils/${pupil.id}`} dir="auto">
            {pupil.name}
          </a>
        )}
      />
      <HardWords sheet={sheet} />
      <div class="row">
        <NextList words={hardWords(sheet)} from={name} lang={week.entries.at(-1)?.lang} />
        <Button onClick={() => download(`${bookText.title()} ${week.monday}.csv`, sheetCsv(sheet))}>
          {bookText.downloadWeek()}
        </Button>
        <Button
          class="button danger"
          onClick={() =>
            confirm(bookText.confirmWeek({ name })) && removeWorks(week.entries).then(reload)
          }
        >
          {bookText.deleteWeek()}
        </Button>
      </div>
    </>
  );
}
