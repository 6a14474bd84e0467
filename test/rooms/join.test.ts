import { expect, test } from 'vitest';
import { hangman, newFolder } from '../support/command.js';
import { deploy, openRoom } from '../support/rooms.js';
import { KEYS, openTerminal } from '../support/terminal.js';

test('join --plain asks for a name, plays a duel with a masked secret, and returns to its seat', async () => {
  const { url } = await (await deploy('sqlite')).start();
  const {
    code,
    host,
    players: [ann],
  } = await openRoom(url, [], { mode: 'duel' }, ['Ann']);
  const join = [
    ['join', `${url}#/room/${code}`, '--plain'],
    { env: { HANGMAN_HOME: newFolder() } },
  ];
  const first = openTerminal(...join);
  await first.sees('Choose a nickname');
  first.type('ann', KEYS.enter);
  await first.sees('Someone here has that nickname');
  first.type('Bo', KEYS.enter);
  await first.sees('You are in!');
  await host.send({ kind: 'next' });
  await first.sees('Ann is choosing a secret.');
  await ann.send({ kind: 'secret', round: 1, text: 'cat' });
  await first.sees('___ ___ ___');
  first.type('a', KEYS.enter);
  await first.sees('___ a ___');
  first.type('quit', KEYS.enter);
  await first.exitsCleanly(0);

  const second = openTerminal(...join);
  await second.sees('___ a ___');
  second.type('solve cat', KEYS.enter);
  await second.sees(/You win the game!.*1\. Bo: 1 won/s);
  await host.send({ kind: 'next', round: 1 });
  await second.sees('Your turn to set the secret');
  second.type('zeb');
  await second.sees('> ***');
  await host.send({ kind: 'skip', round: 2 });
  await second.sees(/set the secret.*Ann is choosing/s);
  second.type('r', KEYS.enter);
  await second.sees('nothing for you to guess');
  await host.send({ kind: 'skip', round: 2 });
  await second.sees(/nothing for you to guess.*set the secret/s);
  second.type('zebra', KEYS.enter);
  await second.sees('It is Ann’s turn.');
  expect(second.raw()).not.toContain('zeb');
  await host.send({ kind: 'remove', player: 2 });
  await second.exitsCleanly(1);
  expect(second.screen()).toContain('removed you');
});

test('join fills the screen, follows the room, and keeps a half-typed secret through news', async () => {
  const server = await (await deploy('sqlite')).start();
  const {
    code,
    host,
    players: [ann],
  } = await openRoom(server.url, [], { mode: 'duel', seconds: 600 }, ['Ann']);
  const bo = openTerminal(['join', `${server.url}#/room/${code}`, '--name', 'Bo']);
  await bo.sees('You are in!');
  await host.send({ kind: 'next' });
  await ann.send({ kind: 'secret', round: 1, text: 'cat' });
  await bo.sees(/_ _ _.*\[(10:00|9:\d\d)\] Your turn!/s);
  bo.type('a');
  await bo.sees('_ A _');
  bo.type('ct');
  await bo.sees('You win the game!');

  await host.send({ kind: 'next', round: 1 });
  await bo.sees('Your turn to set the secret');
  bo.type('zeb');
  await bo.sees('> ***');
  await host.send({ kind: 'lock', locked: true });
  bo.type('ra', KEYS.enter);
  await bo.sees(/_ _ _ _ _.*It is Ann’s turn/s);
  expect(bo.raw()).not.toMatch(/zeb/i);
  await server.stop('SIGKILL');
  await bo.sees('Connecting…');
  bo.type(KEYS.escape, KEYS.escape);
  await bo.exitsCleanly(0);
});

test('join plays piped lines, and names a wrong code or link', async () => {
  const { url } = await (await deploy('sqlite')).start();
  const { code, host } = await openRoom(url, ['cat'], {}, ['Ann']);
  await host.send({ kind: 'next' });
  expect(
    hangman(['join', `${url}#/room/${code}`, '--name', 'Bo'], ['z', '%', '%', 'x'.repeat(5e6), 'a'])
      .stdout,
  ).toMatch(/not a letter.*not a letter.*more than one.*Phrase: \*a\*\nMisses left: 7/s);
  expect(hangman(['join', `${url}#/room/BBBBBB`])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no room with that code'),
  });
  expect(hangman(['join', url]).status).toBe(2);
});
