// Builds dist/web: a static folder that works under any path of any web host.
import { createHash } from 'node:crypto';
import {
  appendFileSync,
  copyFileSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, runnerImport } from 'vite';
import { BUILD_TARGET } from './browsers.js';
import { dataByAddress } from './data-files.js';
import { picturesLicence, writePictures } from './pictures.js';
import { dictionariesLicence } from './word-lists.js';

const shared = { configFile: false, logLevel: 'warn', root: 'src/web', base: './' };

const source = async (path) => (await runnerImport(resolve(path), { configFile: false })).module;

async function packSummaries() {
  const module = await source('src/words/pack.ts');
  const read = (name) =>
    module.parsePack(name.replace('.tsv', ''), readFileSync(join('packs', name), 'utf8'));
  return module.summarise(
    readdirSync('packs')
      .filter((name) => name.endsWith('.tsv'))
      .map(read),
  );
}

/** What the build and the development server have in common. */
export async function pageConfig() {
  writePictures((await source('src/web/services/picture-sheets.ts')).sheetOf);
  return {
    ...shared,
    define: { PACK_SUMMARIES: JSON.stringify(await packSummaries(), ['id', 'lang']) },
    worker: { format: 'es' },
  };
}

const nameChunk = ({ facadeModuleId }) =>
  /dictionaries\/\w+\.txt/.test(facadeModuleId)
    ? 'assets/dictionary-[name]-[hash].js'
    : 'assets/[name]-[hash].js';

/** Vite lists only the packages that it finds code in. */
export const fontLicence = () =>
  `\n## Andika (OFL-1.1)\n\n${readFileSync('node_modules/@fontsource/andika/LICENSE')}`;

export async function buildWeb(config) {
  const outDir = resolve('dist/web');
  const data = dataByAddress(outDir);
  await build({
    ...config,
    plugins: [data],
    worker: {
      ...config.worker,
      plugins: () => [data],
      rolldownOptions: { output: { chunkFileNames: nameChunk } },
    },
    build: {
      outDir,
      emptyOutDir: false,
      target: BUILD_TARGET,
      // The content security policy allows no data: addresses.
      assetsInlineLimit: 0,
      // The readers of PDF and of encodings are large, and load only for a teacher's file.
      chunkSizeWarningLimit: 2000,
      // Its table of every file's imports would be a fiftieth of a first visit.
      modulePreload: false,
      license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    },
  });
  copyFileSync('dictionary/SCOWL-COPYRIGHT.txt', join(outDir, 'SCOWL-COPYRIGHT.txt'));
  appendFileSync(
    join(outDir, 'THIRD-PARTY-LICENSES.md'),
    picturesLicence() + fontLicence() + dictionariesLicence(),
  );
  await buildWorker(outDir);
  compressLarge(join(outDir, 'assets'));
}

/** Or the server would do so for each request, and one visitor could keep it busy. */
function compressLarge(folder) {
  for (const path of readdirSync(folder).map((name) => join(folder, name)))
    if (statSync(path).size > 100_000) writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
}

/** Adds offline.js, the service worker that keeps the files in `outDir`. */
export async function buildWorker(outDir) {
  const notKept = /^(site\.json|offline\.js|404\.html|hangman\.html)$|\.(md|txt|gz)$/;
  const files = readdirSync(outDir, { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => statSync(join(outDir, path)).isFile() && !notKept.test(path))
    .sort();
  const isRare = (path) => /^assets\/(pdfjs|decode|export|dictionary)-/.test(path);
  const hashOf = (paths) =>
    paths.reduce((sum, path) => sum.update(readFileSync(join(outDir, path))), createHash('sha256'));
  await build({
    ...shared,
    publicDir: false,
    define: {
      BUILD_FILES: JSON.stringify(
        files.filter((path) => !isRare(path)).map((path) => (path === 'index.html' ? './' : path)),
      ),
      RARE_FILES: JSON.stringify(files.filter(isRare)),
      BUILD_ID: JSON.stringify(hashOf(files).digest('hex').slice(0, 16)),
      PAGE_INTEGRITY: JSON.stringify(`sha256-${hashOf(['index.html']).digest('base64')}`),
    },
    build: {
      outDir,
      emptyOutDir: false,
      target: BUILD_TARGET,
      rolldownOptions: {
        input: resolve('src/web/worker/offline.ts'),
        output: { format: 'iife', entryFileNames: 'offline.js' },
      },
    },
  });
}
