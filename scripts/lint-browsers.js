// Finds what the browser game's code and styles use that its oldest browsers lack.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import ts from 'typescript';
import { compat, isTooNew } from './browsers.js';

const POLYFILLED =
  /^(Array|TypedArray|String)\.at$|^Array\.(findLast|findLastIndex|toReversed|toSorted|with)$|^(TypedArray\.toSorted|Object\.hasOwn|Intl\.Segmenter|Segmenter\.segment|HTMLDialogElement\.\w+)$/;

/** Each of these is looked for before it is used, or only adorns. */
const OPTIONAL = new Set([
  'BroadcastChannel',
  'BroadcastChannel.postMessage',
  'Document.exitFullscreen',
  'Document.fullscreenEnabled',
  'Element.requestFullscreen',
  'Navigator.serviceWorker',
  'css: accent-color',
  'css: contain',
  'css: print-color-adjust',
  'css: text-wrap',
  'css: :focus-visible',
  'css: ::backdrop',
  'css: dvh',
  'css: page',
]);

const { api, css, javascript } = compat;

/** MDN's name for the interface that TypeScript declares a member on. */
const ownerOf = ({ parent }) =>
  (parent.name ?? parent.parent?.name ?? parent.parent?.parent?.name)?.text
    ?.replace(/^Readonly|Constructor$/, '')
    .replace(/^(Uint|Int|Float)\d+Array$/, 'TypedArray');

function featuresAt(node, checker) {
  if (ts.isRegularExpressionLiteral(node) || ts.isTemplateLiteralToken(node)) {
    const lookbehind = javascript.regular_expressions.lookbehind_assertion;
    return /\(\?<[=!]/.test(node.text) ? [['lookbehind', lookbehind]] : [];
  }
  if (!ts.isIdentifier(node) || ts.isTypeReferenceNode(node.parent)) return [];
  const declarations = checker.getSymbolAtLocation(node)?.declarations ?? [];
  const declared = declarations.find((each) =>
    /\/lib\.[\w.]+\.d\.ts$/.test(each.getSourceFile().fileName),
  );
  if (!declared) return [];
  const [owner, name] = [ownerOf(declared), node.text];
  const holder = javascript.builtins[owner] ?? javascript.builtins.Intl[owner] ?? api[owner];
  return owner
    ? [[`${owner}.${name}`, holder?.[name] ?? holder?.[`${name}_static`]]]
    : [[name, javascript.builtins[name] ?? api[name] ?? api.Window[name]]];
}

function* inCode() {
  const { config } = ts.readConfigFile('src/web/tsconfig.json', ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, 'src/web');
  const program = ts.createProgram([...fileNames, 'src/web/worker/computer.ts'], options);
  const checker = program.getTypeChecker();
  for (const file of program.getSourceFiles().filter((each) => !each.isDeclarationFile)) {
    const nodes = [file];
    for (const node of nodes) {
      node.forEachChild((child) => void nodes.push(child));
      for (const feature of featuresAt(node, checker)) yield [file.fileName, ...feature];
    }
  }
}

/** The build rewrites newer syntax, but can do nothing about these. */
const IN_STYLES = [
  [/^\s*([a-z-]+):\s/gm, (name) => css.properties[name]],
  [/::?([a-z-]+)/g, (name) => css.selectors[name]],
  [/@([a-z-]+)/g, (name) => css['at-rules'][name]],
  [/\b([a-z-]+)\(/g, (name) => css.types[name] ?? css.types.color[name]],
  [/(?<=\d)([dsl]v[hw]|cq[wh])\b/g, () => css.types.length.viewport_percentage_units_dynamic],
];

function* inStyles() {
  for (const name of readdirSync('src/web', { recursive: true }).filter((each) =>
    each.endsWith('.css'),
  )) {
    const path = join('src/web', name);
    for (const [pattern, featureOf] of IN_STYLES) {
      for (const [text, word] of readFileSync(path, 'utf8').matchAll(pattern))
        yield [path, `css: ${text.startsWith(':') ? text : word}`, featureOf(word)];
    }
  }
}

const faults = [...inCode(), ...inStyles()]
  .filter(([, name, feature]) => isTooNew(feature) && !POLYFILLED.test(name) && !OPTIONAL.has(name))
  .map(([path, name]) => `${relative('.', path)}: ${name} is too new for the oldest browsers.`);
for (const fault of new Set(faults)) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
