/** The blanks. They are sized so that the longest word fits on one line. */

import { directionOn } from '../../../engine/keyboard.js';
import { RULES } from '../../../engine/rules.js';
import { graphemes } from '../../../engine/text.js';
import { type View, wordsOf } from '../../../engine/view.js';
import { capital } from '../../../languages/letters.js';
import { missedLine } from '../../../present/letters.js';
import { speakBoard } from '../../../present/spoken.js';

const MOST_COLUMNS = 20;
/** In tiles, as in board.css. */
const WORD_GAP = 0.55;

/** What a tile shows, and its class. A loss fills in the letters that were never found. */
export function tilesOf({ board, secret, lang }: View): { text: string; look: string }[] {
  const answer = graphemes(secret ?? '');
  return board.map(({ kind, text }, space) => {
    if (text === null)
      return { text: capital(answer[space] ?? '', lang), look: secret ? 'unfound' : 'blank' };
    return kind === 'letter' || kind === 'digit'
      ? { text: capital(text, lang), look: 'found' }
      : { text, look: kind };
  });
}

/** A blank that hides a syllable has a place for each of its letters. */
export const SyllableLetters = ({ view, space }: { view: View; space: number }) =>
  view.board[space]?.letters?.map((letter, place) => (
    <small key={place}>{letter ? capital(letter, view.lang) : '·'}</small>
  ));

function rowsFor(lengths: readonly number[], columns: number): number {
  let [rows, used] = [0, columns];
  for (const length of lengths) {
    [rows, used] =
      used + WORD_GAP + length > columns ? [rows + 1, length] : [rows, used + WORD_GAP + length];
  }
  return rows;
}

/** The fewest columns, and so the largest tiles, that keep the board three times as wide as tall. */
export function columnsFor(lengths: readonly number[]): number {
  for (let columns = Math.max(...lengths); columns < MOST_COLUMNS; columns++)
    if (rowsFor(lengths, columns) * 3 <= columns) return columns;
  return MOST_COLUMNS;
}

export function Board({ view }: { view: View }) {
  const tiles = tilesOf(view);
  const words = wordsOf(view.board);
  const lengths = words.map((word) => word.length);
  const columns = columnsFor(lengths);
  // In `spell` the player is shown which blank is next.
  const next = RULES[view.game].inOrder ? tiles.findIndex(({ look }) => look === 'blank') : -1;
  return (
    <div
      class={`board ${view.status}`}
      role="img"
      aria-label={speakBoard(view)}
      lang={view.lang}
      dir={directionOn(view)}
      style={{ '--columns': String(columns), '--rows': String(rowsFor(lengths, columns)) }}
    >
      {words.map((word) => (
        <span key={word[0]} class="word">
          {word.map((space) => (
            <span
              key={space}
              class={`tile ${tiles[space]?.look}${space === next ? ' next' : ''}`}
              style={{ '--place': String(space / tiles.length) }}
            >
              {tiles[space]?.text || <SyllableLetters view={view} space={space} />}
            </span>
          ))}
        </span>
      ))}
    </div>
  );
}

/** For a screen that has no keys to show them on. */
export function Missed({ view }: { view: View }) {
  const line = view.status === 'playing' ? missedLine(view) : '';
  return line ? <p class="missed">{line}</p> : null;
}
