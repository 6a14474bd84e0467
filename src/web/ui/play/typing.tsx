/** A physical keyboard. Dead keys and input methods compose only in a text box, so there is one. */

import type { TargetedInputEvent } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { graphemes } from '../../../engine/text.js';
import { playText } from '../../../i18n/text/play.js';
import { VERBATIM } from '../verbatim.js';

interface Props {
  /** Where the keys can't list every letter, the box is on show and opens a phone's own keyboard. */
  readonly visible: boolean;
  onType(text: string): void;
  readonly onEnter: (() => void) | undefined;
}

/** Safari, and Chrome on a Mac, say only this of a key that an input method will take. */
const COMPOSING = 229;

/** One of these is a whole guess, so it needn't wait to be built into a syllable or a kanji. */
const JAMO_OR_KANA = /^[ㄱ-ㅣぁ-ヶー]$/;

/** AltGr, and Option on a Mac, type letters. Other modifiers make shortcuts. */
const isShortcut = (event: KeyboardEvent): boolean =>
  !event.getModifierState('AltGraph') &&
  (event.ctrlKey || event.metaKey || (event.altKey && event.key <= '~' && event.key !== 'Dead'));

export const isForGame = (event: KeyboardEvent): boolean =>
  !isShortcut(event) && !event.isComposing && !document.querySelector('dialog[open]');

export function Typing({ visible, onType, onEnter }: Props) {
  const box = useRef<HTMLInputElement>(null);

  useLayoutEffect(() => {
    // On a touch screen, focus here would open the phone's keyboard over ours.
    const target = matchMedia('(pointer: fine)').matches
      ? box.current
      : document.querySelector('h1');
    target?.focus({ preventScroll: true });
  }, []);

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (!isForGame(event)) return;
      const onControl = event.target instanceof Element && event.target.matches('button, a');
      if (event.key === 'Enter' && !onControl) onEnter?.();
      else if (event.key === 'Dead' || event.key === 'Process' || event.keyCode === COMPOSING)
        box.current?.focus({ preventScroll: true });
      else if (event.key !== ' ' && graphemes(event.key).length === 1) {
        event.preventDefault();
        // Otherwise the next Enter would press whichever key was last clicked.
        if (onEnter) box.current?.focus({ preventScroll: true });
        if (!event.repeat) onType(event.key);
      }
    }
    // A blank or a key that was clicked keeps no focus, so that Enter checks the guess.
    function onClick({ detail: clicks, target }: MouseEvent): void {
      if (onEnter && clicks > 0 && target instanceof Element)
        target.closest<HTMLElement>('button.space, .key')?.blur();
    }
    const stop = new AbortController();
    addEventListener('keydown', onKeyDown, stop);
    addEventListener('click', onClick, stop);
    box.current?.addEventListener('compositionend', takeText, stop);
    return () => stop.abort();
  });

  function takeText(): void {
    const text = box.current?.value.trim();
    if (box.current) box.current.value = '';
    if (text) onType(text);
  }

  function onInput({ inputType, currentTarget }: TargetedInputEvent<HTMLInputElement>): void {
    if (!inputType.includes('Composition')) takeText();
    else if (!visible && JAMO_OR_KANA.test(currentTarget.value)) {
      // Losing the focus ends the composition.
      currentTarget.blur();
      currentTarget.focus({ preventScroll: true });
    }
  }

  return (
    <input
      ref={box}
      {...VERBATIM}
      type="text"
      class={visible ? 'typing' : 'unseen'}
      tabIndex={visible ? 0 : -1}
      inputMode={visible ? 'text' : 'none'}
      aria-label={visible ? playText.otherLetter() : playText.typeLetter()}
      placeholder={playText.otherLetter()}
      onInput={onInput}
    />
  );
}
