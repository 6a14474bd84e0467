/** A pupil's way in: their own code or, where the teacher has named no class, their name. */
import { useState } from 'preact/hooks';
import { playText } from '../../../i18n/text/play.js';
import { pupilText } from '../../../i18n/text/pupil.js';
import { explainInHomework } from '../../../present/homework.js';
import { isPupilCode } from '../../../rooms/codes.js';
import type { RoomRefusal } from '../../../rooms/protocol.js';
import { lookInto, peekAt } from '../../../rooms/socket.js';
import { Button, Submit } from '../../ui/button.js';
import { Form, TextField, Warning } from '../../ui/fields.js';
import { Loaded } from '../../ui/loaded.js';
import { Notice, Page } from '../../ui/page.js';
import { newPupilCode } from './codes.js';

export const Door = ({ code }: { code: string }) => (
  <Loaded load={() => peekAt(location.href, [code])}>
    {([reply]) =>
      reply?.ok && reply.about ? (
        <WhoAreYou code={code} title={reply.about.title} hasClass={reply.about.locked} />
      ) : (
        <Notice
          title={pupilText.homework()}
          text={explainInHomework(reply?.ok === false ? reply.refusal : { code: 'offline' })}
        />
      )
    }
  </Loaded>
);

function WhoAreYou({
  code,
  title,
  hasClass,
}: {
  code: string;
  title: string | undefined;
  hasClass: boolean;
}) {
  const [hasCode, setHasCode] = useState(hasClass);
  const [typed, setTyped] = useState('');
  const [fault, setFault] = useState<RoomRefusal>();
  // The same for each try, so that one whose answer was lost takes no second place.
  const [fresh] = useState(newPupilCode);

  async function enter(): Promise<void> {
    const token = hasCode ? typed.normalize('NFKC').replace(/[\s-]/g, '') : fresh;
    if (!isPupilCode(token)) return setFault({ code: 'no-pupil' });
    const [reply] = await lookInto(location.href, [
      { code, token, name: hasCode ? undefined : typed },
    ]);
    if (reply?.ok) location.replace(`#/homework/${code}/${token}`);
    else setFault(reply?.refusal);
  }

  function switchWay(): void {
    setHasCode(!hasCode);
    setTyped('');
    setFault(undefined);
  }

  return (
    <Page title={title || pupilText.homework()} class="game">
      <Form class="card step" onSubmit={enter}>
        <TextField
          key={hasCode}
          label={hasCode ? pupilText.yourCode() : pupilText.name()}
          value={typed}
          onChange={setTyped}
          maxLength={100}
          inputMode={hasCode ? 'numeric' : 'text'}
          focus
        />
        <Warning text={fault ? explainInHomework(fault) : ''} />
        <Submit>{playText.start()}</Submit>
        {!hasClass && <Button onClick={switchWay}>{pupilText.otherWay({ hasCode })}</Button>}
      </Form>
    </Page>
  );
}
