// Lists the words in one of Tesseract's language files, which keeps them as graphs of letters.
// The layout is that of tessdatamanager.cpp and dawg.cpp in Tesseract 4.

/** Which part of the file holds each graph, and which its characters. */
const WORDS = { graph: 19, characters: 21 };
const PAIRS = { graph: 14, characters: 1 };
const SPACE = 'NULL';
const [IS_LAST_EDGE, ENDS_WORD, FLAG_BITS] = [1, 4, 3];

function textsOf(file, parts) {
  const start = (index) => Number(file.readBigInt64LE(4 + 8 * index));
  const graph = file.subarray(start(parts.graph));
  const [, ...lines] = file
    .toString('utf8', start(parts.characters), start(parts.characters + 1))
    .split('\n');
  const characters = lines.map((line) => line.split(' ')[0]);
  const letters = 2 ** Math.ceil(Math.log2(graph.readInt32LE(2) + 1));

  const texts = [];
  function walk(node, before) {
    for (let index = node, flags = 0; !(flags & IS_LAST_EDGE); index++) {
      const edge = graph.readUIntLE(10 + 8 * index, 6);
      const text = before + characters[edge % letters];
      const next = Math.floor(edge / letters / 2 ** FLAG_BITS);
      flags = Math.floor(edge / letters) % 2 ** FLAG_BITS;
      if (flags & ENDS_WORD) texts.push(text);
      if (next !== 0) walk(next, text);
    }
  }
  walk(0, '');
  return texts;
}

/** Each word, once for each case that it was met in. */
export const tesseractWords = (file) => textsOf(file, WORDS);

/** Each word, once for each word that it was met beside. */
export const tesseractPairedWords = (file) =>
  textsOf(file, PAIRS).flatMap((pair) => pair.split(SPACE));
