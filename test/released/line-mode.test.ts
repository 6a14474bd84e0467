import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, onTestFinished, test } from 'vitest';
import { COMMAND, environment, hangman, withSecret } from '../support/command.js';
import { deploy, openRoom } from '../support/rooms.js';
import { argsOf, recorded } from './support.js';

const LABELS =
  /^(Phrase|Word|Misses left|Guesses remaining|Round score|Total score|The phrase was|Secret word|Clue): /;
const ENDINGS = ['You win!', 'You lose.'];

/** The lines that scripts are promised, in order. */
function promised(args, answers) {
  const { status, stdout, lines } = hangman(args, answers);
  expect(status).toBe(0);
  expect(stdout).not.toContain('\u001b');
  return lines.filter((line) => LABELS.test(line) || ENDINGS.includes(line));
}

describe('duel', () => {
  const WELCOME =
    'Welcome Player 2. Below is your mystery phrase. You are allowed 3 missed guesses before you lose. Enter a letter.';

  test('hides the secret behind fifty blank lines, and answers each guess', () => {
    const { status, lines } = hangman(['duel'], ['Cats rule.', '3', ...'aespdtcrtul', 'n']);
    const welcome = lines.indexOf(WELCOME);
    expect(status).toBe(0);
    expect(lines.slice(0, welcome).filter(Boolean)).toEqual([
      'Welcome to Hangman. Player 1, enter the mystery word or phrase.',
      'How many missed guesses is Player 2 allowed?',
    ]);
    expect(lines.slice(welcome - 50, welcome)).toEqual(Array(50).fill(''));
    expect(lines[welcome + 1]).toBe('___ ___ ___ ___   ___ ___ ___ ___.');
    const replies = lines.flatMap((line, index) =>
      index > welcome + 1 && /^(___|c) a /.test(line) ? [[line, lines[index + 1]]] : [],
    );
    expect(replies).toEqual([
      ['___ a ___ ___   ___ ___ ___ ___.', 'Well done. You have 3 missed guesses left.'],
      ['___ a ___ ___   ___ ___ ___ e.', 'Well done. You have 3 missed guesses left.'],
      ['___ a ___ s   ___ ___ ___ e.', 'Well done. You have 3 missed guesses left.'],
      [
        '___ a ___ s   ___ ___ ___ e.',
        'That letter is not present. You have 2 missed guesses left.',
      ],
      ['___ a ___ s   ___ ___ ___ e.', 'That letter is not present. You have 1 missed guess left.'],
      ['___ a t s   ___ ___ ___ e.', 'Well done. You have 1 missed guess left.'],
      ['c a t s   ___ ___ ___ e.', 'Well done. You have 1 missed guess left.'],
      ['c a t s   r ___ ___ e.', 'Well done. You have 1 missed guess left.'],
      ['c a t s   r ___ ___ e.', 'Well done. You have 1 missed guess left.'],
      ['c a t s   r u ___ e.', 'Well done. You have 1 missed guess left.'],
      ['c a t s   r u l e.', 'Well done. You win the game!'],
    ]);
  });

  test('asks again for a bad secret or count, and a refusal or a repeat is free', () => {
    const { lines } = hangman(['duel'], ['123', 'R2-D2', '0', 'x', '2', ...'z%z2q']);
    const replies = lines.filter((_, index) => lines[index - 1] === '___ 2- ___ 2').slice(-5);
    expect(replies).toEqual([
      ...Array(4).fill(expect.stringMatching(/You have 1 missed guess left\.$/)),
      'Sorry, you lose.',
    ]);
  });

  test('--misses skips the question, a command can be the secret, and the roles swap', () => {
    const { lines } = hangman(['duel', '--misses', '3'], ['quit', 'solve quit', 'y', 'help', 'e']);
    expect(lines).toEqual(
      expect.arrayContaining([
        WELCOME,
        'Well done. You win the game!',
        WELCOME.replace('Player 2', 'Player 1'),
        '___ e ___ ___',
      ]),
    );
  });
});

