/** The words are Russian, so that any Latin word on the screen has to be the game's own. */
import { expect, onTestFinished, test } from 'vitest';
import { THEMES } from '../../src/match/themes.js';
import { COMMANDS } from '../../src/terminal/cli/commands.js';
import {
  COMMAND,
  environment,
  fileWith,
  hangman,
  newFolder,
  withSecret,
} from '../support/command.js';
import { openRoom } from '../support/rooms.js';
import { serve } from '../support/serve.js';
import { KEYS, openTerminal } from '../support/terminal.js';

const PSEUDO = ['--locale', 'ar-XB'];
const RUSSIAN = ['--lang', 'ru'];
const CAT = [...RUSSIAN, ...withSecret('кот')];
const LIST = fileWith('Слово,Подсказка\nкот,мяу\n???\nкот\n');

/** Paths, addresses, and what has to be typed as it is: commands, options and their values. */
const VERBATIM = /\S*[/\\]\S*|utf-8|--?[a-z][a-z-]*/g;

const strayEnglish = (text) => text.replace(VERBATIM, '').match(/[a-z]{2,}/gi) ?? [];

test('the search finds English where there is some', () => {
  expect(strayEnglish(hangman(['solo', ...CAT], ['к']).stdout)).toContain('Misses');
});

test.each([
  [
    ['duel', ...RUSSIAN],
    [
      '???',
      'кот',
      '0',
      '2',
      'к',
      'я',
      'я',
      '%',
      'help',
      'hint',
      'solve',
      '',
      'solve кот',
      'review',
      '?',
      'n',
    ],
  ],
  [
    ['solo', ...CAT, '--testing-mode', '--theme', 'rocket'],
    ['к', 'к', 'я', 'clue', 'solve кит', 'о', 'т', 'n'],
  ],
  [
    ['solo', ...CAT, '--screen-reader', '--misses', '1', '--players', 'Аня,Боря'],
    ['к', 'я', 'n'],
  ],
  [['solo', '--practice'], []],
  [
    ['spaces', ...CAT],
    ['9', '2', 'к', '0 1', 'я', '1', 'о', '7', 'hint', 'solve кот'],
  ],
  [
    ['evil', ...RUSSIAN, '--misses', '1'],
    ['solve я', 'n'],
  ],
  [
    ['reverse', ...RUSSIAN, '--misses', '1'],
    ['0', '3', 'y', '1', 'undo', 'no', 'ооооо', 'n'],
  ],
  [['hint', 'к_т', ...RUSSIAN], []],
  [['words', 'check', LIST], []],
  [['rate', LIST, ...RUSSIAN], []],
  [['link', 'кот'], []],
  [['stats'], []],
  [['solo', '--misses', 'ноль'], []],
  [['solo', '--words', '/нет'], []],
])('line mode has none in %j', (args, answers) => {
  const { stdout, stderr } = hangman([...args, ...PSEUDO], answers);
  expect(stdout + stderr).toMatch(/\p{Script=Arabic}/u);
  expect(strayEnglish((stdout + stderr).replace('hangman solo', ''))).toEqual([]);
});

test('the statistics have none', () => {
  const env = { HANGMAN_HOME: newFolder() };
  hangman(['spaces', ...CAT], ['1', 'hint', 'solve кот'], env);
  const { stdout } = hangman(['stats', ...PSEUDO], [], env);
  expect([stdout.includes('200'), strayEnglish(stdout)]).toEqual([true, []]);
});

test.each([[], ...Object.keys(COMMANDS).map((name) => [name])].map((words) => [words]))(
  'the help of %j has Latin only where it is typed',
  (words) => {
    const { lines } = hangman([...words, '--help', ...PSEUDO]);
    // A row's meaning is what follows its term, as far as any list of values.
    const meanings = lines
      .filter((line) => !line.includes('hangman'))
      .map((line) =>
        line.replace(/^ {2}\S.*? {2,}|: .*|^ {6,}[^\p{Script=Arabic}]*.?[\w, -]*$/gu, ''),
      );
    expect(
      strayEnglish(meanings.join('\n')).filter(
        (word) => !THEMES.includes(word) && !/^(hard|[a-z]{2})$/.test(word),
      ),
    ).toEqual([]);
  },
);

/** Types each key, and looks at the screen that it brings. */
async function strayOnScreens(terminal, keys) {
  const seen = [];
  await terminal.sees(/\p{Script=Arabic}/u);
  for (const key of keys) {
    const before = terminal.screen();
    seen.push(before);
    terminal.type(key);
    await expect.poll(terminal.screen).not.toBe(before);
  }
  return strayEnglish([...seen, terminal.screen()].join('\n'));
}

const { enter, escape: esc } = KEYS;

test.each([
  [[], ['w', enter, 'l', '2', 'p', '2']],
  [
    ['solo', ...CAT, '--players', 'Аня,Боря'],
    ['/', ' ', 'я', '?', esc, 'к', '!', `кот${enter}`, 'r'],
  ],
  [
    ['spaces', ...CAT],
    [`2${enter}`, 'я', '1', enter, 'к', KEYS.right, '/'],
  ],
  [
    ['duel', ...RUSSIAN],
    ['кот', KEYS.tab, enter, `1${enter}`, 'я'],
  ],
  [
    ['reverse', ...RUSSIAN, '--misses', '1'],
    [`3${enter}`, 'n', `ооо${enter}`],
  ],
])('the full screen has none in %j', async (args, keys) => {
  expect(await strayOnScreens(openTerminal([...args, ...PSEUDO]), keys)).toEqual([]);
});

test('a room has none, and nor has its server', async () => {
  const server = await serve(COMMAND, PSEUDO, environment());
  onTestFinished(server.stop);
  const { code, host } = await openRoom(server.url, ['кот'], {
    lang: 'ru',
    rounds: 1,
    seconds: 60,
  });
  const terminal = openTerminal([
    'join',
    `${server.url}#/room/${code}`,
    '--name',
    'Аня',
    ...PSEUDO,
  ]);
  await terminal.sees(code);
  await host.send({ kind: 'next' });
  await terminal.sees('_ _ _');
  const stray = await strayOnScreens(terminal, ['я', 'к', 'о', 'т']);
  expect([...stray, ...strayEnglish(server.output)].filter((word) => word !== code)).toEqual([]);
});
