import { Parser } from 'htmlparser2';

/** Longer than any word or clue with its markup. It is left as it is, and skipped as too long. */
export const LONGEST_MARKUP = 4000;

const BREAKS = new Set(['br', 'div', 'p', 'li', 'td', 'hr']);
const UNSEEN = new Set(['script', 'style', 'rt']);

export function withoutHtml(html: string): string {
  if (html.length > LONGEST_MARKUP || !/[<&]/.test(html)) return html;
  let [text, unseen] = ['', 0];
  const atTag = (step: number) => (name: string) => {
    if (BREAKS.has(name)) text += ' ';
    if (UNSEEN.has(name)) unseen += step;
  };
  new Parser({
    onopentagname: atTag(1),
    onclosetag: atTag(-1),
    ontext(part) {
      if (unseen === 0) text += part;
    },
  }).end(html);
  return text;
}
