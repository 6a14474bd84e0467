/** What a spelling model says of a whole pattern, by the forward-backward algorithm with a beam. */
import { Evidence, increase, type Reader } from './evidence.js';
import { DIGIT_COUNT, type Lexicon } from './lexicon.js';
import { mirrored, mirroredRows, type Pattern } from './pattern.js';
import { EDGE, SpellingModel } from './spelling-model.js';

/** At each cell only this many contexts are kept, and none far less promising than the best. */
const BEAM = 100;
const FAINTEST = 1e-3;

/** The most promising contexts before one cell, with the chance of reaching each. */
interface Column {
  readonly nodes: readonly number[];
  readonly rows: readonly number[];
  readonly reach: readonly number[];
}

const lettersIn = ({ length, size, allows }: Pattern): number[][] =>
  Array.from({ length }, (_, cell) => {
    const letters: number[] = [];
    for (let letter = DIGIT_COUNT; letter < size; letter++)
      if (allows[cell * size + letter]) letters.push(letter);
    return letters;
  });

/**
 * For each cell and letter, a rough chance of finishing the pattern, from pairs of letters alone.
 * Without it the beam would fill with starts that the rest of the board rules out.
 */
function outlooksOf(model: SpellingModel, lettersAt: readonly number[][]): number[][] {
  const outlooks: number[][] = [];
  let [following, later] = [[EDGE], [1]];
  for (const letters of lettersAt.toReversed()) {
    const outlook = letters.map((letter) => {
      const row = model.rowAfter(letter);
      let total = 0;
      for (let index = 0; index < following.length; index++)
        total +=
          (model.chances[row + (following[index] as number)] as number) * (later[index] as number);
      return total;
    });
    outlooks.unshift(outlook);
    [following, later] = [letters, outlook];
  }
  return outlooks;
}

export function spellingReader({ alphabet, words }: Lexicon): Reader {
  const model = new SpellingModel(
    alphabet.length,
    words.map(({ code }) => code),
  );
  // Indexed by node, and all zeros between steps.
  const scratch = new Float64Array(model.nodes);

  function advance(
    { rows, reach }: Column,
    letters: number[],
    outlook: number[],
    beam: number,
  ): Column {
    const { chances, nexts } = model;
    const [reached, outlookOf]: [number[], number[]] = [[], []];
    let faint = 0;
    for (let from = 0; from < rows.length; from++) {
      for (let index = 0; index < letters.length; index++) {
        const at = (rows[from] as number) + (letters[index] as number);
        const mass = (reach[from] as number) * (chances[at] as number);
        const promise = mass * (outlook[index] as number);
        if (promise <= faint) continue;
        faint = Math.max(faint, promise * FAINTEST);
        const node = nexts[at] as number;
        if (scratch[node] === 0) {
          reached.push(node);
          outlookOf.push(outlook[index] as number);
        }
        (scratch[node] as number) += mass;
      }
    }
    const promises = reached.map(
      (node, index) => (scratch[node] as number) * (outlookOf[index] as number),
    );
    if (reached.length > beam)
      faint = Math.max(faint, new Float64Array(promises).sort().at(-beam) ?? 0);
    const nodes = reached.filter((_, index) => (promises[index] as number) >= faint);
    const column = {
      nodes,
      rows: nodes.map((node) => model.rowOf(node)),
      reach: nodes.map((node) => scratch[node] as number),
    };
    for (const node of reached) scratch[node] = 0;
    return column;
  }

  function weigh(pattern: Pattern, lettersAt: number[][], columns: Column[]): Evidence {
    const { chances, nexts } = model;
    const evidence = new Evidence(pattern);
    // The chance of finishing the pattern from each context of the column after this cell.
    let finish = columns.at(-1)?.rows.map((row) => chances[row + EDGE] as number) ?? [];
    for (let cell = pattern.length - 1; cell >= 0; cell--) {
      const [{ rows, reach }, { nodes }] = [columns[cell] as Column, columns[cell + 1] as Column];
      const letters = lettersAt[cell] as number[];
      const isBlank = pattern.blanks.includes(cell);
      for (const [index, node] of nodes.entries()) scratch[node] = finish[index] as number;
      finish = rows.map((row, from) => {
        let total = 0;
        for (let index = 0; index < letters.length; index++) {
          const letter = letters[index] as number;
          const onward = scratch[nexts[row + letter] as number] as number;
          if (onward === 0) continue;
          const mass = (chances[row + letter] as number) * onward;
          total += mass;
          if (isBlank)
            increase(evidence.inCell, cell * pattern.size + letter, mass * (reach[from] as number));
        }
        return total;
      });
      for (const node of nodes) scratch[node] = 0;
    }
    evidence.mass = finish[0] ?? 0;
    return evidence;
  }

  /** Nothing, if the word fell out of the beam. */
  function chanceWithin(columns: readonly Column[], code: string): number {
    let [chance, node] = [1, model.start];
    for (const [cell, { nodes, rows }] of columns.entries()) {
      const row = rows[nodes.indexOf(node)];
      if (row === undefined) return 0;
      const at = row + (cell < code.length ? code.charCodeAt(cell) : EDGE);
      [chance, node] = [chance * (model.chances[at] as number), model.nexts[at] as number];
    }
    return chance;
  }

  return (pattern, listed, effort) => {
    model.tidy();
    const lettersAt = lettersIn(pattern);
    const outlooks = outlooksOf(model, lettersAt);
    const columns: Column[] = [
      { nodes: [model.start], rows: [model.rowOf(model.start)], reach: [1] },
    ];
    for (const [cell, letters] of lettersAt.entries())
      columns.push(
        advance(columns[cell] as Column, letters, outlooks[cell] ?? [], Math.ceil(BEAM * effort)),
      );
    return weigh(pattern, lettersAt, columns)
      .without(listed, (code) => chanceWithin(columns, code))
      .inferAnywhere();
  };
}

const backwards = (code: string): string => code.split('').reverse().join('');

/** The same from the last letter to the first, which goes wrong in other places. */
export function backwardSpellingReader(lexicon: Lexicon): Reader {
  const words = lexicon.words.map((word) => ({ ...word, code: backwards(word.code) }));
  const read = spellingReader({ ...lexicon, words });
  return (pattern, listed, effort) => {
    const evidence = read(mirrored(pattern), listed.map(backwards), effort);
    evidence.inCell = mirroredRows(evidence.inCell, pattern.size);
    return evidence;
  };
}
