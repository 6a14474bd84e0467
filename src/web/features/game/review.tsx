import { useState } from 'preact/hooks';
import { RULES } from '../../../engine/rules.js';
import type { View } from '../../../engine/view.js';
import { percent, REVIEW_TEXT } from '../../../messages/computer.js';
import { APP_TEXT } from '../../../messages/web.js';
import type { ReviewedTurn } from '../../../solver/review.js';
import { computer } from '../../services/computer.js';
import { Dialog } from '../../ui/dialog.js';

export function Review({ view }: { view: View }) {
  const [turns, setTurns] = useState<readonly ReviewedTurn[] | string>(APP_TEXT.loading);
  const load = () => computer.review(view).then(setTurns, () => setTurns(APP_TEXT.loadFailed));
  return (
    <Dialog title={REVIEW_TEXT.title} class="review" onOpen={load}>
      <p>{typeof turns === 'string' ? turns : REVIEW_TEXT.summary(turns)}</p>
      {typeof turns !== 'string' && <Chart turns={turns} view={view} />}
    </Dialog>
  );
}

function Chart({ turns, view: { game, lang } }: { turns: readonly ReviewedTurn[]; view: View }) {
  // The count falls from thousands to one, so its bars are on a logarithmic scale.
  const longest = Math.log(2 + Math.max(...turns.map(({ fitting }) => fitting)));
  const bar = (share: number, text: string | number, look: string) => (
    <>
      <span class={`bar-fill ${look}`} style={{ '--share': String(share) }} /> {text}
    </>
  );
  return (
    <table>
      <thead>
        <tr>
          {[REVIEW_TEXT.guess, REVIEW_TEXT.fitting, REVIEW_TEXT.chance].map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {turns.map((reviewed, index) => {
          const { fitting, chance, better } = reviewed;
          const outcome = REVIEW_TEXT.outcome(reviewed);
          return (
            <tr key={index}>
              <th scope="row">
                {REVIEW_TEXT.name(reviewed, RULES[game].positional, lang)}{' '}
                <span class="quiet">{outcome}</span>
              </th>
              <td>{bar(Math.log(1 + fitting) / longest, fitting, 'words')}</td>
              <td>
                {chance !== null && bar(chance, percent(chance), outcome)}
                {better && (
                  <div class="quiet">
                    {REVIEW_TEXT.better}: {REVIEW_TEXT.betterGuess(better, lang)}
                  </div>
                )}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
