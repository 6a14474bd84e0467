import { strToU8, zipSync } from 'fflate';

/** An xlsx file from each sheet's rows as XML, with any further parts. */
export function workbook(sheets, parts = {}) {
  const names = Object.keys(sheets);
  const each = (write) => names.map(write).join('');
  const files = {
    'xl/workbook.xml': `<workbook xmlns:r="r"><sheets>${each((name, n) => `<sheet name="${name}" r:id="r${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, n) => `<Relationship Id="r${n}" Target="worksheets/${n}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, n) => [
        `xl/worksheets/${n}.xml`,
        `<worksheet><sheetData>${sheets[name]}</sheetData></worksheet>`,
      ]),
    ),
    ...parts,
  };
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])),
    { level: 1 },
  );
}

export const row = (...texts) =>
  `<row>${texts.map((text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`).join('')}</row>`;
