import { expect, test } from 'vitest';
import { NO_TALLY } from '../../src/match/match.js';
import { resultsCsv } from '../../src/present/results.js';
import { match } from '../support/room-match.js';

test('a match finished early reports only what was tried, and keeps that until the next starts', () => {
  const it = match();
  it.send('host', 'skip');
  it.send('host', 'next');
  it.guess('Ann', 'dog');
  it.guess('Bo', 'xy');
  it.guess('Cy', 'd');
  it.send('host', 'finish');

  const { results } = it.view('host');
  expect(it.hardest()).toEqual([{ secret: 'dog', players: 3, solved: 1, misses: 2 }]);
  expect(it.csv('Name', 'Word', 'Result')).toEqual([
    'Ann,cat,no guess made',
    'Ann,dog,solved',
    'Cy,cat,no guess made',
    'Cy,dog,unfinished',
    'Bo,cat,no guess made',
    'Bo,dog,out of misses',
  ]);
  expect(it.screen('host').summary).toBe('Ann wins!');
  expect(['Ann', 'Bo'].map((name) => [it.view(name).missed, it.view(name).results])).toEqual([
    [[{ text: 'cat' }], null],
    [[{ text: 'cat' }, { text: 'dog' }], null],
  ]);

  it.send('host', 'rematch');
  expect(it.view('host').results).toEqual(results);
  it.send('host', 'remove', { player: it.idOf('Bo') });
  expect(it.hardest()[0]).toMatchObject({ players: 2, misses: 0 });
  it.send('host', 'next');
  expect(it.view('host')).toMatchObject({ results: null, roundNumber: 1 });
  expect(it.standings().map(({ won }) => won)).toEqual([0, 0]);
});

test('a setter who stumps the others wins the round, and is not counted as solving it', () => {
  const it = match({ format: 'duel', game: 'duel' });
  it.send('Ann', 'secret', { text: 'jazz' });
  it.guess('Bo', 'e');
  it.guess('Cy', 't');
  expect(['host', 'Ann', 'Bo'].map((name) => it.screen(name).ending.verdict)).toEqual([
    'Ann stumped them!',
    'You stumped them!',
    'Sorry, you lose.',
  ]);
  it.send('host', 'finish');
  expect(it.hardest()).toEqual([{ secret: 'jazz', players: 2, solved: 0, misses: 2 }]);
  expect(it.view('Bo').missed).toEqual([{ text: 'jazz' }]);
  expect(it.csv('Name', 'Word', 'Result')[0]).toContain('Ann,jazz,set it');
});

test('a name that could give the word away is held back until the round ends', () => {
  const it = match();
  const names = () => it.screen('host').standings.map(({ name }) => name);
  it.join('Di');
  it.guess('Ann', 'cat');
  it.join('its cat');
  expect(names()).toEqual(['Ann', 'Bo', 'Cy', 'New player', 'New player']);
  it.send('host', 'skip');
  expect(names()).toContain('its cat');
});

test('a turn that runs out marks its player away, so that it is not waited for again', () => {
  const it = match({ format: 'together', misses: 8 });
  it.now += it.view('Ann').turnTimeLeft;
  it.happen({ kind: 'time' });
  it.guess('Bo', 'x');
  it.guess('Cy', 'y');
  expect(it.room.match.turn).toBe(it.idOf('Bo'));
});

test('a turn’s minute starts when there is someone to pass it to', () => {
  const it = match({ format: 'together' });
  for (const key of ['Bo', 'Cy']) it.happen({ kind: 'leave', key, visit: 1 });
  it.now += 600_000;
  it.join('Bo');
  expect(it.view('Ann')).toMatchObject({ turn: it.idOf('Ann'), turnTimeLeft: 59_999 });
});

test('with every player away, the projector waits and is asked for nothing', () => {
  const it = match({ format: 'duel', game: 'duel' });
  for (const key of ['Ann', 'Bo', 'Cy']) it.happen({ kind: 'leave', key, visit: 1 });
  it.now += 30_000;
  it.happen({ kind: 'time' });
  expect(it.screen('host')).toMatchObject({
    ask: 'waiting',
    question: 'Waiting for a player to come back.',
  });
});

test('a round of spaces that is cut short scores nothing', () => {
  const it = match({ game: 'spaces' });
  it.send('host', 'skip');
  expect(it.view('Ann').board.score).toBe(0);
});

test('the end of the time is announced as such, without the last miss', () => {
  const it = match({ seconds: 30 });
  it.guess('Ann', 'x');
  it.now += 30_000;
  it.happen({ kind: 'time' });
  expect(it.screen('Ann')).toMatchObject({
    news: { message: '' },
    ending: { verdict: 'Time is up!', reveal: 'The word was: cat' },
  });
});

test.each([
  [{ kind: 'clue' }, 'There is no clue'],
  [{ kind: 'hint' }, 'not allowed hints'],
  [{ kind: 'help' }, 'Guess one letter'],
  [{ kind: 'solve' }, /^$/],
])('%j gets its own reply, and not the last one again', async (input, reply) => {
  const controller = match().controller('Ann', { code: 'empty-guess' });
  await controller.input(input);
  expect(controller.screen.news.message).toMatch(reply);
});

