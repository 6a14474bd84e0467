/** What people put around an entry in a list: numbers, bullets, and a dash before the clue. */

// U+F0B7 is the bullet that Word puts on the clipboard.
const MARKER =
  /^(?:(?:\(?\d{1,7}[.)]|\(?[a-zA-Z]\)|[a-z]\.|[-*+–—·](?: \[[ xX]\])?)(?:\s+|$)|\d{1,7}[.)](?=[^\d\s.])|[•◦▪▫■□●○‣➢➤►☐☑✓✔\uf0b7\uf0a7]\s*)/;

export const CLUE_DASH = /\s(?:--?|[–—])(?:\s|$)/;

export const withoutMarker = (text: string): string => text.replace(MARKER, '');

export const hasMarker = (text: string): boolean => MARKER.test(text);

const BARE_NUMBER = /^(\d{1,7})(?:\s*[-–:]\s+|\s+)(?=\S)/;

/** `1 cat`, `2 dog` are numbered, but `101 ways` is a phrase: bare numbers must count up from 1. */
export const areNumbered = (texts: readonly string[]): boolean =>
  texts.length > 1 &&
  texts.every((text, index) => Number(BARE_NUMBER.exec(text)?.[1]) === index + 1);

export const withoutNumber = (text: string): string => text.replace(BARE_NUMBER, '');

/** A word and the clue after its dash, if there is one. */
export function splitAtDash(text: string): [text: string, clue?: string] {
  const dash = CLUE_DASH.exec(text);
  return dash ? [text.slice(0, dash.index), text.slice(dash.index + dash[0].length)] : [text];
}
