/** The numbers from 0 up to a count, for drawing a row of things. */
export const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
