/** What the player must be told about their stored data. Play goes on whatever it is. */

export type DataKind =
  'preferences' | 'matches' | 'rounds' | 'lists' | 'seats' | 'book' | 'homework' | 'drafts';

/** A kind of data stands for damage to it. */
export type Trouble = 'not-saved' | 'newer' | DataKind;

const troubles = new Set<Trouble>();
let listener = (_troubles: readonly Trouble[]): void => {};

export function report(trouble: Trouble): void {
  if (!troubles.has(trouble)) listener([...troubles.add(trouble)]);
}

export function onTrouble(listen: typeof listener): void {
  listener = listen;
  listen([...troubles]);
}
