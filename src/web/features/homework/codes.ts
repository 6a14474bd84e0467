import { PUPIL_CODE_LENGTH } from '../../../rooms/codes.js';

export const newPupilCode = (): string =>
  Array.from(
    crypto.getRandomValues(new Uint32Array(PUPIL_CODE_LENGTH)),
    (number) => number % 10,
  ).join('');

/** In threes, to be read out or copied. */
export const spaced = (code: string): string => code.replace(/(\d{3})(?=\d)/g, '$1\u00a0');
