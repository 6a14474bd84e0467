import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { TableController } from '../../../present/controller.js';
import { explainInRoom } from '../../../present/room.js';
import { type Entrance, RoomClient } from '../../../rooms/client.js';
import type { Sent } from '../../../rooms/protocol.js';
import { computer } from '../../services/computer.js';
import { newToken } from '../../services/token.js';
import { keepUnsent } from '../../storage/seats.js';
import { type PlayProps, useChanges } from './use-screen.js';

export interface Seat extends Pick<Entrance, 'code' | 'token'> {
  /** What this tab had no answer to when it was last open. */
  readonly unsent: readonly Sent[];
}

/** It enters again whenever `attempt` changes. `play` is null until there is a seat. */
export function useRoom(
  seat: Seat,
  attempt?: { name: string },
): { client: RoomClient; play: PlayProps | null } {
  const { code, token } = seat;
  const unsent = useRef(seat.unsent);
  const client = useMemo(
    () =>
      new RoomClient({
        base: location.href,
        code,
        token,
        name: attempt?.name,
        newId: () => newToken().slice(0, 16),
        unsent: unsent.current,
        keep(now) {
          unsent.current = now;
          keepUnsent(token, now);
        },
      }),
    [code, token, attempt],
  );
  useLayoutEffect(() => {
    const stop = new AbortController();
    for (const type of ['online', 'visibilitychange']) addEventListener(type, client.wake, stop);
    return () => {
      stop.abort();
      client.close();
    };
  }, [client]);

  const { table } = client;
  const controller = useMemo(
    () => table && new TableController(table, computer, explainInRoom),
    [table],
  );
  useChanges(client);
  useChanges(controller);
  return {
    client,
    play: controller && { screen: controller.screen, send: (input) => controller.input(input) },
  };
}
