// Writes rows of cells in each format that the reader takes.
import { strToU8, zipSync } from 'fflate';

const escaped = (text) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
const each = (items, write) => items.map(write).join('');

export const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])), {
    level: 1,
  });

export const relations = (...targets) =>
  `<Relationships>${each(targets, ([type, target], n) => `<Relationship Id="r${n}" Type="urn:x/${type}" Target="${target}"/>`)}</Relationships>`;

/** An xlsx file from each sheet's rows as XML, with any shared strings and styles. */
export function workbook(sheets, { strings = '', styles = '', settings = '' } = {}) {
  const names = Object.keys(sheets);
  return zip({
    '_rels/.rels': relations(['officeDocument', 'xl/workbook.xml']),
    'xl/workbook.xml': `<workbook xmlns:r="r">${settings}<sheets>${each(names, (name, n) => `<sheet name="${name}" r:id="r${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relations(
      ...names.map((_, n) => ['worksheet', `worksheets/${n}.xml`]),
      ['sharedStrings', 'sharedStrings.xml'],
      ['styles', 'styles.xml'],
    ),
    'xl/sharedStrings.xml': `<sst>${strings}</sst>`,
    'xl/styles.xml': `<styleSheet>${styles}</styleSheet>`,
    ...Object.fromEntries(
      names.map((name, n) => [
        `xl/worksheets/${n}.xml`,
        `<worksheet><sheetData>${sheets[name]}</sheetData></worksheet>`,
      ]),
    ),
  });
}

export const row = (...texts) =>
  `<row>${each(texts, (text) => `<c t="inlineStr"><is><t>${escaped(text)}</t></is></c>`)}</row>`;

export const docx = (body) =>
  zip({
    '_rels/.rels': relations(['officeDocument', 'word/document.xml']),
    'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>`,
  });

export const openDocument = (kind, body) =>
  zip({
    'content.xml': `<office:document-content><office:body><office:${kind}>${body}</office:${kind}></office:body></office:document-content>`,
  });

const openTable = (rows) =>
  `<table:table table:name="List">${each(rows, (cells) => `<table:table-row>${each(cells, (cell) => `<table:table-cell><text:p>${escaped(cell)}</text:p></table:table-cell>`)}</table:table-row>`)}</table:table>`;

/** Each page is a list of `[x, y, text]`, in Latin-1. */
export function pdf(pages) {
  const streams = pages.map((texts) =>
    each(
      texts,
      ([x, y, text]) => `BT /F 9 Tf ${x} ${y} Td (${text.replace(/[()\\]/g, '\\$&')}) Tj ET\n`,
    ),
  );
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${each(pages, (_, n) => `${4 + 2 * n} 0 R `)}] >>`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>',
    ...streams.flatMap((stream, n) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 1200 842] /Resources << /Font << /F 3 0 R >> >> /Contents ${5 + 2 * n} 0 R >>`,
      `<< /Length ${stream.length} >>\nstream\n${stream}endstream`,
    ]),
  ];
  let file = '%PDF-1.4\n';
  const offsets = objects.map((object, n) => {
    const offset = file.length;
    file += `${n + 1} 0 obj\n${object}\nendobj\n`;
    return offset;
  });
  const table = each(offsets, (offset) => `${String(offset).padStart(10, '0')} 00000 n \n`);
  const size = objects.length + 1;
  return Buffer.from(
    `${file}xref\n0 ${size}\n0000000000 65535 f \n${table}trailer\n<< /Size ${size} /Root 1 0 R >>\nstartxref\n${file.length}\n%%EOF\n`,
    'latin1',
  );
}

const ROWS_ON_A_PAGE = 50;

const delimited = (separator) => (rows) =>
  each(
    rows,
    (cells) =>
      `${cells.map((cell) => (/[,;"\t|]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join(separator)}\r\n`,
  );

const markdownRow = (cells) =>
  `| ${cells.map((cell) => cell.replace(/[|*_`[<&\\]/g, '\\$&')).join(' | ')} |\n`;

/** Each takes a table whose first row is its header. */
export const TABLE_WRITERS = {
  csv: delimited(','),
  semicolons: delimited(';'),
  tsv: delimited('\t'),
  anki: ([names, ...rows]) =>
    `#separator:tab\n#html:true\n#columns:${names.join('\t')}\n${each(rows, (cells) => `${cells.map((cell) => cell && `<b>${escaped(cell)}</b>`).join('\t')}\n`)}`,
  markdown: ([names, ...rows]) =>
    `# A list\n\n${markdownRow(names)}${markdownRow(names.map(() => '---'))}${each(rows, markdownRow)}`,
  json: ([names, ...rows]) =>
    JSON.stringify(
      rows.map((cells) => Object.fromEntries(names.map((name, n) => [name, cells[n]]))),
    ),
  html: (rows) =>
    `<table>${each(rows, (cells) => `<tr>${each(cells, (cell) => `<td>${escaped(cell)}`)}`)}</table>`,
  xlsx: (rows) => workbook({ List: each(rows, (cells) => row(...cells)) }),
  ods: (rows) => openDocument('spreadsheet', openTable(rows)),
  odt: (rows) => openDocument('text', openTable(rows)),
  docx: (rows) =>
    docx(
      `<w:tbl>${each(rows, (cells) => `<w:tr>${each(cells, (cell) => `<w:tc><w:p><w:r><w:t>${escaped(cell)}</w:t></w:r></w:p></w:tc>`)}</w:tr>`)}</w:tbl>`,
    ),
  pdf: (rows) =>
    pdf(
      Array.from({ length: Math.ceil(rows.length / ROWS_ON_A_PAGE) }, (_, page) =>
        rows
          .slice(page * ROWS_ON_A_PAGE, (page + 1) * ROWS_ON_A_PAGE)
          .flatMap((cells, line) =>
            cells.map((cell, column) => [20 + 290 * column, 820 - 16 * line, cell]),
          ),
      ),
    ),
};

export const kvtml = (rows) =>
  `<kvtml>${each(rows, ([word, clue]) => `<e><o>${escaped(word)}</o><t>${escaped(clue)}</t></e>\n`)}</kvtml>`;
