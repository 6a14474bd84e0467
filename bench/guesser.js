// One guesser, never told which kind of word it faces, beside the greedy baseline.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { guess, startRound, viewOf } from 'hangman';
import { createGuesser } from 'hangman/guesser';
import { greedyWins } from './greedy.js';
import { percentile, report } from './support.js';

const MISSES = 6;
const UNLISTED_SAMPLE = 5000;

function debianWords(name) {
  const path = `/usr/share/dict/${name}`;
  if (!existsSync(path))
    throw new Error(`${path} is missing. Install Debian's wamerican and wamerican-large.`);
  return readFileSync(path, 'utf8')
    .split('\n')
    .filter((word) => /^[a-z]{4,}$/.test(word));
}

/** In the order of their hashes. The first half is for tuning, and the report takes from the end. */
function heldOut(words) {
  const hashed = words.map((word) => `${createHash('sha256').update(word).digest('hex')} ${word}`);
  return hashed
    .sort()
    .slice(-UNLISTED_SAMPLE)
    .map((line) => line.split(' ')[1]);
}

export default function guesser() {
  const listed = debianWords('american-english');
  const known = new Set(listed);
  const unlisted = heldOut(
    debianWords('american-english-large').filter((word) => !known.has(word)),
  );
  const player = createGuesser(listed);

  // It is deterministic, so each board is asked about once, and its time counts whenever it recurs.
  const moves = new Map();
  const times = [];
  function wins(secret) {
    let round = startRound({ game: 'duel', secret, misses: MISSES }).value;
    for (let view = viewOf(round); view.status === 'playing'; view = viewOf(round)) {
      const board =
        view.board.map(({ text }) => text ?? '_').join('') +
        view.turns
          .map(({ text }) => text)
          .sort()
          .join('');
      if (!moves.has(board)) {
        const start = performance.now();
        moves.set(board, [player.advise(view).options[0].key, performance.now() - start]);
      }
      times.push(moves.get(board)[1]);
      round = guess(round, moves.get(board)[0]).value;
    }
    return viewOf(round).status === 'won';
  }

  // One round loads the models.
  wins('loading');
  moves.clear();
  for (const [name, secrets, atLeast] of [
    ['Listed', listed, 93.8],
    ['Unlisted', unlisted, 66.5],
  ]) {
    const ofLength = (words, length) => words.filter((word) => word.length === length);
    const baseline = [...new Set(secrets.map(({ length }) => length))].reduce(
      (sum, length) =>
        sum + greedyWins(ofLength(secrets, length), ofLength(listed, length), MISSES),
      0,
    );
    times.length = 0;
    const share = (100 * secrets.filter(wins).length) / secrets.length;
    report(`${name} words won, of ${secrets.length}`, share, '%', {
      atLeast,
      beside: `${share.toFixed(2)}% against greedy's ${((100 * baseline) / secrets.length).toFixed(2)}%`,
    });
    report(`${name}: a move, 99th percentile`, percentile(times, 0.99), ' ms', {
      atMost: 30,
      beside: `median ${percentile(times, 0.5).toFixed(1)} ms`,
    });
  }
}
