/** Fetches the screens' messages: at first only those that a first visit can say. */
import type { Translation } from '../../i18n/catalogue.js';
import { loadTranslations } from '../../i18n/translations.js';
import { showIn } from './language.js';

let wanted: string | undefined;
let needsAll = false;

async function fetchLocale(code: string): Promise<Translation[]> {
  const own = await loadTranslations(code, needsAll ? ['first', 'rest'] : ['first']);
  // In most languages the teacher's screens fall back to English.
  const isWhole = !needsAll || own.some(({ messages }) => 'class' in messages);
  return isWhole ? own : [...own, ...(await loadTranslations('en', ['rest']))];
}

export async function followLocale(code: string): Promise<void> {
  wanted = code;
  const hadAll = needsAll;
  const translations = await fetchLocale(code).catch(() => fetchLocale('en'));
  if (code === wanted && hadAll === needsAll) showIn(translations);
}

export async function loadAllMessages(): Promise<void> {
  needsAll = true;
  if (wanted) await followLocale(wanted);
}

/** Whatever code loads after the first visit's comes through here, for the messages that it says. */
export const withMessages = async <Module>(loading: Promise<Module>): Promise<Module> =>
  (await Promise.all([loading, loadAllMessages()]))[0];
