import { playText } from '../../../i18n/text/play.js';
import type { Screen } from '../../../present/screen.js';
import { Dialog } from '../dialog.js';
import { lazy } from '../lazy.js';

const Tips = lazy(async () => (await import('./tips.js')).Tips);

export const Help = ({ screen }: { screen: Screen }) => (
  <Dialog title={playText.howToPlay()} icon="help">
    <Tips screen={screen} />
  </Dialog>
);
