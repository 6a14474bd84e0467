/** Every command, with what it takes. Help and completions are made from this table too. */
import { play } from './commands/play.js';
import { LAYOUT_OPTIONS, type OptionName, type Options } from './options.js';
import type { Way } from './set-ups.js';

type Run = (options: Options, args: readonly string[]) => Promise<void> | void;

export interface Command {
  readonly isGame?: boolean;
  /** As the help shows them. Brackets mark one that may be left out. */
  readonly args: readonly string[];
  /** Whether the last argument may come in several pieces. */
  readonly joinsArgs?: boolean;
  readonly options: readonly OptionName[];
  /** Each follows `hangman NAME`. */
  readonly examples: readonly string[];
  /** Unset for `completions`, which is made from this table. */
  readonly run?: Run;
}

export const FOR_EVERY_COMMAND = ['locale', 'help'] as const;

const SCREEN = ['theme', 'plain', 'screen-reader'] as const;
const RULES = ['misses', 'lang', 'strict-accents'] as const;
const GAME = [...RULES, 'seed', ...SCREEN] as const;
const DECK = [
  'words',
  ...LAYOUT_OPTIONS,
  'pack',
  'level',
  'clues',
  'practice',
  'testing-mode',
] as const;
const GUESSER = ['dictionary', ...LAYOUT_OPTIONS, ...RULES, 'json'] as const;

const game = (
  way: Way | undefined,
  options: readonly OptionName[],
  ...examples: string[]
): Command => ({
  isGame: true,
  args: [],
  options: [...options, 'profile'],
  examples,
  run: (given) => play(way, given),
});

/** Only the command that runs is loaded. */
const from =
  (load: () => Promise<{ run: Run }>): Run =>
  async (...given) =>
    (await load()).run(...given);

export const MENU = game(undefined, [...DECK, ...GAME]);

export const COMMANDS = {
  duel: game('duel', GAME, '--misses 6', '--lang de --theme rocket'),
  solo: game(
    'solo',
    [...DECK, 'players', ...GAME],
    '--players Red,Blue',
    '--pack animals --level easy --theme snowman',
    '--words spelling.xlsx --misses 10',
    '--lang es --clues en',
  ),
  spaces: game('spaces', [...DECK, 'players', ...GAME], '--lang es', '--seed 7 --testing-mode'),
  evil: game('evil', GAME, '--misses 12'),
  spell: game('spell', [...DECK, ...GAME], '--pack spelling-3', '--words spelling.txt'),
  journey: game('journey', [...RULES, 'clues', ...SCREEN], '--profile Ann --theme dinosaur'),
  reverse: game('reverse', GAME, '--misses 6'),
  daily: game('daily', ['date', ...SCREEN], '--theme flower', '--date 2026-12-01'),
  hint: {
    args: ['PATTERN'],
    joinsArgs: true,
    options: ['missed', ...GUESSER],
    examples: ['e_e__a__ --missed ios'],
    run: from(() => import('./commands/hint.js')),
  },
  rate: {
    args: ['FILE'],
    options: GUESSER,
    examples: ['spelling.txt --misses 6'],
    run: from(() => import('./commands/rate.js')),
  },
  words: {
    args: ['check', 'FILE'],
    options: [...LAYOUT_OPTIONS, 'json'],
    examples: [
      'check spelling.xlsx',
      'check french.csv --header 1 --word-column 2 --clue-column 3',
    ],
    run: from(() => import('./commands/words.js')),
  },
  packs: {
    args: ['[ID]'],
    options: ['lang', 'level', 'clues', 'json'],
    examples: ['--lang es', 'animals --level easy', 'es-food --clues en'],
    run: from(() => import('./commands/packs.js')),
  },
  languages: {
    args: [],
    options: ['json'],
    examples: ['--locale de'],
    run: from(() => import('./commands/languages.js')),
  },
  stats: {
    args: [],
    options: ['profile', 'json'],
    examples: ['--profile Ann', '--json'],
    run: from(() => import('./commands/stats.js')),
  },
  profiles: {
    args: ['[rename|delete]', '[NAME]', '[NEW]'],
    options: ['json'],
    examples: ['rename default Ann', 'delete Ann'],
    run: from(() => import('./commands/profiles.js')),
  },
  serve: {
    args: [],
    options: ['host', 'port', 'classroom', 'redis', 'behind-proxy', 'metrics', 'allow-embedding'],
    examples: ['--classroom', '--port 3000 --redis redis://localhost:6379'],
    run: from(() => import('./commands/serve.js')),
  },
  join: {
    args: ['LINK'],
    options: ['name', 'profile', ...SCREEN],
    examples: ["'http://192.168.1.7:8080/#/room/BCDFGH' --name Ann"],
    run: from(() => import('./commands/join.js')),
  },
  link: {
    args: ['[SECRET]'],
    options: ['base', 'clue', ...RULES, 'theme'],
    examples: ['zebra --clue Stripes --base https://example.org/hangman/'],
    run: from(() => import('./commands/link.js')),
  },
  export: {
    args: ['FILE'],
    options: ['out', 'game', 'title', ...RULES, 'theme', ...LAYOUT_OPTIONS],
    examples: ['spelling.txt --out week-12.html', 'spelling.xlsx --game spell --out moodle.zip'],
    run: from(() => import('./commands/export.js')),
  },
  completions: {
    args: ['bash|zsh|fish'],
    options: [],
    examples: [
      'bash > ~/.local/share/bash-completion/completions/hangman',
      'zsh > "$fpath[1]/_hangman"',
      'fish > ~/.config/fish/completions/hangman.fish',
    ],
  },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof COMMANDS;
