/** The finished rounds' sum is kept beside them, so a long history costs no more to show than a short one. */
import { noProgress, type Progress } from '../../learning/progress.js';
import { deviceStore } from './device.js';
import { profileId } from './profiles.js';
import { loadReader } from './reader.js';
import { report, type Trouble } from './troubles.js';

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

async function addRounds(profile: string, sum: Sum, rounds: [number, unknown][]): Promise<Sum> {
  const { readRecord, progressOf } = await loadReader();
  const read = rounds.map(([, round]) => readRecord(round));
  const records = read.filter((record) => typeof record !== 'string');
  const troubles = read
    .filter((record) => typeof record === 'string')
    .map((why) => (why === 'newer' ? why : 'rounds'));
  return {
    version: VERSION,
    upTo: rounds.at(-1)?.[0] ?? sum.upTo,
    progress: progressOf(profile, records, sum.progress),
    troubles: [...new Set([...sum.troubles, ...troubles])],
  };
}

async function catchUp(profile: string): Promise<Progress> {
  const key = `${profile}/progress`;
  const stored = (await deviceStore.read(key))[0]?.[1];
  let sum = isSum(stored) ? stored : NO_SUM;
  const rounds = await deviceStore.roundsAfter(sum.upTo);
  if (rounds.length > 0) {
    sum = await addRounds(profile, sum, rounds);
    await deviceStore.writeQuietly({ put: { [key]: sum } });
  }
  sum.troubles.forEach(report);
  return sum.progress ?? noProgress();
}

let queue: Promise<unknown> = Promise.resolve();

/** One at a time, so that no round is added twice. */
export function loadProgress(profile = profileId()): Promise<Progress> {
  const load = () => catchUp(profile);
  const loaded = queue.then(load, load);
  queue = loaded;
  return loaded;
}
