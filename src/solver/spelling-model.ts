/**
 * How words are spelled: the chance of each letter after the five before it, with interpolated
 * Kneser-Ney smoothing. Each run of letters in the dictionary is a node of one trie.
 */
import { DIGIT_COUNT, type Lexicon } from './lexicon.js';

const ORDER = 6;
const DISCOUNT = 0.9;

/** Stands before and after each word. It borrows the place of a digit, which no word has. */
export const EDGE = 0;

const ROOT = 0;

/** For each letter, its chance and the context that it leads to. */
export interface Context {
  readonly chance: Float32Array;
  readonly next: Int32Array;
}

export class SpellingModel {
  readonly start: number;
  readonly nodes: number;
  private readonly size: number;
  private readonly letter: number[] = [0];
  private readonly depth: number[] = [0];
  private readonly firstChild: number[] = [0];
  private readonly sibling: number[] = [0];
  /** The node for the same run without its first letter. */
  private readonly shorter: number[] = [0];
  private readonly count: number[] = [0];
  private readonly contexts: (Context | undefined)[];

  constructor({ alphabet, words }: Lexicon) {
    this.size = alphabet.length;
    this.start = this.child(ROOT, EDGE);
    for (const { code } of words) {
      let context = this.start;
      for (let index = 0; index <= code.length; index++) {
        const node = this.child(context, index < code.length ? code.charCodeAt(index) : EDGE);
        this.count[node] = (this.count[node] ?? 0) + 1;
        context = this.asContext(node);
      }
    }
    this.nodes = this.letter.length;
    this.contexts = new Array(this.nodes);
  }

  /** Worked out at first use, since most contexts are never met. */
  contextAt(node: number): Context {
    const known = this.contexts[node];
    if (known) return known;
    const fallback = node === ROOT ? this.uniform() : this.contextAt(this.shorter[node] ?? ROOT);
    const chance = new Float32Array(this.size);
    const next = fallback.next.slice();
    let [total, kinds] = [0, 0];
    for (let child = this.firstChild[node]; child; child = this.sibling[child]) {
      total += this.count[child] ?? 0;
      kinds++;
    }
    for (let child = this.firstChild[node]; child && total > 0; child = this.sibling[child]) {
      chance[this.letter[child] ?? 0] = Math.max(0, (this.count[child] ?? 0) - DISCOUNT) / total;
      next[this.letter[child] ?? 0] = this.asContext(child);
    }
    const spare = total > 0 ? (DISCOUNT * kinds) / total : 1;
    for (let letter = 0; letter < this.size; letter++)
      chance[letter] = (chance[letter] ?? 0) + spare * (fallback.chance[letter] ?? 0);
    this.contexts[node] = { chance, next };
    return { chance, next };
  }

  private uniform(): Context {
    const chance = new Float32Array(this.size)
      .fill(1 / (this.size - DIGIT_COUNT + 1))
      .fill(0, EDGE + 1, DIGIT_COUNT);
    return { chance, next: new Int32Array(this.size) };
  }

  private asContext(node: number): number {
    return this.depth[node] === ORDER ? (this.shorter[node] ?? ROOT) : node;
  }

  private child(parent: number, letter: number): number {
    for (let child = this.firstChild[parent]; child; child = this.sibling[child]) {
      if (this.letter[child] === letter) return child;
    }
    const shorter = parent === ROOT ? ROOT : this.child(this.shorter[parent] ?? ROOT, letter);
    // Kneser-Ney counts a shorter run by how many different letters come before it.
    this.count[shorter] = (this.count[shorter] ?? 0) + 1;
    const node = this.letter.push(letter) - 1;
    this.depth.push((this.depth[parent] ?? 0) + 1);
    this.sibling.push(this.firstChild[parent] ?? 0);
    this.firstChild.push(0);
    this.shorter.push(shorter);
    this.count.push(0);
    this.firstChild[parent] = node;
    return node;
  }
}