describe('solo', () => {
  const turn = (board, left) => [`Phrase: ${board}`, `Misses left: ${left}`];

  test('prints the board and the count after every guess, refused or not', () => {
    const answers = [' O ', 'z', 'z', '%', '', 'ab', 'j', 'solve no', 'solve', 'joe, programmer'];
    expect(promised(['solo', ...withSecret('Joe Programmer')], answers)).toEqual([
      ...turn('*** **********', 8),
      ...turn('*o* **o*******', 8),
      ...Array(5).fill(turn('*o* **o*******', 7)).flat(),
      ...turn('Jo* **o*******', 7),
      ...turn('Jo* **o*******', 6),
      ...turn('Joe Programmer', 6),
      'You win!',
      'The phrase was: Joe Programmer',
    ]);
  });

  test('hides digits, and prints the secret, the clue and a loss', () => {
    const args = ['solo', '--misses', '1', '--testing-mode', ...withSecret('Route 66!\tA road')];
    expect(promised(args, ['6', 'clue', 'z'])).toEqual([
      'Secret word: Route 66!',
      ...turn('***** **!', 1),
      ...turn('***** 66!', 1),
      'Clue: A road',
      ...turn('***** 66!', 1),
      ...turn('***** 66!', 0),
      'You lose.',
      'The phrase was: Route 66!',
      'Clue: A road',
    ]);
  });

  test.each(['c', 'z'])('only a second %s is answered with "already"', (letter) => {
    const reply = (answers) => hangman(['solo', ...withSecret('cat')], answers).stdout;
    expect(reply([letter])).not.toContain('already');
    expect(reply([letter, letter])).toContain('already');
  });

  test.each([
    [['y'], 2],
    [['YES'], 2],
    [['maybe', '', 'Y'], 2],
    [['n', 'y'], 1],
    [['No', 'y'], 1],
    [['quit', 'y'], 1],
  ])('after the answers %j to "play again", %i rounds are dealt', (answers, rounds) => {
    const args = argsOf('solo --words words.txt --misses 1 --testing-mode');
    const { status, values } = hangman(args, ['z', ...answers]);
    expect([status, values('Secret word').length]).toEqual([0, rounds]);
  });

  test.each([
    ['éléphant', '', 'e', 'é*é*****'],
    ['éléphant', '--lang fr --strict-accents', 'e', '********'],
    ['Straße', '', 's', 'S***ß*'],
    ['añejo', '--lang es', 'n', '*****'],
    ['Bär', '--lang de', 'a', '***'],
    ['ılık', '--lang tr', 'I', 'ı*ı*'],
  ])('in %s with "%s", %s gives %s', (secret, flags, letter, board) => {
    const { values } = hangman(['solo', ...withSecret(secret), ...argsOf(flags)], [letter]);
    expect(values('Phrase').at(-1)).toBe(board);
  });
});

describe('spaces', () => {
  const turn = (board, left) => [`Word: ${board}`, `Guesses remaining: ${left}`];

  test('reads two lines a guess, and charges for a repeated miss but not a refusal', () => {
    const guesses = ['h', '0', 'a', '0, 2', 'a', '0 2', '%', '1', 'a', '1 2 3', 'a', '8', 'a', '5'];
    const args = ['spaces', '--testing-mode', ...withSecret('hardware')];
    const lines = promised(args, ['0', '9', '2', ...guesses, 'solve hardware']);
    expect(lines.filter((line) => !ENDINGS.includes(line))).toEqual([
      'Secret word: hardware',
      ...turn('--------', 20),
      ...turn('h-------', 20),
      ...turn('h-------', 19),
      ...Array(4).fill(turn('h-------', 18)).flat(),
      ...turn('h----a--', 18),
      ...turn('hardware', 18),
      'Round score: 90',
      'Total score: 90',
    ]);
  });

  test('keeps a total, scores a loss as 0, and ends with the list', () => {
    const { status, values } = hangman(argsOf('spaces --words words.txt --seed 11 --misses 2'), [
      ...['3', 'solve wolf', 'y'],
      ...['1', 'z', '0', 'z', '0', 'y'],
      ...['1', 'z', '0', 'solve otter', 'y'],
      ...['2', 'solve badger', 'y'],
      ...['1', 'solve no', 'solve no'],
    ]);
    expect(status).toBe(0);
    expect(values('Round score')).toEqual(['6', '0', '10', '10']);
    expect(values('Total score')).toEqual(['6', '6', '16', '26']);
  });
});

test.each(recorded('deals.json'))('$command deals in the same order', ({ command, secrets }) => {
  const round = [...(command.startsWith('spaces') ? ['1'] : []), 'solve wrong', 'y'];
  const args = argsOf(`${command} --misses 1 --testing-mode`);
  expect(hangman(args, Array(5).fill(round).flat()).values('Secret word')).toEqual(secrets);
});

