// Lists the words in one of Tesseract's language files, which keeps them as a graph of letters.
// The layout is that of tessdatamanager.cpp and dawg.cpp in Tesseract 4.
import { gunzipSync } from 'node:zlib';

const [WORD_GRAPH, CHARACTER_SET] = [19, 21];
const [IS_LAST_EDGE, ENDS_WORD, FLAG_BITS] = [1, 4, 3];

export function tesseractWords(compressed) {
  const file = gunzipSync(compressed);
  const part = (index) => file.subarray(Number(file.readBigInt64LE(4 + 8 * index)));
  const [, ...lines] = part(CHARACTER_SET).toString().split('\n');
  const characters = lines.map((line) => line.split(' ')[0]);
  const graph = part(WORD_GRAPH);
  const letters = 2 ** Math.ceil(Math.log2(graph.readInt32LE(2) + 1));

  const words = [];
  function walk(node, start) {
    for (let index = node, flags = 0; !(flags & IS_LAST_EDGE); index++) {
      const edge = graph.readUIntLE(10 + 8 * index, 6);
      const word = start + characters[edge % letters];
      const next = Math.floor(edge / letters / 2 ** FLAG_BITS);
      flags = Math.floor(edge / letters) % 2 ** FLAG_BITS;
      if (flags & ENDS_WORD) words.push(word);
      if (next !== 0) walk(next, word);
    }
  }
  walk(0, '');
  return words;
}
