import { randomBytes } from 'node:crypto';
import { cleanText } from '../../engine/text.js';
import type { Controller } from '../../present/controller.js';
import { RoomClient } from '../../rooms/client.js';
import type { Options } from '../cli/options.js';

const FIRST_CONNECTION_MS = 8000;

export interface Address {
  readonly base: string;
  readonly code: string;
  readonly token: string;
}

export interface RoomPlay {
  readonly client: RoomClient;
  readonly controller: Controller;
  readonly options: Options;
}

/** The server may be anyone's, so none of its text reaches the terminal as it is. */
const clean = <Message>(message: Message): Message =>
  JSON.parse(JSON.stringify(message), (_key, value) =>
    typeof value === 'string' ? value.replace(/[^ ]+/g, cleanText) : value,
  );

/** Resolves once the client has a table or a fault. With no name it only returns to a seat. */
export function enter(address: Address, name: string | undefined): Promise<RoomClient> {
  const client = new RoomClient({
    ...address,
    name,
    clean,
    newId: () => randomBytes(8).toString('hex'),
  });
  const giveUp = setTimeout(() => client.end({ code: 'offline' }), FIRST_CONNECTION_MS);
  return new Promise((resolve) => {
    client.onChange = () => {
      if (!client.table && !client.connection.fault) return;
      clearTimeout(giveUp);
      resolve(client);
    };
  });
}
