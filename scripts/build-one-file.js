// Builds the pages that are one file each: the player that an export fills in, and the whole game.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { BUILD_TARGET } from './browsers.js';
import { replacing } from './replacing.js';

const hashOf = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** `notices` is added to the licences of the code, which a file that travels alone must carry. */
async function onePage(config, root, plugin, notices) {
  const { output } = await build({
    ...config,
    root,
    mode: 'one-file',
    publicDir: false,
    plugins: [plugin],
    worker: { format: 'iife', rolldownOptions: { output: { codeSplitting: false } } },
    build: {
      write: false,
      target: BUILD_TARGET,
      assetsInlineLimit: () => true,
      chunkSizeWarningLimit: Infinity,
      cssCodeSplit: false,
      modulePreload: false,
      license: { fileName: 'licences.md' },
      rolldownOptions: { output: { codeSplitting: false } },
    },
  });
  const textOf = (extension) => {
    const file = output.find(({ fileName }) => fileName.endsWith(extension));
    // A browser hashes the text after it has made all line endings alike.
    return String(file.code ?? file.source).replace(/\r\n?/g, '\n');
  };
  // HTML would end the script at either tag, and change a NUL. In JavaScript the escapes mean the same.
  const script = textOf('.js')
    .replace(/<(?=\/script|!--)/gi, '\\x3C')
    .replaceAll('\0', '\\x00');
  const style = textOf('.css');
  const icon = `data:image/svg+xml,${encodeURIComponent(readFileSync('src/web/public/icon.svg', 'utf8'))}`;
  const policy = `default-src 'none'; script-src ${hashOf(script)} blob:; style-src ${hashOf(style)}; img-src data:; font-src data:; worker-src blob:; base-uri 'none'; form-action 'none'`;
  const licences = [readFileSync('LICENSE', 'utf8'), textOf('.md'), notices]
    .join('\n')
    .replace(/--+/g, '-');
  return textOf('.html')
    .replace(/\s*<(script|link)\b[^>]*>(<\/script>)?/g, '')
    .replace(/default-src [^"]*/, policy)
    .replace('</head>', () => `<link rel="icon" href="${icon}"><style>${style}</style></head>`)
    .replace(
      '</body>',
      () => `<script type="module">${script}</script>\n<!--\n${licences}\n--></body>`,
    );
}

/** It has no packs, no translations and no pictures but the stories, so that it stays small. */
export async function buildPlayer(config) {
  const plugin = replacing(
    // The font is for first words, which are not exported.
    [/\/told\.css$/, (path) => readFileSync(path, 'utf8').replace(/@font-face {[^}]*}/g, '')],
    [/\/packs\/[^/]+\.tsv/, "export default ''"],
    [/\/build\/pictures\/|\/text\/locales\//, '{}'],
  );
  mkdirSync('build', { recursive: true });
  writeFileSync('build/player.html', await onePage(config, 'src/web/exported', plugin, ''));
}

export async function buildWholeGame(config, notices) {
  const worker =
    "import Worker from '../worker/computer.ts?worker&inline'; export const startWorker = () => new Worker();";
  const page = await onePage(
    config,
    'src/web',
    replacing([/\/computer-worker\.ts$/, worker], [/-terminal\.json$/, '{}']),
    notices,
  );
  writeFileSync('dist/web/hangman.html', page);
  writeFileSync('dist/web/hangman.html.gz', gzipSync(page));
}
