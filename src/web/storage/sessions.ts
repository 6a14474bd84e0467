/** A tab keeps its own game through a reload. The device keeps the latest, for when the tab is gone. */
import { resume, type Session, SessionSchema } from '../../play/session.js';
import { attempt, deviceStore, tabStore } from './storage.js';

export function loadSession(slot: string, source: string): Session | undefined {
  // There is one daily puzzle, however many tabs are open.
  const stores = slot === 'daily' ? [deviceStore] : [tabStore, deviceStore];
  return stores
    .map((store) => store.read(`session:${slot}`, SessionSchema))
    .find((session) => session?.source === source);
}

/** The last link that was opened, if it was left part of the way through. */
export function unfinishedLink(): Session | undefined {
  const session = deviceStore.read('session:link', SessionSchema);
  const ask = session && attempt(() => resume(session).sitting.step.ask);
  return ask && ask !== 'farewell' && ask !== 'nothing' ? session : undefined;
}

export function saveSession(slot: string, session: Session): void {
  tabStore.write(`session:${slot}`, session);
  // What one player typed for another goes when the tab does.
  if (session.plan.kind !== 'duel') deviceStore.write(`session:${slot}`, session);
}

export function forgetSession(slot: string): void {
  for (const store of [tabStore, deviceStore]) store.remove(`session:${slot}`);
}
