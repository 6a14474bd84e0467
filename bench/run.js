// `npm run bench` runs every benchmark, and `npm run bench -- keys` only those named.
import { cpus } from 'node:os';

const BENCHMARKS = {
  'start-up': () => import('./start-up.js'),
  lists: () => import('./lists.js'),
  web: () => import('./web.js'),
  guesser: () => import('./guesser.js'),
  computer: () => import('./computer.js'),
  languages: () => import('./languages.js'),
  'first-visit': () => import('./first-visit.js'),
  learners: () => import('./learners.js'),
  rooms: () => import('./rooms.js'),
  spoilers: () => import('./spoilers.js'),
  teaching: () => import('./teaching.js'),
  keys: () => import('./keys.js'),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Try ${Object.keys(BENCHMARKS).join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of names) await (await BENCHMARKS[name]()).default();
