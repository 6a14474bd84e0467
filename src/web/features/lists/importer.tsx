/** Adds pasted text or a file to a list, after showing how it was read. */
import { useLayoutEffect, useState } from 'preact/hooks';
import { identityOf } from '../../../engine/text.js';
import { importText } from '../../../i18n/text/import.js';
import { listFaultText } from '../../../i18n/text/listFault.js';
import { explainLine } from '../../../present/lists.js';
import { MAX_LINK_ENTRIES } from '../../../sharing/links.js';
import type { Entry } from '../../../words/entry.js';
import type { Given } from '../../../words/list/types.js';
import { type ClassList, type ListEdit, newRows } from '../../storage/lists.js';
import { Button } from '../../ui/button.js';
import { Checkbox } from '../../ui/choices.js';
import { Warning } from '../../ui/fields.js';
import { VERBATIM } from '../../ui/verbatim.js';
import { Preview } from './preview.js';
import { read, refusalOf, useReading } from './reading.js';

interface Props {
  current(): ClassList;
  onEdit(edit: ListEdit): void;
}

const SKIPS_SHOWN = 10;

/** What these entries have that the list hasn't. A clue that differs may be the teacher's correction. */
function compare({ rows }: ClassList, entries: readonly Entry[]) {
  const known = new Map(rows.map((row) => [identityOf(row.text), row]));
  const clues = entries.flatMap(({ text, clue }) => {
    const row = known.get(identityOf(text));
    return row && clue && clue !== row.clue ? [{ id: row.id, clue, had: row.clue?.trim() }] : [];
  });
  const editsOf = (replace: boolean) =>
    clues.filter(({ had }) => Boolean(had) === replace).map(({ id, clue }) => ({ id, clue }));
  return {
    fresh: entries.filter(({ text }) => !known.has(identityOf(text))),
    newClues: editsOf(false),
    otherClues: editsOf(true),
  };
}

/** A file may be dropped anywhere on the page. */
function useDroppedFiles(onFiles: (files: FileList) => void): void {
  useLayoutEffect(() => {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') onFiles(event.dataTransfer.files);
    }
    const stop = new AbortController();
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, onDrag, stop);
    return () => stop.abort();
  });
}

export function Importer({ current, onEdit }: Props) {
  const { draft } = current();
  const [file, setFile] = useState<File>();
  const [given, setGiven] = useState<Given>({});
  const [replacesClues, setReplacesClues] = useState(false);
  const [report, setReport] = useState<{ added?: string; skipped?: string[]; fault?: string }>({});
  const source = file ?? (draft.trim() === '' ? undefined : draft);
  const reading = useReading(source, given);
  const list = typeof reading === 'object' ? reading : undefined;

  function startOver(next?: File): void {
    setFile(next);
    setGiven({});
    setReplacesClues(false);
    setReport({});
  }

  function choose([first, ...others]: Iterable<File>): void {
    if (others.length > 0) setReport({ fault: importText.oneFile() });
    else if (first) startOver(first);
  }
  useDroppedFiles(choose);

  async function add(): Promise<void> {
    const from = source ?? '';
    const result = await read(from, given);
    if (typeof result === 'string') return setReport({ fault: result });
    const refuse = (cause: string): void => setReport({ fault: refusalOf(from, cause) });
    const { entries } = result;
    if (entries.length === 0) return refuse(listFaultText['no-words']());
    const { fresh, newClues, otherClues } = compare(current(), entries);
    if (current().rows.length + fresh.length > MAX_LINK_ENTRIES)
      return refuse(importText.tooMany({ max: MAX_LINK_ENTRIES }));
    onEdit({
      fields: file ? {} : { draft: '' },
      rows: [...newClues, ...(replacesClues ? otherClues : []), ...newRows(current(), fresh)],
    });
    startOver();
    setReport({
      added: importText.added({ added: fresh.length, repeats: entries.length - fresh.length }),
      skipped: result.skipped.slice(0, SKIPS_SHOWN).map(explainLine),
    });
  }

  const differing = list
    ? compare(current(), list.entries.slice(0, 2 * MAX_LINK_ENTRIES)).otherClues.length
    : 0;
  return (
    <>
      {!file && (
        <label class="field">
          <span>{importText.paste()}</span>
          <textarea
            {...VERBATIM}
            rows={4}
            dir="auto"
            placeholder={importText.pasteExample()}
            value={draft}
            onInput={({ currentTarget: { value } }) => {
              if (value.trim() === '' || typeof reading === 'string') setGiven({});
              setReport({});
              onEdit({ fields: { draft: value } });
            }}
          />
        </label>
      )}
      {(file || draft.trim() === '') && (
        <label class="field drop">
          <span>{importText.chooseFile()}</span>
          <input
            type="file"
            onChange={({ currentTarget: input }) => {
              choose(input.files ?? []);
              input.value = '';
            }}
          />
        </label>
      )}
      {list && (
        <section class="preview" aria-label={importText.preview()}>
          <h2 dir="auto">{file?.name ?? importText.preview()}</h2>
          <Preview
            key={file}
            list={list}
            given={given}
            onChange={(change) => setGiven({ ...given, ...change })}
          />
          {differing > 0 && (
            <Checkbox
              label={importText.replaceClues({ clues: differing })}
              value={replacesClues}
              onChange={setReplacesClues}
            />
          )}
        </section>
      )}
      <Warning text={report.fault ?? (typeof reading === 'string' ? reading : '')} />
      {source !== undefined && (
        <div class="row">
          {file && <Button onClick={() => startOver()}>{importText.cancel()}</Button>}
          {(list || !file) && (
            <Button primary onClick={({ detail: clicks }) => clicks < 2 && add()}>
              {importText.add()}
            </Button>
          )}
        </div>
      )}
      <div role="status">
        <b>{report.added}</b>
        {report.skipped?.map((line) => (
          <p key={line} class="quiet">
            {line}
          </p>
        ))}
      </div>
    </>
  );
}
