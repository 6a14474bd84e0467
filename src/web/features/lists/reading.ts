/** Reads a file or pasted text again whenever it, or the layout chosen for it, changes. */
import { useLayoutEffect, useState } from 'preact/hooks';
import { fileText } from '../../../i18n/text/file.js';
import { importText } from '../../../i18n/text/import.js';
import { explainFault } from '../../../present/lists.js';
import { ListError, MAX_BYTES } from '../../../words/list/limits.js';
import type { Given, List } from '../../../words/list/types.js';

export type Source = File | string;

/** So that typing doesn't read the text at every key. */
const PAUSE_MS = 150;

export const refusalOf = (source: Source, cause: string): string =>
  fileText.unusable({
    path: typeof source === 'string' ? importText.pastedText() : source.name,
    cause,
  });

/** The list, or why it can't be read. */
export async function read(source: Source, given: Given): Promise<List | string> {
  try {
    if (typeof source !== 'string' && source.size > MAX_BYTES) throw new ListError('too-big');
    const { readList } = await import('../../../words/list/read.js');
    const content =
      typeof source === 'string' ? source : new Uint8Array(await source.arrayBuffer());
    return await readList(content, { hidesDigits: true }, given);
  } catch (error) {
    return refusalOf(
      source,
      error instanceof ListError ? explainFault(error) : importText.unreadable(),
    );
  }
}

/** The last reading stays until the next is ready. */
export function useReading(source: Source | undefined, given: Given): List | string | undefined {
  const [reading, setReading] = useState<List | string>();
  useLayoutEffect(() => {
    if (source === undefined) return setReading(undefined);
    let isCurrent = true;
    const timer = setTimeout(
      () => read(source, given).then((result) => isCurrent && setReading(result)),
      typeof source === 'string' ? PAUSE_MS : 0,
    );
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [source, given]);
  return source === undefined ? undefined : reading;
}
