import type { View } from '../../../engine/view.js';
import type { RoundEnding } from '../../../present/endings.js';
import { useFocus } from '../focus.js';
import { Stars } from '../stars.js';
import '../../styles/result.css';

/** How a round came out. It takes the focus where no button leads on from it. */
export function Verdict({
  ending,
  board,
  focus = false,
}: {
  ending: RoundEnding;
  board: View;
  focus?: boolean;
}) {
  const heading = useFocus<HTMLHeadingElement>(focus);
  return (
    <>
      <div class="verdict">
        <h2 ref={heading} tabIndex={-1} class="worded">
          {ending.verdict}
        </h2>
        {ending.stars ? <Stars stars={ending.stars} /> : null}
      </div>
      <p dir="auto" class="worded">
        {ending.reveal}
      </p>
      {board.score !== null && (
        <p>
          <b>{ending.scores[0]}</b>
        </p>
      )}
      {ending.remarks.length > 0 && <p class="quiet worded">{ending.remarks.join(' ')}</p>}
    </>
  );
}
