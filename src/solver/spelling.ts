/** What the spelling model says of a whole pattern, by the forward-backward algorithm. */
import { Evidence, increase } from './evidence.js';
import { DIGIT_COUNT } from './lexicon.js';
import type { Pattern } from './pattern.js';
import { type Context, EDGE, type SpellingModel } from './spelling-model.js';

/** At each cell only this many contexts are kept, and none far less likely than the best. */
const BEAM = 100;
const FAINTEST = 1e-3;

/** The likeliest contexts before one cell, with the chance of reaching each. */
interface Column {
  readonly nodes: number[];
  readonly contexts: Context[];
  readonly reach: number[];
}

export function spellingReader(
  model: SpellingModel,
): (pattern: Pattern, effort: number) => Evidence {
  // Indexed by node, and all zeros between steps.
  const scratch = new Float64Array(model.nodes);

  function advance({ contexts, reach }: Column, letters: readonly number[], beam: number): Column {
    const reached: number[] = [];
    for (let index = 0; index < contexts.length; index++) {
      const { chance, next } = contexts[index] as Context;
      const before = reach[index] ?? 0;
      for (const letter of letters) {
        const node = next[letter] ?? 0;
        const mass = before * (chance[letter] ?? 0);
        if (scratch[node] === 0 && mass > 0) reached.push(node);
        increase(scratch, node, mass);
      }
    }
    const most = reached.reduce((largest, node) => Math.max(largest, scratch[node] ?? 0), 0);
    const likely = reached.filter((node) => (scratch[node] ?? 0) >= most * FAINTEST);
    const least =
      likely.length > beam
        ? (new Float64Array(likely.map((node) => scratch[node] ?? 0)).sort().at(-beam) ?? 0)
        : 0;
    const nodes = likely.filter((node) => (scratch[node] ?? 0) >= least);
    const column = {
      nodes,
      contexts: nodes.map((node) => model.contextAt(node)),
      reach: nodes.map((node) => scratch[node] ?? 0),
    };
    for (const node of reached) scratch[node] = 0;
    return column;
  }

  return (pattern, effort) => {
    const { length, size, allows } = pattern;
    const lettersAt = Array.from({ length }, (_, cell) =>
      [...Array(size).keys()].filter(
        (letter) => letter >= DIGIT_COUNT && allows[cell * size + letter],
      ),
    );
    let column: Column = {
      nodes: [model.start],
      contexts: [model.contextAt(model.start)],
      reach: [1],
    };
    const columns = lettersAt.map((letters) => {
      const before = column;
      column = advance(before, letters, Math.ceil(BEAM * effort));
      return before;
    });

    const evidence = new Evidence(pattern);
    // The chance of finishing the pattern from each context of the column after this cell.
    let finish = column.contexts.map(({ chance }) => chance[EDGE] ?? 0);
    for (let cell = length - 1; cell >= 0; cell--) {
      const [before, after] = [columns[cell] as Column, column];
      const isBlank = pattern.blanks.includes(cell);
      for (const [index, node] of after.nodes.entries()) scratch[node] = finish[index] ?? 0;
      finish = before.contexts.map(({ chance, next }, index) => {
        let total = 0;
        for (const letter of lettersAt[cell] ?? []) {
          const mass = (chance[letter] ?? 0) * (scratch[next[letter] ?? 0] ?? 0);
          total += mass;
          if (isBlank)
            increase(evidence.inCell, cell * size + letter, mass * (before.reach[index] ?? 0));
        }
        return total;
      });
      for (const node of after.nodes) scratch[node] = 0;
      column = before;
    }
    evidence.mass = finish[0] ?? 0;
    return evidence.inferAnywhere();
  };
}
