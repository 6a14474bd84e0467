import type { View } from '../../../engine/view.js';
import type { Theme } from '../../../match/themes.js';
import { GAME_TEXT, PLAY_TEXT } from '../../../messages/games.js';
import { THEME_GOALS, THEME_NAMES } from '../../../messages/terminal.js';
import { ROUND_TEXT } from '../../../messages/web.js';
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
        label={ROUND_TEXT.picture(THEME_NAMES[theme], misses, missesAllowed)}
      />
      <div class="gauge">
        <p class={missesLeft <= 2 ? 'count low' : 'count'}>
          <span>{GAME_TEXT[view.game].count}</span> <b key={missesLeft}>{missesLeft}</b>
        </p>
        <div class="meter" style={{ '--share': String(missesLeft / missesAllowed) }} />
        {score !== null && <p class="quiet">{PLAY_TEXT.totalScore(total ?? 0)}</p>}
        {score === null && total !== undefined && status === 'playing' && (
          <p class="quiet">{THEME_GOALS[theme]}</p>
        )}
      </div>
    </div>
  );
}
