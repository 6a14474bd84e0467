import { useState } from 'preact/hooks';
import { gameText } from '../../../i18n/text/game.js';
import { hostText } from '../../../i18n/text/host.js';
import { explainFault } from '../../../present/room.js';
import type { Screen } from '../../../present/screen.js';
import type { RoomClient } from '../../../rooms/client.js';
import type { Command } from '../../../rooms/protocol.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { Form, TextField, Warning } from '../../ui/fields.js';
import { Icon } from '../../ui/icon.js';
import { VERBATIM } from '../../ui/verbatim.js';

interface Player {
  readonly id: number;
  readonly name: string;
  readonly client: RoomClient;
}

/** A refused name is typed here by the host, so that no offensive one ever reaches the projector. */
export function Manage({ screen, client }: { screen: Screen; client: RoomClient }) {
  const [name, setName] = useState('');
  const [allowed, setAllowed] = useState('');
  const removed = client.connection.desk?.removed ?? [];
  return (
    <Dialog title={hostText.manage()}>
      <Form onSubmit={() => client.ask({ kind: 'allow', name }).then(() => setAllowed(name))}>
        <TextField label={hostText.allowLabel()} value={name} onChange={setName} maxLength={200} />
        <Button type="submit">{hostText.allow()}</Button>
        <p class="quiet" role="status">
          {name !== '' && name === allowed && hostText.allowed()}
        </p>
      </Form>
      <Button onClick={() => confirm(hostText.confirmClear()) && client.ask({ kind: 'clear' })}>
        {hostText.clear()}
      </Button>
      {removed.map(({ id, name }) => (
        <RemovedRow key={id} id={id} name={name ?? gameText.newPlayer()} client={client} />
      ))}
      <p class="quiet">{hostText.howToRename()}</p>
      {screen.standings
        .toSorted((a, b) => a.name.localeCompare(b.name))
        .map(({ id, name }) => (
          <PlayerRow key={id} id={id} name={name} client={client} />
        ))}
    </Dialog>
  );
}

/** A refusal is shown beside the row that it is about. */
function useAsking(client: RoomClient) {
  const [fault, setFault] = useState('');
  async function ask(command: Command): Promise<boolean> {
    const refusal = await client.ask(command);
    setFault(refusal ? explainFault(refusal) : '');
    return refusal === null;
  }
  return { fault, setFault, ask };
}

function RemovedRow({ id, name, client }: Player) {
  const { fault, ask } = useAsking(client);
  return (
    <>
      <Button onClick={() => ask({ kind: 'restore', player: id })}>
        {hostText.restore({ name })}
      </Button>
      {fault && <Warning text={fault} />}
    </>
  );
}

const bringIntoView = (element: Element | null): void =>
  element?.scrollIntoView({ block: 'nearest' });

function PlayerRow({ id, name, client }: Player) {
  const [typed, setTyped] = useState<string | null>(null);
  const { fault, setFault, ask } = useAsking(client);

  async function rename(to: string): Promise<void> {
    if (to !== name && (await ask({ kind: 'rename', player: id, name: to }))) setTyped(null);
  }

  function cancel(event: KeyboardEvent, field: HTMLInputElement): void {
    if (event.key !== 'Escape' || typed === null) return;
    // The dialog stays open, and the field has no change left to report when it loses the focus.
    event.preventDefault();
    field.value = name;
    setTyped(null);
    setFault('');
  }

  return (
    <div>
      <div class="shelf-item">
        <input
          {...VERBATIM}
          type="text"
          dir="auto"
          maxLength={100}
          aria-label={hostText.rename({ name })}
          aria-invalid={fault !== ''}
          value={typed ?? name}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onChange={(event) => rename(event.currentTarget.value)}
          onKeyDown={(event) => cancel(event, event.currentTarget)}
        />
        <button
          type="button"
          class="tool"
          aria-label={hostText.remove({ name })}
          onClick={() =>
            confirm(hostText.confirmRemove({ name })) && ask({ kind: 'remove', player: id })
          }
        >
          <Icon name="close" />
        </button>
      </div>
      {fault && (
        <div ref={bringIntoView}>
          <Warning text={fault} />
        </div>
      )}
    </div>
  );
}
