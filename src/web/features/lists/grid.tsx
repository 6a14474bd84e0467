/** A file's grid, as a spreadsheet's import dialog shows it. A tap changes its layout. */
import { importText } from '../../../i18n/text/import.js';
import { excerpt } from '../../../words/list/rows.js';
import type { Given, List } from '../../../words/list/types.js';

const ROWS_SHOWN = 40;
const COLUMNS_SHOWN = 30;

export function Grid({ list, onChange }: { list: List; onChange(given: Given): void }) {
  const { header, wordColumn, clueColumn } = list.layout;
  const rows = list.rows.slice(0, ROWS_SHOWN);
  const width = Math.min(COLUMNS_SHOWN, Math.max(1, ...rows.map(({ cells }) => cells.length)));
  const columns = Array.from({ length: width }, (_, index) => index + 1);
  const lastLine = rows.at(-1)?.line ?? 0;
  const unplayed = new Set(
    [...list.skipped, ...list.ignored]
      .filter(({ line }) => line <= lastLine && wordColumn !== 'all')
      .map(({ line }) => line),
  );
  const holdsWords = (column: number): boolean => wordColumn === 'all' || wordColumn === column;

  // Taking the other's column swaps the two.
  const chooseWords = (column: number): void =>
    onChange({
      wordColumn: column,
      clueColumn:
        wordColumn === 'all' ? undefined : column === clueColumn ? wordColumn : clueColumn,
    });
  function chooseClues(column: number): void {
    if (column === clueColumn) onChange({ wordColumn, clueColumn: null });
    else
      onChange({
        wordColumn: holdsWords(column) ? (clueColumn ?? undefined) : wordColumn,
        clueColumn: column,
      });
  }

  return (
    <div class="grid">
      <table>
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">{importText.row()}</span>
            </th>
            {columns.map((column) => (
              <th key={column} scope="col">
                <button
                  type="button"
                  aria-label={importText.wordsIn({ column })}
                  aria-pressed={holdsWords(column)}
                  onClick={() => chooseWords(column)}
                >
                  {importText.words()}
                </button>{' '}
                {width > 1 && (
                  <button
                    type="button"
                    aria-label={importText.cluesIn({ column })}
                    aria-pressed={column === clueColumn}
                    onClick={() => chooseClues(column)}
                  >
                    {importText.clues()}
                  </button>
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ line, cells }, index) => {
            const isPlayed = !unplayed.has(line) && line > (header ?? 0);
            const classOf = (column: number) =>
              isPlayed ? (holdsWords(column) ? 'words' : column === clueColumn ? 'clues' : '') : '';
            return (
              <tr key={index} class={isPlayed ? '' : 'unplayed'}>
                <th scope="row">
                  <button
                    type="button"
                    aria-label={importText.headerIn({ line })}
                    aria-pressed={line === header}
                    onClick={() => onChange({ header: line === header ? null : line })}
                  >
                    {line}
                  </button>
                </th>
                {columns.map((column) => (
                  <td key={column} class={classOf(column)} dir="auto">
                    {excerpt([cells[column - 1] ?? ''])}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
