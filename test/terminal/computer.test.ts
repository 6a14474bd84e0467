import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { describe, expect, test } from 'vitest';
import {
  COMMAND,
  environment,
  fileWith,
  hangman,
  newFolder,
  withSecret,
} from '../support/command.js';
import { KEYS, openTerminal } from '../support/terminal.js';

test('a hint is free, says why, and marks its round alone', () => {
  const env = { HANGMAN_HOME: newFolder() };
  const run = hangman(
    ['solo', ...withSecret('jazz')],
    ['hint', 'a', 'z', 'j', 'y', 'solve jazz'],
    env,
  );
  expect(run.stdout).toMatch(/Try [A-Z]\. It is right about \d times in 10\.\n/);
  expect(new Set(run.values('Misses left'))).toEqual(new Set(['8']));
  expect(JSON.parse(hangman(['stats', '--json'], [], env).stdout).games.solo).toMatchObject({
    played: 2,
    hinted: 1,
  });
});

test.each([
  [['spaces', ...withSecret('pixel')], ['2', 'hint'], /Try [A-Z] at \d and \d\./],
  [['duel'], ['кошка', '5', 'hint'], /Try [А-Я]\./],
  [['duel'], ['猫', '5', 'hint'], /no hint/],
])('a hint suits the round (%#)', (args, answers, expected) => {
  expect(hangman(args, answers).stdout).toMatch(expected);
});

test('a review has each guess, and a better one where there was one', () => {
  const { stdout } = hangman(
    ['solo', ...withSecret('jazz')],
    ['q', 'a', 'z', 'solve jazz', 'review', 'y'],
  );
  expect(stdout).toMatch(
    /Q: \d{4} words fitted, \d% chance, miss\. Better: [A-Z] \(\d+%\)\.\nA: .*hit.*\nZ: .*\nSolve: \d words? fitted, hit\.\nPlay again\?.*\n\nRound 2/,
  );
});

test('evil owns up, prints the lines of solo, and ends on a new word each round', () => {
  const run = hangman(
    ['evil', '--seed', '1', '--misses', '3'],
    Array(4)
      .fill([...'eaoy'])
      .flat(),
  );
  expect(run.stdout).toContain('keeps changing its word');
  expect(run.values('Misses left').slice(0, 4)).toEqual(['3', '2', '1', '0']);
  expect(run.stdout).toMatch(
    /Phrase: \*{4,7}\nMisses left: 0\nYou lose\.\nThe phrase was: [^eao\n]+\n/,
  );
  const words = run.values('The phrase was');
  expect(new Set(words).size).toBe(words.length);
});

