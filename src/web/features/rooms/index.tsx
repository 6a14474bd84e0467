import { newToken } from '../../services/token.js';
import { loadLists } from '../../storage/lists.js';
import { loadToken, loadUnsent } from '../../storage/seats.js';
import { Loaded } from '../../ui/loaded.js';
import { Door } from './door.js';
import { HostRoom } from './host.js';
import { NewRoom } from './new-room.js';
import { PlayerRoom } from './player.js';
import '../../styles/rooms.css';
import '../../styles/shelf.css';

/** `#/room`, `#/room/CODE`, `#/host`, `#/host/CODE` and `#/host/list/ID`. */
export function Feature({ path: [route, typed = '', listId] }: { path: string[] }) {
  if (route === 'host' && (typed === '' || typed === 'list'))
    return <Loaded load={loadLists}>{(lists) => <NewRoom lists={lists} listId={listId} />}</Loaded>;
  if (typed === '') return <Door />;
  const code = typed.toUpperCase();
  async function loadSeat() {
    const hostToken = route === 'host' && (await loadToken('host', code));
    const token = hostToken || ((await loadToken('room', code)) ?? newToken());
    return { code, token, isHost: token === hostToken, unsent: await loadUnsent(token) };
  }
  return (
    <Loaded load={loadSeat}>
      {(seat) => (seat.isHost ? <HostRoom seat={seat} /> : <PlayerRoom seat={seat} />)}
    </Loaded>
  );
}
