/** One connection to Redis, which is replaced whenever it closes or stops answering. */
import { isIP } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import { createClient } from 'redis';

const TIMEOUT_MS = 2000;
const RECONNECT_MS = 200;

function newClient(url: string) {
  const { protocol, hostname } = new URL(url);
  // Node names the host to a TLS server only if it is asked to, and an address is not a name.
  const isNamed = protocol === 'rediss:' && !isIP(hostname.replace(/^\[|\]$/g, ''));
  return createClient({
    url,
    // In RESP3 one connection can both listen and ask.
    RESP: 3,
    disableOfflineQueue: true,
    socket: isNamed
      ? { reconnectStrategy: false, tls: true, servername: hostname }
      : { reconnectStrategy: false },
  });
}

type Client = ReturnType<typeof newClient>;

interface Subscription {
  readonly channel: string;
  onMessage(message: string): void;
  /** Whatever was published while the connection was down has been missed. */
  onReconnect(): void;
}

/** The client's own timeout ends once a command is sent. Destroying it rejects all that are waiting. */
async function soon<Value>(client: Client, reply: Promise<Value>): Promise<Value> {
  const timer = setTimeout(() => client.isOpen && client.destroy(), TIMEOUT_MS);
  return reply.finally(() => clearTimeout(timer));
}

export async function linkTo(url: string) {
  const subscriptions = new Set<Subscription>();
  let isClosed = false;

  async function connect(): Promise<Client> {
    // Each failed command is reported by whoever sent it.
    const next = newClient(url).on('error', () => {});
    try {
      await soon(next, next.connect());
      const subscribed = [...subscriptions].map((each) =>
        next.subscribe(each.channel, each.onMessage),
      );
      await soon(next, Promise.all(subscribed));
      return next;
    } catch (error) {
      if (next.isOpen) next.destroy();
      throw error;
    }
  }

  let client = await connect();
  (async () => {
    for (; !isClosed; await pause(RECONNECT_MS)) {
      const next = !client.isOpen && (await connect().catch(() => undefined));
      if (!next) continue;
      client = next;
      for (const { onReconnect } of subscriptions) onReconnect();
    }
    if (client.isOpen) client.destroy();
  })();

  const ask = async <Value>(command: (client: Client) => Promise<Value>): Promise<Value> =>
    soon(client, command(client));

  return {
    ask,
    async subscribe(subscription: Subscription): Promise<() => void> {
      const { channel, onMessage } = subscription;
      await ask((redis) => redis.subscribe(channel, onMessage));
      subscriptions.add(subscription);
      return () => {
        subscriptions.delete(subscription);
        ask((redis) => redis.unsubscribe(channel, onMessage)).catch(() => {});
      };
    },
    close(): void {
      isClosed = true;
      if (client.isOpen) client.destroy();
    },
  };
}
