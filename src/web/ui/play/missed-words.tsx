import { gameText } from '../../../i18n/text/game.js';
import type { Card } from '../../../match/actions.js';
import '../../styles/result.css';

export const MissedWords = ({ cards, lang }: { cards: readonly Card[]; lang: string }) => (
  <>
    <h3>{gameText.wordsToPractise()}</h3>
    <ul class="chips" lang={lang}>
      {cards.map(({ text }) => (
        <li key={text} dir="auto">
          {text}
        </li>
      ))}
    </ul>
  </>
);
