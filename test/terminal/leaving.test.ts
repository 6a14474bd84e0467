import { describe, expect, test } from 'vitest';
import { fileWith, withSecret } from '../support/command.js';
import { KEYS, openTerminal } from '../support/terminal.js';

// The game, then the keys and the question in the full screen, then the same in line mode.
const PROMPTS = [
  [[], '', 'Which game', '', 'Which game'],
  [['duel'], '', 'mystery word', '', 'mystery word'],
  [['duel'], 'a\r', 'How many missed', 'a\r', 'How many missed'],
  [['solo'], '', 'Press a letter', '', 'Guess a letter'],
  [['solo'], '!', 'whole answer', 'solve\r', 'whole answer'],
  [['solo', ...withSecret('a')], 'a', 'Play again', 'a\r', 'Play again'],
  [['spaces'], '', 'How many spaces', '', 'How many spaces'],
  [['spaces'], '1\ra', 'Where is A', '1\ra\r', 'Which space'],
];

describe.each([
  ['Ctrl-C', KEYS.ctrlC, 130],
  ['Ctrl-D', KEYS.ctrlD, 0],
])('%s', (_name, key, status) => {
  test.each([
    ...PROMPTS.map(([args, keys, question]) => [question, 'the full screen', args, keys]),
    ...PROMPTS.map(([args, , , keys, question]) => [
      question,
      'line mode',
      [...args, '--plain'],
      keys,
    ]),
  ])('at "%s" in %s leaves the terminal as it was', async (question, _mode, args, keys) => {
    const terminal = openTerminal(args);
    await terminal.sees(/Esc|^>/m);
    terminal.type(keys);
    await terminal.sees(question);
    terminal.type(key);
    await terminal.exitsCleanly(status);
  });
});

test.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
  ['SIGHUP', 129],
])('%s leaves the terminal as it was', async (signal, status) => {
  const terminal = openTerminal(['solo']);
  await terminal.sees('Misses left');
  terminal.signal(signal);
  await terminal.exitsCleanly(status);
});

test('a crash leaves the terminal as it was, with the error in view', async () => {
  const fault = fileWith('process.on("SIGUSR2", () => { throw new Error("boom"); });', 'fault.cjs');
  const terminal = openTerminal(['solo'], { env: { NODE_OPTIONS: `--require ${fault}` } });
  await terminal.sees('Misses left');
  terminal.signal('SIGUSR2');
  await terminal.exitsCleanly(1);
  expect(terminal.screen()).toContain('Error: boom');
});
