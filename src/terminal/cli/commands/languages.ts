import { languageName } from '../../../i18n/intl.js';
import { loadFile } from '../../../i18n/locale-files.js';
import { languageListText } from '../../../i18n/text/languageList.js';
import { packListText } from '../../../i18n/text/packList.js';
import { settingsText } from '../../../i18n/text/settings.js';
import names from '../../../languages/names.json' with { type: 'json' };
import { tableLines } from '../../draw/table.js';
import { loadPack } from '../../files/packs.js';
import { print } from '../../io/output.js';
import type { Options } from '../options.js';

export async function run({ json }: Options): Promise<void> {
  const languages = await Promise.all(
    Object.entries(names).map(async ([code, name]) => ({
      code,
      name,
      words: (await loadPack(code)).entries.length,
      messages: 'help' in (await loadFile(`${code}-terminal`)) ? 'all' : 'players',
    })),
  );
  if (json) return print([JSON.stringify(languages)]);
  const heading = [
    languageListText.code(),
    packListText.language(),
    packListText.size(),
    languageListText.messages(),
    languageListText.ownName(),
  ];
  // The own name is last, because a right-to-left one would disturb the columns after it.
  const rows = languages.map(({ code, name, words, messages }) => [
    code,
    languageName(code),
    String(words),
    languageListText.coverage({ isWhole: messages === 'all' }),
    name,
  ]);
  print([
    ...tableLines([heading, ...rows]),
    '',
    languageListText.howTo(),
    settingsText.modelWritten(),
  ]);
}
