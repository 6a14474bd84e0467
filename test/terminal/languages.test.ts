import { describe, expect, test } from 'vitest';
import { fileWith, hangman, withSecret } from '../support/command.js';
import { KEYS, openTerminal } from '../support/terminal.js';

const solo = (lang, secret, ...more) => ['solo', '--lang', lang, ...withSecret(secret), ...more];

test('a letter from an English keyboard is refused for free, with the alphabet named', () => {
  const { stdout, values } = hangman(solo('ru', 'лампа'), ['k', 'f']);
  expect(values('Misses left')).toEqual(['8', '8', '8']);
  expect(stdout).toContain('Use the Cyrillic alphabet: А Б В…');
});

test('a syllable is one blank until some of its letters are found', () => {
  const { stdout, values } = hangman(solo('ko', '사과'), ['ㅅ', '과', 'ㅏ']);
  expect(values('Phrase')).toEqual(['**', '(ㅅ*)*', '(ㅅ*)*', '사(**ㅏ)']);
  expect(stdout).toContain('Type just one: ㄱ, ㅗ or ㅏ.');
  expect(hangman(solo('ko', '사과', '--screen-reader'), ['ㅅ']).stdout).toContain(
    'partly filled with ㅅ blank, blank.',
  );
});

test('line mode is English unless --locale asks, whatever the system and the words', () => {
  const german = { LANG: 'de_DE.UTF-8', LC_ALL: 'de_DE.UTF-8' };
  expect(hangman(solo('de', 'Bär'), ['ä'], german).values('Phrase')).toEqual(['***', '*ä*']);
  const { stdout } = hangman(solo('es', 'oso', '--locale', 'de-AT'), ['o', 's']);
  expect(stdout).toContain('Gewonnen!');
  expect(stdout).not.toMatch(/Phrase|Misses/);
});

test.each([
  ['--lang', 'se', /Did you mean sv \(Swedish\)/],
  ['--lang', 'jp', /Did you mean ja \(Japanese\)/],
  ['--locale', 'german', /Did you mean de \(German\)\?/],
  ['--clues', 'Español', /Did you mean es \(Spanish\)\?/],
  ['--lang', 'xx', /Did you mean \w\w \(\w+\), \w\w \(\w+\) or /],
])('%s %s is refused, with the nearest languages', (option, value, nearest) => {
  const { status, stderr } = hangman(['solo', option, value]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(nearest)]);
});

test('the languages are listed', () => {
  const languages = JSON.parse(hangman(['languages', '--json']).stdout);
  expect(languages).toContainEqual({ code: 'de', name: 'Deutsch', words: 428, messages: 'all' });
  expect(languages.find(({ code }) => code === 'sv').messages).toBe('players');
  expect(hangman(['languages']).stdout).toMatch(/^ko +Korean .*한국어$.*model-written/ms);
});

test('a topic is played with clues in another language', () => {
  const { entries } = JSON.parse(hangman(['packs', 'es-food', '--clues', 'en', '--json']).stdout);
  const { values } = hangman(
    ['solo', '--pack', 'es-food', '--clues', 'en', '--testing-mode'],
    ['clue'],
  );
  expect(entries).toContainEqual({ text: 'manzana', clue: '🍎 apple' });
  expect(entries).toContainEqual({ text: values('Secret word')[0], clue: values('Clue')[0] });
  expect(hangman(['solo', '--pack', 'idioms', '--clues', 'es']).stderr).toContain('picture words');
  expect(hangman(['solo', '--pack', 'es-fod']).stderr).toContain('Did you mean "es-food"?');
});

test.each([
  ['a hint', (lang) => hangman(solo(lang, 'katt'), ['hint'])],
  ['a review', (lang) => hangman(solo(lang, 'katt'), ['k', 'solve katt', 'review'])],
  ['reverse', (lang) => hangman(['reverse', '--lang', lang], ['4'])],
  ['rate', (lang) => hangman(['rate', fileWith('katt\n'), '--lang', lang])],
  ['the hint command', (lang) => hangman(['hint', 'k___', '--lang', lang])],
])('%s says so where the computer knows few words', (_name, run) => {
  expect(run('sv').stdout).toContain('only a few hundred words');
  expect(run('nl').stdout).not.toContain('only a few hundred words');
});

