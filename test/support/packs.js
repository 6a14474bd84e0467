import { allPacks } from '../../src/terminal/files/packs.js';

const packs = allPacks();

export const entriesOf = (id) => packs.find((pack) => pack.id === id).entries;
