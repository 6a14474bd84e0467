/** A local table that stores every action, and follows any other tab that has the same match open. */
import { adaptiveDealer } from '../../../learning/adaptive.js';
import { nextInRotation } from '../../../learning/rotation.js';
import { type Dealer, queueDealer } from '../../../match/dealers.js';
import { formatOf } from '../../../match/formats.js';
import { LocalTable } from '../../../match/local-table.js';
import { atLevel } from '../../../words/pack.js';
import { computer } from '../../services/computer.js';
import { addAction, loadMatch, replayStored, type StoredMatch } from '../../storage/matches.js';
import { loadProgress } from '../../storage/progress.js';
import { loadWords } from './words.js';

export interface StoredTable {
  readonly table: LocalTable;
  /** Resolves once everything that has been played is stored. */
  saved(): Promise<unknown>;
  /** Takes up what other tabs have played. Returns the new match, if one of them has started one. */
  catchUp(): Promise<StoredMatch | undefined>;
}

export function tableFor(stored: StoredMatch, onConflict: () => void): StoredTable {
  const { queue, pack = '', level } = stored.setUp;
  let length = stored.actions.length;
  /** False from when another tab wins a race to store an action, until its match has been taken up. */
  let isInStep = true;
  let saved: Promise<unknown> = Promise.resolve();

  // Drawn when it is needed, so that it is new whatever has been played elsewhere.
  const fromPack: Dealer = async (match) => {
    const [{ passes }, words] = await Promise.all([
      saved.then(() => loadProgress()),
      loadWords(pack),
    ]);
    return nextInRotation(
      { id: pack, entries: atLevel(words, level) },
      passes.get(pack),
      match,
      Math.random,
    );
  };

  const toSuit = adaptiveDealer({
    pack: stored.setUp.pack,
    loadPack: loadWords,
    loadProgress: () => saved.then(() => loadProgress()),
    now: Date.now,
    random: Math.random,
  });
  const drawing = formatOf(stored.setUp).isAdaptive ? toSuit : fromPack;

  const table = new LocalTable(replayStored(stored), {
    dealer: queue ? queueDealer(queue) : drawing,
    opponent: computer,
    now: Date.now,
    onStep(action, change) {
      if (!isInStep) return;
      // It doesn't wait for the write before it, so that a reload a moment later finds it.
      saved = addAction(stored, ++length, action, change).then((isStored) => {
        if (isStored || !isInStep) return;
        isInStep = false;
        onConflict();
      });
    },
  });

  async function catchUp(): Promise<StoredMatch | undefined> {
    await saved;
    const latest = await loadMatch(stored.slot);
    if (!latest) return undefined;
    if (latest.generation !== stored.generation)
      return latest.actions.length > 1 ? latest : undefined;
    if (isInStep && latest.actions.length <= length) return undefined;
    const change = replayStored(latest);
    // The other tab is about to deal.
    if (isInStep && change.match.phase === 'dealing') return undefined;
    [length, isInStep] = [latest.actions.length, true];
    table.adopt(change);
    if (change.match.phase === 'dealing') await table.wake();
    return undefined;
  }

  return { table, saved: () => saved, catchUp };
}
