/**
 * The messages of the locale in use. The build compiles locales/en.po into text/, a typed module
 * for each section, which loads with the code that uses it. Another locale is laid over those.
 *
 *     import { gameText } from './text/game.js';
 *     gameText.round({ round: 2 }); // "Round 2"
 */

type Section = Record<string, (values: never) => string>;

interface Translation {
  readonly direction: 'ltr' | 'rtl';
  readonly messages: Readonly<Record<string, Section>>;
}

const TRANSLATIONS = import.meta.glob<Translation>('./text/locales/*.js', { import: 'default' });

export const LOCALES = [
  'en',
  ...Object.keys(TRANSLATIONS).map((path) => path.slice('./text/locales/'.length, -'.js'.length)),
];

const loaded = new Map<string, Section>();
let current: Translation & { code: string } = { code: 'en', direction: 'ltr', messages: {} };

export const locale = (): { code: string; direction: 'ltr' | 'rtl' } => current;

/** Each compiled section passes through here as it loads. */
export function section(name: string, english: Section): Section {
  loaded.set(name, english);
  return Object.assign(english, current.messages[name]);
}

/** Call it once, before anything is shown. Whatever the locale lacks stays in English. */
export async function chooseLocale(code: string): Promise<void> {
  const translation = await TRANSLATIONS[`./text/locales/${code}.js`]?.();
  if (!translation) return;
  current = { ...translation, code };
  for (const [name, messages] of loaded) section(name, messages);
}