test('a repeated miss is a warning, and a key that is no letter is not held for its spaces', async () => {
  const it = match();
  it.guess('Ann', 'xx');
  expect(it.screen('Ann').news.tone).toBe('warning');

  const controller = match({ game: 'spaces' }).controller('Ann');
  await controller.input({ kind: 'key', text: '%' });
  expect(controller.screen).toMatchObject({
    letter: null,
    ask: 'letter',
    news: { kind: 'refused' },
  });
});

test('only those who guess are credited, and together names no winner', () => {
  const it = match({ format: 'together' });
  it.guess('Ann', 'ca');
  it.join('Di');
  it.guess('Ann', 'x');
  it.guess('Bo', 't');
  it.send('host', 'finish');
  expect(it.csv('Name', 'Place', 'Result')).toEqual([
    'Ann,1,solved',
    'Bo,1,solved',
    'Cy,1,no guess made',
    'Di,1,no guess made',
  ]);
  expect(it.screen('host').summary).toBe('Together you solved 1!');
});

test('teams play in a room, where whoever finishes the secret wins the round', () => {
  const it = match({ format: 'teams' });
  it.guess('Ann', 'cax');
  it.guess('Bo', 't');
  expect(it.screen('host').ending.remarks).toEqual(['Bo wins the round.']);
  it.send('host', 'finish');
  expect(it.csv('Name', 'Result')).toEqual([
    'Bo,solved',
    'Cy,no guess made',
    'Ann,solved by another',
  ]);
});

test('a player’s time stops with their own board, and never passes the limit', () => {
  const it = match({ seconds: 60 });
  it.now += 8000;
  it.guess('Ann', 'xy');
  it.now += 29_000;
  it.guess('Bo', 'cat');
  it.guess('Cy', 'c');
  it.now += 100_000;
  it.happen({ kind: 'time' });
  it.send('host', 'finish');
  expect(it.csv('Name', 'Seconds')).toEqual(['Bo,37', 'Cy,60', 'Ann,8']);
});

test('Hangman 2.0 ranks by points, ahead of rounds won', () => {
  const it = match({ game: 'spaces', misses: 5, spacesAllowed: 1 });
  const solveAfter = (name, misses, text) => {
    for (const answer of [...Array(misses).fill('no'), text])
      it.send(name, 'solve', { text: answer });
  };
  solveAfter('Ann', 4, 'cat');
  solveAfter('Bo', 0, 'cat');
  it.send('host', 'skip');
  it.send('host', 'next');
  solveAfter('Ann', 4, 'dog');
  expect(it.standings().map(({ name, score, won }) => [name, score, won])).toEqual([
    ['Bo', 50, 1],
    ['Ann', 20, 2],
    ['Cy', 0, 0],
  ]);
});

test('a round with a hint is marked on the screen, in the standings and in the download', () => {
  const it = match({ hints: true });
  it.send('Ann', 'hint', { hint: { key: 'a', spaces: [], chance: 1, fitting: 1, hits: 1 } });
  it.guess('Ann', 'cat');
  it.send('host', 'skip');
  expect(it.screen('Ann').ending.remarks).toEqual(['A hint was used.']);
  it.send('host', 'finish');
  expect(it.screen('Bo').standings[0].tally).toContain('1 round with a hint');
  expect(it.csv('Name', 'Hint')).toEqual(['Ann,yes', 'Bo,', 'Cy,']);
});

test('a hint on a shared board marks the round for whoever finishes it, and on the projector', () => {
  const it = match({ format: 'together', hints: true });
  it.send('Ann', 'hint', { hint: { key: 'a', spaces: [], chance: 1, fitting: 1, hits: 1 } });
  it.guess('Ann', 'x');
  it.guess('Bo', 'cat');
  expect(it.screen('host').ending.remarks).toEqual(['A hint was used.']);
  it.send('host', 'finish');
  expect(it.csv('Name', 'Hint')).toEqual(['Ann,yes', 'Bo,yes', 'Cy,']);
});

test.each(['=1+1', '+44', '@sum', '-x', '007', '1/2', 'TRUE', 'May 5'])(
  'the name %s stays text in the results',
  (name) => {
    const outcomes = { 1: { result: 'solved', misses: 2, ms: 3400, score: 0 } };
    const csv = resultsCsv(
      [{ card: { text: 'a, "b"' }, outcomes }],
      [{ id: 1, name, rank: 1, ...NO_TALLY }],
    );
    expect(csv).toContain(`\r\n"'${name}",1,1,"a, ""b""",solved,2,3,0,`);
  },
);

test('with the same wins and misses, the quicker player ranks first', () => {
  const it = match();
  for (const name of ['Cy', 'Ann', 'Bo']) it.guess(name, 'cat');
  expect(it.standings().map(({ name, rank }) => `${rank} ${name}`)).toEqual([
    '1 Cy',
    '2 Ann',
    '3 Bo',
  ]);
});
