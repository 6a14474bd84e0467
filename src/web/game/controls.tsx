/** What the player guesses with. */
import { useState } from 'preact/hooks';
import type { Key } from '../../engine/keyboard.js';
import { capital } from '../../engine/letters.js';
import type { View } from '../../engine/view.js';
import { ROUND_TEXT } from '../../messages/web.js';
import { Form, TextField } from '../ui/fields.js';
import { Icon } from '../ui/icon.js';
import { directionOf } from './board.js';
import type { StepProps } from './set-up.js';
import { Typing } from './typing.js';

interface Props extends StepProps {
  readonly view: View;
  /** For a game whose guesses name spaces. */
  readonly spaces: { toggle(space: number): void; check(): void } | null;
}

const isDigit = ({ key }: Key): boolean => /^\d$/.test(key);

/** Three rows where the keys stay wide enough for a finger, and two on a wide screen. */
const columnsFor = (count: number) => ({
  '--narrow': String(Math.min(11, Math.max(9, Math.ceil(count / 3)))),
  '--wide': String(Math.min(17, Math.max(13, Math.ceil(count / 2)))),
});

/** A touch that ends on its key is taken at once, because its click comes some milliseconds later. */
function takesTap(event: TouchEvent): boolean {
  const { clientX = 0, clientY = 0 } = event.changedTouches[0] ?? {};
  const isTap =
    event.cancelable && document.elementFromPoint(clientX, clientY) === event.currentTarget;
  if (isTap) event.preventDefault();
  return isTap;
}

export function Controls({ scene, view, send, spaces }: Props) {
  const { keys, lang } = view;
  const letters = keys.filter((key) => !isDigit(key));

  function onType(text: string): void {
    if (text === '?') send({ kind: 'hint' });
    else if (spaces && /^\d$/.test(text)) spaces.toggle(Number(text));
    else send({ kind: 'key', text });
  }

  const button = ({ key, state }: Key) => (
    <button
      key={key}
      type="button"
      class={`key ${state}${scene.hint?.key === key ? ' hinted' : ''}`}
      aria-label={ROUND_TEXT.keyName(capital(key, lang), state)}
      aria-pressed={spaces ? scene.letter === key : undefined}
      onClick={() => send({ kind: 'key', text: key })}
      onTouchEnd={(event) => takesTap(event) && send({ kind: 'key', text: key })}
    >
      {capital(key, lang)}
    </button>
  );

  return (
    <>
      <div class="row actions">
        {scene.hasClue && (
          <button
            type="button"
            class="button"
            aria-disabled={scene.clue !== null}
            onClick={() => send({ kind: 'clue' })}
          >
            <Icon name="clue" />
            {ROUND_TEXT.clue}
          </button>
        )}
        <button type="button" class="button" onClick={() => send({ kind: 'solve' })}>
          {ROUND_TEXT.solve}
        </button>
        {scene.hasHints && (
          <button type="button" class="button" onClick={() => send({ kind: 'hint' })}>
            {ROUND_TEXT.hint}
          </button>
        )}
        <Typing visible={view.needsTyping} onType={onType} onEnter={spaces?.check} />
        {spaces && (
          <button type="button" class="button primary" onClick={spaces.check}>
            {ROUND_TEXT.check(scene.letter && capital(scene.letter, lang))}
          </button>
        )}
      </div>
      <fieldset class="keyboard" aria-label={ROUND_TEXT.keys}>
        <div class="keys" dir={directionOf(view)} style={columnsFor(letters.length)}>
          {letters.map(button)}
        </div>
        {keys.some(isDigit) && <div class="keys digits">{keys.filter(isDigit).map(button)}</div>}
      </fieldset>
    </>
  );
}

export function SolveForm({ scene, send }: StepProps) {
  const [text, setText] = useState('');
  return (
    <Form class="card" onSubmit={() => send({ kind: 'answer', text })}>
      <TextField label={scene.question} value={text} onChange={setText} focus />
      <div class="row">
        <button type="button" class="button" onClick={() => send({ kind: 'cancel' })}>
          {ROUND_TEXT.cancel}
        </button>
        <button type="submit" class="button primary">
          {ROUND_TEXT.solve}
        </button>
      </div>
    </Form>
  );
}
