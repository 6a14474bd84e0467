/** Decides whether opening a game goes on with its stored match, or starts a new one. */
import { RULES } from '../../../engine/rules.js';
import { formatOf } from '../../../match/formats.js';
import type { Match } from '../../../match/match.js';
import {
  isChallenge,
  loadMatch,
  replaceMatch,
  replayStored,
  type SetUp,
  type StoredMatch,
} from '../../storage/matches.js';
import { preferences, savePreferences } from '../../storage/preferences.js';
import type { Way } from './way.js';

export interface Opened {
  readonly stored: StoredMatch;
  /** Whether to go on from a result, because the player has asked to play. */
  readonly movesOn?: boolean;
}

/** Whether the player has come by a reload, Back or Forward, and so expects the page as they left it. */
export function isReturning(): boolean {
  const wasHere = history.state?.wasHere === true;
  history.replaceState({ wasHere: true }, '');
  return wasHere;
}

/** It has one round, and its result is its last screen. */
export const isOneOff = (setUp: SetUp): boolean => formatOf(setUp).isDaily || isChallenge(setUp);

/** A change of settings waits for the end of this. */
const isScoringRun = ({ settings, phase, played, current }: Match): boolean =>
  RULES[settings.game].scored &&
  phase !== 'finished' &&
  (played.length > 0 || (current?.board.turns.length ?? 0) > 0);

/** Undefined if there is nothing to play. */
export async function open(way: Way, isReturn: boolean): Promise<Opened | undefined> {
  if (way.route && way.route !== preferences().lastWay) savePreferences({ lastWay: way.route });
  const stored = await loadMatch(way.slot);
  if (stored) {
    const { setUp } = stored;
    const { match } = replayStored(stored);
    // An adaptive match has no end, so it is left at any result, and doesn't grow for ever.
    const lastPhase = formatOf(match).isAdaptive ? 'result' : 'finished';
    // A link's results stay until someone starts it again.
    const isSpent = match.phase === lastPhase && !isReturn && !setUp.link;
    if (!isSpent && (way.isCurrent(setUp) || isScoringRun(match)))
      return { stored, movesOn: match.phase === 'result' && !isReturn && !isOneOff(setUp) };
  }
  return restart(way, stored);
}

export async function restart(
  way: Way,
  old: StoredMatch | undefined,
  given?: SetUp,
): Promise<Opened | undefined> {
  const setUp = given ?? (await way.setUp());
  return setUp && { stored: await replaceMatch(way.slot, setUp, old) };
}
