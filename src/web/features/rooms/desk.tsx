/** The host's controls. */
import { hostText } from '../../../i18n/text/host.js';
import type { SeatView } from '../../../match/view.js';
import { refusalIn, type Screen } from '../../../present/screen.js';
import type { Command } from '../../../rooms/protocol.js';
import { Button } from '../../ui/button.js';
import { Checkbox } from '../../ui/choices.js';
import { Warning } from '../../ui/fields.js';
import { Manage } from './manage.js';
import { Download } from './results.js';

interface Props {
  readonly screen: Screen;
  readonly locked: boolean;
  command(command: Command): Promise<void>;
}

const hasMoreRounds = ({ roundNumber, rounds }: SeatView): boolean => roundNumber !== rounds;

function onwardLabel(view: SeatView): string {
  if (view.phase === 'lobby') return hostText.start();
  if (view.phase === 'finished') return hostText.rematch();
  return hasMoreRounds(view) ? hostText.next() : hostText.seeResults();
}

export function Desk({ screen, locked, command }: Props) {
  const { view, standings } = screen;
  const { phase, roundId: round, results } = view;
  const isLive = phase === 'playing' || phase === 'setting';
  const isUnderWay = isLive || (phase === 'result' && hasMoreRounds(view));
  const onward = phase === 'finished' ? 'rematch' : 'next';
  return (
    <div class="desk">
      <Warning text={refusalIn(screen)} />
      <Checkbox
        label={hostText.lock()}
        value={locked}
        onChange={(locked) => command({ kind: 'lock', locked })}
      />
      <Manage standings={standings} refusal={refusalIn(screen)} command={command} />
      {phase === 'lobby' && results && <Download screen={screen} label={hostText.downloadLast()} />}
      {isUnderWay && (
        <>
          <Button
            onClick={() => confirm(hostText.confirmFinish()) && command({ kind: 'finish', round })}
          >
            {hostText.finish()}
          </Button>
          <Button
            aria-disabled={!isLive}
            onClick={({ detail: clicks }) => clicks < 2 && command({ kind: 'skip', round })}
          >
            {hostText.skip()}
          </Button>
        </>
      )}
      {/* It keeps its place during a round, so that a second click can't land on Skip. */}
      <Button
        class={isLive ? 'button onward' : 'button onward primary'}
        aria-disabled={isLive}
        onClick={({ detail: clicks }) => clicks < 2 && command({ kind: onward, round })}
      >
        {onwardLabel(view)}
      </Button>
    </div>
  );
}
