import { describe, expect, test } from 'vitest';
import { withSecret } from '../support/command.js';
import { KEYS, openTerminal } from '../support/terminal.js';

async function start(game, secret, options) {
  const terminal = openTerminal([game, ...withSecret(secret)], options);
  await terminal.sees('Esc quit');
  return terminal;
}

const markUnder = (terminal, letter) => {
  const rows = terminal.screen().split('\n');
  const row = rows.findIndex((text) => /A ?B ?C/.test(text));
  return rows[row + 1][rows[row].indexOf(letter)];
};

describe('solo', () => {
  test('one key is a guess, and marks tell hits from misses without colour', async () => {
    const terminal = await start('solo', 'Big cat', { env: { NO_COLOR: '1' } });
    terminal.type('az');
    await terminal.sees('Miss. There is no Z. 7 misses left.');
    expect(terminal.screen()).toContain('_ _ _   _ A _');
    expect([markUnder(terminal, 'A'), markUnder(terminal, 'Z')]).toEqual(['✓', '✗']);
    expect(terminal.raw().replaceAll('\x1b', 'ESC')).not.toMatch(/ESC\[[\d;]*m/);

    terminal.type('!bigcat', KEYS.enter);
    await terminal.sees('You win! The phrase was: Big cat');
    terminal.type('n');
    await terminal.exitsCleanly(0);
    expect(terminal.screen()).toContain('You won 1 of 1 round.');
  });

  test('uses colour by default, and only ASCII where the locale has no more', async () => {
    const terminal = await start('solo', 'cat', { env: { LANG: 'C' } });
    terminal.type('az');
    await terminal.sees('Misses left: 7');
    expect(terminal.raw()).toContain('\x1b[32m');
    expect(terminal.screen()).toMatch(/^[ -~\n]+$/);
  });

  test('arrows, Space, Enter, function keys, Alt and a paste make no guess', async () => {
    const terminal = await start('solo', 'cat');
    const functionKeys = ['\x1bOP', '\x1b[15~', '\x1b[[A', '\x1b[1;5C', '\x1b[3~'];
    terminal.type(
      KEYS.up,
      KEYS.left,
      ' ',
      KEYS.enter,
      ...functionKeys,
      '\x1bz',
      '\x1b[200~xyz\x1b[201~',
    );
    await terminal.sees('more than one character');
    expect(terminal.screen()).toContain('Misses left: 8');
    expect(terminal.screen()).not.toMatch(/[✓✗]/);
  });

  test('a letter and its separate accent are one guess', async () => {
    const terminal = openTerminal(['solo', '--lang', 'es', ...withSecret('año')]);
    await terminal.sees('_ _ _');
    terminal.type('n\u0303');
    await terminal.sees('_ Ñ _');
    expect(terminal.screen()).toContain('Misses left: 8');
  });

  test('help and a cancelled solve cost nothing, and quitting asks first', async () => {
    const terminal = await start('solo', 'cat');
    terminal.type('/');
    await terminal.sees('back to the game');
    terminal.type('z!dog');
    await terminal.sees('> dog');
    terminal.type(KEYS.escape);
    await terminal.sees('Cancelled');
    expect(terminal.screen()).toContain('Misses left: 8');
    terminal.type(KEYS.escape);
    await terminal.sees('Press Esc again');
    terminal.type(KEYS.escape);
    await terminal.exitsCleanly(0);
  });

  test('a last letter pressed twice does not answer the next question', async () => {
    const terminal = await start('solo', 'sun');
    terminal.type('sunn', 'y');
    await terminal.sees('Round 2');
  });

  test('? gives a hint, and R reviews the round', async () => {
    const terminal = await start('solo', 'jazz', { columns: 40, rows: 10 });
    terminal.type('az?');
    await terminal.sees(/Try J\./);
    terminal.type('j');
    await terminal.sees('R review');
    terminal.type('r');
    await terminal.sees(/J: \d+ words? fitted/);
    terminal.type(KEYS.escape);
    await terminal.sees('You win!');
  });

  test('Tab shows the clue, which stays', async () => {
    const terminal = await start('solo', 'otter - swims on its back', { columns: 40, rows: 10 });
    expect(terminal.screen()).not.toContain('swims');
    terminal.type(KEYS.tab, 'z');
    await terminal.sees(/Misses left: 7.*Clue: swims on its back/s);
  });

  test('a list with a skipped line says so first', async () => {
    const terminal = openTerminal(['solo', ...withSecret('cat\n???')]);
    await terminal.sees('Skipped 1 line');
    terminal.type('z');
    await terminal.sees('Misses left: 8');
  });

  test('follows a resize down to 40×10, wrapping between words', async () => {
    const terminal = await start('solo', 'Actions speak louder than words');
    terminal.resize(40, 10);
    await terminal.sees(/^ *_ _ _ _ _ _ _ {3}_ _ _ _ _ {3}_ _ _ _ _ _\n *_ _ _ _ {3}_ _ _ _ _$/m);
    terminal.type('z');
    await terminal.sees('Misses left: 7');
    terminal.resize(100, 30);
    await terminal.sees('==+===');
  });

  test('shows all of the longest secret at 40×10', async () => {
    const terminal = await start('solo', `${'abcd '.repeat(39)}abcde`, { columns: 40, rows: 10 });
    expect(terminal.screen().match(/_/g)).toHaveLength(161);
    expect(terminal.screen()).toContain('Misses left: 8');
  });
});

describe('spaces', () => {
  test.each([
    [80, 24],
    [40, 10],
  ])(
    'at %i×%i, picks by number or by arrows and keeps what is ruled out',
    async (columns, rows) => {
      const terminal = await start('spaces', 'java', { columns, rows });
      terminal.type(
        '2',
        KEYS.enter,
        'z',
        '0 2',
        KEYS.enter,
        'a',
        KEYS.right,
        ' ',
        KEYS.right,
        KEYS.right,
        ' ',
      );
      await terminal.sees(/_ +\[_\] +_ +\[_\] *\n.*0 +1 +2 +>3< *\n *not +Z +Z/);
      terminal.type(KEYS.enter, 'j012', KEYS.enter);
      await terminal.sees('Too many spaces.');
      terminal.type('j01', KEYS.backspace, KEYS.enter, 'v', KEYS.left, KEYS.right, KEYS.enter);
      await terminal.sees('Round score: 95   Total score: 95');
      terminal.type(KEYS.enter);
      await terminal.exitsCleanly(0);
    },
  );

  test('takes two-digit numbers in a long word', async () => {
    const terminal = await start('spaces', 'grandmothers');
    terminal.type('2', KEYS.enter, 'r1 10', KEYS.enter);
    await terminal.sees('R is at spaces 1 and 10.');
  });
});

test('the menu picks a pack, a picture and a game', async () => {
  const terminal = openTerminal([]);
  await terminal.sees('Which game');
  terminal.type('p', KEYS.down);
  await terminal.sees('( ^>^ )');
  terminal.type(KEYS.enter);
  await terminal.sees(/Picture +Snowman/);
  terminal.type('w', ...Array(4).fill(KEYS.up));
  await terminal.sees(/▸ \d+ +Turkish words/);
  terminal.type(KEYS.enter, '2');
  await terminal.sees(/~~~~~.*Ğ/s);
});

test('the menu leads to reverse', async () => {
  const terminal = openTerminal([]);
  await terminal.sees('Which game');
  terminal.type('5');
  await terminal.sees('Think of a word');
  terminal.type('3', KEYS.enter);
  await terminal.sees('Is there a');
  terminal.type(KEYS.ctrlD);
  await terminal.exitsCleanly(0);
});

test('rate shows its progress on a terminal', async () => {
  const terminal = openTerminal(['rate', withSecret('cat\ndog')[1]]);
  await terminal.exitsCleanly(0);
  expect(terminal.raw()).toContain('[##########..........] 1/2');
  expect(terminal.screen()).not.toContain('#');
});

test('a list’s doubts are shown before its first word', async () => {
  const terminal = openTerminal(['solo', ...withSecret('go,went,gone\nsee,saw,seen')]);
  await terminal.sees(/Every column was read as words.*--word-column\s+1/s);
  terminal.type(KEYS.enter);
  await terminal.sees('Misses left: 8');
});
