/** Chooses the command, and refuses whatever it would otherwise ignore. */
import { readFileSync } from 'node:fs';
import { GAMES, type Game, RULES } from '../../engine/rules.js';
import { LANGUAGES } from '../../languages/alphabets.js';
import { THEMES } from '../../match/themes.js';
import { HELP, USAGE_TEXT } from '../../messages/usage.js';
import { wrongUsage } from '../io/failure.js';
import { print, write } from '../io/output.js';
import { packageFile } from '../package-root.js';
import { play } from './commands/play.js';
import { type OptionName, type Options, readCommandLine } from './options.js';

interface Command {
  readonly options: readonly OptionName[];
  readonly maxArguments: number;
  run(options: Options, args: readonly string[]): Promise<void> | void;
}

const PLAY_OPTIONS = [
  'misses',
  'lang',
  'strict-accents',
  'seed',
  'theme',
  'plain',
  'screen-reader',
] as const;
const DECK_OPTIONS = [
  ...PLAY_OPTIONS,
  'words',
  'pack',
  'level',
  'practice',
  'testing-mode',
] as const;

const GUESSER_OPTIONS = ['dictionary', 'misses', 'lang', 'strict-accents', 'json'] as const;

const playCommand = (game?: Game): Command => ({
  options:
    game && (RULES[game].secretFrom === 'player' || RULES[game].secretChanges)
      ? PLAY_OPTIONS
      : DECK_OPTIONS,
  maxArguments: 0,
  run: (options) => play(game, options),
});

/** A command whose code is loaded only when it runs. */
const onDemand = (
  load: () => Promise<Pick<Command, 'run'>>,
  maxArguments: number,
  options: readonly OptionName[],
): Command => ({ options, maxArguments, run: async (...args) => (await load()).run(...args) });

const COMMANDS = new Map<string, Command>([
  ...GAMES.map((game) => [game, playCommand(game)] as const),
  [
    'reverse',
    { options: PLAY_OPTIONS, maxArguments: 0, run: (options) => play('reverse', options) },
  ],
  [
    'hint',
    onDemand(() => import('./commands/hint.js'), Number.POSITIVE_INFINITY, [
      ...GUESSER_OPTIONS,
      'missed',
    ]),
  ],
  ['rate', onDemand(() => import('./commands/rate.js'), 1, GUESSER_OPTIONS)],
  ['words', onDemand(() => import('./commands/words.js'), 2, ['json'])],
  ['packs', onDemand(() => import('./commands/packs.js'), 1, ['json', 'lang', 'level'])],
  [
    'serve',
    onDemand(() => import('./commands/serve.js'), 0, [
      'host',
      'port',
      'classroom',
      'redis',
      'behind-proxy',
    ]),
  ],
  [
    'join',
    onDemand(() => import('./commands/join.js'), 1, ['name', 'theme', 'plain', 'screen-reader']),
  ],
  [
    'link',
    onDemand(() => import('./commands/link.js'), 1, [
      'base',
      'clue',
      'misses',
      'lang',
      'strict-accents',
      'theme',
    ]),
  ],
  ['stats', onDemand(() => import('./commands/stats.js'), 0, ['json'])],
]);

export async function runCommand(commandLine: string[]): Promise<void> {
  const { words, options } = readCommandLine(commandLine);
  const [name, ...args] = words;
  if (options.help || name === 'help') return showHelp();
  if (options.version) return showVersion();

  const command = name === undefined ? playCommand() : COMMANDS.get(name.toLowerCase());
  if (!command) throw wrongUsage(USAGE_TEXT.unknownCommand(name ?? '', [...COMMANDS.keys()]));
  const extra = args[command.maxArguments];
  if (extra !== undefined) throw wrongUsage(USAGE_TEXT.extraArgument(extra));
  const foreign = Object.keys(options).find(
    (given) => !command.options.some((own) => own === given),
  );
  if (foreign) throw wrongUsage(USAGE_TEXT.notFor(foreign, name ?? 'the menu'));
  await command.run(options, args);
}

function showHelp(): void {
  const languages = Object.keys(LANGUAGES).join(', ');
  write(HELP.replace('{languages}', languages).replace('{themes}', THEMES.join(', ')));
}

function showVersion(): void {
  const manifest: { version: string } = JSON.parse(
    readFileSync(packageFile('package.json'), 'utf8'),
  );
  print([manifest.version]);
}
