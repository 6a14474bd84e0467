/** Turns a terminal's bytes into key presses. Keys with no meaning in the game are dropped. */
import { emitKeypressEvents, type Interface, type Key as NodeKey } from 'node:readline';
import { graphemes } from '../../engine/text.js';

const NAMED = ['backspace', 'tab', 'escape', 'left', 'right', 'up', 'down'] as const;

const WITH_CONTROL = { c: 'interrupt', d: 'end', z: 'suspend', u: 'clear', l: 'redraw' } as const;

type KeyName = (typeof NAMED)[number] | (typeof WITH_CONTROL)[keyof typeof WITH_CONTROL] | 'enter';

/** `text` is one character, or a whole paste. */
export type KeyPress =
  { readonly name: KeyName } | { readonly name: 'text'; readonly text: string };

/** How long to wait for the rest of a sequence before deciding that Esc itself was pressed. */
const ESCAPE_TIMEOUT_MS = 100;

/** Appends to `queue` and then calls `wake`. Returns the way to stop. */
export function listenForKeys(queue: KeyPress[], wake: () => void): () => void {
  let pasted: string | undefined;
  let previous: string | undefined;

  function onKeypress(_text: string | undefined, key: NodeKey): void {
    const afterReturn = previous === 'return';
    previous = key.name;
    if (key.name === 'paste-start') pasted = '';
    else if (key.name === 'paste-end') {
      queue.push({ name: 'text', text: pasted ?? '' });
      pasted = undefined;
    } else if (pasted !== undefined) pasted += key.sequence ?? '';
    else if (!(afterReturn && key.name === 'enter')) enqueue(queue, key);
    wake();
  }

  // Node reads this one field of the interface.
  emitKeypressEvents(process.stdin, {
    escapeCodeTimeout: ESCAPE_TIMEOUT_MS,
  } as unknown as Interface);
  process.stdin.on('keypress', onKeypress).resume();
  return () => process.stdin.off('keypress', onKeypress).pause();
}

function enqueue(queue: KeyPress[], { name, ctrl, sequence = '' }: NodeKey): void {
  const named = NAMED.find((each) => each === name);
  const control = Object.entries(WITH_CONTROL).find(([letter]) => ctrl && letter === name);
  const last = queue.at(-1);
  if (control) queue.push({ name: control[1] });
  else if (name === 'return' || name === 'enter') queue.push({ name: 'enter' });
  // Two quick presses of Esc arrive as one key.
  else if (sequence === '\x1b\x1b') queue.push({ name: 'escape' }, { name: 'escape' });
  else if (named) queue.push({ name: named });
  else if (sequence === '' || /\p{Cc}/u.test(sequence)) return;
  // An accent may follow its letter as a code point of its own.
  else if (last?.name === 'text' && graphemes(last.text + sequence).length === 1) {
    queue.splice(-1, 1, { name: 'text', text: last.text + sequence });
  } else queue.push({ name: 'text', text: sequence });
}
