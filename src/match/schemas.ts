import * as v from 'valibot';
import { cleanText } from '../engine/text.js';

/** A user's text of limited length, made safe to show. */
export const cleaned = (max: number) =>
  v.pipe(v.string(), v.maxLength(max), v.transform(cleanText));
