import { graphemes } from '../../../engine/text.js';
import type { Screen } from '../../../present/screen.js';
import { LazyPicture } from '../lazy-picture.js';

/** A clue of one character is a picture, and is shown large. */
export function Clue({ screen: { view, clue } }: { screen: Screen }) {
  const isPicture = view.clue !== null && graphemes(view.clue).length === 1;
  return (
    <p class={isPicture ? 'clue picture' : 'clue'} aria-live="polite" dir="auto">
      {isPicture ? (
        <>
          <span class="unseen">{clue}</span>
          <LazyPicture emoji={view.clue} />
        </>
      ) : (
        clue || null
      )}
    </p>
  );
}
