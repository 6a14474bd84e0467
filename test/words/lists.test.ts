import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { startRound } from '../../src/engine/index.js';
import { readList } from '../../src/words/list/read.js';
import { ListError } from '../../src/words/list/types.js';
import { fileWith, fixture, hangman } from '../support/command.js';
import { row, workbook } from '../support/workbook.js';

const read = (content) => readList(Buffer.from(content), { hidesDigits: true });
/** Each entry as `text=clue`, joined with slashes. */
const reading = async (content) =>
  (await read(content)).entries
    .map(({ text, clue }) => (clue ? `${text}=${clue}` : text))
    .join('/');
const faultOf = (content) =>
  read(content).then(
    () => 'none',
    ({ fault }) => fault,
  );

test.each(Object.entries(JSON.parse(readFileSync(fixture('lists', 'expected.json'), 'utf8'))))(
  'words check reads %s',
  (name, { entries, skippedLines = [], refused }) => {
    const { status, stdout, stderr } = hangman([
      'words',
      'check',
      fixture('lists', name),
      '--json',
    ]);
    expect(status).toBe(refused ? 1 : 0);
    if (refused) expect(stderr).toContain('holds no words');
    else {
      const skipped = skippedLines.map((line) => ({ line, reason: expect.any(String) }));
      expect(JSON.parse(stdout)).toEqual({ entries, skipped });
    }
  },
);

describe('text', () => {
  test.each([
    ['• cat\n* dog\n- sun\n\uf0b7\thill', 'cat/dog/sun/hill'],
    ['a) cat\n(2) dog\n3.sun\n4.\thill - steep\n- [ ] owl', 'cat/dog/sun/hill=steep/owl'],
    ['1 cat\n2 dog\n3 sun', 'cat/dog/sun'],
    ['1 - cat - purrs\n2 - dog - barks', 'cat=purrs/dog=barks'],
    ['3 blind mice\n7 seas\n3.5 stars\nA. A. Milne', '3 blind mice/7 seas/3.5 stars/A. A. Milne'],
    ['Animals\n1. cat\n2. dog', 'cat/dog'],
    ['# Animals\n\ncat\ndog', 'cat/dog'],
    ['Week 12 spelling\ncat\ndog\nWeek 13\nsun', 'cat/dog/sun'],
    ['Down on the farm\n\ncow\npig\nhen', 'cow/pig/hen'],
    ['Animals\n=======\ncat\ndog', 'cat/dog'],
    ['Animals\n\ncat - purrs\ndog - barks', 'cat=purrs/dog=barks'],
    ['Words\ncat\ndog', 'cat/dog'],
    ['answer\nspelling\nword\nclue', 'answer/spelling/word/clue'],
    ['ice cream\ncat\ndog\nsun', 'ice cream/cat/dog/sun'],
    ['cat,\ndog,\nsun', 'cat/dog/sun'],
    ['cat,dog', 'cat/dog'],
    ['word, work, worm', 'word/work/worm'],
    ['cat; dog; sun', 'cat/dog/sun'],
    ['cat\tdog\tsun', 'cat/dog/sun'],
    ['Week 3: cat, dog, sun', 'cat/dog/sun'],
    ['Colours:\nred, green', 'red/green'],
    ['Ready, set, go!', 'Ready, set, go!'],
    ['otter - swims, dives, floats', 'otter=swims, dives, floats'],
    ['Yes, please\nNo, thanks', 'Yes, please/No, thanks'],
    ['1,000 years\n20,000 leagues', '1,000 years/20,000 leagues'],
    ['I came; I saw\nGood day\nHello', 'I came; I saw/Good day/Hello'],
    ['cat – purrs; naps\ndog — barks; runs\nsun', 'cat=purrs; naps/dog=barks; runs/sun'],
    ['cat\tpurrs\ndog - barks\nsun', 'cat=purrs/dog=barks/sun'],
    ['cat\t\tpurrs\nelephant\tbig', 'cat=purrs/elephant=big'],
    ['\tcat\ndog\t', 'cat/dog'],
    ["cat\nCAT - purrs\ndon’t\ndon't", 'cat=purrs/don’t'],
    ['"Ready, set, go!"\n"Hi," she said', 'Ready, set, go!/"Hi," she said'],
  ])('%j', async (content, expected) => expect(await reading(content)).toBe(expected));
});

