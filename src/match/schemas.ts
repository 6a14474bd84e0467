/** The pieces that every schema for outside data is made of. */
import * as v from 'valibot';
import { cleanText } from '../engine/text.js';

export const whole = (min = 0, max = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const limited = (max: number) => v.pipe(v.string(), v.maxLength(max));

/** A user's text, made safe to show. Its length is checked first, because cleaning is slower. */
export const cleaned = (max: number) => v.pipe(limited(max), v.transform(cleanText));

/** Its length is checked before any of its items. */
export const listOf = <Item extends v.GenericSchema>(item: Item, max: number) =>
  v.pipe(
    v.custom<v.InferInput<Item>[]>((list) => Array.isArray(list) && list.length <= max),
    v.array(item),
  );

export const flag = v.optional(v.boolean());
