import { expect, test } from 'vitest';
import { progressOf } from '../../src/learning/add-up.js';
import { cardsToPractise } from '../../src/learning/practice.js';
import { recordInRoom } from '../../src/learning/room-record.js';
import { podiumOf } from '../../src/present/podium.js';
import { setterNote } from '../../src/present/room.js';
import { readCode } from '../../src/rooms/codes.js';
import { isOffensive } from '../../src/server/rooms/manners.js';
import { match } from '../support/room-match.js';

const DUEL = { format: 'duel', game: 'duel' };

function playOut(it) {
  const secrets = [];
  while (it.room.match.phase !== 'finished') {
    secrets.push(it.room.match.current.card.text);
    for (const kind of ['skip', 'next']) it.send('host', kind);
  }
  for (const kind of ['rematch', 'next']) it.send('host', kind);
  return secrets;
}

test.each([2, 3, 8])('each rematch deals a whole list of %i in a new order', (rounds) => {
  const words = [...'abcdefgh'].slice(0, rounds);
  const it = match({ rounds }, words);
  const orders = Array.from({ length: 12 }, () => playOut(it));
  for (const [index, order] of orders.entries()) {
    expect(order.toSorted()).toEqual(words);
    expect(order).not.toEqual(orders[index - 1]);
  }
});

test('a rematch begins with the words that have not been played', () => {
  const it = match({ rounds: 2 }, [...'abcd']);
  expect([playOut(it), playOut(it)].join()).toBe('a,b,c,d');
});

test('the last results stay as they were, whatever happens in the rematch', () => {
  const it = match({ rounds: 1 });
  it.guess('Ann', 'cat');
  playOut(it);
  it.send('host', 'remove', { player: it.idOf('Ann') });
  expect(it.room.lastResults).toMatchObject({
    rounds: [{ card: { text: 'cat' } }],
    standings: [{ name: 'Ann', won: 1 }, { name: 'Bo' }, { name: 'Cy' }],
  });
});

test('the podium and the download agree, and the download has totals', () => {
  const it = match({ rounds: 2 }, ['¿Qué año?', 'dog']);
  it.send('Bo', 'solve', { text: 'que ano' });
  for (const kind of ['skip', 'next']) it.send('host', kind);
  it.guess('Ann', 'dog');
  it.guess('Bo', 'xdog');
  it.send('host', 'finish');
  const steps = podiumOf(it.screen('Cy')).map(({ rank, rows }) => `${rank} ${rows[0].name}`);
  expect(steps).toEqual(['1 Bo', '2 Ann']);
  expect(it.csv('Name', 'Place', 'Word', 'Rounds played', 'Rounds won', 'Total misses')).toEqual([
    'Bo,1,¿Qué año?,2,2,1',
    'Bo,1,dog,2,2,1',
    'Ann,2,¿Qué año?,1,1,0',
    'Ann,2,dog,1,1,0',
    'Cy,3,¿Qué año?,0,0,0',
    'Cy,3,dog,0,0,0',
  ]);
});

test('together in Hangman 2.0 has a total on the projector, and no podium', () => {
  const it = match({ format: 'together', game: 'spaces', misses: 3 });
  it.send('Ann', 'solve', { text: 'cat' });
  expect(it.view('host').totals.score).toBe(10);
  it.send('host', 'finish');
  expect(podiumOf(it.screen('host'))).toEqual([]);
});

test('two skips of one setter skip one, and none ends the round that has just been set', () => {
  const it = match(DUEL);
  for (const _ of [1, 2]) it.send('host', 'skip', { setter: it.idOf('Ann') });
  expect(it.room.match.setter).toBe(it.idOf('Bo'));
  expect(setterNote(it.screen('Ann'))).toBe('The host skipped your turn to set a secret.');
  it.send('Bo', 'secret', { text: 'cat' });
  it.send('host', 'skip', { setter: it.idOf('Bo') });
  expect(it.room.match.phase).toBe('playing');
});

test('a setter who is away is waited for, and then told why the turn passed', () => {
  const it = match(DUEL);
  const beAway = (ms, visit) => {
    it.happen({ kind: 'leave', key: 'Ann', visit });
    expect(setterNote(it.screen('Bo'))).toContain('Their connection has dropped');
    it.now += ms;
    it.happen({ kind: 'time' });
    it.join('Ann');
  };
  beAway(25_000, 1);
  expect([it.screen('Ann').ask, setterNote(it.screen('Bo'))]).toEqual(['secret', '']);
  beAway(30_000, 2);
  expect(it.screen('Bo').ask).toBe('secret');
  expect(setterNote(it.screen('Ann'))).toContain('You were away for too long');
});

