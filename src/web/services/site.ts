import { useLayoutEffect, useState } from 'preact/hooks';
import { isLocalHost } from '../../sharing/addresses.js';

const TIMEOUT_MS = 3000;

/** What the server says of itself. A static host has nothing to say. */
export async function askSite(): Promise<{
  address?: string;
  rooms?: boolean;
  embedders?: string[];
}> {
  if (import.meta.env.MODE === 'one-file') return {};
  const patience = new AbortController();
  setTimeout(() => patience.abort(), TIMEOUT_MS);
  try {
    return await (
      await fetch('./site.json', { cache: 'no-store', signal: patience.signal })
    ).json();
  } catch {
    return {};
  }
}

/** A classroom server names the address that other devices use, though the teacher is at localhost. */
export async function publicAddress(): Promise<string> {
  const here = location.href.replace(/[?#].*/, '');
  return isLocalHost(location.hostname) ? ((await askSite()).address ?? here) : here;
}

export function useHasRooms(): boolean {
  const [hasRooms, setHasRooms] = useState(false);
  useLayoutEffect(() => {
    askSite().then(({ rooms }) => setHasRooms(rooms === true));
  }, []);
  return hasRooms;
}