describe('reverse', () => {
  /** Answers truthfully for `answerFor`, and gives `word` when asked for it. */
  async function play(answerFor, word, ...options) {
    const game = spawn(process.execPath, [COMMAND, 'reverse', ...options], { env: environment() });
    const say = (text) => game.stdin.write(`${text}\n`);
    let output = '';
    for await (const line of createInterface({ input: game.stdout })) {
      output += `${line}\n`;
      const letter = /^Is there an? (.)\?/.exec(line)?.[1].toLowerCase();
      if (letter)
        say(
          [...answerFor.replaceAll(' ', '')]
            .flatMap((each, index) => (each === letter ? index + 1 : []))
            .join(' ') || 'no',
        );
      else if (line.startsWith('Think'))
        say(
          answerFor
            .split(' ')
            .map(({ length }) => length)
            .join(' '),
        );
      else if (line.startsWith('What was')) say(word);
      else if (line.startsWith('Play again')) say('n');
    }
    return output;
  }

  test('guesses a phrase', async () =>
    expect(await play('the elephant', '')).toContain('I win! It is the elephant.'));

  test.each([
    ['fuzz', 'All of your answers were right.'],
    ['aeio', /You said that [AEIO] was not there, but it is at \d\./],
    ['quit', 'All of your answers were right.'],
    ['fuzzy', 'You said 4 letters, but that has 5.'],
  ])('after losing, checks the word %s', async (word, verdict) => {
    expect(await play('fuzz', word, '--misses', '1')).toMatch(verdict);
  });

  test('at the question of the word, undo is a command unless it fits, and takes back a typo', () => {
    const { lines } = hangman(
      ['reverse', '--misses', '1'],
      ['4', '1', 'no', 'undo', 'no', 'ab', 'undo', 'quit'],
    );
    expect(
      lines.flatMap((line) => /^(Is there|What was|Play again|Thanks)/.exec(line)?.[1] ?? []),
    ).toEqual([
      'Is there',
      'Is there',
      'What was',
      'Is there',
      'What was',
      'Play again',
      'What was',
      'Thanks',
    ]);
  });

  test.each([
    [80, 24],
    [40, 10],
  ])('fills a screen of %i×%i, with each number under its blank', async (columns, rows) => {
    const game = openTerminal(['reverse'], { columns, rows });
    await game.sees('Think of a word');
    game.type('5 6 4', KEYS.enter);
    await game.sees(/_ {2}_\n.* 1 {2}2 {2}3.*Is there an? [A-Z]/s);
    game.type('2');
    await game.sees(/_ {2}[A-Z] {2}_/);
    game.type(KEYS.enter, 'n');
    await game.sees('Misses left: 7');
    game.type(KEYS.backspace);
    await game.sees('I have forgotten');
    game.type(KEYS.escape, KEYS.escape);
    await game.exitsCleanly(0);
  });

  test('asks again after a bad answer, and undoes a mistaken one', () => {
    const run = hangman(
      ['reverse'],
      ['0', '201', '4', '5', '', '2', '2', 'no', 'undo', 'undo', 'quit'],
    );
    expect(
      run.stdout.match(/Type how many|numbers from 1 to 4|Place 2 has|forgotten/g),
    ).toHaveLength(7);
    expect(run.values('Misses left').join('')).toBe('88888788');
    const questions = run.lines.filter((line) => line.startsWith('Is there'));
    expect(questions.at(-1)).toBe(questions[0]);
  });
});

describe('hint, for paper', () => {
  const dictionary = ['--dictionary', fileWith('cat\ncot\ncut\ncity\nact')];

  test.each([[['c_t']], [['C _ T']], [['c', '_', 't']], [['c*t']], [['c?t']]])(
    'reads %j',
    (pattern) => {
      const { letters, fitting, words } = JSON.parse(
        hangman(['hint', ...pattern, '--missed', 'u, E', '--missed', 'x', '--json', ...dictionary])
          .stdout,
      );
      expect([fitting, words]).toEqual([2, [['cat', 'cot']]]);
      expect(
        letters
          .slice(0, 2)
          .map(({ letter }) => letter)
          .sort(),
      ).toEqual(['a', 'o']);
    },
  );

  test('names the words that fit, or says that none does', () => {
    expect(hangman(['hint', '_a__ma_', '--missed', 'eos']).stdout).toMatch(
      /Best letters for _a__ma_.*:\n {2}[A-Z] .*fit/s,
    );
    expect(hangman(['hint', 'ele__an_']).stdout).toContain('elephant');
    expect(hangman(['hint', 'qq_q']).stdout).toContain('No word in the dictionary fits');
  });
});

test('rate ranks the hardest first, with guesses that play out as it says', () => {
  const ratings = JSON.parse(
    hangman(['rate', fileWith('elephant\njazz\nR2-D2\nice cream'), '--misses', '4', '--json'])
      .stdout,
  );
  expect(ratings).toHaveLength(4);
  expect(ratings[0].won).toBe(false);
  expect(ratings.map(({ misses }) => misses)).toEqual(
    ratings
      .map(({ misses }) => misses)
      .sort()
      .reverse(),
  );
  for (const { text, guesses, misses, won } of ratings) {
    const letters = text.toLowerCase().match(/[a-z]/g);
    expect(guesses.filter((letter) => !letters.includes(letter))).toHaveLength(misses);
    expect(letters.every((letter) => guesses.includes(letter))).toBe(won);
    expect(won).toBe(misses < 4);
  }
});
