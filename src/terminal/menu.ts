/** The menu that bare `hangman` opens, for either front end. */
import { GAMES, type Game, isGame } from '../engine/rules.js';
import { GAME_TEXT } from '../messages/games.js';
import { MENU_TEXT, THEME_NAMES } from '../messages/terminal.js';
import { DEFAULT_THEME, THEMES } from '../play/themes.js';
import type { Choice, FrontEnd } from './front-end.js';
import type { Options } from './options.js';

const numbered = <Value>(choices: readonly Omit<Choice<Value>, 'key'>[]): Choice<Value>[] =>
  choices.map((choice, index) => ({ ...choice, key: String(index + 1) }));

export async function chooseGame(
  frontEnd: FrontEnd,
  options: Options,
): Promise<{ game: Game; options: Options } | undefined> {
  const games = GAMES.map((value) => ({
    name: GAME_TEXT[value].title,
    detail: GAME_TEXT[value].summary,
    value,
  }));
  const chosen = await frontEnd.choose<Game | 'theme' | 'quit'>({
    title: MENU_TEXT.whichGame,
    choices: [
      ...numbered(games),
      {
        key: 'p',
        name: MENU_TEXT.theme,
        detail: THEME_NAMES[options.theme ?? DEFAULT_THEME],
        value: 'theme',
      },
      { key: 'q', name: MENU_TEXT.quit, value: 'quit' },
    ],
  });
  if (chosen === undefined || chosen === 'quit') return undefined;
  if (isGame(chosen)) return { game: chosen, options };
  return chooseGame(frontEnd, { ...options, ...(await chooseTheme(frontEnd)) });
}

async function chooseTheme(frontEnd: FrontEnd): Promise<Options> {
  const choices = numbered(THEMES.map((theme) => ({ name: THEME_NAMES[theme], value: { theme } })));
  return (await frontEnd.choose({ title: MENU_TEXT.whichTheme, choices })) ?? {};
}
