/** Socket.IO's own format. Its encoder searches each message for binary data, which rooms never send. */
import { Decoder, type Packet } from 'socket.io-parser';

class Encoder {
  encode({ type, nsp, id, data }: Packet): string[] {
    const body = data === undefined ? '' : JSON.stringify(data);
    return [`${type}${nsp === '/' ? '' : `${nsp},`}${id ?? ''}${body}`];
  }
}

export const parser = { Encoder, Decoder };
