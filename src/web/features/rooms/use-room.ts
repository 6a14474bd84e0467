import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  enterRoom,
  NOT_CONNECTED,
  type RoomClient,
  type RoomState,
} from '../../../play/rooms/client.js';
import type { Command } from '../../../play/rooms/protocol.js';
import { newToken } from './seats.js';

/** It enters again whenever `attempt` changes. */
export function useRoom(
  code: string,
  token: string,
  attempt?: { name: string },
): [RoomState, (command: Command) => Promise<void>] {
  const [state, setState] = useState(NOT_CONNECTED);
  const client = useRef<RoomClient | null>(null);
  useLayoutEffect(() => {
    const opened = enterRoom(
      { base: location.href, code, token, name: attempt?.name },
      () => newToken().slice(0, 16),
      setState,
    );
    client.current = opened;
    const signals = ['online', 'visibilitychange'];
    for (const signal of signals) addEventListener(signal, opened.wake);
    return () => {
      for (const signal of signals) removeEventListener(signal, opened.wake);
      opened.close();
    };
  }, [code, token, attempt]);
  return [state, async (command) => client.current?.send(command)];
}
