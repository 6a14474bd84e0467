import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { startRound } from '../../src/engine/index.js';
import { ListError } from '../../src/words/list/limits.js';
import { csvOf } from '../../src/words/spreadsheet.js';
import { kvtml, TABLE_WRITERS } from '../support/list-files.js';
import { read } from '../support/lists.js';

/** `FUZZ_RUNS=20000 npm run test:fast -- list-properties` looks further. */
const RUNS = Number(process.env.FUZZ_RUNS ?? 300);

const wordOf = (...syllables) =>
  fc
    .array(fc.constantFrom(...syllables), { minLength: 2, maxLength: 4 })
    .map((parts) => parts.join(''));
const word = wordOf('ba', 'ko', 'mi', 'zé', 'ru', 'fü', 'qua');
const phrase = (min, max, gap = fc.constant(' ')) =>
  fc
    .array(fc.tuple(wordOf('lo', 'ty', 'wi', 'ñu'), gap), { minLength: min, maxLength: max })
    .map((parts) => parts.flat().slice(0, -1).join(''));
const text = fc.oneof(
  { arbitrary: word, weight: 4 },
  fc.tuple(word, fc.constantFrom(' ', '-', "'"), word).map((parts) => parts.join('')),
);
const listOf = (clue) =>
  fc.uniqueArray(fc.record({ text, clue }, { noNullPrototype: true }), {
    minLength: 3,
    maxLength: 12,
    selector: ({ text }) => text,
  });

const punctuated = phrase(
  2,
  4,
  fc.constantFrom(' ', ' ', ', ', '; ', ': ', ' - ', ' "', ' | ', ' & ', ' <', ' * '),
);

test.each(Object.keys(TABLE_WRITERS))(
  'a table in %s reads back, whatever the order of its columns',
  (format) => {
    const columns = {
      No: (_, n) => String(n + 1),
      Level: () => 'easy',
      Word: ({ text }) => text,
      Clue: ({ clue }) => clue,
    };
    const order = fc
      .subarray(['No', 'Level'])
      .chain((more) =>
        fc.shuffledSubarray([...more, 'Word', 'Clue'], { minLength: more.length + 2 }),
      );
    return fc.assert(
      fc.asyncProperty(listOf(punctuated), order, async (entries, names) => {
        const file = TABLE_WRITERS[format]([
          names,
          ...entries.map((entry, n) => names.map((name) => columns[name](entry, n))),
        ]);
        const list = await read(file);
        expect([list.entries, list.doubts]).toEqual([entries, []]);
        expect((await read(file, list.layout)).entries).toEqual(entries);
      }),
      { numRuns: 30 },
    );
  },
);

test('a typed list reads back, whatever its title, markers, separator and encoding', () =>
  fc.assert(
    fc.asyncProperty(
      listOf(phrase(1, 4)),
      fc.constantFrom('', 'Week 3\n', 'Our words:\n\n', '# Spring\n\n', 'Spelling homework\n'),
      fc.constantFrom(
        () => '',
        (n) => `${n + 1}. `,
        (n) => `${n + 1})\t`,
        () => '- ',
        () => '• ',
      ),
      fc.constantFrom(undefined, '\t', ' - ', ' – ', ': ', ' = ', ';', ',', ' | ', '   ', ' -> '),
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.constantFrom('utf8', 'utf16le'),
      async (entries, title, marker, separator, end, encoding) => {
        const lines = entries.map(
          ({ text, clue }, n) => `${marker(n)}${text}${separator ? separator + clue : ''}\n`,
        );
        const file = Buffer.from(`\ufeff${title}${lines.join('')}`.replaceAll('\n', end), encoding);
        const wanted = separator ? entries : entries.map(({ text }) => ({ text }));
        const list = await read(file);
        expect(list.entries).toEqual(wanted);
        expect((await read(file, list.layout)).entries).toEqual(wanted);
      },
    ),
    { numRuns: 300 },
  ));

test('KVTML, and a list that the game saved as CSV, read back', () =>
  fc.assert(
    fc.asyncProperty(
      listOf(fc.oneof(punctuated, fc.constantFrom('=1+1', '@home', '1066', 'true'))),
      async (entries) => {
        const rows = entries.map(({ text, clue }) => [text, clue]);
        for (const file of [kvtml(rows), csvOf(['Word', 'Clue'], rows)])
          expect((await read(file)).entries).toEqual(entries);
      },
    ),
    { numRuns: 30 },
  ));

