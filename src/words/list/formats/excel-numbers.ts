/** A workbook stores a date or a percentage as a bare number, and its style says how to show it. */
import { format } from 'numfmt';
import { walkXml } from './xml.js';

/** The formats that a workbook may use without defining them. 14 follows the reader's region. */
const BUILT_IN: Readonly<Record<string, string>> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  14: 'm/d/yyyy',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'm/d/yyyy h:mm',
  37: '#,##0;(#,##0)',
  38: '#,##0;(#,##0)',
  39: '#,##0.00;(#,##0.00)',
  40: '#,##0.00;(#,##0.00)',
  45: 'mm:ss',
  46: '[h]:mm:ss',
};

/** Excel's own limit. */
const LONGEST_PATTERN = 255;
const DAYS_FROM_1900_TO_1904 = 1462;

export function numberFormatter(
  styles: string,
  isFrom1904: boolean,
): (value: string, style: number) => string {
  const own = new Map<string, string>();
  const patterns: (string | undefined)[] = [];
  let areForCells = false;
  walkXml(styles, {
    open(name, { numFmtId: id = '0', formatCode = '' }) {
      if (name === 'numFmt' && formatCode.length <= LONGEST_PATTERN && !own.has(id))
        own.set(id, formatCode);
      else if (name === 'cellXfs') areForCells = true;
      else if (name === 'xf' && areForCells) patterns.push(own.get(id) ?? BUILT_IN[Number(id)]);
    },
  });

  return (value, style) => {
    const pattern = patterns[style] ?? 'General';
    const number = Number(value);
    if (!Number.isFinite(number) || (pattern === 'General' && /^\d{1,11}$/.test(value)))
      return value;
    const shift =
      isFrom1904 && /[dy]/i.test(pattern.replace(/"[^"]*"|\[[^\]]*\]/g, ''))
        ? DAYS_FROM_1900_TO_1904
        : 0;
    return format(pattern, number + shift, { throws: false, invalid: value, nbsp: false }).trim();
  };
}
