/** 32-bit FNV-1a over code units, with a zero after each text. Links and histories depend on it. */
export function fnv1a(texts: readonly string[]): number {
  let hash = 0x811c9dc5;
  for (const text of texts) {
    for (let index = 0; index <= text.length; index++) {
      hash = Math.imul(hash ^ (text.charCodeAt(index) || 0), 0x01000193);
    }
  }
  return hash >>> 0;
}
