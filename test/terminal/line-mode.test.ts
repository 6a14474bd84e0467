import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { drawEnding } from '../../src/terminal/draw/drawings.js';
import {
  COMMAND,
  environment,
  fileWith,
  fixture,
  hangman,
  withSecret,
} from '../support/command.js';

const boardsOf = ({ lines }) => lines.filter((line) => line.includes('___'));

describe('duel', () => {
  test('follows the sample run', () => {
    const transcript = readFileSync(fixture('duel-transcript.txt'), 'utf8').trimEnd().split('\n');
    const typed = transcript.filter((line) => line.startsWith('> ')).map((line) => line.slice(2));
    const printed = transcript.filter((line) => !line.startsWith('> '));
    const { lines, status } = hangman(['duel'], typed);
    expect(lines.filter((line) => printed.includes(line))).toEqual(printed);
    expect(status).toBe(0);
  });

  test('puts 50 blank lines before the welcome, and never prints the secret early', () => {
    const { stdout } = hangman(['duel'], ['zebra', 'zebra', '1']);
    expect(stdout).toContain(`${'\n'.repeat(51)}Welcome Player 2.`);
    expect(stdout).toContain('allowed 1 missed guess before');
    expect(stdout).not.toContain('zebra');
  });

  test('asks again for a bad secret or a bad number', () => {
    const answers = ['', '123', 'a'.repeat(201), 'cat', '0', '100', '2.5', '1e1', 'x', '', ' 99 '];
    const { lines, stdout } = hangman(['duel'], answers);
    expect(lines.filter((line) => line.startsWith('Welcome to Hangman.'))).toHaveLength(4);
    expect(lines.filter((line) => line.startsWith('How many'))).toHaveLength(7);
    expect(stdout).toContain('allowed 99 missed guesses');
  });

  test.each(['quit', 'help', 'solve'])('takes %s as a secret and as a solution', (word) => {
    expect(hangman(['duel'], [word, '1', 'solve', word]).lines).toContain(
      'Well done. You win the game!',
    );
  });

  test('ends a loss with the secret, and swaps roles', () => {
    const { stdout } = hangman(['duel'], ['Cat', '1', 'z', 'YES', 'dog', '2']);
    expect(stdout).toContain('___ ___ ___\nSorry, you lose.\nThe phrase was: Cat\n');
    expect(stdout).toContain(
      'Player 2, enter the mystery word or phrase.\nHow many missed guesses is Player 1',
    );
    expect(stdout).toContain('Welcome Player 1.');
  });

  test('shows digits and sets punctuation against the cell before it', () => {
    const run = hangman(['duel', '--misses', '3'], ['¿Don’t  go, R2?', 'r']);
    expect(boardsOf(run).at(-1)).toBe('¿ ___ ___ ___’ ___   ___ ___,   r 2?');
  });

  test('gives the board and the count after a repeated miss and a refused guess', () => {
    const run = hangman(['duel'], ['cat', '3', 'z', 'z', '7']);
    expect(boardsOf(run)).toHaveLength(4);
    expect(
      run.lines.filter((line) => line.endsWith('You have 2 missed guesses left.')),
    ).toHaveLength(3);
    expect(run.stdout).toContain('already');
  });

  test('sends no escape sequence from a secret to the screen', () => {
    const { stdout } = hangman(['duel'], ['\x1b[2Jc\x07at\x1b]0;x\x07', '1', 'z']);
    expect(stdout).toContain('The phrase was: cat\n');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  });
});

