/** The finished rounds' sum is kept beside them, so a long history costs no more to show than a short one. */
import { progressOf } from '../../learning/add-up.js';
import type { Progress } from '../../learning/progress.js';
import { readRecord } from '../../learning/read-record.js';
import { deviceStore, PROFILE } from './device.js';
import { report, type Trouble } from './troubles.js';

const KEY = `${PROFILE}/progress`;

/** Raise it when `Progress` changes. The sum is then made again from the rounds. */
const VERSION = 2;

interface Sum {
  readonly version: number;
  /** The number of the last round that is in it. */
  readonly upTo: number;
  readonly progress: Progress | undefined;
  readonly troubles: readonly Trouble[];
}

const NO_SUM: Sum = { version: VERSION, upTo: 0, progress: undefined, troubles: [] };

const isSum = (value: unknown): value is Sum =>
  value instanceof Object && 'version' in value && value.version === VERSION;

async function catchUp(): Promise<Progress> {
  const stored = (await deviceStore.read(KEY))[0]?.[1];
  const sum = isSum(stored) ? stored : NO_SUM;
  const rounds = await deviceStore.roundsAfter(sum.upTo);
  const read = rounds.map(([, round]) => readRecord(round));
  const records = read.filter((record) => typeof record !== 'string');
  const progress = progressOf(PROFILE, records, sum.progress);

  const unreadable = read.filter((record) => typeof record === 'string');
  const troubles = new Set([
    ...sum.troubles,
    ...unreadable.map((why) => (why === 'newer' ? why : 'rounds')),
  ]);
  troubles.forEach(report);
  const upTo = rounds.at(-1)?.[0];
  if (upTo)
    await deviceStore.writeQuietly({
      put: { [KEY]: { ...sum, upTo, progress, troubles: [...troubles] } },
    });
  return progress;
}

let queue: Promise<unknown> = Promise.resolve();

/** One at a time, so that no round is added twice. */
export function loadProgress(): Promise<Progress> {
  const loaded = queue.then(catchUp, catchUp);
  queue = loaded;
  return loaded;
}
