/** Adds pasted text or a file to a list, and says what was left out. */
import { useLayoutEffect, useState } from 'preact/hooks';
import { identityOf } from '../../../engine/text.js';
import { explainNote, LIST_FAULTS, LIST_TEXT } from '../../../messages/lists.js';
import { FILE_TEXT } from '../../../messages/usage.js';
import { CLASS_TEXT } from '../../../messages/web-sharing.js';
import { MAX_LINK_ENTRIES } from '../../../sharing/links.js';
import { type List, ListError, MAX_BYTES } from '../../../words/list/types.js';
import type { ClassList } from '../../storage/lists.js';
import { VERBATIM, Warning } from '../../ui/fields.js';

interface Props {
  current(): ClassList['entries'];
  readonly draft: string;
  onChange(changes: Partial<ClassList>): void;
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
    ...lines
      .slice(0, LINES_SHOWN)
      .map(({ line, reason, text }) => LIST_TEXT.line(line, reason, text)),
    ...(lines.length > LINES_SHOWN ? [CLASS_TEXT.moreLines(lines.length - LINES_SHOWN)] : []),
    ...notes.map(explainNote),
  ];
}

export function Importer({ draft, current, onChange }: Props) {
  const [report, setReport] = useState<{ added?: string; fault?: string; remarks?: string[] }>({});

  /** Says whether the words were taken. */
  async function add(source: Blob, name: string): Promise<boolean> {
    const refuse = (cause: string, remarks: string[] = []): false => {
      setReport({ fault: FILE_TEXT.unusable(name, cause), remarks });
      return false;
    };
    const list = await read(source).catch((error: unknown) =>
      error instanceof ListError ? error.fault : null,
    );
    if (typeof list === 'string') return refuse(LIST_FAULTS[list]);
    if (!list) return refuse(CLASS_TEXT.unreadable);
    if (list.entries.length === 0) return refuse(LIST_FAULTS['no-words'], remarksOn(list));

    const known = new Set(current().map(({ text }) => identityOf(text)));
    const fresh = list.entries.filter(({ text }) => !known.has(identityOf(text)));
    if (current().length + fresh.length > MAX_LINK_ENTRIES)
      return refuse(CLASS_TEXT.tooMany(MAX_LINK_ENTRIES));
    const clues = new Map(list.entries.map(({ text, clue }) => [identityOf(text), clue]));
    const kept = current().map(({ text, clue }) => ({
      text,
      clue: clues.get(identityOf(text)) ?? clue,
    }));
    onChange({ entries: [...kept, ...fresh] });
    setReport({
      added: CLASS_TEXT.added(fresh.length, list.entries.length - fresh.length),
      remarks: remarksOn(list),
    });
    return true;
  }

  async function addFile(files: FileList | null | undefined): Promise<void> {
    const [file, ...others] = files ?? [];
    if (others.length > 0) setReport({ fault: CLASS_TEXT.oneFile });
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
        <span>{CLASS_TEXT.paste}</span>
        <textarea
          {...VERBATIM}
          rows={4}
          dir="auto"
          placeholder={CLASS_TEXT.pasteExample}
          value={draft}
          onInput={(event) => onChange({ draft: event.currentTarget.value })}
        />
      </label>
      <button
        type="button"
        class="button primary"
        onClick={async ({ detail: clicks }) =>
          clicks < 2 &&
          (await add(new Blob([draft]), CLASS_TEXT.pastedText)) &&
          onChange({ draft: '' })
        }
      >
        {CLASS_TEXT.addPasted}
      </button>
      <label class="field drop">
        <span>{CLASS_TEXT.chooseFile}</span>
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
        {report.remarks?.length ? <p>{CLASS_TEXT.leftOut}</p> : null}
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
