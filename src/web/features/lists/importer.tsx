/** Adds pasted text or a file to a list, and says what was left out. */

import { useLayoutEffect, useState } from 'preact/hooks';
import { identityOf } from '../../../engine/text.js';
import { classText } from '../../../i18n/text/class.js';
import { fileText } from '../../../i18n/text/file.js';
import { listFaultText } from '../../../i18n/text/listFault.js';
import { explainLine, explainNote } from '../../../present/lists.js';
import { MAX_LINK_ENTRIES } from '../../../sharing/links.js';
import { type List, ListError, MAX_BYTES } from '../../../words/list/types.js';
import { type ClassList, type ListEdit, newRows } from '../../storage/lists.js';
import { Button } from '../../ui/button.js';
import { VERBATIM, Warning } from '../../ui/fields.js';

interface Props {
  current(): ClassList;
  onEdit(edit: ListEdit): void;
}

const LINES_SHOWN = 50;

async function read(source: Blob): Promise<List> {
  if (source.size > MAX_BYTES) throw new ListError('too-big');
  const { readList } = await import('../../../words/list/read.js');
  return readList(new Uint8Array(await source.arrayBuffer()), { hidesDigits: true });
}

function remarksOn({ skipped, ignored, notes }: List): string[] {
  const lines = [...skipped, ...ignored];
  return [
    ...lines.slice(0, LINES_SHOWN).map(explainLine),
    ...(lines.length > LINES_SHOWN
      ? [classText.moreLines({ lines: lines.length - LINES_SHOWN })]
      : []),
    ...notes.map(explainNote),
  ];
}

export function Importer({ current, onEdit }: Props) {
  const { draft } = current();
  const [report, setReport] = useState<{ added?: string; fault?: string; remarks?: string[] }>({});

  /** Says whether the words were taken. */
  async function add(source: Blob, name: string): Promise<boolean> {
    const refuse = (cause: string, remarks: string[] = []): false => {
      setReport({ fault: fileText.unusable({ path: name, cause }), remarks });
      return false;
    };
    const list = await read(source).catch((error: unknown) =>
      error instanceof ListError ? error.fault : null,
    );
    if (typeof list === 'string') return refuse(listFaultText[list]());
    if (!list) return refuse(classText.unreadable());
    if (list.entries.length === 0) return refuse(listFaultText['no-words'](), remarksOn(list));

    const { rows } = current();
    const known = new Map(rows.map(({ id, text }) => [identityOf(text), id]));
    const fresh = list.entries.filter(({ text }) => !known.has(identityOf(text)));
    if (rows.length + fresh.length > MAX_LINK_ENTRIES)
      return refuse(classText.tooMany({ max: MAX_LINK_ENTRIES }));
    const newClues = list.entries.flatMap(({ text, clue }) => {
      const id = known.get(identityOf(text));
      return id && clue ? [{ id, clue }] : [];
    });
    onEdit({ rows: [...newClues, ...newRows(current(), fresh)] });
    setReport({
      added: classText.added({ added: fresh.length, repeats: list.entries.length - fresh.length }),
      remarks: remarksOn(list),
    });
    return true;
  }

  async function addFile(files: FileList | null | undefined): Promise<void> {
    const [file, ...others] = files ?? [];
    if (others.length > 0) setReport({ fault: classText.oneFile() });
    else if (file) await add(file, file.name);
  }

  // A file may be dropped anywhere on the page.
  useLayoutEffect(() => {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') addFile(event.dataTransfer.files);
    }
    const types = ['dragover', 'drop'] as const;
    for (const type of types) addEventListener(type, onDrag);
    return () => {
      for (const type of types) removeEventListener(type, onDrag);
    };
  });

  return (
    <>
      <label class="field">
        <span>{classText.paste()}</span>
        <textarea
          {...VERBATIM}
          rows={4}
          dir="auto"
          placeholder={classText.pasteExample()}
          value={draft}
          onInput={(event) => onEdit({ fields: { draft: event.currentTarget.value } })}
        />
      </label>
      <Button
        primary
        onClick={async ({ detail: clicks }) =>
          clicks < 2 &&
          (await add(new Blob([draft]), classText.pastedText())) &&
          onEdit({ fields: { draft: '' } })
        }
      >
        {classText.addPasted()}
      </Button>
      <label class="field drop">
        <span>{classText.chooseFile()}</span>
        <input
          type="file"
          onChange={({ currentTarget: input }) =>
            addFile(input.files).then(() => {
              input.value = '';
            })
          }
        />
      </label>
      <Warning text={report.fault ?? ''} />
      <div class="report" role="status">
        {report.added && <b>{report.added}</b>}
        {report.remarks?.length ? <p>{classText.leftOut()}</p> : null}
        {report.remarks?.length ? (
          <ul>
            {report.remarks.map((remark) => (
              <li key={remark}>{remark}</li>
            ))}
          </ul>
        ) : null}
      </div>
    </>
  );
}
