import { starsIn } from '../../../learning/album.js';
import { fnv1a } from '../../../learning/hash.js';
import { starsToOpen } from '../../../learning/journey.js';
import { THEMES, type Theme } from '../../../match/themes.js';
import type { StoredMatch } from '../../storage/matches.js';
import { FIRST_THEME, preferences } from '../../storage/preferences.js';
import { loadProgress } from '../../storage/progress.js';

/** The picture for each round. Unless one is chosen, the open ones take turns, without the gallows. */
export async function themesFor({ slot, setUp, generation }: StoredMatch) {
  const stars = await loadProgress().then(
    ({ album }) => starsIn(album),
    () => 0,
  );
  const open = THEMES.filter((theme) => theme !== 'gallows' && starsToOpen(theme) <= stars);
  // Each game starts at a picture of its own, but a newcomer's is the one on Home.
  const start = slot.name === 'journey' ? 0 : fnv1a([slot.name]);
  return (round: number): Theme =>
    setUp.settings.theme ??
    preferences().theme ??
    open[(start + generation + round - 2) % open.length] ??
    FIRST_THEME;
}
