// Builds dist/: the command, the library and its types.
import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync } from 'node:fs';
import { build } from 'vite';

function bundleForNode(outDir, input, output) {
  return build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    ssr: { noExternal: true },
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

// CommonJS, because starting Node's ES module loader would use up much of the start-up budget.
await bundleForNode(
  'dist/cli',
  { hangman: 'src/terminal/main.ts' },
  {
    format: 'cjs',
    entryFileNames: '[name].cjs',
    chunkFileNames: '[name]-[hash].cjs',
    dynamicImportInCjs: false,
    banner: (chunk) => (chunk.isEntry ? '#!/usr/bin/env node' : ''),
  },
);
chmodSync('dist/cli/hangman.cjs', 0o755);

await bundleForNode('dist/lib', { engine: 'src/engine/index.ts' }, { format: 'es' });
execFileSync(
  process.execPath,
  ['node_modules/typescript/bin/tsc', '-p', 'scripts/tsconfig.types.json'],
  {
    stdio: 'inherit',
  },
);
