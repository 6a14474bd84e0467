/** Tells the player the word: aloud, or at a glance where the device has no voice for it. */
import { useEffect, useState } from 'preact/hooks';
import { languageName } from '../../../i18n/intl.js';
import { voiceText } from '../../../i18n/text/voice.js';
import { partsOfClue } from '../../../present/clue.js';
import { narrationOf, openingOf } from '../../../present/narration.js';
import type { Screen } from '../../../present/screen.js';
import { useVoice } from '../../services/voice.js';
import { preferences } from '../../storage/preferences.js';
import { Icon } from '../icon.js';
import { Picture } from '../picture.js';
import { Clue } from './clue.js';
import { useEvents } from './use-events.js';
import '../../styles/told.css';

const GLANCE_MS = 3000;

export function Told({ screen, lang }: { screen: Screen; lang: string }) {
  const { view, format, board, ending } = screen;
  const { state, say } = useVoice(lang);
  const [isShown, setIsShown] = useState(false);
  // With the sound off, a spelling test still needs its word. Nothing else is said unasked.
  const isQuiet = format.readsAloud && preferences().muted;

  const tell = (): void => (state === 'missing' ? setIsShown(true) : say(...openingOf(screen)));
  useEffect(() => {
    if (board?.turns.length === 0 && (state === 'missing' || !isQuiet)) tell();
  }, [state]);
  useEffect(() => {
    const timer = setTimeout(() => setIsShown(false), GLANCE_MS);
    return () => clearTimeout(timer);
  }, [isShown]);
  useEvents(screen, (event) => {
    setIsShown(false);
    const texts = format.readsAloud && !isQuiet ? narrationOf(event, screen) : [];
    if (texts.length > 0) say(...texts);
  });

  const label = state === 'missing' ? voiceText.show() : voiceText.hear();
  return (
    <div class="told">
      {(!ending || format.readsAloud) && (
        <button type="button" class="button tell" aria-label={label} onClick={tell}>
          {format.readsAloud && view.clue && <Picture emoji={partsOfClue(view.clue).picture} />}
          <Icon name={state === 'missing' ? 'look' : 'speak'} />
          {!format.readsAloud && label}
        </button>
      )}
      <p class="glance" role="alert">
        {isShown && !ending && <bdi lang={lang}>{view.told}</bdi>}
      </p>
      {!format.readsAloud && <Clue screen={screen} />}
      {state === 'missing' && !ending && (
        <p class="quiet">{voiceText.missing({ language: languageName(lang) })}</p>
      )}
    </div>
  );
}
