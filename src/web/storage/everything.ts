/** All that the device holds, taken together: to back up, to restore, or to delete. */
import type { RoundRecord } from '../../learning/record.js';
import type { Holdings } from '../../sharing/backup.js';
import { deviceStore } from './device.js';
import { type Restoration, restorationOf } from './restore.js';
import { tabStore } from './tab.js';

/** The sums of rounds, which are made again. */
const SUM = /^[^/]+\/progress$/;
/** These are true only of the device that wrote them. */
const OWN = /^(profiles\/chosen|copied-from-1)/;

async function readAll() {
  const [values, rounds] = await Promise.all([deviceStore.read(''), deviceStore.roundsAfter(0)]);
  return {
    holdings: {
      values: values.filter(([key]) => !SUM.test(key) && !OWN.test(key)),
      rounds: rounds.map(([, round]) => round),
    },
    sums: values.map(([key]) => key).filter((key) => SUM.test(key)),
    numbers: rounds.map(([number]) => number),
  };
}

export const loadEverything = async (): Promise<Holdings> => (await readAll()).holdings;

/** In one transaction. Undefined if the device would not keep it. */
export async function restore(
  backup: Holdings,
  nameCopy: (title: string) => string,
): Promise<Restoration | undefined> {
  const { holdings, sums, numbers } = await readAll();
  const restoration = restorationOf(backup, holdings, nameCopy);
  const { put, rounds } = restoration;
  const history = rounds.length > 0 && {
    remove: sums,
    removeRounds: numbers,
    rounds: rounds as RoundRecord[],
  };
  return (await deviceStore.write({ put, ...history })) && deviceStore.isLasting
    ? restoration
    : undefined;
}

export async function deleteEverything(): Promise<void> {
  await deviceStore.write({ remove: [''], removeRounds: (await readAll()).numbers });
  await tabStore.write({ remove: [''] });
  try {
    for (const storage of [localStorage, sessionStorage])
      for (const key of Object.keys(storage))
        if (key.startsWith('hangman:')) storage.removeItem(key);
  } catch {
    // Storage that is blocked holds nothing.
  }
}
