import { useLayoutEffect } from 'preact/hooks';
import { appText } from '../../../i18n/text/app.js';
import { pupilText } from '../../../i18n/text/pupil.js';
import { dueDay, explainInHomework } from '../../../present/homework.js';
import { forgetFinished, forgetPlace, keepPlace } from '../../storage/homework.js';
import { recordRound } from '../../storage/seats.js';
import { Button } from '../../ui/button.js';
import { LinkStatus } from '../../ui/link-status.js';
import { Notice, Page } from '../../ui/page.js';
import { Exercise } from '../../ui/play/exercise.js';
import { PractiseLink } from '../../ui/play/practise-link.js';
import { type Seat, useRoom } from '../../ui/play/use-room.js';
import { spaced } from './codes.js';

export function PupilsHomework({ seat }: { seat: Seat }) {
  const { code, token } = seat;
  const { client, play } = useRoom(seat);
  const { connection } = client;
  const { fault, homework } = connection;
  const view = play?.screen.view;

  useLayoutEffect(() => {
    if (fault || view?.phase === 'finished') forgetFinished(code);
    else if (view?.outcome) recordRound(code, token, view);
    else if (view) keepPlace(code, token, view.settings.title);
  }, [view?.roundId, view?.phase, fault]);

  const toDoor = () => forgetPlace(code).then(() => location.replace(`#/homework/${code}`));

  if (fault)
    return (
      <Notice title={pupilText.homework()} text={explainInHomework(fault)}>
        {fault.code === 'no-room' ? undefined : (
          <Button primary onClick={toDoor}>
            {appText.tryAgain()}
          </Button>
        )}
      </Notice>
    );
  if (!play || !homework)
    return (
      <Page title={pupilText.homework()}>
        <LinkStatus connection={connection} />
      </Page>
    );
  const { name = '', due } = homework;
  const notYou = <Button onClick={toDoor}>{pupilText.notYou({ name })}</Button>;
  return (
    <Exercise
      {...play}
      hasHome
      greeting={
        <>
          <h2>{pupilText.hello({ name })}</h2>
          <p>{pupilText.dueOn({ day: dueDay(due) })}</p>
        </>
      }
      atStart={
        <>
          <p class="quiet">{pupilText.elsewhere({ code: spaced(token) })}</p>
          {notYou}
        </>
      }
      atEnd={
        <>
          <p>{pupilText.handedIn({ name })}</p>
          <PractiseLink view={play.screen.view} />
          {notYou}
        </>
      }
    >
      <LinkStatus connection={connection} />
    </Exercise>
  );
}
