import { networkInterfaces } from 'node:os';

const VIRTUAL =
  /^(?:docker|br-|veth|virbr|vmnet|vbox|utun|tun|tap|tailscale|wg|zt)|vEthernet|VirtualBox|VMware/i;
const PRIVATE = /^(?:10\.|192\.168\.|172\.(?:1[6-9]|2\d|3[01])\.)/;

/** This computer's IPv4 addresses, with the one that a classroom most likely shares first. */
export function networkAddresses(interfaces = networkInterfaces()): string[] {
  const unlikeliness = (name: string, address: string): number =>
    (address.startsWith('169.254.') ? 4 : 0) +
    (VIRTUAL.test(name) ? 2 : 0) +
    (PRIVATE.test(address) ? 0 : 1);
  return Object.entries(interfaces)
    .flatMap(([name, infos = []]) =>
      infos
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => ({ address, rank: unlikeliness(name, address) })),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
}

export const urlHost = (host: string): string => (host.includes(':') ? `[${host}]` : host);
