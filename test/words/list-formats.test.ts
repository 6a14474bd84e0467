import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { fixture } from '../support/command.js';
import { docx, openDocument, pdf, relations, row, workbook, zip } from '../support/list-files.js';
import { faultOf, read, reading, shown } from '../support/lists.js';

const saved = (name) => readFileSync(fixture('documents', name));

test.each(['table.docx', 'table.odt', 'bullets.docx', 'bullets.odt', 'sheet.ods', 'sheet.xlsx'])(
  '%s, as LibreOffice saves it',
  async (name) => {
    const list = await read(saved(name));
    expect(shown(list)).toMatch(
      /^otter=a playful .* that swims on .* river\/crème brûlée=a dessert, with a burnt top\/reed\/stepping stone=it keeps your feet dry$/,
    );
    expect([list.doubts, list.skipped]).toEqual([[], []]);
  },
);

describe('encodings', () => {
  const text = 'cœur\r\ndon’t\r\ncafé';
  const little = Buffer.from(text, 'utf16le');
  test.each([
    ['UTF-16LE', Buffer.concat([Buffer.from([0xff, 0xfe]), little]), []],
    ['UTF-16BE', Buffer.concat([Buffer.from([0xfe, 0xff]), Buffer.from(little).swap16()]), []],
    ['UTF-16 with no mark', little, []],
    ['separate accents', text.normalize('NFD'), []],
    ['Windows-1252', Buffer.from('c\x9cur\rdon\x92t\rcaf\xe9', 'latin1'), ['windows-1252']],
  ])('%s', async (_name, bytes, doubted) => {
    const list = await read(bytes);
    expect([shown(list), list.doubts.map(({ text }) => text)]).toEqual([
      'cœur/don’t/café',
      doubted,
    ]);
  });

  test('an accent far down a long file is read in UTF-8, and questioned otherwise', async () => {
    const ending = (encoding) => Buffer.from(`${'a\n'.repeat(150_000)}café\n`, encoding);
    expect(await reading(ending('utf8'))).toBe('a/café');
    expect((await read(ending('latin1'))).doubts[0]).toMatchObject({ code: 'encoding' });
  });

  test('a line in another encoding than the rest is named', async () => {
    const list = await read(
      Buffer.concat([Buffer.from('cœur\ndon’t\n'), Buffer.from('caf\xe9', 'latin1')]),
    );
    expect(list.skipped).toMatchObject([{ line: 3, reason: 'garbled' }]);
  });

  test.each(['BMW\nFiat', 'cat\ndog\x1a'])(
    '%j is text, though it starts or ends as other files do',
    async (text) => expect((await read(text)).entries).toHaveLength(2),
  );
});

