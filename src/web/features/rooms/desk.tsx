/** The host's controls. */
import { HOST_TEXT } from '../../../messages/rooms.js';
import type { RoomState } from '../../../play/rooms/client.js';
import type { Command, Seat } from '../../../play/rooms/protocol.js';
import { Checkbox, Warning } from '../../ui/fields.js';
import { Manage } from './manage.js';
import { Download } from './results.js';

interface Props {
  readonly state: RoomState;
  readonly seat: Seat;
  send(command: Command): Promise<void>;
}

function onwardLabel({ phase, roundInMatch, rules }: Seat): string {
  if (phase === 'lobby') return HOST_TEXT.start;
  if (phase === 'finished') return HOST_TEXT.rematch;
  return roundInMatch < rules.rounds ? HOST_TEXT.next : HOST_TEXT.seeResults;
}

export function Desk({ state, seat, send }: Props) {
  const { phase, round, results } = seat;
  const isLive = phase === 'playing' || phase === 'setting';
  const isUnderWay = isLive || (phase === 'result' && seat.roundInMatch < seat.rules.rounds);
  const onward = phase === 'finished' ? 'rematch' : 'next';
  return (
    <div class="desk">
      <Warning text={state.refusal} />
      <Checkbox
        label={HOST_TEXT.lock}
        value={seat.locked}
        onChange={(locked) => send({ kind: 'lock', locked })}
      />
      <Manage standings={state.overview?.standings ?? []} refusal={state.refusal} send={send} />
      {phase === 'lobby' && results && (
        <Download results={results} label={HOST_TEXT.downloadLast} />
      )}
      {isUnderWay && (
        <>
          <button
            type="button"
            class="button"
            onClick={() => confirm(HOST_TEXT.confirmFinish) && send({ kind: 'finish', round })}
          >
            {HOST_TEXT.finish}
          </button>
          <button
            type="button"
            class="button"
            aria-disabled={!isLive}
            onClick={() => send({ kind: 'skip', round })}
          >
            {HOST_TEXT.skip}
          </button>
        </>
      )}
      {/* It keeps its place during a round, so that a second click can't land on Skip. */}
      <button
        type="button"
        class={isLive ? 'button onward' : 'button onward primary'}
        aria-disabled={isLive}
        onClick={({ detail: clicks }) => clicks < 2 && send({ kind: onward, round })}
      >
        {onwardLabel(seat)}
      </button>
    </div>
  );
}
