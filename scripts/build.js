// Builds dist/: the command, the library with its types, and the browser game.
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { buildWeb } from './build-web.js';
import { compileCatalogues } from './catalogues.js';

function bundleForNode(outDir, input, output) {
  return build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    // These are installed with the package. One is native, and only rooms load any of them.
    ssr: { noExternal: true, external: ['libsql', 'redis', 'socket.io', 'socket.io-client'] },
    build: {
      ssr: true,
      target: 'node20',
      outDir,
      license: { fileName: 'THIRD-PARTY-LICENSES.md' },
      rolldownOptions: { input, output },
    },
  });
}

rmSync('dist', { recursive: true, force: true });
compileCatalogues();

// CommonJS, because starting Node's ES module loader would use up much of the start-up budget.
await bundleForNode(
  'dist/cli',
  { hangman: 'src/terminal/launcher.ts', main: 'src/terminal/main.ts' },
  {
    format: 'cjs',
    entryFileNames: '[name].cjs',
    chunkFileNames: '[name]-[hash].cjs',
    dynamicImportInCjs: false,
    banner: (chunk) => (chunk.name === 'hangman' ? '#!/usr/bin/env node' : ''),
  },
);
chmodSync('dist/cli/hangman.cjs', 0o755);

// A round of each game shows the launcher which functions to save as bytecode.
const home = mkdtempSync(join(tmpdir(), 'hangman-build-'));
for (const game of ['duel', 'solo', 'spaces', 'solo']) {
  execFileSync(process.execPath, ['dist/cli/hangman.cjs', game], {
    input: `${game === 'duel' ? 'A cat.\n' : ''}3\n${'e\n0\nsolve z\n'.repeat(20)}n\n`,
    env: { ...process.env, HANGMAN_HOME: home, HANGMAN_SAVE_BYTECODE: '1', NODE_OPTIONS: '' },
  });
}
rmSync(home, { recursive: true });

await bundleForNode(
  'dist/lib',
  { engine: 'src/engine/index.ts', guesser: 'src/solver/index.ts' },
  { format: 'es' },
);
execFileSync(
  process.execPath,
  ['node_modules/typescript/bin/tsc', '-p', 'scripts/tsconfig.types.json'],
  {
    stdio: 'inherit',
  },
);

await buildWeb();
