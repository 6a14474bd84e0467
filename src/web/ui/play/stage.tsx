/** The picture, and the misses that are left. */
import { useMemo } from 'preact/hooks';
import type { View } from '../../../engine/view.js';
import { figure } from '../../../i18n/intl.js';
import { gameText } from '../../../i18n/text/game.js';
import { playText } from '../../../i18n/text/play.js';
import { themeText } from '../../../i18n/text/theme.js';
import type { Theme } from '../../../match/themes.js';
import { momentOf } from '../../../present/story.js';
import { useAfterPaint } from '../after-paint.js';
import { Story } from '../story/story.js';

export function Stage({ total, view, theme }: { total?: number; view: View; theme: Theme }) {
  const { missesAllowed, missesLeft, score } = view;
  const painted = useAfterPaint(view);
  const story = useMemo(() => {
    const moment = momentOf(painted);
    const label = playText.picture({ ...moment, theme: themeText[theme]() });
    return <Story theme={theme} moment={moment} label={label} />;
  }, [painted, theme]);
  return (
    <div class="stage">
      {story}
      <div class="gauge">
        <p class={missesLeft <= 2 ? 'count low' : 'count'}>
          <span>{gameText.countLabel(view)}</span> <b>{figure(missesLeft)}</b>
        </p>
        <div class="meter" style={{ '--share': String(painted.missesLeft / missesAllowed) }} />
        {score !== null && <p class="quiet">{gameText.totalScore({ score: total ?? 0 })}</p>}
      </div>
    </div>
  );
}
