/** Who has finished, each pupil's words, and the class's hardest ones. */
import { useState } from 'preact/hooks';
import { dayName } from '../../../i18n/intl.js';
import { bookText } from '../../../i18n/text/book.js';
import { homeworkText } from '../../../i18n/text/homework.js';
import { linkText } from '../../../i18n/text/link.js';
import { pupilText } from '../../../i18n/text/pupil.js';
import { settingsText } from '../../../i18n/text/settings.js';
import { DAY_MS, dateOf } from '../../../learning/daily.js';
import type { Settings } from '../../../match/settings.js';
import { sheetCsv } from '../../../present/book.js';
import { dueDay, explainInHomework } from '../../../present/homework.js';
import type { RoomClient } from '../../../rooms/client.js';
import { KEEP_DAYS } from '../../../rooms/codes.js';
import type { Report } from '../../../rooms/protocol.js';
import { hardWords } from '../../../teaching/grades.js';
import { sheetOfReport } from '../../../teaching/report.js';
import { Button } from '../../ui/button.js';
import { Copyable } from '../../ui/copy.js';
import { Dialog } from '../../ui/dialog.js';
import { download } from '../../ui/download.js';
import { Warning } from '../../ui/fields.js';
import { NextList } from '../../ui/grades/next-list.js';
import { GradeSheet, HardWords } from '../../ui/grades/sheet.js';
import { LinkCard } from '../../ui/shared-link.js';
import { Register } from './register.js';

interface Props {
  readonly client: RoomClient;
  readonly settings: Settings;
  readonly due: string;
  readonly report: Report;
  readonly code: string;
  /** The pupils'. */
  readonly link: string;
  readonly token: string;
  onDeleted(): void;
}

export function Results({ client, settings, due, report, code, link, token, onDeleted }: Props) {
  const { title = '', game, lang } = settings;
  const { words, pupils } = report;
  const [fault, setFault] = useState('');
  const sheet = sheetOfReport(report, game);
  const finished = pupils.filter(({ marks }) => marks.length === words.length).length;
  // This visit is its last use.
  const keptUntil = dayName(dateOf(new Date(Date.now() + KEEP_DAYS.homework * DAY_MS)));

  function statusOf(id: string): string {
    const { marks = [], at = null } = pupils.find((pupil) => String(pupil.id) === id) ?? {};
    const isLate = at !== null && dateOf(new Date(at)) > due;
    return homeworkText.status({ done: marks.length, left: words.length - marks.length, isLate });
  }

  async function remove(): Promise<void> {
    if (!confirm(homeworkText.confirmDelete({ title }))) return;
    const reply = await client.deleteHomework();
    if (reply.ok) onDeleted();
    else setFault(explainInHomework(reply.refusal));
  }

  return (
    <>
      <p class="lead">
        {pupilText.dueOn({ day: dueDay(due) })} · {settingsText.gameChoice({ game })}
      </p>
      <div class="row">
        <Dialog title={homeworkText.share()} primary={finished === 0}>
          <LinkCard link={link} />
        </Dialog>
        {pupils.length > 0 && (
          <a class="button" href={`#/homework/${code}/codes`}>
            {homeworkText.printCodes()}
          </a>
        )}
        <Dialog title={homeworkText.register()}>
          <Register client={client} pupils={pupils} />
        </Dialog>
      </div>
      <section class="card">
        <h2 aria-live="polite">{homeworkText.finished({ finished, pupils: pupils.length })}</h2>
        {pupils.length > 0 && (
          <>
            <GradeSheet
              sheet={sheet}
              label={title}
              head={({ id, name }) => (
                <>
                  <bdi>{name}</bdi> <span class="quiet">{statusOf(id)}</span>
                </>
              )}
            />
            <HardWords sheet={sheet} />
            <div class="row">
              <NextList words={hardWords(sheet)} from={title} lang={lang} />
              <Button onClick={() => download(`${title}.csv`, sheetCsv(sheet))}>
                {homeworkText.download()}
              </Button>
              <a class="button" href="#/book">
                {bookText.open()}
              </a>
            </div>
          </>
        )}
      </section>
      <section class="card unprinted">
        <p>{homeworkText.keptUntil({ date: keptUntil, days: KEEP_DAYS.homework })}</p>
        <Warning text={fault} />
        <div class="row">
          <Dialog title={homeworkText.ownLink()}>
            <p>{homeworkText.ownLinkDetail()}</p>
            <Copyable
              text={`${link}/results/${token}`}
              label={linkText.link()}
              action={linkText.copy()}
            />
          </Dialog>
          <Button class="button danger" onClick={remove}>
            {homeworkText.delete()}
          </Button>
        </div>
      </section>
    </>
  );
}
