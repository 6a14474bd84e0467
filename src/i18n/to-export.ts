import { locale, type Translation } from './catalogue.js';
import { loadTranslations } from './translations.js';

/** What an exported page carries beside English: the locale in use, and the words' language. */
export async function translationsToExport(lang: string): Promise<Translation[]> {
  const codes = [...new Set([locale(), lang])];
  const loading = codes.map((code) =>
    code === 'en' ? [{ code, messages: {} }] : loadTranslations(code, ['first', 'rest']),
  );
  return (await Promise.all(loading)).flat();
}
