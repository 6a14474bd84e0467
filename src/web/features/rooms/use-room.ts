import { useLayoutEffect, useMemo } from 'preact/hooks';
import { TableController } from '../../../present/controller.js';
import { explainInRoom } from '../../../present/room.js';
import { type Connection, RoomClient } from '../../../rooms/client.js';
import type { Command } from '../../../rooms/protocol.js';
import { computer } from '../../services/computer.js';
import { type PlayProps, useChanges } from '../../ui/play/use-screen.js';
import { newToken } from './token.js';

interface Room {
  readonly connection: Connection;
  /** Null until there is a seat. */
  readonly play: PlayProps | null;
  command(command: Command): Promise<void>;
}

/** It enters again whenever `attempt` changes. */
export function useRoom(code: string, token: string, attempt?: { name: string }): Room {
  const client = useMemo(
    () =>
      new RoomClient({
        base: location.href,
        code,
        token,
        name: attempt?.name,
        newId: () => newToken().slice(0, 16),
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

  const { table, connection } = client;
  const controller = useMemo(
    () => table && new TableController(table, computer, explainInRoom),
    [table],
  );
  useChanges(client);
  useChanges(controller);
  return {
    connection,
    play: controller && { screen: controller.screen, send: (input) => controller.input(input) },
    command: (command) => client.command(command),
  };
}
