/** The menu that bare `hangman` opens, for either front end. */
import { GAMES, type Game } from '../../engine/rules.js';
import { DEFAULT_THEME, THEMES } from '../../match/themes.js';
import { REVERSE_TEXT } from '../../messages/computer.js';
import { GAME_TEXT } from '../../messages/games.js';
import { LEVEL_NAMES } from '../../messages/progress.js';
import { MENU_TEXT, THEME_NAMES } from '../../messages/terminal.js';
import { LEVELS } from '../../words/entry.js';
import { summarise } from '../../words/pack.js';
import { allPacks, loadPack } from '../files/packs.js';
import type { Choice, FrontEnd } from '../front-end.js';
import type { Options } from './options.js';

interface Setting {
  readonly key: string;
  readonly name: string;
  readonly question: string;
  current(options: Options): string;
  choices(): Omit<Choice<Options>, 'key'>[];
}

const PICTURE: Setting = {
  key: 'p',
  name: MENU_TEXT.theme,
  question: MENU_TEXT.whichTheme,
  current: ({ theme = DEFAULT_THEME }) => THEME_NAMES[theme],
  choices: () => THEMES.map((theme) => ({ name: THEME_NAMES[theme], value: { theme } })),
};

const WORDS: Setting = {
  key: 'w',
  name: MENU_TEXT.words,
  question: MENU_TEXT.whichPack,
  current: ({ pack }) => (pack ? loadPack(pack).title : MENU_TEXT.usualWords),
  choices: () => [
    { name: MENU_TEXT.usualWords, value: { pack: undefined, lang: undefined } },
    ...summarise(allPacks()).map(({ id, title, lang }) => ({
      name: title,
      value: { pack: id, lang },
    })),
  ],
};

const LEVEL: Setting = {
  key: 'l',
  name: MENU_TEXT.level,
  question: MENU_TEXT.whichLevel,
  current: ({ level }) => (level ? LEVEL_NAMES[level] : MENU_TEXT.anyLevel),
  choices: () => [
    { name: MENU_TEXT.anyLevel, value: { level: undefined } },
    ...LEVELS.map((level) => ({ name: LEVEL_NAMES[level], value: { level } })),
  ],
};

const numbered = <Value>(choices: readonly Omit<Choice<Value>, 'key'>[]): Choice<Value>[] =>
  choices.map((choice, index) => ({ ...choice, key: String(index + 1) }));

export async function chooseGame(
  frontEnd: FrontEnd,
  given: Options,
): Promise<{ game: Game | 'reverse'; options: Options } | undefined> {
  const games = GAMES.map((value) => ({
    name: GAME_TEXT[value].title,
    detail: GAME_TEXT[value].summary,
    value,
  }));
  const settings = given.words ? [PICTURE] : [WORDS, LEVEL, PICTURE];
  for (let options = given; ; ) {
    const chosen = await frontEnd.choose<Game | 'reverse' | Setting | 'quit'>({
      title: MENU_TEXT.whichGame,
      choices: [
        ...numbered<Game | 'reverse'>([
          ...games,
          { name: REVERSE_TEXT.title, detail: REVERSE_TEXT.summary, value: 'reverse' },
        ]),
        ...settings.map((value) => ({
          key: value.key,
          name: value.name,
          detail: value.current(options),
          value,
        })),
        { key: 'q', name: MENU_TEXT.quit, value: 'quit' },
      ],
    });
    if (chosen === undefined || chosen === 'quit') return undefined;
    if (typeof chosen === 'string') return { game: chosen, options };
    const change = await frontEnd.choose({
      title: chosen.question,
      choices: numbered(chosen.choices()),
    });
    options = { ...options, ...change };
  }
}
