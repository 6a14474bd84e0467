/**
 * The installed command. It starts main.cjs from the bytecode that the build saved, which spares
 * compiling it. Another release of Node rejects that bytecode, and compiles the file as usual.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { Script } from 'node:vm';

const filename = require.resolve('./main.cjs');
const cachePath = `${filename}.bytecode`;
const isBuilding = process.env.HANGMAN_SAVE_BYTECODE === '1';

function savedBytecode(): Buffer | undefined {
  try {
    return readFileSync(cachePath);
  } catch {
    return undefined;
  }
}

const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
const script = new Script(source, { filename, cachedData: savedBytecode() });
// Saved at the end, so that it holds every function that the build's own game has called.
if (isBuilding) process.on('exit', () => writeFileSync(cachePath, script.createCachedData()));

// Code that loads later requires main.cjs for what they share, and must get this copy.
const main = { ...module, id: filename, filename, exports: {}, loaded: true };
require.cache[filename] = main;
script.runInThisContext()(main.exports, require, main, filename, import.meta.dirname);
