/** The language of the screens. */
import { PSEUDO_LOCALE, setTranslations, type Translation } from '../../i18n/catalogue.js';
import {
  directionOf,
  isLanguage,
  languageOf,
  scriptOfLanguage,
} from '../../languages/alphabets.js';

/** The first of the device's languages that the game has. */
export const deviceLanguage = (isOffered = isLanguage): string | undefined =>
  navigator.languages
    .filter((tag) => tag !== PSEUDO_LOCALE)
    .map(languageOf)
    .find(isOffered);

export const deviceLocale = (): string =>
  navigator.language === PSEUDO_LOCALE ? PSEUDO_LOCALE : (deviceLanguage() ?? 'en');

/** The direction is set once, on the page's root. */
export function showIn(translations: readonly Translation[]): void {
  const lang = translations[0]?.code ?? 'en';
  const dir = directionOf(scriptOfLanguage(languageOf(lang)));
  setTranslations(translations, dir === 'rtl');
  Object.assign(document.documentElement, { lang, dir });
}