test.each(recorded('evil.json'))('$command plays the same', ({ command, ...expected }) => {
  // The letters that a round leaves over are refused by the question whether to play again.
  const round = [...'eaoitsrlducmpbghwfkvxzjq', 'y'];
  const { values, lines } = hangman(argsOf(command), Array(3).fill(round).flat());
  expect({
    words: values('The phrase was'),
    boards: values('Phrase').join(' '),
    misses: values('Misses left').join(' '),
  }).toEqual(expected);
  expect(lines.filter((line) => line === 'You lose.')).toHaveLength(3);
});

test('reverse numbers its board, counts misses, asks for letters and undoes', () => {
  const { status, lines, values } = hangman(['reverse'], ['2 3', 'no', '1 4', 'undo', 'quit']);
  const asked = lines.flatMap((line) => /^Is there an? ([A-Z])\?/.exec(line)?.[1] ?? []);
  const [blank, hit] = [' _ _   _ _ _', asked[1]];
  expect(status).toBe(0);
  expect(values('Misses left')).toEqual(['8', '7', '7', '7']);
  expect(asked.map((letter) => asked.indexOf(letter))).toEqual([0, 1, 2, 1]);
  expect(lines.filter((_, index) => lines[index + 1] === ' 1 2   3 4 5')).toEqual([
    blank,
    blank,
    ` ${hit} _   _ ${hit} _`,
    blank,
  ]);
});

test.each([
  ['1', ['cat', '3'], /^___ ___ ___$/m],
  ['2', [], /^Phrase: \* \*{4} \*\* \*{3} \*{3}$/m],
  ['3', [], /^Guesses remaining: 20$/m],
  ['4', ['7'], /^Phrase: \*{4,7}\nMisses left: 8$(?!.*Misses left: 7)/ms],
  ['5', ['3'], /^Is there an? [A-Z]\?/m],
])('%s in the menu opens its game', (number, answers, line) => {
  const { status, stdout } = hangman(['--seed', '0'], [number, ...answers]);
  expect(status).toBe(0);
  expect(stdout).toMatch(line);
});

test.each(['', 'duel', 'solo', 'spaces', 'evil', 'reverse'])(
  '"hangman %s" ends quietly with its input',
  (command) => expect(hangman(argsOf(command))).toMatchObject({ status: 0, stderr: '' }),
);

describe('a running process', () => {
  function start(args) {
    const child = spawn(process.execPath, [COMMAND, ...args], { env: environment() });
    onTestFinished(() => child.kill('SIGKILL'));
    let output = '';
    child.stdout.setEncoding('utf8').on('data', (chunk) => {
      output += chunk;
    });
    // As a shell reports it.
    const status = once(child, 'close').then(
      ([code, signal]) => code ?? { SIGINT: 130, SIGTERM: 143 }[signal],
    );
    return { child, status, output: () => output };
  }

  test.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ])('ends on %s with %i', async (signal, expected) => {
    const { child, status, output } = start(['solo']);
    await expect.poll(output).toContain('Misses left: 8');
    child.kill(signal);
    expect(await status).toBe(expected);
  });

  test('ends with 0 when its output is closed', async () => {
    const { child, status, output } = start(['solo']);
    await expect.poll(output).toContain('Misses left: 8');
    child.stdout.destroy();
    child.stdin.end('e\na\n');
    expect(await status).toBe(0);
  });

  test.each([
    ['solo', 'a\nz\n', ['Phrase: ***', 'Phrase: *a*', 'Misses left: 7', 'Phrase: cat']],
    ['spaces', 'a\n1\nz\n0\n', ['Word: ---', 'Word: -a-', 'Guesses remaining: 19', 'Word: cat']],
  ])('join holds piped guesses until a round of %s starts', async (game, guesses, expected) => {
    const { url } = await (await deploy('sqlite')).start();
    const { code, host } = await openRoom(url, ['cat'], { game });
    const { child, status, output } = start(['join', `${url}#/room/${code}`, '--name', 'Ann']);
    child.stdin.end(`${guesses}solve cat\nquit\n`);
    await expect.poll(() => host.overview?.standings).toMatchObject([{ name: 'Ann' }]);
    await host.send({ kind: 'next' });
    await expect.poll(() => host.seat.phase).toBe('result');
    await host.send({ kind: 'finish' });
    expect(await status).toBe(0);
    const lines = new Set(output().split('\n'));
    expect([...lines].filter((line) => expected.includes(line))).toEqual(expected);
  });
});
