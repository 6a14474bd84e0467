import { gameText } from '../../i18n/text/game.js';
import { MAX_STARS } from '../../learning/stars.js';
import { Icon } from './icon.js';
import '../styles/stars.css';

export const Stars = ({ stars }: { stars: number }) => (
  <span class="stars" role="img" aria-label={gameText.earned({ stars })}>
    {Array.from({ length: MAX_STARS }, (_, place) => (
      <span key={place} class={place < stars ? 'star' : 'star empty'}>
        <Icon name="star" />
      </span>
    ))}
  </span>
);
