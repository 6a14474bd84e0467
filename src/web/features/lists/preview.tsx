/** How a file or pasted text was read, with the means to read it another way. */
import { useState } from 'preact/hooks';
import { importText } from '../../../i18n/text/import.js';
import { explainLine, questionOf } from '../../../present/lists.js';
import { DASH, HEADINGS } from '../../../words/list/separators.js';
import type { Doubt, Given, List } from '../../../words/list/types.js';
import { Button } from '../../ui/button.js';
import { Checkbox, Select } from '../../ui/choices.js';
import { Grid } from './grid.js';
import '../../styles/preview.css';

const ENTRIES_SHOWN = 5;
const LINES_SHOWN = 50;

const SEPARATORS = {
  none: null,
  tab: '\t',
  comma: ',',
  semicolon: ';',
  dash: DASH,
  hyphen: '-',
  colon: ':',
  equals: '=',
  bar: '|',
  brackets: '(',
  space: ' ',
  spaces: '  ',
  line: '\n',
  heading: HEADINGS,
};

const ENCODINGS = [
  'utf-8',
  'windows-1252',
  'macintosh',
  'windows-1250',
  'windows-1251',
  'windows-1253',
  'windows-1254',
  'windows-1255',
  'windows-1256',
  'windows-1257',
  'windows-1258',
  'windows-874',
  'shift_jis',
  'gbk',
  'big5',
  'euc-kr',
];

interface Props {
  readonly list: List;
  readonly given: Given;
  onChange(given: Given): void;
}

export function Preview({ list, given, onChange }: Props) {
  const { entries, layout, skipped, ignored, doubts, rows } = list;
  const [answered, setAnswered] = useState<readonly string[]>([]);
  const leftOut = [...skipped.slice(0, LINES_SHOWN), ...ignored.slice(0, LINES_SHOWN)]
    .slice(0, LINES_SHOWN)
    .sort((a, b) => a.line - b.line);
  const lines = skipped.length + ignored.length;
  const isWide = rows.slice(0, LINES_SHOWN).some(({ cells }) => cells.length > 1);
  return (
    <>
      {doubts
        .filter(({ code }) => !answered.includes(code))
        .map((doubt) => (
          <Question
            key={doubt.code}
            doubt={doubt}
            onYes={() => onChange(doubt.instead)}
            onNo={() => setAnswered([...answered, doubt.code])}
          />
        ))}
      <Choices list={list} given={given} onChange={onChange} />
      <p class="quiet">{importText.howTo({ isWide })}</p>
      <Grid list={list} onChange={onChange} />
      {isWide && (
        <Checkbox
          label={importText.allColumns()}
          value={layout.wordColumn === 'all'}
          onChange={(all) => onChange({ wordColumn: all ? 'all' : 1, clueColumn: undefined })}
        />
      )}
      <h3 aria-live="polite">
        {importText.found({
          words: entries.length,
          clues: entries.filter(({ clue }) => clue).length,
        })}
      </h3>
      <ul class="read">
        {entries.slice(0, ENTRIES_SHOWN).map(({ text, clue }) => (
          <li key={text}>
            <bdi>
              <b>{text}</b>
            </bdi>{' '}
            {clue && <bdi class="quiet">{clue}</bdi>}
          </li>
        ))}
        {entries.length > ENTRIES_SHOWN && (
          <li class="quiet">{importText.moreWords({ words: entries.length - ENTRIES_SHOWN })}</li>
        )}
      </ul>
      {lines > 0 && (
        <details open={skipped.length > 0}>
          <summary>{importText.leftOut({ lines })}</summary>
          {leftOut.map((line, index) => (
            <p key={index}>{explainLine(line)}</p>
          ))}
          {lines > LINES_SHOWN && <p>{importText.moreLines({ lines: lines - LINES_SHOWN })}</p>}
        </details>
      )}
    </>
  );
}

function Question({ doubt, onYes, onNo }: { doubt: Doubt; onYes(): void; onNo(): void }) {
  return (
    <div class="doubt">
      <p>{questionOf(doubt)}</p>
      {Object.keys(doubt.instead).length > 0 && (
        <div class="row">
          <Button onClick={onYes}>{importText.yes()}</Button>
          <Button onClick={onNo}>{importText.no()}</Button>
        </div>
      )}
    </div>
  );
}

/** Each of these makes another grid, so what was chosen for the old one is guessed again. */
function Choices({ list: { layout, sheets, rows, doubts }, given, onChange }: Props) {
  const { sheet, encoding, separator } = layout;
  const afresh = { header: undefined, wordColumn: undefined, clueColumn: undefined };
  const separators = Object.entries(SEPARATORS).map(
    ([name, value]) => [value, importText.separatorName({ name })] as const,
  );
  const isOwn = !separators.some(([value]) => value === separator);
  const isTable =
    separator === null && rows.slice(0, LINES_SHOWN).every(({ cells }) => cells.length > 1);
  return (
    <div class="pair">
      {encoding && (given.encoding || doubts.some(({ code }) => code === 'encoding')) && (
        <Select
          label={importText.encoding()}
          value={encoding}
          choices={ENCODINGS.map((name) => [
            name,
            importText.encodingName({ name: name.replace(/\W/g, '') }),
          ])}
          onChange={(name) => onChange({ encoding: name })}
        />
      )}
      {sheets.length > 1 && (
        <Select
          label={importText.sheet()}
          value={sheet}
          choices={sheets.map((name) => [name, name])}
          onChange={(name) => onChange({ ...afresh, separator: undefined, sheet: name })}
        />
      )}
      {!isTable && (
        <Select
          label={importText.separator()}
          value={separator}
          choices={isOwn ? [...separators, [separator, `“${separator}”`]] : separators}
          onChange={(value) => onChange({ ...afresh, separator: value })}
        />
      )}
    </div>
  );
}
