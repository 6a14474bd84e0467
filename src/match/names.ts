import { graphemes } from '../engine/text.js';
import { unicode } from '../languages/unicode.js';

export const MAX_NAME_LENGTH = 20;

/** Of a player, a team or a profile. The text has been cleaned. */
export const isName = (text: string): boolean =>
  unicode`[\p{L}\p{N}\p{S}]`.test(text) && graphemes(text).length <= MAX_NAME_LENGTH;
