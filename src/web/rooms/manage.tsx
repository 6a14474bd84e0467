import { useRef, useState } from 'preact/hooks';
import { HOST_TEXT } from '../../messages/rooms.js';
import { ROUND_TEXT } from '../../messages/web.js';
import type { Command, Standing } from '../../play/rooms/protocol.js';
import { Form, TextField, VERBATIM, Warning } from '../ui/fields.js';
import { Icon } from '../ui/icon.js';

interface Props {
  readonly standings: readonly Standing[];
  readonly refusal: string;
  send(command: Command): Promise<void>;
}

/** A refused name is typed here by the host, so that no offensive one ever reaches the projector. */
export function Manage({ standings, refusal, send }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [name, setName] = useState('');
  const [allowed, setAllowed] = useState('');
  return (
    <>
      <button type="button" class="button" onClick={() => dialog.current?.showModal()}>
        {HOST_TEXT.manage}
      </button>
      <dialog ref={dialog} aria-label={HOST_TEXT.manage}>
        <div class="stack">
          <h2>{HOST_TEXT.manage}</h2>
          {standings
            .toSorted((a, b) => a.id - b.id)
            .map((player) => (
              <div key={player.id} class="shelf-item">
                <input
                  {...VERBATIM}
                  type="text"
                  dir="auto"
                  aria-label={HOST_TEXT.rename(player.name)}
                  defaultValue={player.name}
                  onChange={(event) =>
                    send({ kind: 'rename', player: player.id, name: event.currentTarget.value })
                  }
                />
                <button
                  type="button"
                  class="tool"
                  aria-label={HOST_TEXT.remove(player.name)}
                  onClick={({ detail: clicks }) =>
                    clicks < 2 && send({ kind: 'remove', player: player.id })
                  }
                >
                  <Icon name="close" />
                </button>
              </div>
            ))}
          <Warning text={refusal} />
          <Form onSubmit={() => send({ kind: 'allow', name }).then(() => setAllowed(name))}>
            <TextField
              label={HOST_TEXT.allowLabel}
              value={name}
              onChange={setName}
              maxLength={100}
            />
            <p class="quiet" role="status">
              {name !== '' && name === allowed && HOST_TEXT.allowed}
            </p>
            <div class="row">
              <button type="submit" class="button">
                {HOST_TEXT.allow}
              </button>
              <button type="button" class="button primary" onClick={() => dialog.current?.close()}>
                {ROUND_TEXT.close}
              </button>
            </div>
          </Form>
        </div>
      </dialog>
    </>
  );
}
