/** Long jobs go on in short slices, one slice to a turn of the event loop, so that play comes first. */
const SLICE_MS = 0.25;

const waiting: (() => void)[] = [];

function resumeNext(): void {
  waiting.shift()?.();
  if (waiting.length > 0) setImmediate(resumeNext);
}

export const giveWay = (): Promise<void> =>
  new Promise((resume) => {
    if (waiting.push(resume) === 1) setImmediate(resumeNext);
  });

export async function inSlices<Item>(
  items: readonly Item[],
  work: (item: Item) => void,
  pause: () => Promise<unknown> = giveWay,
): Promise<void> {
  let endsAt = performance.now() + SLICE_MS;
  for (const item of items) {
    if (performance.now() > endsAt) {
      await pause();
      endsAt = performance.now() + SLICE_MS;
    }
    work(item);
  }
}
