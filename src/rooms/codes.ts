/** A code leads to a room or to a homework, and its length says which. In a homework each pupil has one too. */

export type Kind = 'room' | 'homework';

export const CODE_LENGTHS = { room: 6, homework: 8 } as const;

/** How long each is kept after its last use. */
export const KEEP_DAYS = { room: 1, homework: 60 } as const;

export const kindOfCode = (code: string): Kind =>
  code.length === CODE_LENGTHS.homework ? 'homework' : 'room';

/** A room's or a homework's code, however it was typed, or from its link. */
export const readCode = (typed: string): string =>
  (/(?:#|%23)\/(?:room|host|homework)\/([a-z]+)/i.exec(typed)?.[1] ?? typed)
    .toUpperCase()
    .replace(/[^A-Z]/g, '');

/** Digits, which spell nothing and are on every language's keyboard. */
export const PUPIL_CODE_LENGTH = 9;

export const isPupilCode = (text: string): boolean =>
  text.length === PUPIL_CODE_LENGTH && /^\d+$/.test(text);
