// Reading and refusing long lists with `hangman words check --json`, beside `node -e 0`.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { kvtml, openDocument, pdf, TABLE_WRITERS, workbook } from '../test/support/list-files.js';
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

const wordsUpTo = (size) => Array.from({ length: size }, (_, number) => wordFor(number));

function jobFor(name, content, outcome) {
  const path = join(newFolder(), 'list');
  writeFileSync(path, content);
  return {
    name,
    command: installedCommand(),
    args: ['words', 'check', path, '--json'],
    ...outcome,
  };
}

const readsUpTo = (size) => ({ expected: wordFor(size - 1).slice('word'.length) });

function measure(jobs, runs, megabytes) {
  const [bare, ...times] = medianTimes([BARE_NODE, ...jobs], runs);
  for (const [index, job] of jobs.entries()) {
    reportRatio(`${job.name}, time`, times[index], bare, 'ms', { atMost: 30 });
    report(`${job.name}, memory`, peakMemory(job), ' MB', { atMost: megabytes });
  }
}

function longLists() {
  const size = 350_000;
  const lines = (lineFor) => `${wordsUpTo(size).map(lineFor).join('\n')}\n`;
  const files = {
    '350,000 words': lines((word) => word),
    '350,000 words in Cyrillic': lines((word) => word.replace('word', 'слово')),
    '350,000 rows of quoted CSV': `word,clue\n${lines((word) => `${word},"a clue, for é"`)}`,
  };
  measure(
    Object.entries(files).map(([name, content]) => jobFor(name, content, readsUpTo(size))),
    7,
    400,
  );
}

function growth() {
  const writers = {
    text: (rows) =>
      rows
        .slice(1)
        .map((cells) => cells.join(' - '))
        .join('\n'),
    kvtml: (rows) => kvtml(rows.slice(1)),
    ...TABLE_WRITERS,
  };
  for (const [format, write] of Object.entries(writers)) {
    const most = format === 'pdf' ? 9000 : 100_000;
    const jobs = [most / 10, most].map((size) =>
      jobFor(
        format,
        write([['Word', 'Clue'], ...wordsUpTo(size).map((word) => [word, 'a clue, for é'])]),
        readsUpTo(size),
      ),
    );
    const [few, many] = medianTimes(jobs, 3);
    reportRatio(`${format}: ${most} rows against a tenth of them`, many, few, 'ms', { atMost: 12 });
  }
}

function refusals() {
  const cell = (reference) => `<row><c r="${reference}" t="s"><v>0</v></c></row>`;
  const sheet = (rows, text = 'a') =>
    workbook({ One: rows }, { strings: `<si><t>${text}</t></si>` });
  const files = {
    '33 MB of text': 'a'.repeat(33 * 2 ** 20),
    'A zip bomb': sheet(' '.repeat(200 * 2 ** 20)),
    'A long string in 500,000 rows': sheet(cell('A1').repeat(500_000), 'a'.repeat(30_000)),
    '1,000,001 words': wordsUpTo(1_000_001).join('\n'),
    '15 million lines': 'a\n'.repeat(15_000_000),
    '1,100,000 rows of xlsx': sheet('<row><c><v>1</v></c></row>'.repeat(1_100_000)),
    '1,100,000 paragraphs of odt': openDocument('text', '<text:p>a</text:p>'.repeat(1_100_000)),
    '7 million strings of JSON': `[${'"a",'.repeat(7_000_000)}"a"]`,
    '30 MB of commas': ','.repeat(30_000_000),
    '30 MB of commas, in rows': `a${','.repeat(899)}\n`.repeat(33_000),
    '600,000 cells in column XFD': sheet(cell('XFD1').repeat(600_000)),
    'XML 10 million deep': `<kvtml>${'<a>'.repeat(10_000_000)}`,
    'JSON 30 million deep': '['.repeat(30_000_000),
    'A PDF of 5,000 pages': pdf(Array(5000).fill([[9, 9, 'a']])),
  };
  measure(
    Object.entries(files).map(([name, content]) =>
      jobFor(`${name}, refused`, content, { status: 1, expected: 'limit' }),
    ),
    3,
    300,
  );
}

export default function lists() {
  longLists();
  growth();
  refusals();
}
