import { chooseLocale, LOCALES, locale } from '../../i18n/catalogue.js';

/** Uses the first of the device's languages that has a catalogue, and sets the page's direction. */
export async function followLanguage(): Promise<void> {
  const wanted = navigator.languages.flatMap((tag) => [tag, tag.split('-')[0] ?? tag]);
  // English is always there, if the catalogue can't be fetched.
  await chooseLocale(wanted.find((code) => LOCALES.includes(code)) ?? 'en').catch(() => {});
  Object.assign(document.documentElement, { lang: locale().code, dir: locale().direction });
}
