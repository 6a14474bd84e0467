/** The projector. The server gives it nothing that would spoil a round. */
import { RULES } from '../../engine/rules.js';
import { PLAY_TEXT } from '../../messages/games.js';
import { LINK_TEXT } from '../../messages/links.js';
import { HOST_TEXT, ROOM_TEXT } from '../../messages/rooms.js';
import { SHARE_TEXT } from '../../messages/web-sharing.js';
import { isLocalHost } from '../../play/addresses.js';
import { qrModules } from '../../play/qr.js';
import { faultOf, type RoomState } from '../../play/rooms/client.js';
import type { Command, Seat } from '../../play/rooms/protocol.js';
import { hardestWords, resultsCsv } from '../../play/rooms/results.js';
import { roomScene } from '../../play/rooms/scene.js';
import { Board, SpacesBoard } from '../game/board.js';
import { Stage } from '../game/stage.js';
import { QrCode } from '../share/shared-link.js';
import { publicAddress } from '../site.js';
import { Checkbox, Warning } from '../ui/fields.js';
import { Loaded } from '../ui/loaded.js';
import { Notice, Page } from '../ui/page.js';
import { Manage } from './manage.js';
import { Leaderboard, LinkStatus, Progress } from './parts.js';
import { useRoom } from './use-room.js';

interface Props {
  readonly state: RoomState;
  readonly seat: Seat;
}

export function HostRoom({ code, token }: { code: string; token: string }) {
  const [state, send] = useRoom(code, token);
  const { seat, overview } = state;
  const title = ROOM_TEXT.room(code);
  const fault = faultOf(state);
  if (fault) return <Notice title={title} text={fault} />;
  const standings = overview?.standings ?? [];

  return (
    <Page title={title} class="page projector" tools={seat && <Progress seat={seat} />}>
      <LinkStatus state={state} />
      {seat && (
        <>
          <section class="show">
            {seat.phase === 'lobby' ? (
              <Invitation code={code} />
            ) : seat.results ? (
              <Results state={state} seat={seat} />
            ) : (
              <Contest state={state} seat={seat} />
            )}
          </section>
          <section class="side">
            <h2>
              {seat.phase === 'lobby' ? HOST_TEXT.players(standings.length) : ROOM_TEXT.standings}
            </h2>
            <Leaderboard standings={standings} seat={seat} />
          </section>
          <div class="desk">
            <Warning text={state.refusal} />
            <Checkbox
              label={HOST_TEXT.lock}
              value={seat.locked}
              onChange={(locked) => send({ kind: 'lock', locked })}
            />
            <Manage standings={standings} refusal={state.refusal} send={send} />
            <Onward seat={seat} send={send} />
          </div>
        </>
      )}
    </Page>
  );
}

function Onward({
  seat: { phase, round, roundInMatch, rules },
  send,
}: {
  seat: Seat;
  send(command: Command): void;
}) {
  const kind =
    phase === 'finished' ? 'rematch' : phase === 'lobby' || phase === 'result' ? 'next' : 'skip';
  const next =
    phase === 'lobby'
      ? HOST_TEXT.next.lobby
      : roundInMatch < rules.rounds
        ? HOST_TEXT.next.result
        : HOST_TEXT.finish;
  return (
    // The second click of a double one would skip the round that the first began.
    <button
      type="button"
      class={kind === 'skip' ? 'button' : 'button primary'}
      onClick={({ detail: clicks }) => clicks < 2 && send({ kind, round })}
    >
      {kind === 'next' ? next : HOST_TEXT[kind]}
    </button>
  );
}

const Invitation = ({ code }: { code: string }) => (
  <Loaded load={publicAddress} quiet>
    {(base) => {
      const link = `${base}#/room/${code}`;
      return (
        <>
          <p class="code">{code}</p>
          <QrCode modules={qrModules(link) ?? []} />
          <p>{HOST_TEXT.joinAt(base)}</p>
          <input
            type="text"
            readOnly
            aria-label={SHARE_TEXT.link}
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
          {isLocalHost(new URL(base).hostname) && <Warning text={LINK_TEXT.onlyHere} />}
        </>
      );
    }}
  </Loaded>
);

function Contest({ state, seat }: Props) {
  const { view, message, result, question, clue } = roomScene(state, seat, { round: seat.round });
  if (!view)
    return (
      <p class="lead" role="status">
        {question}
      </p>
    );
  const isShared = seat.rules.mode !== 'race';
  return (
    <>
      {isShared && <Stage view={view} theme={seat.rules.theme} />}
      {RULES[view.game].positional ? (
        <SpacesBoard view={view} picked={[]} letter={null} onToggle={null} />
      ) : (
        <Board view={view} />
      )}
      {clue && (
        <p class="clue" dir="auto">
          {PLAY_TEXT.clue(clue)}
        </p>
      )}
      <p class="lead" role="status">
        {result.length > 0 ? (
          result.join(' ')
        ) : isShared ? (
          <>
            {message} <b>{question}</b>
          </>
        ) : (
          HOST_TEXT.racing(state.overview?.standings ?? [])
        )}
      </p>
    </>
  );
}

function Results({ state, seat }: Props) {
  const rounds = seat.results ?? [];
  function download(): void {
    const href = URL.createObjectURL(
      new Blob([resultsCsv(rounds, state.overview?.standings ?? [])], { type: 'text/csv' }),
    );
    Object.assign(document.createElement('a'), { href, download: 'hangman-results.csv' }).click();
  }
  return (
    <div class="card">
      <h2>{HOST_TEXT.hardest}</h2>
      <ol class="hardest">
        {hardestWords(rounds).map(({ secret, solved, players, misses }, index) => (
          <li key={index}>
            <b dir="auto">{secret}</b>{' '}
            <span class="quiet">{HOST_TEXT.hardness(solved, players, misses)}</span>
          </li>
        ))}
      </ol>
      <button type="button" class="button" onClick={download}>
        {HOST_TEXT.download}
      </button>
    </div>
  );
}
