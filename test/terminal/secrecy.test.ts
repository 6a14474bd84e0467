import { expect, test } from 'vitest';
import { KEYS, openTerminal } from '../support/terminal.js';

const MODES = [
  ['the full screen', [], {}],
  ['line mode', ['--plain'], {}],
  ['line mode with its output piped', [], { REDIRECT: '| cat' }],
];

test.each(MODES)(
  'in %s, a secret that was peeked at is left nowhere',
  async (_name, options, env) => {
    const terminal = openTerminal(['duel', ...options], { columns: 40, rows: 10, env });
    await terminal.sees(/^ *>/m);
    terminal.type('zebra '.repeat(12), 'zebrs', KEYS.backspace, 'a');
    await terminal.sees('********');
    expect(terminal.raw()).not.toContain('zeb');

    terminal.type(KEYS.tab);
    await terminal.sees('zebra zebra');
    terminal.type(KEYS.enter, '3', KEYS.enter, 'q', KEYS.enter);
    await terminal.sees(/You have 2/);
    expect(terminal.everything()).not.toMatch(/zeb|bra/);
  },
);

test.each(MODES)('in %s, quitting while peeking wipes the secret', async (_name, options, env) => {
  const terminal = openTerminal(['duel', ...options], { env });
  await terminal.sees(/^ *>/m);
  terminal.type('zebra', KEYS.tab);
  await terminal.sees('zebra');
  terminal.type(KEYS.ctrlD);
  await terminal.exitsCleanly(0);
  expect(terminal.everything()).not.toContain('zebra');
});
