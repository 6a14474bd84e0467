import { useLayoutEffect, useState } from 'preact/hooks';
import type { View } from '../../../engine/view.js';
import { percent } from '../../../i18n/intl.js';
import { appText } from '../../../i18n/text/app.js';
import { refusalText } from '../../../i18n/text/refusal.js';
import { reviewText } from '../../../i18n/text/review.js';
import { type Review as Reviewed, reviewOf } from '../../../present/review.js';
import { computer } from '../../services/computer.js';
import '../../styles/charts.css';
import '../../styles/computer.css';

export function Review({ board }: { board: View }) {
  const [review, setReview] = useState<Reviewed | string>(appText.loading());
  useLayoutEffect(() => {
    computer.review(board).then(
      (turns) => setReview(reviewOf(turns, board)),
      () => setReview(refusalText.unavailable()),
    );
  }, []);
  if (typeof review === 'string') return <p>{review}</p>;
  return (
    <>
      <p>{review.summary}</p>
      <Chart rows={review.rows} />
    </>
  );
}

const Bar = ({ share, text, look }: { share: number; text: string | number; look: string }) => (
  <>
    <span class={`bar-fill ${look}`} style={{ '--share': String(share) }} /> {text}
  </>
);

function Chart({ rows }: Pick<Reviewed, 'rows'>) {
  // The count falls from thousands to one, so its bars are on a logarithmic scale.
  const longest = Math.log(2 + Math.max(...rows.map(({ fitting }) => fitting)));
  return (
    <table>
      <thead>
        <tr>
          {(['guess', 'fitting', 'chance'] as const).map((column) => (
            <th key={column} scope="col">
              {reviewText[column]()}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ guess, hit, outcome, fitting, chance, better }, index) => (
          <tr key={index}>
            <th scope="row">
              {guess} <span class="quiet">{outcome}</span>
            </th>
            <td>
              <Bar share={Math.log(1 + fitting) / longest} text={fitting} look="words" />
            </td>
            <td>
              {chance !== null && (
                <Bar share={chance} text={percent(chance)} look={hit ? 'hit' : 'miss'} />
              )}
              {better && <div class="quiet">{better}</div>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
