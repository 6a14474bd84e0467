import { useState } from 'preact/hooks';
import { playText } from '../../../i18n/text/play.js';
import { preferences, savePreferences } from '../../storage/preferences.js';
import { Icon } from '../icon.js';

export function Mute() {
  const [, setChosen] = useState(preferences());
  const { muted = false } = preferences();
  return (
    <button
      type="button"
      class="tool"
      aria-label={playText.sound()}
      aria-pressed={!muted}
      onClick={() => setChosen(savePreferences({ muted: !muted }))}
    >
      <Icon name={muted ? 'muted' : 'sound'} />
    </button>
  );
}
