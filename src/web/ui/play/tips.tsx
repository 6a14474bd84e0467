import { RULES } from '../../../engine/rules.js';
import { tipsText } from '../../../i18n/text/tips.js';
import type { Screen } from '../../../present/screen.js';

function tipsFor({ format, game }: Screen): string {
  if (format.secretFrom === 'head') return tipsText.reverseTips();
  if (RULES[game].positional) return tipsText.spacesTips();
  return RULES[game].inOrder ? tipsText.spellTips() : tipsText.tips();
}

export const Tips = ({ screen }: { screen: Screen }) => (
  <>
    <p>{screen.instructions}</p>
    <p>{tipsFor(screen)}</p>
    {screen.format.isAdaptive && <p>{tipsText.stars()}</p>}
  </>
);
