/** The host's screen, for a projector. The server gives it nothing that would spoil a round. */
import { HOST_TEXT, ROOM_TEXT } from '../../../messages/rooms.js';
import { faultOf } from '../../../play/rooms/client.js';
import { Notice, Page } from '../../ui/page.js';
import { Contest } from './contest.js';
import { Desk } from './desk.js';
import { Invitation, LateInvitation } from './invitation.js';
import { Leaderboard } from './leaderboard.js';
import { MatchResults } from './results.js';
import { LinkStatus, Progress } from './status.js';
import { useRoom } from './use-room.js';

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
              <Invitation code={code} rules={seat.rules} />
            ) : seat.results ? (
              <MatchResults results={seat.results} rules={seat.rules} />
            ) : (
              <>
                <Contest key={seat.round} state={state} seat={seat} />
                {!seat.locked && <LateInvitation code={code} />}
              </>
            )}
          </section>
          <section class="side">
            <h2>
              {seat.phase === 'lobby' ? HOST_TEXT.players(standings.length) : ROOM_TEXT.standings}
            </h2>
            <Leaderboard standings={standings} seat={seat} />
          </section>
          <Desk state={state} seat={seat} send={send} />
        </>
      )}
    </Page>
  );
}
