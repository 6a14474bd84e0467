import { fnv1a } from '../../learning/hash.js';

const SHEETS = 32;

/** Which of the build's sheets would hold an emoji's picture. */
export const sheetOf = (emoji: string): string => `pictures-${fnv1a([emoji]) % SHEETS}`;
