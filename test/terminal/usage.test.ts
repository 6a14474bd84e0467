import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../src/terminal/cli/commands.js';
import { fileWith, hangman, newFolder, ROOT } from '../support/command.js';

test.each([
  [['chess'], 'no command "chess"'],
  [['constructor'], 'no command "constructor"'],
  [['solo', 'extra'], '"extra" was not expected'],
  [['solo', '--colour'], 'no option --colour'],
  [['solo', '-x'], 'no option -x'],
  [['solo', '--misses'], '--misses needs a value'],
  [['solo', '--words', '--plain'], '--words needs a value'],
  [['solo', '--misses', '0'], 'from 1 to 99, not "0"'],
  [['solo', '--misses', '-3'], 'from 1 to 99, not "-3"'],
  [['solo', '--misses=100'], 'from 1 to 99, not "100"'],
  [['solo', '--seed', 'abc'], '--seed must be a whole number'],
  [['solo', '--lang', 'xx'], 'no language "xx"'],
  [['solo', '--theme', '\x1b[2Jcastle'], 'not "castle"'],
  [['solo', '--plain=yes'], '--plain takes no value'],
  [['solo', '--pack', '../package'], 'no pack "../package"'],
  [['solo', '--level', 'extreme'], 'easy, medium or hard'],
  [['solo', '--pack', 'food', '--words', 'x'], "can't be used together"],
  [['serve', '--port', '70000'], 'from 0 to 65535'],
  [['serve', '--classroom', '--host', 'localhost'], 'other devices can reach'],
  [['link', 'cat', '--base', 'javascript:x'], 'starts with http'],
  [['link', '123'], 'nothing to guess'],
  [['hint', 'cat'], 'no blank'],
  [['hint', '_'.repeat(201)], 'longer than 200'],
  [['hint', 'c_t', '--missed', 'xC'], "C is in the pattern, so it can't also have missed"],
  [['hint', 'c_t', '--missed', 'x7'], '"7" is not one'],
  [['hint', 'c_t', '--missed', 'xy', '--misses', '2'], 'is over'],
  [['hint', '_', '--missed', 'abcdefghijklmnopqrstuvwxyz'], 'Every letter has been tried'],
  [['rate'], 'hangman rate FILE'],
  [['evil', '--pack', 'food'], 'does not apply to evil'],
  [['words', 'list.txt'], 'hangman words check FILE'],
  [['duel', '--testing-mode'], '--testing-mode does not apply to duel'],
])('%j is wrong usage', (args, cause) => {
  expect(hangman(args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test.each([
  ['missing.txt', 'no such file'],
  [newFolder(), 'a folder'],
  ['/dev/zero', '32 MB'],
  [process.execPath, /binary|32 MB/],
  [fileWith(''), 'holds no words'],
  [fileWith('\n???\n'), 'holds no words'],
])('an unusable list exits 1 (%#)', (path, cause) => {
  const { status, stderr } = hangman(['solo', '--words', path]);
  expect(status).toBe(1);
  expect(stderr).toContain(path);
  expect(stderr).toMatch(cause);
});

test('--version prints the version', () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect(hangman(['--version']).stdout).toBe(`${version}\n`);
});

test.each([
  [['sloo'], 'Did you mean "solo"?'],
  [['stat'], 'Did you mean "stats"?'],
  [['solo', '--mises', '3'], 'Did you mean --misses?'],
  [['serve', '--prot', '80'], 'Run "hangman serve --help"'],
])('%j gets a suggestion', (args, advice) => {
  expect(hangman(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(advice) });
});

test.each(Object.keys(COMMANDS))('%s has help of its own, and is in the manual', (name) => {
  const { stdout, status } = hangman([name, '--help']);
  expect(status).toBe(0);
  expect(stdout).toContain(`Examples:\n  hangman ${name} `);
  const options = stdout.match(/(?<=^ {2}(?:-h, )?--)[a-z-]+/gm);
  expect(options).toEqual([...COMMANDS[name].options, 'locale', 'help']);
  const manual = readFileSync(join(ROOT, 'docs', 'commands.md'), 'utf8');
  const terms = [`hangman ${name}`, ...options.map((option) => `--${option}`)];
  expect(terms.filter((term) => !manual.includes(term))).toEqual([]);
});
