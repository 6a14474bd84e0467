/** Why the engine turned something down. A refusal never costs a miss. */
export type Refusal =
  | { readonly code: 'unknown-game' | 'unknown-language'; readonly name: string }
  | { readonly code: 'nothing-to-guess' | 'round-over' | 'empty-answer' }
  | { readonly code: 'secret-too-long' | 'bad-misses' | 'bad-spaces-allowed'; readonly max: number }
  | { readonly code: 'empty-guess' | 'many-characters' | 'not-a-letter' | 'digit-not-hidden' }
  /** `keys` are the first few of the script to use, or the letters of the syllable. */
  | { readonly code: 'other-script'; readonly script: string; readonly keys: readonly string[] }
  | { readonly code: 'many-letters'; readonly keys: readonly string[] }
  | { readonly code: 'no-spaces' | 'too-many-spaces' | 'space-outside'; readonly max: number };

export type Result<Value, Reason = Refusal> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly refusal: Reason };

export const accept = <Value>(value: Value): Result<Value, never> => ({ ok: true, value });
export const refuse = (refusal: Refusal): Result<never> => ({ ok: false, refusal });
