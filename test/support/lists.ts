import { readList } from '../../src/words/list/read.js';

export const read = (content, given = {}) =>
  readList(Buffer.from(content), { hidesDigits: true }, given);

/** Each entry as `text=clue`, joined with slashes. */
export const shown = ({ entries }) =>
  entries.map(({ text, clue }) => (clue ? `${text}=${clue}` : text)).join('/');

export const reading = async (content, given = {}) => shown(await read(content, given));

export const faultOf = (content, given = {}) =>
  read(content, given).then(
    () => 'none',
    (error) => error.fault ?? error,
  );
