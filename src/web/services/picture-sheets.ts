import { fnv1a } from '../../learning/hash.js';

/** So many that the one picture of a first round costs little. */
const SHEETS = 199;

/** Which of the build's sheets would hold an emoji's picture. */
export const sheetOf = (emoji: string): string => `pictures-${fnv1a([emoji]) % SHEETS}`;