test('the shortcut for long texts reads them as the long way does', () => {
  const filler = (from, count, lineFor) =>
    Array.from({ length: count }, (_, n) =>
      lineFor((from + n).toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])),
    );
  const oddLine = fc.constantFrom(
    '',
    'Week 2',
    'Paris',
    '# note',
    '???',
    'word,clue',
    'xa,again',
    'owl,"hoots\nat,night\nloudly"',
    '3. sun,hot',
    'it,"odd',
    ' pad , ded ',
    'ice cream,',
    'a'.repeat(300),
  );
  return fc.assert(
    fc.asyncProperty(
      fc.constantFrom(
        ['', (id) => `x${id}`],
        ['word,clue\n', (id) => `x${id},"a clue, for é"`],
        ['', (id) => `"x${id}",it is ${id} too`],
        ['clue;no;word\n', (id) => `is ${id};7;x${id}`],
      ),
      fc.array(fc.tuple(fc.nat(3400), oddLine), { maxLength: 12 }),
      async ([header, lineFor], odd) => {
        const lines = filler(0, 6400, lineFor);
        for (const [place, line] of odd) lines.splice(2990 + place, 0, line);
        const text = header + lines.join('\n');
        // The shortcut counts line feeds, so it leaves a text of carriage returns alone.
        const [quick, long] = [await read(text), await read(text.replaceAll('\n', '\r'))];
        expect(quick.rows.length).toBeLessThan(4000);
        expect(JSON.stringify({ ...quick, rows: [] })).toBe(JSON.stringify({ ...long, rows: [] }));
      },
    ),
    { numRuns: RUNS / 20 },
  );
});

/** Null for a named refusal. Anything else that is thrown fails the test. */
async function playable(content, given = {}) {
  const list = await read(content, given).catch((error) => {
    if (error instanceof ListError) return null;
    throw error;
  });
  for (const { text } of list?.entries ?? [])
    expect(startRound({ game: 'solo', secret: text }).ok).toBe(true);
  return list;
}

const soupOf = (...pieces) =>
  fc
    .array(fc.constantFrom(...pieces), { maxLength: 30, size: 'max' })
    .map((parts) => parts.join(''));

test('any text gives a refusal, or playable entries and an account of every line', () =>
  fc.assert(
    fc.asyncProperty(
      soupOf(
        'cat',
        'word',
        'Clue',
        'é',
        '1.',
        'x7',
        ' - ',
        ' ',
        ',',
        ';',
        '\t',
        '|',
        ':',
        '?',
        '=',
        '(',
        ')',
        '# ',
        '\n',
        '\n',
      ),
      async (content) => {
        const list = await playable(content);
        fc.pre(list !== null && list.layout.separator !== '\n');
        const named = new Set([...list.skipped, ...list.ignored].map(({ line }) => line));
        const unnamed = content
          .split('\n')
          .filter((line, n) => /\p{L}/u.test(line) && !named.has(n + 1));
        // An indented line may be the clue of the one above it.
        const beneath = /^[ \t]{2}/m.test(content)
          ? list.entries.filter(({ clue }) => clue).length
          : 0;
        expect(list.entries.length + beneath).toBeGreaterThanOrEqual(unnamed.length);
      },
    ),
    { numRuns: 3 * RUNS },
  ));

test('any markup, with any layout, gives entries or a named refusal', () =>
  fc.assert(
    fc.asyncProperty(
      fc.oneof(
        soupOf(
          'cat',
          '"',
          '**',
          '|',
          '|-|',
          '- ',
          '[',
          '](',
          ')',
          '<b>',
          '<table>',
          '<tr>',
          '<td>',
          '&amp;',
          '\\',
          '#html:true\n',
          '#separator:',
          'sep=',
          '\t',
          ',',
          '\n',
          '<kvtml>',
          '<e>',
          '<o>',
          '</e>',
          '__proto__',
        ),
        fc.json({ maxDepth: 4 }),
        fc.uint8Array(),
      ),
      fc.record(
        {
          separator: fc.constantFrom(null, '\n', '(', '\\', '"', ' ', '-'),
          header: fc.constantFrom(null, 1, 3),
          wordColumn: fc.constantFrom('all', 2),
        },
        { requiredKeys: [] },
      ),
      async (content, given) => void (await playable(content, given)),
    ),
    { numRuns: 2 * RUNS },
  ));

/** Cuts, overwrites or copies a stretch of bytes. */
function mangled(bytes, edits) {
  return edits.reduce((now, [from, length, to, byte]) => {
    const [start, at] = [from % (now.length + 1), to % (now.length + 1)];
    const piece = byte === undefined ? now.subarray(start, start + length) : [byte];
    return Buffer.from([...now.subarray(0, at), ...piece, ...now.subarray(at + (length % 3) * 4)]);
  }, Buffer.from(bytes));
}

test.each(['xlsx', 'ods', 'odt', 'docx', 'pdf'])(
  'a mangled %s gives entries or a named refusal',
  (format) => {
    const file = TABLE_WRITERS[format]([
      ['Word', 'Clue'],
      ['cat', 'purrs'],
      ['dog', 'barks'],
    ]);
    const edits = fc.array(
      fc.tuple(fc.nat(), fc.nat(80), fc.nat(), fc.option(fc.nat(255), { nil: undefined, freq: 2 })),
      { minLength: 1, maxLength: 3 },
    );
    return fc.assert(
      fc.asyncProperty(edits, fc.nat(), async (changes, which) => {
        await playable(mangled(file, changes));
        if (format === 'pdf') return;
        const parts = unzipSync(file);
        const path = Object.keys(parts).at(which % Object.keys(parts).length);
        await playable(zipSync({ ...parts, [path]: mangled(parts[path], changes) }));
      }),
      { numRuns: RUNS / 5 },
    );
  },
);