describe('tables', () => {
  test.each([
    'cat,purrs\ndog,barks',
    'cat|purrs\ndog|barks',
    'cat; purrs\ndog; barks',
    '"cat","purrs"\n"dog","barks"',
    '1,cat,purrs\n2,dog,barks',
    ';cat;purrs;\n;dog;barks;\n;;;',
    'Clue,Word\npurrs,cat\nbarks,dog',
    'word, clue\ncat, purrs\ndog, "barks"',
    'No.;Level;Spelling word;Meaning (optional)\n1;easy;cat;purrs\n2;hard;dog;barks',
    'Animal,Hint\ncat,purrs\ndog,barks',
    'Palabra;Pista\ncat;purrs\ndog;barks',
    'English\tSpanish\ncat\tpurrs\ndog\tbarks',
    'sep=;\ncat;purrs\ndog;barks',
    'Pets;\ncat;purrs\ndog;barks',
    'cat;"\tpurrs"\ndog;barks',
    'Class 4B;\ncat;purrs\ndog;barks',
    'Made by,someone\n\nword,clue\ncat,purrs\nword,clue\ndog,barks',
    '| Word | Clue |\n|---|---|\n| cat | purrs |\n| dog | barks |',
    '```csv\nword,clue\ncat,purrs\ndog,barks\n```',
  ])('%j', async (content) => expect(await reading(content)).toBe('cat=purrs/dog=barks'));

  test.each([
    ['cat,small, furry\nowl,wise', 'cat=small, furry/owl=wise'],
    ['word,clue\ncat,small, furry', 'cat=small, furry'],
    [
      'word,clue\ncat,"says ""meow"", ""purr""\r\nand naps"\ndog,barks',
      'cat=says "meow", "purr" and naps/dog=barks',
    ],
    ['word,clue\ncat,"purrs\ndog,barks\nowl,"hoots"', 'cat="purrs/dog=barks/owl=hoots'],
    [
      'cat\tpurrs\nword\ta group of letters\nanswer\tsolution',
      'cat=purrs/word=a group of letters/answer=solution',
    ],
    ['swims on its back,otter\nawake at night,owl', 'otter=swims on its back/owl=awake at night'],
    [
      'Better late than never\tsaying\nA piece of cake\tsaying',
      'Better late than never=saying/A piece of cake=saying',
    ],
    ['seven,7\neight,8', 'seven=7/eight=8'],
    ['word,clue', ''],
  ])('%j', async (content, expected) => expect(await reading(content)).toBe(expected));

  test('an unused column is mentioned', async () => {
    expect((await read('cat,purrs,easy\ndog,barks,hard')).notes).toEqual([
      { kind: 'unused-columns', names: ['3'] },
    ]);
  });
});

describe('encodings', () => {
  const text = 'cœur\r\ndon’t\r\ncafé';
  const little = Buffer.from(text, 'utf16le');
  test.each([
    ['UTF-16LE', Buffer.concat([Buffer.from([0xff, 0xfe]), little])],
    ['UTF-16BE', Buffer.concat([Buffer.from([0xfe, 0xff]), Buffer.from(little).swap16()])],
    ['UTF-16 with no mark', little],
    ['Windows-1252', Buffer.from('c\x9cur\rdon\x92t\rcaf\xe9', 'latin1')],
    ['a mixture', Buffer.concat([Buffer.from('cœur\ndon’t\n'), Buffer.from('caf\xe9', 'latin1')])],
    ['separate accents', text.normalize('NFD')],
  ])('%s', async (_name, bytes) => expect(await reading(bytes)).toBe('cœur/don’t/café'));
});

describe('xlsx', () => {
  test('shared, styled and escaped strings, truth values and gaps', async () => {
    const strings =
      '<sst><si><r><t>ca</t></r><r><t>t</t></r><rPh><t>x</t></rPh></si><si><t>a_x000D_b &#128049;</t></si></sst>';
    const rows =
      '<row r="2"><c r="B2" t="s"><v>0</v></c><c r="D2" t="s"><v>1</v></c></row><row r="5"><c r="B5" t="b"><v>1</v></c></row><row r="1048576"><c r="B1048576" t="e"><v>#N/A</v></c></row>';
    const bytes = workbook({ One: rows }, { 'xl/sharedStrings.xml': strings });
    expect(await reading(bytes)).toBe('cat=a b 🐱/true');
    expect((await read(bytes)).skipped).toMatchObject([{ line: 1048576, reason: 'garbled' }]);
  });

  test('the sheet with a header wins, and the others are named', async () => {
    const list = await read(
      workbook({ Notes: row('Read me'), List: row('Word') + row('cat') + row('dog') }),
    );
    expect(list.entries).toEqual([{ text: 'cat' }, { text: 'dog' }]);
    expect(list.notes).toEqual([{ kind: 'unused-sheets', names: ['Notes'] }]);
  });
});

