/** A tab keeps its own game through a reload. The device keeps the latest, for when the tab is gone. */
import { type Session, SessionSchema } from '../../play/session.js';
import { deviceStore, tabStore } from './storage.js';

export function loadSession(slot: string, source: string): Session | undefined {
  // There is one daily puzzle, however many tabs are open.
  const stores = slot === 'daily' ? [deviceStore] : [tabStore, deviceStore];
  return stores
    .map((store) => store.read(`session:${slot}`, SessionSchema))
    .find((session) => session?.source === source);
}

export function saveSession(slot: string, session: Session): void {
  tabStore.write(`session:${slot}`, session);
  // What one player typed for another goes when the tab does.
  if (session.plan.kind !== 'duel') deviceStore.write(`session:${slot}`, session);
}

export function forgetSession(slot: string): void {
  for (const store of [tabStore, deviceStore]) store.remove(`session:${slot}`);
}
