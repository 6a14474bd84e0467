import { Door } from './door.js';
import { HostRoom } from './host.js';
import { NewRoom } from './new-room.js';
import { PlayerRoom } from './player.js';
import { loadToken } from './seats.js';

/** `#/room`, `#/room/CODE`, `#/host`, `#/host/CODE` and `#/host/list/ID`. */
export function Rooms({ path: [route, code = '', list] }: { path: readonly string[] }) {
  if (route === 'host' && (code === '' || code === 'list')) return <NewRoom listId={list} />;
  const hostToken = route === 'host' && loadToken('host', code);
  if (hostToken) return <HostRoom code={code} token={hostToken} />;
  return code ? <PlayerRoom code={code.toUpperCase()} /> : <Door />;
}
