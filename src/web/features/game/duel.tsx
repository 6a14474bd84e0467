/** The steps of a duel on one device, before the guesser sees the board. */

import { MAX_MISSES, RULES } from '../../../engine/rules.js';
import { gameText } from '../../../i18n/text/game.js';
import { handOverText } from '../../../i18n/text/handOver.js';
import { resultText } from '../../../i18n/text/result.js';
import { preferences } from '../../storage/preferences.js';
import { Button } from '../../ui/button.js';
import { Icon } from '../../ui/icon.js';
import { NumberStep, SecretStep } from '../../ui/play/set-up.js';
import type { PlayProps } from '../../ui/play/use-screen.js';
import '../../styles/hand-over.css';

const ChangeSecret = ({ send }: PlayProps) => (
  <Button onClick={() => send({ kind: 'back' })}>{resultText.changeSecret()}</Button>
);

export function DuelSetUp(props: PlayProps) {
  const { ask, duellists, game } = props.screen;
  const step = { ...props, class: 'card step', action: handOverText.next() };
  if (ask === 'secret') {
    return (
      <SecretStep {...step} label={handOverText.secretLabel(duellists)}>
        <h2>{gameText.lookAway(duellists)}</h2>
      </SecretStep>
    );
  }
  return ask === 'misses' ? (
    <NumberStep {...step} usual={preferences().misses ?? RULES[game].misses} max={MAX_MISSES}>
      <ChangeSecret {...props} />
    </NumberStep>
  ) : null;
}

export const HandOver = ({ onReady, ...props }: PlayProps & { onReady(): void }) => (
  <div class="card step hand-over">
    <Icon name="duel" />
    <h2 id="hand-over">{handOverText.handOver(props.screen.duellists)}</h2>
    <p>{handOverText.handOverDetail()}</p>
    <Button primary focus aria-describedby="hand-over" onClick={onReady}>
      {handOverText.ready()}
    </Button>
    <ChangeSecret {...props} />
  </div>
);