describe('xlsx', () => {
  test('shared, styled and escaped strings, truth values and gaps', async () => {
    const strings =
      '<si><r><t>ca</t></r><r><t>t</t></r><rPh><t>x</t></rPh></si><si><t>a_x000D_b &#128049;</t></si>';
    const rows =
      '<row r="2"><c r="B2" t="s"><v>0</v></c><c r="D2" t="s"><v>1</v></c></row><row r="5"><c r="B5" t="b"><v>1</v></c></row><row r="1048576"><c r="B1048576" t="e"><v>#N/A</v></c></row>';
    const list = await read(workbook({ One: rows }, { strings }));
    expect(shown(list)).toBe('cat=a b 🐱/true');
    expect(list.skipped).toMatchObject([{ line: 1048576, reason: 'garbled' }]);
  });

  test('the sheet with a header is read, and any other can be', async () => {
    const bytes = workbook({
      Notes: row('Read me'),
      List: row('Word') + row('cat'),
      Extra: row('sun') + row('hat'),
    });
    const list = await read(bytes);
    expect([shown(list), list.layout.sheet]).toEqual(['cat', 'List']);
    expect(list.doubts).toEqual([
      { code: 'other-sheets', text: 'Notes, Extra', instead: { sheet: 'Extra' } },
    ]);
    expect(await reading(bytes, { sheet: 'extra' })).toBe('sun/hat');
  });

  test('parts are found by their relationships, wherever they are', async () => {
    const bytes = zip({
      '_rels/.rels': relations(['officeDocument', '/Books/Main.xml']),
      'books/main.xml':
        '<x:workbook><x:sheets><x:sheet name="A" rel:id="r1"/></x:sheets></x:workbook>',
      'books/_rels/main.xml.rels': relations(
        ['sharedStrings', '../all%20text.xml'],
        ['worksheet', './a/b.xml'],
      ),
      'all text.xml': '<sst><si><t>cat</t></si></sst>',
      'books/a/b.xml': '<worksheet><row><c t="s"><v>0</v></c></row></worksheet>',
      'xl/sharedStrings.xml': '<sst><si><t>decoy</t></si></sst>',
    });
    expect(await reading(bytes)).toBe('cat');
  });

  test.each([
    [9, 0.5, '50%', ''],
    [14, 46381, '12/25/2026', ''],
    [164, 46381, '25 December 2026', ''],
    [164, 44919, '25 December 2026', '<workbookPr date1904="1"/>'],
    [20, 0.5, '12:00', '<workbookPr date1904="1"/>'],
    [0, 0.30000000000000004, '0.3', ''],
  ])('format %i shows %d as %s', async (id, number, text, settings) => {
    const styles = `<numFmts><numFmt numFmtId="164" formatCode="d mmmm yyyy"/></numFmts><cellStyleXfs><xf numFmtId="2"/></cellStyleXfs><cellXfs><xf/><xf numFmtId="${id}"/></cellXfs>`;
    const rows =
      row('Word', 'Clue') + row('it').replace('</row>', `<c s="1"><v>${number}</v></c></row>`);
    expect(await reading(workbook({ One: rows }, { styles, settings }))).toBe(`it=${text}`);
  });
});