test('where everyone sets one, so do a player who was skipped and one who came late', () => {
  const it = match({ ...DUEL, eachSetsOne: true, rounds: 1 });
  it.send('host', 'skip');
  it.join('Di');
  expect(it.view('host').rounds).toBe(4);
  const setters = [];
  while (it.room.match.phase !== 'finished') {
    const name = ['Ann', 'Bo', 'Cy', 'Di'].find((each) => it.screen(each).ask === 'secret');
    setters.push(name);
    it.send(name, 'secret', { text: 'cat' });
    for (const kind of ['skip', 'next']) it.send('host', kind);
  }
  expect(setters).toEqual(['Bo', 'Cy', 'Di', 'Ann']);
});

test.each(['race', 'together', 'teams', 'duel'])(
  'in %s, no new name shows during a round',
  (format) => {
    const it = match(format === 'duel' ? DUEL : { format });
    it.join('cat');
    if (format === 'duel') it.send('Ann', 'secret', { text: 'cat' });
    it.join('c a t');
    expect(JSON.stringify([it.standings(), it.view('Bo')])).not.toMatch(/c ?a ?t"/);
    it.send('host', 'skip');
    expect(it.standings().map(({ name }) => name)).toContain('cat');
  },
);

test('whoever joins after a duel’s round is not told that they won it', () => {
  const it = match(DUEL);
  it.send('Ann', 'secret', { text: 'cat' });
  it.guess('Bo', 'cat');
  it.join('Di');
  expect(it.screen('Di').ending).toMatchObject({ tone: 'plain' });
  expect(recordInRoom(it.view('Di'), 'me', 0)).toBeUndefined();
});

test('a player who was removed is brought back with their results', () => {
  const it = match();
  it.guess('Ann', 'cat');
  it.send('host', 'skip');
  const [before, player] = [it.standings(), it.idOf('Ann')];
  it.send('host', 'remove', { player });
  expect(() => it.join('Ann')).toThrow();
  it.send('host', 'restore', { player });
  it.join('Ann');
  expect(it.standings()).toEqual(before);
});

test('clearing takes only the seats that have not played, and bars nobody', () => {
  const it = match();
  it.guess('Ann', 'x');
  for (const kind of ['skip', 'next']) it.send('host', kind);
  it.guess('Bo', 'x');
  it.send('host', 'clear');
  expect(it.room.match.seats.map(({ name }) => name)).toEqual(['Ann', 'Bo']);
  it.join('Cy');
  expect(it.room.match.seats).toHaveLength(3);
});

test('nothing is stored for a free guess, or for a clue or hint that is asked for again', () => {
  const it = match({ hints: true });
  const again = () => {
    it.guess('Ann', 'cx');
    it.send('Ann', 'hint', { hint: { key: 'a' } });
    return it.room.version;
  };
  expect(again()).toBe(again());
});

test('a round with no guess made counts, and its word is to be practised', () => {
  const it = match();
  it.guess('Ann', 'cat');
  it.send('host', 'skip');
  const [ann, bo] = ['Ann', 'Bo'].map((name) =>
    progressOf('me', [recordInRoom(it.view(name), 'me', 0)]),
  );
  expect([ann, bo].map(({ statistics: { played, won } }) => [played, won])).toEqual([
    [1, 1],
    [1, 0],
  ]);
  expect(cardsToPractise(bo.schedule, { game: 'solo', now: 0 })).toMatchObject([{ text: 'cat' }]);
});

test.each(
  [
    [
      'cockpit',
      'cumin',
      'blue tit',
      'Great Tits',
      'shiitake',
      'pussy willow',
      'Dickinson',
      'Scunthorpe',
    ].map((text) => [text, false]),
    ['sh1t', 'cockpit shit', 'tits', 'f u c k'].map((text) => [text, true]),
  ].flat(),
)('the filter says of %s: %s', (text, isRefused) => expect(isOffensive(text)).toBe(isRefused));

test.each([
  'bcd-fgh',
  'http://school.example/hangman/#/room/BCDFGH',
  'Join: http://x/%23/room/bcdfgh now',
])('%s is read as its code', (typed) => expect(readCode(typed)).toBe('BCDFGH'));
