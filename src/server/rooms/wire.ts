/** One connection's traffic, metered before it is parsed. A flood, or a client that stops reading, is dropped. */
import { randomUUID } from 'node:crypto';
import type { Socket } from 'socket.io';
import { type Limits, take } from './limits.js';

/** A message costs a point, and another for each of these. */
const UNITS_IN_A_POINT = 3000;
const HEAVY_POINTS = 10;
const DROP_AT_POINTS = 250;
const MAX_UNREAD_UNITS = 2 ** 21;

/** A Socket.IO event, up to the end of its name. */
const HEAD = /^2\d{0,16}\["\w{1,16}"/;

type Cause = 'flood' | 'unread';

interface Packet {
  data?: { readonly length: number };
}

export class Wire {
  /** Whether the latest message was within the allowance. */
  isAllowed = Promise.resolve(true);
  readonly id = randomUUID();
  readonly address: string;
  private counted = { points: 0, until: 0 };
  private uncounted = 0;
  private readonly connection: Socket['conn'];
  private readonly limits: Limits;
  private readonly onDrop: (why: Cause) => void;

  constructor(
    connection: Socket['conn'],
    address: string,
    limits: Limits,
    onDrop: (why: Cause) => void,
  ) {
    this.connection = connection;
    this.address = address;
    this.limits = limits;
    this.onDrop = onDrop;
    let unread = 0;
    connection.on('packet', (packet: Packet) => {
      this.charge(1 + Math.floor((packet.data?.length ?? 0) / UNITS_IN_A_POINT));
      // It will be refused, so all that needs parsing is what to answer.
      const isOver = this.counted.points + this.uncounted > limits.messages.points;
      const head = isOver && Date.now() < this.counted.until && HEAD.exec(String(packet.data));
      if (head) packet.data = `${head[0]},null]`;
    });
    connection.on('packetCreate', ({ data }: Packet) => {
      unread += data?.length ?? 0;
      if (unread > MAX_UNREAD_UNITS) this.drop('unread');
    });
    connection.on('flush', () => {
      unread = 0;
    });
  }

  charge(points: number): void {
    const { messages } = this.limits;
    if (points >= HEAVY_POINTS) this.slowReturn(points);
    // The limiter answers only after all that arrived together has been parsed.
    this.uncounted += points;
    if (this.uncounted > DROP_AT_POINTS) this.drop('flood');
    this.isAllowed = messages.penalty(this.id, points).then(({ consumedPoints, msBeforeNext }) => {
      this.uncounted -= points;
      this.counted = { points: consumedPoints, until: Date.now() + msBeforeNext };
      if (consumedPoints > DROP_AT_POINTS) this.drop('flood');
      return consumedPoints <= messages.points;
    });
  }

  /** Or it could come straight back with a new allowance. */
  private slowReturn(points: number): void {
    take(this.limits.byAddress.connections, this.address, points);
  }

  private drop(why: Cause): void {
    const { connection } = this;
    if (connection.readyState === 'closed') return;
    // Closing politely would go on reading, and keep what is unread, for half a minute.
    Reflect.get(connection.transport, 'socket')?.terminate();
    connection.close(true);
    if (why === 'flood') this.slowReturn(DROP_AT_POINTS);
    this.onDrop(why);
  }
}
