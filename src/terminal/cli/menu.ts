/** The menu that bare `hangman` opens, for either front end. */

import type { Game } from '../../engine/rules.js';
import { choiceText } from '../../i18n/text/choice.js';
import { gameText } from '../../i18n/text/game.js';
import { menuText } from '../../i18n/text/menu.js';
import { themeText } from '../../i18n/text/theme.js';
import { DEFAULT_THEME, THEMES } from '../../match/themes.js';
import { packTitle } from '../../present/packs.js';
import { LEVELS } from '../../words/entry.js';
import { summarise } from '../../words/pack.js';
import { allPacks } from '../files/packs.js';
import type { Choice, FrontEnd } from '../front-end.js';
import type { Options } from './options.js';
import type { Choices, Player } from './player.js';
import type { Way } from './set-ups.js';

interface Setting {
  readonly key: string;
  name(): string;
  question(): string;
  current(options: Options): string;
  choices(): Omit<Choice<Choices>, 'key'>[];
}

const PICTURE: Setting = {
  key: 'p',
  name: choiceText.theme,
  question: menuText.whichTheme,
  current: ({ theme = DEFAULT_THEME }) => themeText[theme](),
  choices: () =>
    THEMES.map((theme) => ({ name: themeText[theme](), preview: theme, value: { theme } })),
};

const WORDS: Setting = {
  key: 'w',
  name: choiceText.words,
  question: menuText.whichPack,
  current: ({ pack }) => (pack ? packTitle(pack.toLowerCase()) : choiceText.usual()),
  choices: () => [
    { name: choiceText.usual(), value: { pack: undefined, lang: undefined } },
    ...summarise(allPacks()).map(({ id, lang }) => ({
      name: packTitle(id),
      value: { pack: id, lang },
    })),
  ],
};

const LEVEL: Setting = {
  key: 'l',
  name: choiceText.level,
  question: menuText.whichLevel,
  current: ({ level }) => (level ? choiceText[level]() : choiceText.anyLevel()),
  choices: () => [
    { name: choiceText.anyLevel(), value: { level: undefined } },
    ...LEVELS.map((level) => ({ name: choiceText[level](), value: { level } })),
  ],
};

const numbered = <Value>(choices: readonly Omit<Choice<Value>, 'key'>[]): Choice<Value>[] =>
  choices.map((choice, index) => ({ ...choice, key: String(index + 1) }));

const gameChoice = (game: Game) => ({
  name: gameText.title({ game }),
  detail: menuText.summary({ game }),
  value: game,
});

export async function chooseWay(
  frontEnd: FrontEnd,
  { options: given, remember }: Player,
): Promise<{ way: Way; options: Options } | undefined> {
  const ways = numbered<Way>([
    ...(['duel', 'solo', 'spaces', 'evil'] as const).map(gameChoice),
    { name: gameText.reverseTitle(), detail: menuText.reverseSummary(), value: 'reverse' },
    { name: gameText.dailyTitle(), detail: menuText.dailySummary(), value: 'daily' },
    gameChoice('spell'),
    {
      name: gameText.adaptiveTitle({ readsAloud: false }),
      detail: menuText.journeySummary(),
      value: 'journey',
    },
  ]);
  const settings = given.words ? [PICTURE] : [WORDS, LEVEL, PICTURE];
  for (let options = given; ; ) {
    const chosen = await frontEnd.choose<Way | Setting | 'quit'>({
      title: menuText.whichGame(),
      choices: [
        ...ways,
        ...settings.map((value) => ({
          key: value.key,
          name: value.name(),
          detail: value.current(options),
          value,
        })),
        { key: 'q', name: menuText.quit(), value: 'quit' },
      ],
    });
    if (chosen === undefined || chosen === 'quit') return undefined;
    if (typeof chosen === 'string') return { way: chosen, options };
    const change = await frontEnd.choose({
      title: chosen.question(),
      choices: numbered(chosen.choices()),
    });
    options = { ...options, ...change };
    if (change) remember(change);
  }
}