describe('documents', () => {
  const paragraph = (runs) =>
    `<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r>${runs}</w:r></w:p>`;
  const words = (...texts) => texts.map((text) => paragraph(`<w:t>${text}</w:t>`)).join('');

  test.each([
    [
      paragraph(
        '<w:t>cat</w:t><w:tab/><w:t>purrs</w:t><w:br/><w:t>dog</w:t><w:tab/><w:t>barks</w:t>',
      ),
      'cat=purrs/dog=barks',
    ],
    [
      paragraph(
        '<w:del><w:delText>k</w:delText></w:del><w:t>c</w:t><w:instrText>PAGE</w:instrText><w:t>at</w:t>',
      ),
      'cat',
    ],
    [`<w:tbl><w:tr><w:tc>${words('cat', 'dog', 'sun')}</w:tc></w:tr></w:tbl>`, 'cat/dog/sun'],
  ])('docx %#', async (body, expected) => expect(await reading(docx(body))).toBe(expected));

  test('ods repeats what is filled, and not the empty cells out to its edges', async () => {
    const cell = (text, times) =>
      `<table:table-cell table:number-columns-repeated="${times}"><text:p>${text}</text:p></table:table-cell>`;
    const line = (cells, times) =>
      `<table:table-row table:number-rows-repeated="${times}">${cells}</table:table-row>`;
    const table =
      line(cell('', 16384), 2) +
      line(cell('', 1) + cell('cat', 2) + cell('', 16381), 1) +
      line(cell('', 16384), 1048573);
    const { rows } = await read(openDocument('spreadsheet', `<table:table>${table}</table:table>`));
    expect(rows).toEqual([{ line: 3, cells: ['', 'cat', 'cat'] }]);
  });

  test('a PDF’s wrapped cells are joined, its page number left out, and cells that run together named', async () => {
    const page = [
      [20, 800, 'otter'],
      [82, 800, 'swims on'],
      [82, 790, 'its back'],
      [20, 770, 'stepping stone'],
      [82, 770, 'keeps feet dry'],
      [300, 30, '1'],
    ];
    const list = await read(pdf([page]));
    expect([shown(list), list.skipped.map(({ text }) => text)]).toEqual([
      'otter=swims on its back',
      ['stepping stone keeps feet dry'],
    ]);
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
  const bomb = () => workbook({ One: ' '.repeat(33 * 2 ** 20) });
  function understated() {
    const bytes = Buffer.from(bomb());
    bytes.writeUInt32LE(1, bytes.lastIndexOf('PK\x01\x02') + 24);
    return bytes;
  }
  const oneCell = (reference) => `<row><c r="${reference}" t="s"><v>0</v></c></row>`;
  const strings = (text) => ({ strings: `<si><t>${text}</t></si>` });
  const oldContainer = (name) =>
    Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(name, 'utf16le')]);

  test.each([
    ['binary', 'bytes', () => Uint8Array.from({ length: 999 }, (_, index) => index * 37)],
    ['picture', 'PNG', () => Buffer.from('89504e470d0a1a0a', 'hex')],
    ['other-document', 'RTF', () => '{\\rtf1 cat}'],
    ['other-document', 'slides', () => openDocument('presentation', '')],
    ['other-archive', 'zip', () => zip({ 'words.txt': 'cat' })],
    ['apple', 'Pages', () => zip({ 'Index/Document.iwa': '' })],
    ['anki-deck', 'apkg', () => zip({ 'collection.anki21': '' })],
    ['old-word', 'doc', () => saved('bullets.doc')],
    ['old-excel', 'xls', () => saved('sheet.xls')],
    ['locked', 'xlsx', () => oldContainer('EncryptedPackage')],
    [
      'locked',
      'odt',
      () => zip({ 'content.xml': '?', 'META-INF/manifest.xml': '<manifest:encryption-data/>' }),
    ],
    ['locked', 'PDF', () => saved('locked.pdf')],
    ['scanned', 'a PDF with no text', () => pdf([[]])],
    ['damaged', 'half a PDF', () => pdf([[[9, 9, 'cat']]]).subarray(0, 60)],
    ['damaged', 'half a workbook', () => workbook({ One: row('cat') }).subarray(0, 200)],
    ['damaged', 'half a KVTML file', () => '<kvtml><e><o>cat</o></e><e><o>do'],
    ['bad-json', 'half of some JSON', () => '["cat", "do'],
    [
      'damaged',
      'a reference of 50,000 digits',
      () => workbook({ One: oneCell(`A${'1'.repeat(50_000)}`) }),
    ],
    ['too-big', 'text', () => Buffer.alloc(32 * 2 ** 20 + 1, 'a')],
    ['too-big', 'a zip bomb', bomb],
    [
      'too-big',
      'a PDF bomb',
      () =>
        Buffer.concat([
          Buffer.from('%PDF-1.4\n1 0 obj << /Filter /FlateDecode >> stream\n'),
          deflateSync(Buffer.alloc(33 * 2 ** 20)),
          Buffer.from('endstream'),
        ]),
    ],
    ['too-big', 'a zip bomb that understates its size', understated],
    [
      'too-big',
      'one long string in every row',
      () => workbook({ One: oneCell('A1').repeat(2000) }, strings('a'.repeat(30_000))),
    ],
    ['too-many', 'lines', () => 'a\n'.repeat(1_100_000)],
    ['too-many', 'one line', () => 'a,'.repeat(1_100_000)],
    ['too-many', 'JSON', () => `[${'"a",'.repeat(1_100_000)}"a"]`],
    ['too-wide', 'commas', () => `a${','.repeat(1000)}\n`.repeat(2)],
    ['too-wide', 'column XFD', () => workbook({ One: oneCell('XFD1') }, strings('a'))],
    ['too-many-cells', 'commas', () => `a${','.repeat(899)}\n`.repeat(4500)],
    [
      'too-many-cells',
      'far columns',
      () => workbook({ One: oneCell('ALL1').repeat(4001) }, strings('a')),
    ],
    ['too-deep', 'XML', () => `<kvtml>${'<a>'.repeat(64)}`],
    ['too-deep', 'JSON', () => '['.repeat(65)],
    ['too-many-pages', 'PDF', () => pdf(Array(201).fill([]))],
  ])('%s: %s', async (fault, _name, content) => expect(await faultOf(content())).toBe(fault));
});
