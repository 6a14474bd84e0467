/**
 * Reads a word list, whatever its file's name. docs/lists.md gives the forms.
 *
 *     bytes → sheets → a grid of cells → a layout, given or guessed → entries and doubts
 */
import type { Hiding } from '../../engine/secret.js';
import { bodyOf } from './body.js';
import type { PlainLines } from './collector.js';
import { entriesOf } from './entries.js';
import { openFile, sheetOf } from './formats/open.js';
import { gridOf } from './grid.js';
import { setAside } from './guess/asides.js';
import { guessClueColumn } from './guess/clue-column.js';
import { guessHeader } from './guess/header.js';
import { oddEntry } from './guess/odd-entry.js';
import { guessSeparator } from './guess/separator.js';
import { chooseSheet } from './guess/sheets.js';
import { tableOf } from './guess/table.js';
import { guessWordColumn } from './guess/word-column.js';
import { ListError } from './limits.js';
import { readLongText } from './long-text.js';
import { sampleOf } from './rows.js';
import type { Doubt, Given, Guess, Layout, List, Row, Sheet } from './types.js';

/** Throws a `ListError` for a file that can't be read. A list with no entries is returned. */
export async function readList(
  source: Uint8Array | string,
  hiding: Hiding,
  given: Given = {},
): Promise<List> {
  const { content, encoding } = await openFile(source, given.encoding);
  const context = { encoding, hiding, given };
  if (typeof content !== 'string') return readSheets(content, context);
  const readText = async (text: string, plain?: PlainLines): Promise<List> =>
    readSheets([await sheetOf(text)], context, plain);
  return (await readLongText(content, readText)) ?? readText(content);
}

function readSheets(
  sheets: readonly Sheet[],
  { encoding, hiding, given }: { encoding: Guess<string | null>; hiding: Hiding; given: Given },
  plain: PlainLines = { lines: [], texts: [], clues: [] },
): List {
  const { value: chosen, doubt: sheetDoubt } = chooseSheet(sheets, given.sheet);
  const doubts: (Doubt | undefined)[] = [encoding.doubt, sheetDoubt];

  /** What the user says, or else what the file says, or else a guess. */
  function settle<Part extends keyof Layout>(
    part: Part,
    guess: () => Guess<Layout[Part]>,
  ): Layout[Part] {
    const known = [given[part], chosen.declared?.[part]].find((each) => each !== undefined);
    if (known !== undefined) return known as Layout[Part];
    const { value, doubt } = guess();
    doubts.push(doubt);
    return value;
  }

  const sheet = chosen.isTable ? chosen : { ...chosen, rows: setAside(chosen.rows) };
  const separator = settle('separator', () => guessSeparator(sheet));
  const rows = gridOf(sheet, separator, given.header);
  const header = settle('header', () => guessHeader(rows));
  checkGiven(given, rows);
  const mayGuess = given.header === undefined && chosen.declared?.header === undefined;
  const body = bodyOf(rows, header, mayGuess);
  doubts.push(body.doubt);

  const names = rows.find(({ line }) => line === header)?.cells ?? [];
  const sample = sampleOf(body.rows).filter(({ role }) => role !== 'header');
  const table = tableOf(sample, names, sheet.otherColumns);
  const wordColumn = settle('wordColumn', () =>
    guessWordColumn(table, separator, given.clueColumn),
  );
  const clueColumn = settle('clueColumn', () => guessClueColumn(table, wordColumn));
  const layout = {
    encoding: encoding.value,
    sheet: sheet.name ?? null,
    separator,
    header,
    wordColumn,
    clueColumn,
  };
  const reading = entriesOf(body, table.names, layout, hiding, plain);
  if (
    given.separator === undefined &&
    given.wordColumn === undefined &&
    !doubts.some((doubt) => doubt?.code === 'not-split')
  )
    doubts.push(oddEntry(reading, body.rows));
  return {
    ...reading,
    layout,
    doubts: doubts.filter((doubt) => doubt !== undefined),
    rows,
    sheets: sheets.flatMap(({ name }) => name ?? []),
  };
}

function checkGiven({ header, wordColumn, clueColumn }: Given, rows: readonly Row[]): void {
  const lastLine = rows.at(-1)?.line ?? 0;
  if (header && header > lastLine) throw new ListError('no-row', String(lastLine));
  const wanted = Math.max(Number(wordColumn) || 0, clueColumn ?? 0);
  if (wanted > 1 && !rows.some(({ cells }) => cells.length >= wanted))
    throw new ListError(
      'no-column',
      String(rows.reduce((most, { cells }) => Math.max(most, cells.length), 0)),
    );
}
