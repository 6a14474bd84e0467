import { expect, test } from 'vitest';
import { NO_DRAFT, roomAction } from '../../src/play/rooms/actions.js';
import { NOT_CONNECTED } from '../../src/play/rooms/client.js';
import { applyEvent, isRoom } from '../../src/play/rooms/events.js';
import { hardestWords, resultsCsv } from '../../src/play/rooms/results.js';
import { openRoom } from '../../src/play/rooms/room.js';
import { roomScene, winnersOf } from '../../src/play/rooms/scene.js';
import { seatOf } from '../../src/play/rooms/seats.js';
import { overviewOf } from '../../src/play/rooms/standings.js';
import { RULES } from '../support/rooms.js';

/** A room with Ann, Bo and Cy, whose first round has begun. Each one's key is their name. */
function match(rules = {}) {
  const entries = ['cat', 'dog', 'owl'].map((text) => ({ text }));
  const it = {
    room: openRoom({ ...RULES, rounds: 3, misses: 2, ...rules }, entries, 'host'),
    now: 1,
    happen(happening) {
      const verdict = applyEvent(it.room, { ...happening, at: it.now++ });
      expect(isRoom(verdict), String(verdict)).toBe(true);
      it.room = verdict;
    },
    join: (name) => it.happen({ kind: 'arrive', key: name, name }),
    send: (key, kind, fields) =>
      it.happen({
        kind: 'command',
        key,
        id: '',
        command: { kind, round: it.room.round, spaces: [], ...fields },
      }),
    guess(key, letters) {
      for (const text of letters) it.send(key, 'guess', { text });
    },
    idOf: (name) => it.room.players.find(({ key }) => key === name)?.id ?? null,
    seat: (name) => seatOf(it.room, it.idOf(name), it.now),
    state: (name, more) => ({
      ...NOT_CONNECTED,
      seat: it.seat(name),
      overview: overviewOf(it.room),
      ...more,
    }),
    scene: (name) => roomScene(it.state(name), it.seat(name), NO_DRAFT),
  };
  for (const name of ['Ann', 'Bo', 'Cy']) it.join(name);
  it.send('host', 'next');
  return it;
}

const rowsOf = (results) =>
  resultsCsv(results)
    .split('\r\n')
    .slice(1, -1)
    .map((row) => row.split(',').toSpliced(1, 2).slice(0, 3).join());

test('a match finished early reports only what was tried, and keeps that until the next starts', () => {
  const it = match();
  it.send('host', 'skip');
  it.send('host', 'next');
  it.guess('Ann', 'dog');
  it.guess('Bo', 'xy');
  it.guess('Cy', 'd');
  it.send('host', 'finish');

  const { results } = it.seat('host');
  expect(hardestWords(results)).toEqual([{ secret: 'dog', players: 3, solved: 1, misses: 2 }]);
  expect(rowsOf(results)).toEqual([
    'Ann,cat,no guess made',
    'Ann,dog,solved',
    'Bo,cat,no guess made',
    'Bo,dog,out of misses',
    'Cy,cat,no guess made',
    'Cy,dog,unfinished',
  ]);
  expect(winnersOf(results.standings, RULES)).toBe('Ann wins!');
  expect(['Ann', 'Bo'].map((name) => [it.seat(name).missed, it.seat(name).results])).toEqual([
    [[], null],
    [[{ text: 'dog' }], null],
  ]);

  it.send('host', 'rematch');
  expect(it.seat('host').results).toEqual(results);
  it.send('host', 'remove', { player: it.idOf('Bo') });
  expect(hardestWords(it.seat('host').results)[0]).toMatchObject({ players: 2, misses: 0 });
  it.send('host', 'next');
  expect(it.seat('host')).toMatchObject({ results: null, roundInMatch: 1 });
  expect(overviewOf(it.room).standings.map(({ solved }) => solved)).toEqual([0, 0]);
});

test('a setter who stumps the others wins the round, and is not counted as solving it', () => {
  const it = match({ mode: 'duel' });
  it.send('Ann', 'secret', { text: 'jazz' });
  it.guess('Bo', 'e');
  it.guess('Cy', 't');
  expect(['host', 'Ann', 'Bo'].map((name) => it.scene(name).result[0])).toEqual([
    'Ann stumped them!',
    'You stumped them!',
    'Sorry, you lose.',
  ]);
  it.send('host', 'finish');
  const { results } = it.seat('host');
  expect(hardestWords(results)).toEqual([{ secret: 'jazz', players: 2, solved: 0, misses: 2 }]);
  expect(it.seat('Bo').missed).toEqual([{ text: 'jazz' }]);
  expect(rowsOf(results)[0]).toContain('Ann,jazz,"set it');
});

test('a name that could give a solved race away is held back until the round ends', () => {
  const it = match();
  const names = () => overviewOf(it.room).standings.map(({ name }) => name);
  it.join('Di');
  it.guess('Ann', 'cat');
  it.join('its cat');
  expect(names()).toEqual(['Ann', 'Bo', 'Cy', 'Di', 'New player']);
  it.send('host', 'skip');
  expect(names()).toContain('its cat');
});

test('a turn that runs out marks its player away, so that it is not waited for again', () => {
  const it = match({ mode: 'together' });
  it.now += it.seat('Ann').turnTimeLeft;
  it.happen({ kind: 'time' });
  it.guess('Bo', 'c');
  it.guess('Cy', 'a');
  expect(it.room.turn).toBe(it.idOf('Bo'));
});

test('a turn’s minute starts when there is someone to pass it to', () => {
  const it = match({ mode: 'together' });
  for (const key of ['Bo', 'Cy']) it.happen({ kind: 'leave', key, visit: 1 });
  it.now += 600_000;
  it.join('Bo');
  expect(it.seat('Ann')).toMatchObject({ turn: it.idOf('Ann'), turnTimeLeft: 59_999 });
});

test('with every player away, the projector waits and is asked for nothing', () => {
  const it = match({ mode: 'duel' });
  for (const key of ['Ann', 'Bo', 'Cy']) it.happen({ kind: 'leave', key, visit: 1 });
  expect(it.scene('host')).toMatchObject({
    ask: 'waiting',
    question: 'Waiting for a player to come back.',
  });
});

test('a round of spaces that is cut short scores nothing', () => {
  const it = match({ game: 'spaces' });
  it.send('host', 'skip');
  expect(it.seat('Ann').view.score).toBe(0);
});

test('the end of the time is announced as such, without the last miss', () => {
  const it = match({ seconds: 30 });
  it.guess('Ann', 'x');
  it.now += 30_000;
  it.happen({ kind: 'time' });
  expect(it.scene('Ann')).toMatchObject({
    message: '',
    result: ['Time is up!', 'The phrase was: cat'],
  });
});

test.each([
  [{ kind: 'clue' }, 'There is no clue'],
  [{ kind: 'hint' }, 'not allowed hints'],
  [{ kind: 'help' }, 'Guess one letter'],
  [{ kind: 'solve' }, /^$/],
])('%j gets its own reply, and not the last one again', (action, reply) => {
  const it = match();
  it.guess('Ann', 'x');
  const state = it.state('Ann', { refusal: 'The guess was empty.' });
  const { draft } = roomAction(state, state.seat, NO_DRAFT, action);
  expect(roomScene(state, state.seat, draft).message).toMatch(reply);
});
