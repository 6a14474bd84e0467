/** What lasts through a reload and goes with its tab, such as a secret that one player typed for another. */
import { memoryStore, type Store } from './store.js';
import { report } from './troubles.js';

const KEY = 'hangman:2:tab';

let isLasting = true;

function load(): Map<string, unknown> {
  try {
    return new Map(JSON.parse(sessionStorage.getItem(KEY) ?? '[]'));
  } catch (error) {
    // It is blocked or damaged. Either way, it is not written to.
    isLasting = false;
    report(error instanceof DOMException ? 'not-saved' : 'matches');
    return new Map();
  }
}

const values = load();
const memory = memoryStore(values);

export const tabStore: Store = {
  ...memory,
  get isLasting() {
    return isLasting;
  },
  write(changes) {
    const written = memory.write(changes);
    try {
      if (isLasting) sessionStorage.setItem(KEY, JSON.stringify([...values]));
    } catch {
      isLasting = false;
      report('not-saved');
    }
    return written;
  },
};
