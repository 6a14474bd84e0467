import { classText } from '../../../i18n/text/class.js';
import { homeworkText } from '../../../i18n/text/homework.js';
import { pupilText } from '../../../i18n/text/pupil.js';
import { dueDay } from '../../../present/homework.js';
import { loadHomework } from '../../storage/homework.js';
import { useStored } from '../../storage/use-stored.js';
import { Icon } from '../../ui/icon.js';
import { Page } from '../../ui/page.js';

/** The homework that this device has the teacher's link to. */
export function Shelf() {
  const { value: all } = useStored(loadHomework);
  if (!all) return null;
  return (
    <Page title={pupilText.homework()} back={{ label: classText.title(), to: '#/lists' }}>
      <p class="lead">{homeworkText.intro()}</p>
      <a class="button primary" href="#/homework/new">
        {homeworkText.set()}
      </a>
      {all.map(({ code, title, due }) => (
        <a key={code} class="way way-daily" href={`#/homework/${code}/results`}>
          <Icon name="daily" />
          <b dir="auto">{title}</b>{' '}
          <span class="quiet">{pupilText.dueOn({ day: dueDay(due) })}</span>
        </a>
      ))}
    </Page>
  );
}
