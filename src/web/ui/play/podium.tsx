import { RULES } from '../../../engine/rules.js';
import { roomText } from '../../../i18n/text/room.js';
import { podiumOf, secondsIn } from '../../../present/podium.js';
import type { Screen } from '../../../present/screen.js';
import '../../styles/podium.css';

const MOST_ON_A_STEP = 3;

export function Podium({ screen }: { screen: Screen }) {
  const steps = podiumOf(screen);
  if (steps.length === 0) return null;
  // Where time breaks a tie, the order would look unfair without it.
  const isTimed = !RULES[screen.game].scored;
  return (
    <ol class="podium" aria-label={roomText.podium()}>
      {steps.map(({ rank, rows }) => (
        <li key={rank} class={`place-${rank}`}>
          {rows.slice(0, MOST_ON_A_STEP).map(({ id, name, tally, ms }) => (
            <p key={id}>
              <bdi>{name}</bdi> <span class="quiet">{tally}</span>
              {isTimed && (
                <span class="quiet">{roomText.timeTaken({ seconds: secondsIn(ms) })}</span>
              )}
            </p>
          ))}
          {rows.length > MOST_ON_A_STEP && (
            <p class="quiet">{roomText.more({ count: rows.length - MOST_ON_A_STEP })}</p>
          )}
          <b>{rank}</b>
        </li>
      ))}
    </ol>
  );
}
