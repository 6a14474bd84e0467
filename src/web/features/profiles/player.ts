import { playersText } from '../../../i18n/text/players.js';
import { loadPreferences } from '../../storage/preferences.js';
import { chooseProfile, type Profile } from '../../storage/profiles.js';
import { applyScheme } from '../../ui/scheme.js';

export const nameOf = ({ name }: Profile): string => name || playersText.unnamed();

/** Takes up the player's own settings, and then goes to a page. */
export async function playAs(id: string, route = '#/'): Promise<void> {
  await chooseProfile(id);
  await loadPreferences();
  applyScheme();
  location.replace(route);
}
