// The computer player through the installed command: the first hint, `rate` and the evil host.
import { execFileSync, spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { largestFamily, missesForced, mostMisses, placesOf } from './greedy.js';
import {
  BARE_NODE,
  environment,
  installedCommand,
  medianTimes,
  newFolder,
  peakMemory,
  report,
} from './support.js';

const EVIL_LENGTHS = 4;

/** The words that the evil host chooses from: those in the dictionary's commoner sections. */
const commonWords = () =>
  readFileSync(join(import.meta.dirname, '..', 'dictionary', 'english.txt'), 'utf8')
    .split('# weight 4\n')[0]
    .toLowerCase()
    .match(/^[a-z]+$/gm);

async function againstEvil(command, seed) {
  const game = spawn(command, ['evil', '--misses', '26', '--seed', seed], { env: environment() });
  const lines = createInterface({ input: game.stdout })[Symbol.asyncIterator]();
  async function nextBoard() {
    const { value } = await lines.next();
    return value.startsWith('Phrase: ') ? value.slice('Phrase: '.length) : nextBoard();
  }
  const { length } = await nextBoard();
  const words = commonWords().filter((word) => word.length === length);
  const ours = await missesForced(words, async (letter) => {
    game.stdin.write(`${letter}\n`);
    return placesOf(await nextBoard(), letter);
  });
  game.stdin.end();
  return [length, ours, await missesForced(words, largestFamily), mostMisses(words)];
}

export default async function computer() {
  const command = installedCommand();
  const list = join(newFolder(), 'list');
  // Late in a round, where every model must be built.
  writeFileSync(list, 'moonlighting\n');
  const hint = {
    command,
    args: ['solo', '--words', list],
    input: 'o\ni\nn\nhint\n',
    expected: 'Try ',
  };
  const [bare, time] = medianTimes([BARE_NODE, hint], 7);
  report('The first hint, with start-up', time, ' ms', {
    atMost: 1500,
    beside: `${(time / bare).toFixed(0)}× node -e 0`,
  });
  report('The first hint, memory', peakMemory(hint), ' MB', { atMost: 300 });

  for (const pack of ['animals', 'sayings']) {
    const { entries } = JSON.parse(
      execFileSync(command, ['packs', pack, '--json'], { env: environment() }),
    );
    writeFileSync(list, entries.map(({ text }) => text).join('\n'));
    const [total] = medianTimes([{ command, args: ['rate', list] }], 3);
    report(`rate, for each of ${entries.length} ${pack}`, total / entries.length, ' ms', {
      atMost: 100,
      beside: `${(total / entries.length / bare).toFixed(2)}× node -e 0`,
    });
  }

  const results = new Map();
  for (let seed = 0; results.size < EVIL_LENGTHS; seed++) {
    const [length, ...misses] = await againstEvil(command, String(seed));
    results.set(length, misses);
  }
  for (const [length, [ours, largest, most]] of [...results].sort()) {
    report(`Misses that evil forces at ${length} letters`, ours, '', {
      atLeast: Math.min(largest + 1, most),
      beside: `the largest family forces ${largest}, and no host can force more than ${most}`,
    });
  }
}
