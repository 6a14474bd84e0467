import { RULES } from '../../../engine/rules.js';
import { playText } from '../../../i18n/text/play.js';
import type { Screen } from '../../../present/screen.js';
import { Dialog } from '../dialog.js';

export function Help({ screen: { instructions, format, game } }: { screen: Screen }) {
  const tips =
    format.secretFrom === 'head' ? 'reverseTips' : RULES[game].positional ? 'spacesTips' : 'tips';
  return (
    <Dialog title={playText.howToPlay()} icon="help">
      <p>{instructions}</p>
      <p>{playText[tips]()}</p>
    </Dialog>
  );
}