describe('solo', () => {
  const solo = (secret, answers, ...options) =>
    hangman(['solo', ...withSecret(secret), ...options], answers);

  test('prints the lines that scripts rely on', () => {
    const { stdout } = solo('Joe Programmer', [' O ', 'solve joe programmer']);
    expect(stdout).toContain('\nPhrase: *o* **o*******\nMisses left: 8\n');
    expect(stdout).toContain('\nYou win!\nThe phrase was: Joe Programmer\n');
  });

  test('is lost at the eighth miss', () => {
    const run = solo('cat', [...'bdefghi1']);
    expect(run.values('Misses left').join('')).toBe('876543210');
    expect(run.stdout).toContain('\nYou lose.\nThe phrase was: cat\n');
  });

  test('says "already" for repeats alone, and charges nothing', () => {
    const run = solo('cat', [...'zzzcc']);
    expect(run.values('Misses left').join('')).toBe('877777');
    expect(run.lines.filter((line) => line.includes('already'))).toHaveLength(3);
  });

  test('charges nothing for bad input, help or a cancelled solve', () => {
    const run = solo('cat', ['', '%', 'ca', '\x1b[A', 'c'.repeat(1e6), 'help', 'solve', '']);
    expect(run.values('Misses left').join('')).toBe('88888888');
    expect(new Set(run.values('Phrase'))).toEqual(new Set(['***']));
  });

  test('asks again until it has a yes or a no', () => {
    const { lines, values } = solo('a', ['a', 'maybe', '', 'Y', 'a', 'No', 'a']);
    expect(lines.filter((line) => line.startsWith('Play again?'))).toHaveLength(4);
    expect(values('The phrase was')).toHaveLength(2);
  });

  test('--misses and --lang apply', () => {
    const run = solo('añejo', ['n'], '--lang', 'es-MX', '--misses', '1');
    expect(run.lines).toContain('You lose.');
  });

  test('--screen-reader gives the board in words, and no drawing', () => {
    const { stdout } = solo('Hi, Joe!', ['o', 'z'], '--screen-reader', '--theme', 'gallows');
    expect(stdout).toContain(
      '2 words. Word 1: 2 blanks, comma. Word 2: blank, O, blank, exclamation mark.',
    );
    expect(stdout).not.toMatch(/[*_|=]/);
  });

  test('a pipe gets a drawing only by asking for a theme', () => {
    expect(solo('cat', ['z']).stdout).not.toContain('===');
    expect(solo('cat', ['z'], '--theme', 'gallows').stdout).toContain('===');
  });

  test.each([
    ['won', ['c', 'c', '%', 'z', 'a', 't'], 4],
    ['lost', ['c', 'z', 'y'], 3],
  ])('a drawing comes with each hit and miss, and the last is the %s one', (end, moves, count) => {
    const { stdout } = solo('cat', moves, '--theme', 'cake', '--misses', '2');
    expect(stdout.match(/\\_{15}\//g)).toHaveLength(count);
    for (const row of drawEnding('cake', end)) expect(stdout).toContain(row.trimEnd());
  });
});

describe('spaces', () => {
  test.each(JSON.parse(readFileSync(fixture('spaces-rounds.json'), 'utf8')))(
    '$name',
    ({ secret, spacesAllowed, turns, score }) => {
      const answers = turns.flatMap((turn) => turn.slice(0, 2));
      const { values } = hangman(['spaces', ...withSecret(secret)], [spacesAllowed, ...answers]);
      expect(values('Word')).toEqual(['-'.repeat(secret.length), ...turns.map((turn) => turn[2])]);
      expect(values('Guesses remaining').map(Number)).toEqual([
        20,
        ...turns.map((turn) => turn[3]),
      ]);
      expect(values('Round score')).toEqual([String(score)]);
      expect(values('Total score')).toEqual([String(score)]);
      expect(values('Secret word')).toEqual([]);
    },
  );

  test('asks again for a bad allowance, takes commas, and scores a loss as 0', () => {
    const answers = ['0', '4', 'x', '3', 'c', '2,0 , 0', ...Array(20).fill(['z', '1']).flat()];
    const run = hangman(['spaces', ...withSecret('cat')], answers);
    expect(run.lines.filter((line) => line.startsWith('How many'))).toHaveLength(4);
    expect(run.values('Word').at(-1)).toBe('c--');
    expect(run.values('Round score')).toEqual(['0']);
    expect(run.values('The word was')).toEqual(['cat']);
  });

  test('a run is 20 different words with a running total, then ends', () => {
    const options = ['spaces', '--seed', '1', '--testing-mode', '--misses', '1'];
    const words = hangman(options, Array(25).fill(['1', 'solve zzz', 'y']).flat()).values(
      'Secret word',
    );
    expect(new Set(words).size).toBe(20);
    expect(words).toContain('hardware');
    expect(words.join('')).toMatch(/^[a-z]+$/);

    const run = hangman(
      options,
      words.flatMap((word) => ['2', `solve ${word}`, 'y']),
    );
    expect(run.values('Total score').map(Number)).toEqual(words.map((_, index) => 5 * (index + 1)));
    expect(run.stdout).toContain('You have played all 20 words.');
    expect(run.status).toBe(0);
  });
});

describe('dealing', () => {
  const dealt = (rounds, ...options) =>
    hangman(
      ['solo', '--misses', '1', ...options],
      Array(rounds).fill(['solve zzz', 'y']).flat(),
    ).values('The phrase was');

  test('solo has at least 100 phrases, some with capitals, digits and punctuation', () => {
    const phrases = dealt(100);
    expect(new Set(phrases).size).toBe(100);
    for (const pattern of [/[A-Z]/, /\d/, /[,!?]/]) expect(phrases.join()).toMatch(pattern);
  });

  test('a seed gives the same deal in every release', () => {
    expect(dealt(1, '--seed', '1')).toEqual(['The first day of school']);
    expect(dealt(5, '--seed', '1')).toEqual(dealt(5, '--seed', '1'));
    expect(dealt(5, '--seed', '1')).not.toEqual(dealt(5, '--seed', '2'));
  });

  test('three words last twenty rounds, each once before any comes again', () => {
    const words = dealt(20, '--words', fileWith('cat\r\ndog\r\n\r\nsun\r\ncat'));
    expect(words).toHaveLength(20);
    for (let start = 0; start < 18; start += 3)
      expect(new Set(words.slice(start, start + 3)).size).toBe(3);
    expect(words.filter((word, index) => word === words[index - 1])).toEqual([]);
  });
});

describe('pipes', () => {
  test.each([
    [[], ['3', '2', 'a', '0', 'solve']],
    [['duel'], ['a', '3', 'solve', 'a', 'y']],
  ])('the end of input at any prompt of %j is quiet', (args, answers) => {
    for (let count = 0; count <= answers.length; count++) {
      expect(hangman(args, answers.slice(0, count))).toMatchObject({ status: 0, stderr: '' });
    }
  });

  test.each(['c\r\na\r\nt\r\n', '\ufeffc\na\nt', 'c\ra\rt\r'])(
    'reads %j as three guesses',
    (input) => {
      expect(hangman(['solo', ...withSecret('cat')], input).values('Phrase')).toEqual([
        '***',
        'c**',
        'ca*',
        'cat',
      ]);
    },
  );

  test('gets no escape sequences, whatever the environment asks for', () => {
    expect(hangman(['solo'], ['e', 'z'], { CI: 'true', FORCE_COLOR: '1' }).stdout).not.toContain(
      '\x1b',
    );
  });

  test('a closed output pipe ends the program quietly', () => {
    const script = 'yes % | { "$0" "$1" solo; echo "status $?" >&2; } | head -n 1';
    const { stderr } = spawnSync('sh', ['-c', script, process.execPath, COMMAND], {
      env: environment(),
    });
    expect(String(stderr)).toBe('status 0\n');
  });

  test('the menu asks again, takes a name, and sets the picture', () => {
    const { stdout } = hangman(withSecret('cat'), ['9', 'p', 'snowman', 'SOLO', 'z']);
    expect(stdout).toContain('That is not one of the choices.');
    expect(stdout).toContain('~~~~');
  });
});

test('quit, typed for a letter, ends the game', () => {
  const { values, status } = hangman(['solo', ...withSecret('cat')], ['quit', 'c']);
  expect([values('Phrase'), status]).toEqual([['***'], 0]);
});

test('the lines are in English whatever the system’s locale', () => {
  const play = (env) => hangman(['spaces', ...withSecret('aha')], ['2', 'a', '0 2'], env).stdout;
  expect(play({ LC_ALL: 'ar_EG.UTF-8', LANGUAGE: 'ar' })).toBe(play({}));
  expect(play({})).toContain('Word: a-a');
});

test.each([
  ['solo', [], /^Guess one letter or digit.*^Phrase: /ms],
  ['spaces', ['1'], /^Guess a letter and the spaces.*^Word: /ms],
])('%s gives its instructions before the first board', (game, answers, order) => {
  expect(hangman([game], answers).stdout).toMatch(order);
});
