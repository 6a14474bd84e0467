import { useState } from 'preact/hooks';
import { HOST_TEXT } from '../../../messages/rooms.js';
import type { Command, Standing } from '../../../play/rooms/protocol.js';
import { Dialog } from '../../ui/dialog.js';
import { Form, TextField, VERBATIM, Warning } from '../../ui/fields.js';
import { Icon } from '../../ui/icon.js';

interface Props {
  readonly standings: readonly Standing[];
  readonly refusal: string;
  send(command: Command): Promise<void>;
}

/** A refused name is typed here by the host, so that no offensive one ever reaches the projector. */
export function Manage({ standings, refusal, send }: Props) {
  const [name, setName] = useState('');
  const [allowed, setAllowed] = useState('');
  return (
    <Dialog title={HOST_TEXT.manage}>
      <Form onSubmit={() => send({ kind: 'allow', name }).then(() => setAllowed(name))}>
        <TextField label={HOST_TEXT.allowLabel} value={name} onChange={setName} maxLength={100} />
        <button type="submit" class="button">
          {HOST_TEXT.allow}
        </button>
        <p class="quiet" role="status">
          {name !== '' && name === allowed && HOST_TEXT.allowed}
        </p>
      </Form>
      <p class="quiet">{HOST_TEXT.howToRename}</p>
      <Warning text={refusal} />
      {standings
        .toSorted((a, b) => a.name.localeCompare(b.name))
        .map((player) => (
          <PlayerRow key={player.id} player={player} send={send} />
        ))}
    </Dialog>
  );
}

function PlayerRow({ player: { id, name }, send }: { player: Standing } & Pick<Props, 'send'>) {
  const [typed, setTyped] = useState<string | null>(null);
  // Whether it is taken or refused, the box goes back to showing the name in use.
  const rename = (to: string) =>
    send({ kind: 'rename', player: id, name: to }).then(() => setTyped(null));
  return (
    <div class="shelf-item">
      <input
        {...VERBATIM}
        type="text"
        dir="auto"
        maxLength={100}
        aria-label={HOST_TEXT.rename(name)}
        value={typed ?? name}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onChange={(event) => rename(event.currentTarget.value)}
      />
      <button
        type="button"
        class="tool"
        aria-label={HOST_TEXT.remove(name)}
        onClick={() =>
          confirm(HOST_TEXT.confirmRemove(name)) && send({ kind: 'remove', player: id })
        }
      >
        <Icon name="close" />
      </button>
    </div>
  );
}
