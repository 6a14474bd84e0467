/** Scripts that complete the commands, their options and their values in a shell. */
import { commandText } from '../../i18n/text/command.js';
import { optionText } from '../../i18n/text/option.js';
import { usageText } from '../../i18n/text/usage.js';
import { packIds } from '../files/packs.js';
import { wrongUsage } from '../io/failure.js';
import { print } from '../io/output.js';
import { COMMANDS, type CommandName, FOR_EVERY_COMMAND } from './commands.js';
import { OPTIONS, type Option } from './options.js';

/** What can be offered in place of an argument or a value. */
type Values = readonly string[] | 'files';

function valuesFor(placeholder: string, choices?: readonly string[]): Values {
  if (placeholder === 'FILE') return 'files';
  if (placeholder.includes('ID')) return packIds();
  return choices ?? /^\[?([a-z|]+)\]?$/.exec(placeholder)?.[1]?.split('|') ?? [];
}

const describeCommands = () =>
  (Object.keys(COMMANDS) as CommandName[]).map((name) => ({
    name,
    meaning: commandText[name](),
    args: COMMANDS[name].args.map((placeholder) => valuesFor(placeholder)),
    options: [...COMMANDS[name].options, ...FOR_EVERY_COMMAND].map((option) => {
      const { placeholder, choices }: Option = OPTIONS[option];
      const values = placeholder === undefined ? undefined : valuesFor(placeholder, choices);
      return { option, meaning: optionText[option](), values };
    }),
  }));

type Commands = ReturnType<typeof describeCommands>;

/** All three shells read this alike. */
const quoted = (text: string): string => `'${text.replaceAll("'", `'"'"'`)}'`;

function bash(commands: Commands): string[] {
  // With no reply of ours, `-o default` offers files.
  const offer = (values: Values): string => (values === 'files' ? "''" : quoted(values.join(' ')));
  const cases = commands.flatMap(({ name, args, options }) => [
    `    ${name}:*:*:-*) words=${offer(options.map(({ option }) => `--${option}`))} ;;`,
    ...options.flatMap(({ option, values }) =>
      values ? `    ${name}:*:--${option}:*) words=${offer(values)} ;;` : [],
    ),
    ...args.map((values, index) => `    ${name}:${index + 2}:*) words=${offer(values)} ;;`),
  ]);
  return [
    '_hangman() {',
    '  local words=',
    `  case "\${COMP_WORDS[1]}:$COMP_CWORD:$3:$2" in`,
    `    *:1:*) words=${offer([...commands.map(({ name }) => name), '--help', '--version'])} ;;`,
    ...cases,
    '  esac',
    '  COMPREPLY=($(compgen -W "$words" -- "$2"))',
    '}',
    'complete -o default -F _hangman hangman',
  ];
}

function zsh(commands: Commands): string[] {
  const offer = (values: Values): string =>
    `: :${values === 'files' ? '_files' : values.length > 0 ? `(${values.join(' ')})` : ' '}`;
  const cases = commands.map(({ name, args, options }) => {
    const specs = options.map(
      ({ option, meaning, values }) =>
        `--${option}[${meaning.replace(/[[\]:]/g, '\\$&')}]${values ? offer(values) : ''}`,
    );
    return `    ${name}) _arguments ${[...specs, ...args.map(offer)].map(quoted).join(' ')} ;;`;
  });
  return [
    '#compdef hangman',
    '_hangman() {',
    `  local -a names=(${commands.map(({ name, meaning }) => quoted(`${name}:${meaning}`)).join(' ')})`,
    '  if (( CURRENT == 2 )); then _describe command names; return; fi',
    '  shift words; (( CURRENT-- ))',
    '  case $words[1] in',
    ...cases,
    '  esac',
    '}',
    '# This works both from a folder of $fpath and when it is sourced.',
    'if [[ $funcstack[1] == _hangman ]]; then _hangman "$@"; else compdef _hangman hangman; fi',
  ];
}

function fish(commands: Commands): string[] {
  const offer = (values: Values): string =>
    values === 'files' ? '-F' : `-a ${quoted(values.join(' '))}`;
  return [
    'complete -c hangman -f',
    ...commands.flatMap(({ name, meaning, args, options }) => {
      const within = `complete -c hangman -n '__fish_seen_subcommand_from ${name}'`;
      return [
        `complete -c hangman -n __fish_use_subcommand -a ${name} -d ${quoted(meaning)}`,
        ...args.map((values) => `${within} ${offer(values)}`),
        ...options.map(({ option, meaning: what, values }) => {
          const value = values ? ` ${values === 'files' ? '-r' : '-x'} ${offer(values)}` : '';
          return `${within} -l ${option} -d ${quoted(what)}${value}`;
        }),
      ];
    }),
  ];
}

const SHELLS = new Map(Object.entries({ bash, zsh, fish }));

export function printCompletions(shell = ''): void {
  const script = SHELLS.get(shell.toLowerCase());
  if (!script) throw wrongUsage(usageText.expected({ form: 'hangman completions bash|zsh|fish' }));
  print(script(describeCommands()));
}