test.each([
  [
    '<?xml version="1.0"?>\n<!DOCTYPE kvtml SYSTEM "kvoctrain.dtd"><kvtml><e><o>cat</o><t>R&amp;R</t></e><e><o>dog</o><t/></e></kvtml>',
    'cat=R&R/dog',
  ],
  [
    `<kvtml version="2.0"><information><comment>About</comment></information><entries>
    <entry><translation><text>cat</text><comment>purrs</comment><conjugation><text>no</text></conjugation></translation></entry>
    <entry><translation><text><![CDATA[dog]]></text></translation><translation><text>barks</text></translation></entry>
    </entries></kvtml>`,
    'cat=purrs/dog=barks',
  ],
])('KVTML %#', async (content, expected) => expect(await reading(content)).toBe(expected));

describe('refusals', () => {
  const bomb = workbook({ One: ' '.repeat(33 * 2 ** 20) });
  const understated = Buffer.from(bomb);
  understated.writeUInt32LE(1, understated.lastIndexOf('PK\x01\x02') + 24);

  test.each([
    ['binary', 'bytes', Uint8Array.from({ length: 999 }, (_, index) => index * 37)],
    ['unknown-encoding', 'Windows-1251', Buffer.from('\xea\xee\xf2\n\xe4\xee\xec', 'latin1')],
    ['document', 'RTF', '{\\rtf1 cat}'],
    ['old-office', 'xls', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
    ['other-archive', 'docx', zipSync({ 'word/document.xml': new Uint8Array(1) })],
    ['damaged', 'half a workbook', workbook({ One: row('cat') }).subarray(0, 200)],
    ['damaged', 'half a KVTML file', '<kvtml><e><o>cat</o></e><e><o>do'],
    ['too-big', 'text', Buffer.alloc(32 * 2 ** 20 + 1, 'a')],
    ['too-big', 'a zip bomb', bomb],
    ['too-big', 'a zip bomb that understates its size', understated],
    ['too-many', 'lines', 'a\n'.repeat(1_100_000)],
    ['too-many', 'one line', 'a,'.repeat(1_100_000)],
  ])('%s: %s', async (fault, _name, content) => expect(await faultOf(content)).toBe(fault));
});

test('any text gives a refusal, or playable entries and an account of every line', async () => {
  const piece = fc.constantFrom(
    'cat',
    'word',
    'Clue',
    'é',
    '1.',
    '7',
    ' - ',
    ' ',
    ',',
    ';',
    '\t',
    '|',
    ':',
    '?',
    '\n',
    '\n',
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 30, size: 'max' }), async (pieces) => {
      const content = pieces.join('');
      const list = await read(content).catch(
        (error) => expect(error).toBeInstanceOf(ListError) && null,
      );
      fc.pre(list !== null);
      for (const { text } of list.entries)
        expect(startRound({ game: 'solo', secret: text }).ok).toBe(true);
      const lines = content.split('\n').filter((line) => /[\p{L}\d]/u.test(line));
      expect(
        list.entries.length + list.skipped.length + list.ignored.length,
      ).toBeGreaterThanOrEqual(lines.length);
    }),
    { numRuns: 2000 },
  );
});

test('words check accounts for each line that it left out, and a game says so too', () => {
  const path = fileWith(`Week 1:\ncat - \x1b[31mpurrs\n???\nCat\n${'a'.repeat(201)}\n`);
  const { stdout } = hangman(['words', 'check', path]);
  expect(stdout).toContain('cat  | purrs');
  expect(stdout).toMatch(
    /Line 3, "\?\?\?": it has nothing.*Line 5.*longer than 200.*Line 1.*title.*Line 4.*repeat/s,
  );
  expect(hangman(['solo', '--words', path]).stderr).toMatch(/Skipped 2 lines .*line 3, 5/);
});
