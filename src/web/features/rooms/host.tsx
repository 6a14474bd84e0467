/** The host's screen, for a projector. The server gives it nothing that would spoil a round. */
import { hostText } from '../../../i18n/text/host.js';
import { roomText } from '../../../i18n/text/room.js';
import { explainFault } from '../../../present/room.js';
import { LinkStatus } from '../../ui/link-status.js';
import { Notice, Page } from '../../ui/page.js';
import { Leaderboard } from '../../ui/play/leaderboard.js';
import { type Seat, useRoom } from '../../ui/play/use-room.js';
import type { PlayProps } from '../../ui/play/use-screen.js';
import { Contest } from './contest.js';
import { Desk } from './desk.js';
import { Invitation, LateInvitation } from './invitation.js';
import { MatchResults } from './results.js';
import { Progress } from './status.js';

export function HostRoom({ seat }: { seat: Seat }) {
  const { client, play } = useRoom(seat);
  const { code } = seat;
  const { connection } = client;
  const { fault, locked } = connection;
  const title = roomText.room({ code });
  if (fault) return <Notice title={title} text={explainFault(fault)} />;

  return (
    <Page title={title} class="page projector" tools={play && <Progress screen={play.screen} />}>
      <LinkStatus connection={connection} />
      {play && (
        <>
          <section class="show">
            <Show {...play} code={code} locked={locked} />
          </section>
          <section class="side">
            <h2>
              {play.screen.view.phase === 'lobby'
                ? hostText.players({ count: play.screen.standings.length })
                : roomText.leaderboard()}
            </h2>
            <Leaderboard screen={play.screen} label={roomText.leaderboard()} />
          </section>
          <Desk screen={play.screen} client={client} />
        </>
      )}
    </Page>
  );
}

function Show({ screen, send, code, locked }: PlayProps & { code: string; locked: boolean }) {
  const { phase, settings, results } = screen.view;
  if (phase === 'lobby') return <Invitation code={code} settings={settings} />;
  if (results) return <MatchResults screen={screen} code={code} />;
  return (
    <>
      <Contest screen={screen} send={send} />
      {!locked && <LateInvitation code={code} />}
    </>
  );
}
