// Reading long lists with `hangman words check --json`, beside `node -e 0`.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  BARE_NODE,
  installedCommand,
  medianTimes,
  newFolder,
  peakMemory,
  report,
  reportRatio,
} from './support.js';

const wordFor = (number) =>
  `word${[...number.toString(26)].map((digit) => String.fromCharCode(97 + Number.parseInt(digit, 26))).join('')}`;

function jobFor(name, size, lineFor, header = '') {
  const path = join(newFolder(), 'list');
  writeFileSync(
    path,
    header + Array.from({ length: size }, (_, number) => `${lineFor(wordFor(number))}\n`).join(''),
  );
  return {
    name,
    command: installedCommand(),
    args: ['words', 'check', path, '--json'],
    expected: wordFor(size - 1).slice('word'.length),
  };
}

export default function lists() {
  const plain = (word) => word;
  const jobs = [
    jobFor('35,000 words', 35_000, plain),
    { ...jobFor('350,000 words', 350_000, plain), hasTarget: true },
    jobFor('350,000 words in Cyrillic', 350_000, (word) => word.replace('word', 'слово')),
    jobFor(
      '350,000 rows of quoted CSV',
      350_000,
      (word) => `${word},"a clue, for é"`,
      'word,clue\n',
    ),
  ];
  const [bare, ...times] = medianTimes([BARE_NODE, ...jobs], 7);
  for (const [index, job] of jobs.entries()) {
    reportRatio(`${job.name}, time`, times[index], bare, 'ms', job.hasTarget && { atMost: 30 });
    report(`${job.name}, memory`, peakMemory(job), ' MB', job.hasTarget && { atMost: 400 });
  }
}
