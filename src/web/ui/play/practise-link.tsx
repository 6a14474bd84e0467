import { gameText } from '../../../i18n/text/game.js';
import { resultText } from '../../../i18n/text/result.js';
import type { SeatView } from '../../../match/view.js';
import { makeLink } from '../../../sharing/links.js';

/** Leads to the words that were missed on a server, to be practised on this device. */
export function PractiseLink({ view: { settings, missed } }: { view: SeatView }) {
  const { game, lang, strictAccents, theme } = settings;
  if (missed.length === 0 || game === 'evil') return null;
  const entries = missed.map(({ text, clue }) => ({ text, clue }));
  const title = gameText.wordsToPractise();
  const link = makeLink('', { game, lang, strictAccents, theme, title, practice: true, entries });
  return link ? (
    <a class="button primary" href={link} target="_blank" rel="noopener">
      {resultText.practise()}
    </a>
  ) : null;
}
