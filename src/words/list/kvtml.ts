/**
 * KHangMan's files. Version 1 has `<e><o>word</o><t>clue</t></e>`. Version 2 has an `<entry>` of
 * translations: the first has the word and a comment, and a second may hold the clue instead.
 */
import type { Collector } from './collector.js';
import { checkRowCount } from './types.js';
import { eachElement } from './xml.js';

export function readKvtml(xml: string, collector: Collector): void {
  let count = 0;
  let texts: string[] = [];
  let side = { text: '', comment: '' };
  let comment = '';

  eachElement(xml, ({ name, parent, text, line }) => {
    if (parent?.name === 'translation' && (name === 'text' || name === 'comment'))
      side[name] = text.trim();
    else if (parent?.name === 'e' && name === 'o') texts[0] = text.trim();
    else if (parent?.name === 'e' && name === 't') texts[1] ||= text.trim();
    else if (parent?.name === 'entry' && name === 'translation') {
      if (texts.push(side.text) === 1) comment = side.comment;
      side = { text: '', comment: '' };
    } else if (name === 'e' || (name === 'entry' && parent?.name === 'entries')) {
      checkRowCount(++count);
      const [word = '', translation = ''] = texts;
      if (word || comment || translation) collector.add(line, word, comment || translation);
      texts = [];
      comment = '';
    }
  });
}
