import { useState } from 'preact/hooks';
import { hostText } from '../../../i18n/text/host.js';
import type { StandingRow } from '../../../present/standings.js';
import type { Command } from '../../../rooms/protocol.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { Form, TextField, Warning } from '../../ui/fields.js';
import { Icon } from '../../ui/icon.js';
import { VERBATIM } from '../../ui/verbatim.js';

interface Props {
  readonly standings: readonly StandingRow[];
  readonly refusal: string;
  command(command: Command): Promise<void>;
}

/** A refused name is typed here by the host, so that no offensive one ever reaches the projector. */
export function Manage({ standings, refusal, command }: Props) {
  const [name, setName] = useState('');
  const [allowed, setAllowed] = useState('');
  return (
    <Dialog title={hostText.manage()}>
      <Form onSubmit={() => command({ kind: 'allow', name }).then(() => setAllowed(name))}>
        <TextField label={hostText.allowLabel()} value={name} onChange={setName} maxLength={100} />
        <Button type="submit">{hostText.allow()}</Button>
        <p class="quiet" role="status">
          {name !== '' && name === allowed && hostText.allowed()}
        </p>
      </Form>
      <p class="quiet">{hostText.howToRename()}</p>
      <Warning text={refusal} />
      {standings
        .toSorted((a, b) => a.name.localeCompare(b.name))
        .map((player) => (
          <PlayerRow key={player.id} player={player} command={command} />
        ))}
    </Dialog>
  );
}

function PlayerRow({
  player: { id, name },
  command,
}: { player: StandingRow } & Pick<Props, 'command'>) {
  const [typed, setTyped] = useState<string | null>(null);
  // Whether it is taken or refused, the box goes back to showing the name in use.
  const rename = (to: string) =>
    command({ kind: 'rename', player: id, name: to }).then(() => setTyped(null));
  return (
    <div class="shelf-item">
      <input
        {...VERBATIM}
        type="text"
        dir="auto"
        maxLength={100}
        aria-label={hostText.rename({ name })}
        value={typed ?? name}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onChange={(event) => rename(event.currentTarget.value)}
      />
      <button
        type="button"
        class="tool"
        aria-label={hostText.remove({ name })}
        onClick={() =>
          confirm(hostText.confirmRemove({ name })) && command({ kind: 'remove', player: id })
        }
      >
        <Icon name="close" />
      </button>
    </div>
  );
}
