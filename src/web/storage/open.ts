import { loadPreferences } from './preferences.js';
import { loadProfiles } from './profiles.js';
import { report } from './troubles.js';

/** Even naming `localStorage` throws where it is blocked. */
function keysIn(storage: () => Storage): string[] {
  try {
    return Object.keys(storage());
  } catch {
    return [];
  }
}

/** Brings whatever an older version stored up to date. Nothing else may use storage before this ends. */
export async function openStorage(): Promise<void> {
  const [onDevice, inTab] = [keysIn(() => localStorage), keysIn(() => sessionStorage)];
  if (onDevice.some((key) => /^hangman:(?!1:)\d/.test(key))) report('newer');
  if ([...onDevice, ...inTab].some((key) => key.startsWith('hangman:1:'))) {
    // If this can't load or is cut short, the old data is still there for the next visit.
    await import('./format-1/migrate.js')
      .then(({ migrate }) => migrate())
      .catch(() => report('not-saved'));
  }
  // After the migration, which is of the default profile's data.
  await loadProfiles();
  await loadPreferences();
}
