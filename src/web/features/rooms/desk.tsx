/** The host's controls. */
import { useState } from 'preact/hooks';
import { hostText } from '../../../i18n/text/host.js';
import type { SeatView } from '../../../match/view.js';
import { explainFault } from '../../../present/room.js';
import { refusalIn, type Screen } from '../../../present/screen.js';
import type { RoomClient } from '../../../rooms/client.js';
import { Button } from '../../ui/button.js';
import { Checkbox } from '../../ui/choices.js';
import { Warning } from '../../ui/fields.js';
import { Manage } from './manage.js';
import { downloadResults } from './results.js';

interface Props {
  readonly screen: Screen;
  readonly client: RoomClient;
}

const hasMoreRounds = ({ roundNumber, rounds }: SeatView): boolean => roundNumber !== rounds;

function onwardLabel(view: SeatView): string {
  if (view.phase === 'lobby') return hostText.start();
  if (view.phase === 'finished') return hostText.rematch();
  return hasMoreRounds(view) ? hostText.next() : hostText.seeResults();
}

function LastResults({ screen, client }: Props) {
  const [fault, setFault] = useState('');
  async function fetchThem(): Promise<void> {
    const reply = await client.lastResults();
    setFault(reply.ok ? '' : explainFault(reply.refusal));
    if (reply.ok && reply.results) downloadResults(reply.results, screen.view);
  }
  return (
    <>
      <Warning text={fault} />
      <Button onClick={fetchThem}>{hostText.downloadLast()}</Button>
    </>
  );
}

export function Desk({ screen, client }: Props) {
  const { view } = screen;
  const { phase, roundId: round } = view;
  const { locked, desk } = client.connection;
  const command = client.command.bind(client);
  const setter = phase === 'setting' ? view.setter : null;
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
      <Manage screen={screen} client={client} />
      {desk?.hasLastResults && phase !== 'finished' && (
        <LastResults screen={screen} client={client} />
      )}
      {phase === 'setting' && (
        <Button
          aria-disabled={desk?.trustsSetter === true}
          onClick={() => command({ kind: 'trust', round })}
        >
          {desk?.trustsSetter ? hostText.trusted() : hostText.trust()}
        </Button>
      )}
      {isUnderWay && (
        <>
          <Button
            onClick={() => confirm(hostText.confirmFinish()) && command({ kind: 'finish', round })}
          >
            {hostText.finish()}
          </Button>
          <Button
            aria-disabled={!isLive}
            onClick={({ detail: clicks }) => clicks < 2 && command({ kind: 'skip', round, setter })}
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
