import type { Key } from '../engine/keyboard.js';
import keyboards from '../languages/keyboards.json' with { type: 'json' };

const KEYBOARDS: Readonly<Record<string, string>> = keyboards;

/** The keys as the language's keyboard has them. Any that it lacks make a last row. */
export function keyboardRows(keys: readonly Key[], lang: string): Key[][] {
  const layout = KEYBOARDS[lang] ?? '';
  const rows = layout
    .split(' ')
    .map((row) => [...row].flatMap((letter) => keys.filter(({ key }) => key === letter)));
  return [...rows, keys.filter(({ key }) => !layout.includes(key))].filter((row) => row.length > 0);
}
