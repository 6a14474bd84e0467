/**
 * How words are spelled: the chance of each letter after the six before it, with interpolated
 * Kneser-Ney smoothing. Each run of letters in the dictionary is a node of one trie.
 */
import { DIGIT_COUNT } from './lexicon.js';

const ORDER = 7;
const DISCOUNT = 0.9;
/** Words come in families, such as `walk` and `walks`, so a count is worth less than it looks. */
const DAMPING = 0.7;
/** Evidence held back for the shorter context, as if it were counts. */
const RESERVE = 0.5;

/** Stands before and after each word. It borrows the place of a digit, which no word has. */
export const EDGE = 0;

const ROOT = 0;
/** The first row gives every letter the same chance, and the root falls back on it. */
const UNIFORM = 0;
const FIRST_ROWS = 1024;
const MOST_ROWS = 100_000;

export class SpellingModel {
  readonly start: number;
  nodes = 1;
  /** At `row + letter`, the letter's chance and the node that it leads to. `rowOf` may replace both. */
  chances: Float32Array;
  nexts: Int32Array;
  private rowsEnd: number;
  private readonly size: number;
  private readonly letter: Uint8Array;
  private readonly depth: Uint8Array;
  private readonly firstChild: Int32Array;
  private readonly sibling: Int32Array;
  /** The node for the same run without its first letter. */
  private readonly shorter: Int32Array;
  private readonly count: Int32Array;
  private readonly rows: Int32Array;

  /** `size` is that of the alphabet. */
  constructor(size: number, codes: readonly string[]) {
    // The system gives memory only to the part of each table that is used.
    const most = 2 + ORDER * codes.reduce((sum, { length }) => sum + length + 1, 0);
    this.size = size;
    this.letter = new Uint8Array(most);
    this.depth = new Uint8Array(most);
    this.firstChild = new Int32Array(most);
    this.sibling = new Int32Array(most);
    this.shorter = new Int32Array(most);
    this.count = new Int32Array(most);
    this.start = this.child(ROOT, EDGE);
    for (const code of codes) {
      for (let index = 0, context = this.start; index <= code.length; index++) {
        const node = this.child(context, index < code.length ? code.charCodeAt(index) : EDGE);
        (this.count[node] as number)++;
        context = this.asContext(node);
      }
    }
    this.rows = new Int32Array(this.nodes);
    this.rowsEnd = size;
    this.nexts = new Int32Array(FIRST_ROWS * size);
    this.chances = new Float32Array(FIRST_ROWS * size)
      .fill(1 / (size - DIGIT_COUNT + 1), 0, size)
      .fill(0, EDGE + 1, DIGIT_COUNT);
  }

  /** Worked out at first use, since most contexts are never met. */
  rowOf(node: number): number {
    if (this.rows[node]) return this.rows[node];
    const fallback = node === ROOT ? UNIFORM : this.rowOf(this.shorter[node] as number);
    const row = this.newRow();
    const { chances, nexts, size } = this;
    let [total, spare] = [RESERVE, RESERVE];
    for (let child = this.firstChild[node]; child; child = this.sibling[child]) {
      if (this.count[child] === 0) continue;
      total += (this.count[child] as number) ** DAMPING;
      spare += DISCOUNT;
    }
    for (let letter = 0; letter < size; letter++) {
      chances[row + letter] = ((chances[fallback + letter] as number) * spare) / total;
      nexts[row + letter] = nexts[fallback + letter] as number;
    }
    for (let child = this.firstChild[node]; child; child = this.sibling[child]) {
      const at = row + (this.letter[child] as number);
      (chances[at] as number) +=
        Math.max(0, (this.count[child] as number) ** DAMPING - DISCOUNT) / total;
      nexts[at] = this.asContext(child);
    }
    this.rows[node] = row;
    return row;
  }

  /** With only one letter to go on. */
  rowAfter(letter: number): number {
    const root = this.rowOf(ROOT);
    return this.rowOf(this.nexts[root + letter] as number);
  }

  /** Forgets the rows if there are many, so that a long run doesn't fill the memory. */
  tidy(): void {
    if (this.rowsEnd < MOST_ROWS * this.size) return;
    this.rows.fill(0);
    this.rowsEnd = this.size;
  }

  private newRow(): number {
    if (this.rowsEnd === this.chances.length) {
      const { chances, nexts } = this;
      this.chances = new Float32Array(chances.length * 2);
      this.chances.set(chances);
      this.nexts = new Int32Array(nexts.length * 2);
      this.nexts.set(nexts);
    }
    this.rowsEnd += this.size;
    return this.rowsEnd - this.size;
  }

  private asContext(node: number): number {
    return this.depth[node] === ORDER ? (this.shorter[node] as number) : node;
  }

  private child(parent: number, letter: number): number {
    for (let child = this.firstChild[parent]; child; child = this.sibling[child]) {
      if (this.letter[child] === letter) return child;
    }
    const shorter = parent === ROOT ? ROOT : this.child(this.shorter[parent] as number, letter);
    // Kneser-Ney counts a shorter run by how many different letters come before it.
    (this.count[shorter] as number)++;
    const node = this.nodes++;
    this.letter[node] = letter;
    this.depth[node] = (this.depth[parent] as number) + 1;
    this.sibling[node] = this.firstChild[parent] as number;
    this.shorter[node] = shorter;
    this.firstChild[parent] = node;
    return node;
  }
}
