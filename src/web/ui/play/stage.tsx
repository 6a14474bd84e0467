import type { View } from '../../../engine/view.js';
import { gameText } from '../../../i18n/text/game.js';
import { playText } from '../../../i18n/text/play.js';
import { themeText } from '../../../i18n/text/theme.js';
import type { Theme } from '../../../match/themes.js';
import { Drawing } from '../drawing/drawing.js';

export function Stage({ total, view, theme }: { total?: number; view: View; theme: Theme }) {
  const { missesAllowed, missesLeft, status, score } = view;
  const misses = missesAllowed - missesLeft;
  return (
    <div class="stage">
      <Drawing
        theme={theme}
        misses={misses}
        allowed={missesAllowed}
        won={status === 'won'}
        label={playText.picture({ theme: themeText[theme](), misses, allowed: missesAllowed })}
      />
      <div class="gauge">
        <p class={missesLeft <= 2 ? 'count low' : 'count'}>
          <span>{gameText.countLabel(view)}</span> <b key={missesLeft}>{missesLeft}</b>
        </p>
        <div class="meter" style={{ '--share': String(missesLeft / missesAllowed) }} />
        {score !== null && <p class="quiet">{gameText.totalScore({ score: total ?? 0 })}</p>}
        {score === null && total !== undefined && status === 'playing' && (
          <p class="quiet">{themeText.goal({ theme })}</p>
        )}
      </div>
    </div>
  );
}
