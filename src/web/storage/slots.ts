/** The slots that more than one screen looks into. */
import { dailyDeck, dateOf } from '../../learning/daily.js';
import { fnv1a } from '../../learning/hash.js';
import { loadMatch, replayStored, type Slot } from './matches.js';

export const dailySlot = (date: string): Slot => ({ name: dailyDeck(date) });

export const linkSlot = (fragment: string): Slot => ({
  name: `link:${fnv1a([fragment]).toString(36)}-${fragment.length}`,
});

const GRACE_MS = 2 * 60 * 60 * 1000;

/** Today, unless yesterday's puzzle was being played as midnight came and is not finished. */
export async function dailyDate(): Promise<string> {
  const [today, earlier] = [dateOf(new Date()), dateOf(new Date(Date.now() - GRACE_MS))];
  const stored = earlier === today ? undefined : await loadMatch(dailySlot(earlier));
  const isRecent = stored && Date.now() - (stored.actions.at(-1)?.at ?? 0) < GRACE_MS;
  return isRecent && replayStored(stored).match.phase === 'playing' ? earlier : today;
}