test('reverse counts the letters of a syllable', () => {
  const { stdout } = hangman(['reverse', '--lang', 'ko', '--misses', '1'], ['3', 'no', '곰']);
  expect(stdout).toContain('곰 has ㄱ + ㅗ + ㅁ');
  expect(stdout).not.toContain('You said 3 letters');
});

test('reverse guesses in the language that it asks in, unless --lang says otherwise', () => {
  const asked = (...more) => hangman(['reverse', '--locale', 'ja', ...more], ['3']).stdout;
  expect(asked()).not.toMatch(/「[A-Z]」/);
  expect(asked('--lang', 'en')).toMatch(/「[A-Z]」/);
});

test('rate takes its dictionary from the script of the list', () => {
  const ratings = JSON.parse(hangman(['rate', fileWith('собака\nмолоко\n'), '--json']).stdout);
  expect(ratings.map(({ won }) => won)).toEqual([true, true]);
});

test.each(['собака\nelephant\n', 'elephant\nсобака\n'])(
  'rate plays each entry of %j as it would alone',
  (list) => {
    const rated = (text) => JSON.parse(hangman(['rate', fileWith(text), '--json']).stdout);
    expect(rated(list)).toEqual(expect.arrayContaining(['собака', 'elephant'].flatMap(rated)));
  },
);

test.each([
  ['fr', 'o', 'non'],
  ['ru', 'Да', 'н'],
  ['ja', 'ｙ', 'いいえ'],
])('in %s, %s plays again and %s does not', (locale, yes, no) => {
  const lines = ['solve cat', yes, 'solve cat', no, 'y', 'solve cat'];
  const { stdout } = hangman(solo('en', 'cat', '--locale', locale), lines);
  expect(stdout.match(/\*\*\*/g)).toHaveLength(2);
});

test('a pattern may have the full-width blanks of an input method', () => {
  const hint = (pattern) => hangman(['hint', pattern, '--lang', 'ja', '--json']).stdout;
  expect(JSON.parse(hint('り＿＿')).words).toEqual([expect.arrayContaining(['りんご'])]);
});

describe('in the full screen', () => {
  test('full-width keys are the commands that they look like', async () => {
    const terminal = openTerminal(solo('ja', 'ねこ'));
    await terminal.sees('Esc quit');
    terminal.type('！', 'ねこ', KEYS.enter);
    await terminal.sees('You win!');
    terminal.type('ｎ');
    await terminal.exitsCleanly(0);
  });

  /** Each wide character counts twice, and marks not at all. */
  const columnOf = (line, text) =>
    line
      .slice(0, line.indexOf(text))
      .replace(/[\p{Mn}\u200e]/gu, '')
      .replace(/[\u3040-\ud7a3]/g, '..').length;

  async function rowsAt(terminal, pattern) {
    await terminal.sees(pattern);
    const lines = terminal.screen().split('\n');
    return lines.slice(lines.findIndex((line) => pattern.test(line)));
  }

  test.each([
    ['ko', '사과', 'ㅅ', /ㄱ ㄴ/],
    ['ja', 'ねこ', 'こ', /あ い/],
    ['he', 'כלב', 'כ', /ב.? א/],
  ])('%s has a mark under the key that hit', async (lang, secret, letter, keys) => {
    const terminal = openTerminal(solo(lang, secret));
    await terminal.sees(keys);
    terminal.type(letter);
    await terminal.sees('✓');
    const [row, marks] = await rowsAt(terminal, keys);
    expect(columnOf(marks, '✓')).toBe(columnOf(row, letter));
  });

  test('a right-to-left board starts at the right, over the number of its space', async () => {
    const terminal = openTerminal(['spaces', '--lang', 'ar', ...withSecret('كلب')]);
    await terminal.sees('How many spaces');
    terminal.type('1', KEYS.enter);
    await terminal.sees('Press a letter');
    terminal.type('ك', '0', KEYS.enter);
    const [cells, numbers] = await rowsAt(terminal, /_ +_ +ك/);
    expect(numbers).toMatch(/2 +1 +0$/);
    expect(columnOf(cells, 'ك')).toBe(columnOf(numbers, '0'));
  });
});
