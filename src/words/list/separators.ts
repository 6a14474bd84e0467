/** Separators whose values are not simply what the file has. The front ends offer them by name. */

/** Any dash with a space beside it. */
export const DASH = ' - ';
/** A glossary in Markdown, where each word is a heading. */
export const HEADINGS = '\n#';
