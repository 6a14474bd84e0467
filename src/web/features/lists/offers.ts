/** The packs' clues and pictures, for words that have none. */
import { useLayoutEffect, useState } from 'preact/hooks';
import { identityOf } from '../../../engine/text.js';
import { loadPack } from '../../../words/pack-files.js';
import { PACKS } from '../../services/pack-list.js';

const MOST_OFFERED = 3;

async function cluesIn(lang: string): Promise<Map<string, string[]>> {
  const packs = await Promise.all(
    PACKS.filter((pack) => pack.lang === lang).map(({ id }) => loadPack(id)),
  );
  const clues = new Map<string, string[]>();
  for (const { text, clue } of packs.flatMap(({ entries }) => entries)) {
    const known = clues.get(identityOf(text)) ?? [];
    if (clue && !known.includes(clue))
      clues.set(identityOf(text), [...known, clue].slice(0, MOST_OFFERED));
  }
  return clues;
}

/** The packs load only if they are wanted. If they can't, nothing is offered. */
export function useOffers(lang: string, areWanted: boolean): (text: string) => readonly string[] {
  const [loaded, setLoaded] = useState<{ lang: string; clues: Map<string, string[]> }>();
  useLayoutEffect(() => {
    if (areWanted)
      cluesIn(lang).then(
        (clues) => setLoaded({ lang, clues }),
        () => {},
      );
  }, [lang, areWanted]);
  return (text) => (loaded?.lang === lang && loaded.clues.get(identityOf(text.trim()))) || [];
}
