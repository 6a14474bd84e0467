import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import { SERVE_TEXT } from '../../messages/links.js';
import { isLocalHost } from '../../play/links.js';
import { networkAddresses, urlHost } from '../../server/network.js';
import { createSite } from '../../server/site.js';
import { isTerminal, STDOUT } from '../descriptors.js';
import { errorCode, Failure, wrongUsage } from '../failure.js';
import type { Options } from '../options.js';
import { print } from '../output.js';
import { packageFile } from '../package-root.js';
import { qrLines } from '../qr.js';

const DEFAULT_PORT = 8080;

const EVERYWHERE = ['0.0.0.0', '::'];

export async function run({
  classroom,
  host = classroom ? '0.0.0.0' : '127.0.0.1',
  port = DEFAULT_PORT,
}: Options): Promise<void> {
  const isEverywhere = EVERYWHERE.includes(host);
  const [shared, ...others] = classroom ? (isEverywhere ? networkAddresses() : [host]) : [];
  if (classroom && !shared) throw new Failure(SERVE_TEXT.noNetwork);
  if (shared && isLocalHost(urlHost(shared))) throw wrongUsage(SERVE_TEXT.notShareable(shared));

  const addressAt = (name: string): string =>
    `http://${urlHost(name)}:${(server.address() as AddressInfo).port}/`;
  const site = createSite({
    root: packageFile('dist', 'web'),
    publicAddress: () => shared && addressAt(shared),
  });
  const server = createAdaptorServer({ fetch: site.fetch });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new Failure(SERVE_TEXT.cannotListen(errorCode(error), host, port));
  }

  print([
    SERVE_TEXT.playAt(addressAt(isEverywhere ? '127.0.0.1' : host)),
    ...(shared
      ? [
          SERVE_TEXT.classroomAt(addressAt(shared)),
          ...(qrLines(addressAt(shared), isTerminal(STDOUT)) ?? []),
        ]
      : []),
    ...(others.length > 0 ? [SERVE_TEXT.otherAddresses(others)] : []),
    SERVE_TEXT.howToStop,
  ]);
}
