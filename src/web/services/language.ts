/** The language of the screens. */
import { locale, PSEUDO_LOCALE, setTranslation, type Translation } from '../../i18n/catalogue.js';
import {
  directionOf,
  isLanguage,
  languageOf,
  scriptOfLanguage,
} from '../../languages/alphabets.js';

/** The first of the device's languages that the game has. */
export const deviceLanguage = (isOffered = isLanguage): string | undefined =>
  navigator.languages.map(languageOf).find(isOffered);

export const deviceLocale = (): string =>
  navigator.language === PSEUDO_LOCALE ? PSEUDO_LOCALE : (deviceLanguage() ?? 'en');

/** The direction is set once, on the page's root. */
export async function showIn(translation: Translation): Promise<void> {
  const dir = directionOf(scriptOfLanguage(languageOf(translation.code)));
  await setTranslation({ ...translation, isolates: dir === 'rtl' });
  Object.assign(document.documentElement, { lang: locale(), dir });
}
