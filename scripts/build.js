// Builds dist/: the command, the library with its types, and the browser game.
import { execFileSync } from 'node:child_process';
import { appendFileSync, chmodSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { build } from 'vite';
import { buildPlayer, buildWholeGame } from './build-one-file.js';
import { buildWeb, fontLicence, pageConfig } from './build-web.js';
import { addLauncher } from './bytecode.js';
import { compileCatalogues } from './catalogues.js';
import { picturesLicence } from './pictures.js';
import { dictionariesLicence, writeDictionaries } from './word-lists.js';

const COMMAND = 'src/terminal/main.ts';
/** Each is also named under `exports` in package.json. */
const LIBRARY = {
  engine: 'src/engine/index.ts',
  guesser: 'src/solver/index.ts',
  packs: 'src/library/packs.ts',
  lists: 'src/library/lists.ts',
  match: 'src/library/match.ts',
};
/** All else is bundled. npm installs SQLite for the user's system, and ws does without the rest. */
const NATIVE = ['libsql', 'bufferutil', 'utf-8-validate'];

function bundleForNode(outDir, input, output, preserveEntrySignatures) {
  return build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    ssr: { noExternal: true, external: NATIVE },
    build: {
      ssr: true,
      target: 'node20',
      outDir,
      license: { fileName: 'THIRD-PARTY-LICENSES.md' },
      // The PDF reader tries import.meta for fonts, which reading text doesn't need.
      rolldownOptions: {
        input,
        output,
        preserveEntrySignatures,
        checks: { emptyImportMeta: false },
      },
    },
  });
}

async function buildCommand() {
  await bundleForNode(
    'dist/cli',
    { hangman: COMMAND },
    {
      // Starting Node's ES module loader would use up much of the start-up budget.
      format: 'cjs',
      dynamicImportInCjs: false,
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name]-[hash].cjs',
      // Node parses less, and reads pure ASCII without decoding it.
      minify: { compress: true, mangle: true, codegen: { asciiOnly: true } },
      comments: false,
      // Only the browser game loads a locale in parts.
      codeSplitting: {
        groups: [
          { name: 'hangman', tags: ['$initial'] },
          {
            debugName: 'locales',
            name: (id) => /\/locales\/(.+)-\w+\.json$/.exec(id)?.[1] ?? null,
          },
        ],
      },
    },
  );
  appendFileSync('dist/cli/THIRD-PARTY-LICENSES.md', dictionariesLicence());
  addLauncher('dist/cli/hangman.cjs');
  chmodSync('dist/cli/hangman.cjs', 0o755);
}

async function buildLibrary() {
  // Strict, or an entry would also export whatever its own chunks take from it.
  await bundleForNode('dist/lib', LIBRARY, { format: 'es' }, 'strict');
  const tsc = ['node_modules/typescript/bin/tsc', '-p', 'scripts/tsconfig.types.json'];
  execFileSync(process.execPath, tsc, { stdio: 'inherit' });
  pruneTypes();
}

/** The compiler declares all that the library's code imports. Its types name far less. */
function pruneTypes() {
  const entries = Object.values(LIBRARY).map((path) =>
    path.replace(/^src(.*)ts$/, 'dist/types$1d.ts'),
  );
  const program = ts.createProgram(entries, {
    module: ts.ModuleKind.NodeNext,
    noLib: true,
    types: [],
  });
  for (const name of readdirSync('dist/types', { recursive: true })) {
    const path = join('dist/types', name);
    if (name.endsWith('.d.ts') && !program.getSourceFile(path)) rmSync(path);
  }
}

// Vite takes this from its first call, and reading the packs through it would make it `development`.
process.env.NODE_ENV = 'production';
rmSync('dist', { recursive: true, force: true });
compileCatalogues();
writeDictionaries();
const config = await pageConfig();
// First, because the command and the game both export it.
await buildPlayer(config);
await buildCommand();
await buildLibrary();
await buildWeb(config);
const wordsLicence = readFileSync('dictionary/SCOWL-COPYRIGHT.txt', 'utf8');
await buildWholeGame(
  config,
  picturesLicence() + fontLicence() + wordsLicence + dictionariesLicence(),
);
