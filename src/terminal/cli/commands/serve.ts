import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { createAdaptorServer } from '@hono/node-server';
import { listed } from '../../../i18n/intl.js';
import { serveText } from '../../../i18n/text/serve.js';
import { log } from '../../../server/log.js';
import { networkAddresses, urlHost } from '../../../server/network.js';
import { type Rooms, serveRooms } from '../../../server/rooms/index.js';
import type { Store } from '../../../server/rooms/store.js';
import { createSite } from '../../../server/site.js';
import { isLocalHost } from '../../../sharing/addresses.js';
import { qrLines } from '../../draw/qr.js';
import { dataFolder } from '../../files/data-folder.js';
import { isTerminal, STDOUT } from '../../io/descriptors.js';
import { errorCode, Failure, wrongUsage } from '../../io/failure.js';
import { print, warn } from '../../io/output.js';
import { packageFile } from '../../package-root.js';
import type { Options } from '../options.js';

const DEFAULT_PORT = 8080;

const EVERYWHERE = ['0.0.0.0', '::'];

export async function run({
  redis,
  classroom,
  metrics: wantsMetrics,
  'behind-proxy': behindProxy = false,
  'allow-embedding': sites,
  host = classroom ? '0.0.0.0' : '127.0.0.1',
  port = DEFAULT_PORT,
}: Options): Promise<void> {
  const embedders = sites?.split(',').map(readOrigin) ?? [];
  const isEverywhere = EVERYWHERE.includes(host);
  const [shared, ...others] = classroom ? (isEverywhere ? networkAddresses() : [host]) : [];
  if (classroom && !shared) throw new Failure(serveText.noNetwork());
  if (shared && isLocalHost(urlHost(shared)))
    throw wrongUsage(serveText.notShareable({ host: shared }));

  const addressAt = (name: string): string =>
    `http://${urlHost(name)}:${(server.address() as AddressInfo).port}/`;
  const store = await openStore(redis);
  const metrics = wantsMetrics
    ? (await import('../../../server/metrics.js')).startMetrics()
    : undefined;
  const site = createSite({
    rooms: () => rooms,
    metrics,
    embedders,
    root: packageFile('dist', 'web'),
    publicAddress: () => shared && addressAt(shared),
  });
  const server = createAdaptorServer({ fetch: site.fetch }) as Server;
  const rooms: Rooms | undefined = store && serveRooms(server, store, { behindProxy, metrics });
  const stop = rooms?.stop ?? (async () => server.close().closeAllConnections());
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    await stop();
    throw new Failure(serveText.cannotListen({ code: errorCode(error), host, port }));
  }

  for (const signal of ['SIGTERM', 'SIGINT']) {
    process.once(signal, async () => {
      await stop();
      log('info', 'stopped', { signal });
      process.exit(0);
    });
  }
  log('info', 'listening', { host, store: redis ? 'redis' : 'sqlite' });
  print([
    serveText.playAt({ address: addressAt(isEverywhere ? '127.0.0.1' : host) }),
    ...(shared
      ? [
          serveText.classroomAt({ address: addressAt(shared) }),
          ...(qrLines(addressAt(shared), isTerminal(STDOUT)) ?? []),
        ]
      : []),
    ...(others.length > 0
      ? [
          serveText.otherAddresses({
            options: listed(
              others.map((other) => `--host ${other}`),
              'or',
            ),
          }),
        ]
      : []),
    serveText.howToStop(),
  ]);
}

/** It goes into a header, so nothing but a scheme, a host and a port gets through. */
function readOrigin(given: string): string {
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (url?.href === `${url?.origin}/` && /^https?:\/\/[\w.-]+(:\d+)?$/.test(url.origin))
    return url.origin;
  throw wrongUsage(serveText.badOrigin({ given }));
}

function redisTrouble(cause: string): string {
  if (cause.includes('NOPERM')) return /channel/i.test(cause) ? 'channels' : 'rights';
  return /unknown command .HELLO/i.test(cause) ? 'old' : 'other';
}

async function openStore(redis: string | undefined): Promise<Store | undefined> {
  if (redis && !(URL.canParse(redis) && /^rediss?:/.test(redis)))
    throw wrongUsage(serveText.badRedis());
  try {
    if (redis) return await (await import('../../../server/rooms/redis-store.js')).openRedis(redis);
    return (await import('../../../server/rooms/sqlite-store.js')).openSqlite(
      join(await dataFolder(), 'rooms.sqlite'),
    );
  } catch (error) {
    const cause = errorCode(error) || String(error);
    if (redis) throw new Failure(serveText.noRedis({ cause, kind: redisTrouble(cause) }));
    // The rest of the game needs no store.
    warn(serveText.noRooms({ cause }));
    return undefined;
  }
}
