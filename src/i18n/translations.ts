/** Loads a locale's messages: all at once, or first those that a first visit needs. */
import { locale, type Translation } from './catalogue.js';
import { loadFile } from './locale-files.js';

export const translationInParts = async (code: string): Promise<Translation> =>
  code === 'en'
    ? { code, messages: {} }
    : { code, messages: await loadFile(`${code}-first`), rest: () => loadFile(`${code}-rest`) };

export async function wholeTranslation(code: string): Promise<Translation> {
  const { messages, rest } = await translationInParts(code);
  return { code, messages: { ...messages, ...(await rest?.()) } };
}

/** What an exported page carries: the locale in use, the words' language and English. */
export const translationsToExport = (lang: string): Promise<Translation[]> =>
  Promise.all([...new Set([locale(), lang, 'en'])].map(wholeTranslation));
