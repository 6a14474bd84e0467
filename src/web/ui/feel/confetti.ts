import confetti from 'canvas-confetti';

// The library's own cannon starts a worker from a blob, which the page's policy forbids.
const fire = confetti.create(undefined, { resize: true, useWorker: false });

/** From both sides, so that the picture's ending stays in view. Gives a way to end it early. */
export function celebrate(): () => void {
  for (const x of [0, 1])
    fire({ origin: { x, y: 0.7 }, angle: 65 + 50 * x, spread: 55, particleCount: 45, ticks: 130 });
  return fire.reset;
}
