/**
 * KHangMan's files. Version 1 has `<e><o>word</o><t>clue</t></e>`. Version 2 has an `<entry>` of
 * translations: the first has the word and a comment, and a second may hold the clue instead.
 */
import { checkRowCount, occurrences, rowCounter } from '../limits.js';
import type { Row, Sheet } from '../types.js';
import { walkXml } from './xml.js';

export function readKvtml(xml: string): Sheet {
  checkRowCount(occurrences(xml, '</e>') + occurrences(xml, '</entry>'));
  const count = rowCounter();
  const rows: Row[] = [];
  let sides: { text: string; comment: string }[] = [];
  let [line, counted] = [1, 0];

  walkXml(xml, {
    open(name, _, offset) {
      if (['o', 't', 'translation'].includes(name)) sides.push({ text: '', comment: '' });
      if (name !== 'e' && name !== 'entry') return;
      line += occurrences(xml.slice(counted, offset), '\n', Infinity);
      [sides, counted] = [[], offset];
    },
    text(text, path) {
      const [side, name, parent] = [sides.at(-1), path.at(-1), path.at(-2)];
      if (side && parent === 'e' && (name === 'o' || name === 't')) side.text += text;
      else if (side && parent === 'translation' && (name === 'text' || name === 'comment'))
        side[name] += text;
    },
    close(name) {
      if (name !== 'e' && name !== 'entry') return;
      const [first, second] = sides;
      const cells = [first?.text ?? '', first?.comment.trim() || (second?.text ?? '')];
      count(cells);
      if (cells.join('').trim() !== '') rows.push({ line, cells });
    },
  });
  return {
    rows,
    isTable: true,
    declared: { separator: null, header: null, wordColumn: 1, clueColumn: 2 },
  };
}
