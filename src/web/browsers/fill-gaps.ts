/** Only a browser that needs the polyfills loads them. These two were the last to arrive. */
export async function fillGaps(): Promise<void> {
  if (!('toSorted' in [] && 'Segmenter' in Intl)) await import('./polyfills.js');
}
