#!/usr/bin/env node
// Runs the bundled command from the bytecode that the build saved, which spares it a fifth of a
// round's time. Another Node or another machine finds none, and compiles the source as usual.
const { existsSync, readFileSync } = require('node:fs');
const { Script } = require('node:vm');

const saved = `${__dirname}/${process.platform}-${process.arch}-${process.version}.bytecode`;
const script = new Script(readFileSync(`${__dirname}/program.js`, 'utf8'), {
  // The bytecode keeps this name, so it has no folder.
  filename: 'program.js',
  cachedData: existsSync(saved) ? readFileSync(saved) : undefined,
});

// The program's other files require this one for what it exports.
script.runInThisContext()(exports, require, module, __filename, __dirname);

// For bytecode.js, which does the saving.
module.bytecode = { script, saved };
