import { expect, test } from 'vitest';
import { hangman, newFolder, withSecret } from '../support/command.js';
import { entriesOf } from '../support/packs.js';

test('stars open the next stop, which then deals', () => {
  const env = { HANGMAN_HOME: newFolder() };
  const packOf = ({ values }) =>
    ['animals', 'food'].find((id) => entriesOf(id).some(({ clue }) => clue === values('Clue')[0]));
  const first = hangman(['journey'], [], env);
  expect(packOf(first)).toBe('animals');
  for (const word of 'abcd') hangman(['solo', ...withSecret(word)], [word], env);

  const later = hangman(['journey', '--misses', '26'], [...'abcdefghijklmnopqrstuvwxyz'], env);
  expect(packOf(later)).toBe('food');
  expect(later.stdout).toMatch(
    /\d stars?\n.*Food and drink\. You have 1\d stars\. \d+ more to reach/s,
  );
  expect(JSON.parse(hangman(['stats', '--json'], [], env).stdout).stars).toBeGreaterThan(12);
});

test('spell shows the word, takes its letters in order, and hints at the next', () => {
  const run = hangman(['spell', ...withSecret('noon')], ['o', 'n', 'hint', 'o', 'o', 'n']);
  expect(run.stdout).toContain('no voice here, so look, then spell: noon');
  expect(run.stdout).toContain('Try O.');
  expect(run.values('Phrase').join(' ')).toBe('**** **** n*** n*** no** noo* noon');
  expect(run.values('Misses left').at(-1)).toBe('5');
});
