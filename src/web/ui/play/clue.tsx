import { partsOfClue } from '../../../present/clue.js';
import type { Screen } from '../../../present/screen.js';
import { LazyPicture } from '../lazy-picture.js';

/** A picture is shown large. */
export function Clue({ screen: { view, clue } }: { screen: Screen }) {
  const { picture, words } = partsOfClue(view.clue ?? '');
  return (
    <p class={picture ? 'clue picture' : 'clue'} aria-live="polite" dir="auto">
      {picture ? (
        <>
          <span class="unseen">{clue}</span>
          <LazyPicture emoji={picture} />
          {words && <bdi aria-hidden="true">{words}</bdi>}
        </>
      ) : (
        clue || null
      )}
    </p>
  );
}
