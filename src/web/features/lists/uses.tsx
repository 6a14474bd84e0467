/** All that can be done with a list, by where it will be played. */

import { classText } from '../../../i18n/text/class.js';
import { exportText } from '../../../i18n/text/export.js';
import { refusalText } from '../../../i18n/text/refusal.js';
import { translationsToExport } from '../../../i18n/to-export.js';
import { type LinkContent, MAX_TITLE_LENGTH } from '../../../sharing/links.js';
import { csvOf } from '../../../words/spreadsheet.js';
import { useHasRooms } from '../../services/site.js';
import { contentOf } from '../../storage/list-content.js';
import { type ClassList, saveList } from '../../storage/lists.js';
import { Button } from '../../ui/button.js';
import { download } from '../../ui/download.js';
import { titleOf } from '../../ui/words-field.js';

interface Props {
  readonly hasRows: boolean;
  current(): ClassList;
  onFault(fault: string): void;
}

export function Uses({ hasRows, current, onFault }: Props) {
  const hasRooms = useHasRooms();
  const { id } = current();

  const ifPlayable = (use: (content: LinkContent) => void) => (): void => {
    const content = contentOf(current());
    if (typeof content === 'string') onFault(content);
    else use(content);
  };
  const open = (route: string) => ifPlayable(() => location.assign(route));

  const save = (extension: 'html' | 'zip') =>
    ifPlayable(async (content) => {
      const exporter = await import('../../../sharing/export.js').catch(() => undefined);
      const translations = await translationsToExport(content.lang).catch(() => []);
      const bytes = exporter?.exportList(content, extension, translations);
      if (!bytes) return onFault(exporter ? exportText.tooMuch() : refusalText.unavailable());
      download(
        `${content.title}.${extension}`,
        bytes,
        extension === 'zip' ? 'application/zip' : 'text/html',
      );
    });

  async function duplicate(): Promise<void> {
    const { id: _, isNew, rows, ...fields } = current();
    const title = classText.copyOf({ title: titleOf(current()) }).slice(0, MAX_TITLE_LENGTH);
    location.assign(`#/lists/${await saveList({ ...fields, title }, rows)}`);
  }

  function downloadCsv(): void {
    const rows = current().rows.map(({ text, clue = '' }) => [text, clue]);
    download(`${titleOf(current()).trim()}.csv`, csvOf(classText.csvColumns().split(','), rows));
  }

  return (
    <section class="card uses">
      <h2>{classText.inClass()}</h2>
      <div class="row">
        <Button onClick={open(`#/lists/${id}/play`)}>{classText.play()}</Button>
        <Button onClick={open(`#/teams/${id}`)}>{classText.whiteboard()}</Button>
        {hasRooms && <Button onClick={open(`#/host/list/${id}`)}>{classText.host()}</Button>}
      </div>
      <h2>{classText.atHome()}</h2>
      <div class="row">
        <Button primary onClick={open(`#/lists/${id}/link`)}>
          {classText.getLink()}
        </Button>
        {hasRooms && (
          <Button onClick={open(`#/homework/new/${id}`)}>{classText.setHomework()}</Button>
        )}
      </div>
      {hasRows && (
        <>
          <h2>{classText.onFile()}</h2>
          <div class="row">
            <Button onClick={open(`#/lists/${id}/worksheet`)}>{classText.worksheet()}</Button>
            <Button onClick={save('html')}>{classText.exportPage()}</Button>
            <Button onClick={save('zip')}>{classText.exportScorm()}</Button>
            <Button onClick={downloadCsv}>{classText.download()}</Button>
            <Button onClick={({ detail: clicks }) => clicks < 2 && duplicate()}>
              {classText.duplicate()}
            </Button>
          </div>
        </>
      )}
    </section>
  );
}
