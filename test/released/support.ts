// The tests in this folder know only what a user or another program can see, and their fixtures
// were written by release 1.0.0. If one fails, mend the product: don't record the fixture again.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { fixture } from '../support/command.js';
import { deploy } from '../support/rooms.js';

export const released = (name) => fixture('released', name);

export const recorded = (name) => JSON.parse(readFileSync(released(name), 'utf8'));

/** A command line as it is typed, in which `words.txt` is the fixture. */
export const argsOf = (command) =>
  command
    .split(' ')
    .filter(Boolean)
    .map((word) => word.replace('words.txt', () => released('words.txt')));

export const boardIn = ({ board }) => board.map(({ text }) => text ?? '_').join('');

/** A server whose store already holds a recorded room. */
export const serveStored = (code) =>
  serveLines(
    code,
    readFileSync(released(`rooms/${code}.jsonl`), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  );

export async function serveLines(code, lines) {
  const { start, folder } = await deploy('sqlite');
  const database = new Database(join(folder, 'rooms.sqlite'));
  database.exec(readFileSync(released('rooms.sql'), 'utf8'));
  // The last event becomes the present, so that no clock has run out.
  const now = Date.now();
  const shift = now - lines.at(-1).at;
  for (const [place, line] of lines.entries()) {
    const text = JSON.stringify(line.at ? { ...line, at: line.at + shift } : line);
    database.prepare('INSERT INTO lines VALUES (?, ?, ?, ?)').run([code, place, now, text]);
  }
  database.close();
  return start();
}
