/** What the player guesses with. */
import type { View } from '../../../engine/view.js';
import { playText } from '../../../i18n/text/play.js';
import { capital } from '../../../languages/letters.js';
import { wholeNumber } from '../../../present/numbers.js';
import { Button } from '../button.js';
import { Icon } from '../icon.js';
import { Keyboard } from './keyboard.js';
import { Typing } from './typing.js';
import type { PlayProps } from './use-screen.js';

interface Props extends PlayProps {
  readonly board: View;
  /** For a game whose guesses name spaces. */
  readonly spaces: { toggle(space: number): void; check(): void } | null;
}

export function Controls({ screen, board, send, spaces }: Props) {
  const { view, can, letter, hint, format } = screen;
  const isClueFree = format.isAdaptive || view.told !== null;

  function onType(text: string): void {
    if (/^[?؟？]$/.test(text)) send({ kind: 'hint' });
    else if (spaces && wholeNumber(text) < 10) spaces.toggle(wholeNumber(text));
    else send({ kind: 'key', text });
  }

  return (
    <>
      <div class="row actions">
        {view.hasClue && !isClueFree && (
          <Button aria-disabled={!can.clue} onClick={() => can.clue && send({ kind: 'clue' })}>
            {playText.clue()}
          </Button>
        )}
        {view.told === null && (
          <Button onClick={() => send({ kind: 'solve' })}>{playText.solve()}</Button>
        )}
        {can.hint && (
          <Button onClick={() => send({ kind: 'hint' })}>
            <Icon name="hint" />
            <span class="worded">{playText.hint()}</span>
          </Button>
        )}
        <Typing visible={board.needsTyping} onType={onType} onEnter={spaces?.check} />
        {spaces && (
          <Button primary onClick={spaces.check}>
            {letter
              ? playText.checkLetter({ letter: capital(letter, board.lang) })
              : playText.check()}
          </Button>
        )}
      </div>
      <Keyboard
        view={board}
        keys={screen.keys}
        hinted={hint?.key}
        chosen={spaces ? letter : undefined}
        onPress={(text) => send({ kind: 'key', text })}
      />
    </>
  );
}
