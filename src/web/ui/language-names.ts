/** The languages, as choices. */
import { locale } from '../../i18n/catalogue.js';
import { languageName } from '../../i18n/intl.js';
import names from '../../languages/names.json' with { type: 'json' };

type Choice = readonly [code: string, name: string];

const byName = ([, a]: Choice, [, b]: Choice): number => a.localeCompare(b, locale());

/** From a file, because a browser can't name every language in itself. */
export const OWN_NAMES: readonly Choice[] = Object.entries(names).sort(byName);

/** In the screen's language, and then in their own. */
export const languageChoices = (): Choice[] =>
  OWN_NAMES.map(([code, own]): Choice => {
    const name = languageName(code);
    return [code, code === locale() || name === own ? own : `${name} · ${own}`];
  }).sort(byName);
