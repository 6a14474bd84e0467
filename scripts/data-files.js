// The browser game loads its packs, messages and pictures by their addresses. The bundler's own
// tables of them would add half to a first visit.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { catalogueCodes } from './catalogue-files.js';
import { replacing } from './replacing.js';

const filesIn = (folder) =>
  readdirSync(folder).map((file) => [parse(file).name, readFileSync(join(folder, file), 'utf8')]);

/** Writes each as a module, and gives the code that loads one. */
function publish(files, outDir, folder) {
  mkdirSync(join(outDir, folder), { recursive: true });
  for (const [name, code] of files)
    writeFileSync(join(outDir, folder, `${name}.js`), `export default ${code}`);
  return `const folder = '../${folder}/';
    export const loadFile = async (name) => (await import(/* @vite-ignore */ folder + name + '.js')).default;`;
}

/** A plug-in for the build of `outDir`. Any build can read any build's packs, but not its other data. */
export function dataByAddress(outDir) {
  const withHash = (name, files) => {
    const hash = createHash('sha256').update(files.join()).digest('hex');
    return publish(files, outDir, `${name}/${hash.slice(0, 8)}`);
  };
  const packs = filesIn('packs').map(([name, text]) => [name, JSON.stringify(text)]);
  const codes = catalogueCodes();
  const themed = packs.map(([name]) => name).filter((name) => !codes.includes(name));
  const names = `import { LANGUAGES } from '../languages/alphabets.js';
    export const FILE_NAMES = [...Object.keys(LANGUAGES), ...'${themed.join(' ')}'.split(' ')];`;
  const locales = filesIn('src/i18n/text/locales').filter(([name]) => !name.endsWith('-terminal'));
  const emptySection = (path) => {
    const { name } = parse(path);
    return `import { section } from '../catalogue.js'; export const ${name}Text = section('${name}');`;
  };
  return replacing(
    [/\/pack-sources\.ts$/, names + publish(packs, outDir, 'packs')],
    [/\/locale-files\.ts$/, withHash('locales', locales)],
    [/\/sheet-files\.ts$/, withHash('pictures', filesIn('build/pictures'))],
    [/\/i18n\/text\/\w+\.js$/, emptySection],
  );
}
