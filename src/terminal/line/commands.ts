/** Which typed lines are commands. Any word can be a secret or a solution, even `quit`. */
import { mismatchesIn } from '../../match/reverse.js';
import type { Input } from '../../present/inputs.js';
import type { Screen } from '../../present/screen.js';
import { asReply, narrowed } from '../io/typed.js';

export function inputFor(line: string, screen: Screen): Input {
  const { ask, view } = screen;
  const command = narrowed(line).trim().toLowerCase();
  const answer = { kind: 'answer', text: line } as const;
  if (ask === 'secret' || ask === 'solution') return answer;
  const isTheWord =
    ask === 'word' &&
    view.interview &&
    mismatchesIn(command, view.settings, view.interview).length === 0;
  if (isTheWord) return answer;

  if (command === 'quit') return { kind: 'quit' };
  if ((command === 'back' || command === 'undo') && screen.can.back) return { kind: 'back' };
  if (ask === 'again' || ask === 'places') return { kind: 'answer', text: asReply(line) };
  if (ask !== 'letter' && ask !== 'waiting') return answer;
  if (command === 'hint' || command === '?') return { kind: 'hint' };
  if (command === 'help' || command === 'clue' || command === 'solve') return { kind: command };
  return /^solve\s/.test(command)
    ? { kind: 'solve', text: line.trim().slice('solve'.length) }
    : answer;
}
