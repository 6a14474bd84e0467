/** The pupils of one homework, with their codes. */
import { useState } from 'preact/hooks';
import { homeworkText } from '../../../i18n/text/homework.js';
import { hostText } from '../../../i18n/text/host.js';
import { explainInHomework } from '../../../present/homework.js';
import type { RoomClient } from '../../../rooms/client.js';
import type { Command, Report } from '../../../rooms/protocol.js';
import { Submit } from '../../ui/button.js';
import { Form, TextField, Warning } from '../../ui/fields.js';
import { Icon } from '../../ui/icon.js';
import { newPupilCode, spaced } from './codes.js';

export function Register({ client, pupils }: { client: RoomClient; pupils: Report['pupils'] }) {
  const [name, setName] = useState('');
  const [fault, setFault] = useState('');

  async function ask(command: Command): Promise<void> {
    const refusal = await client.ask(command);
    const isTaken = refusal?.code === 'name-taken';
    setFault(isTaken ? homeworkText.sameName({ name }) : refusal ? explainInHomework(refusal) : '');
    if (!refusal) setName('');
  }

  return (
    <>
      <Form onSubmit={() => ask({ kind: 'enrol', name, code: newPupilCode() })}>
        <TextField
          label={homeworkText.newPupil()}
          value={name}
          onChange={setName}
          maxLength={100}
        />
        <Warning text={fault} />
        <Submit>{homeworkText.add()}</Submit>
      </Form>
      <ul class="register">
        {pupils.map((pupil) => (
          <li key={pupil.id}>
            <bdi>{pupil.name}</bdi> <span dir="ltr">{spaced(pupil.code)}</span>
            <button
              type="button"
              class="tool"
              aria-label={hostText.remove(pupil)}
              onClick={() =>
                confirm(homeworkText.confirmRemove(pupil)) &&
                ask({ kind: 'remove', player: pupil.id })
              }
            >
              <Icon name="close" />
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
