// From writing a key into a pseudo-terminal to reading the last row of the frame that answers it.
import pty from '@lydell/node-pty';
import { environment, installedCommand, percentile, report } from './support.js';

const ROWS = 24;
const LAST_ROW = `\x1b[${ROWS};1H`;
const PRESSES = 2000;

async function latencies(command, args, nextKey) {
  const child = pty.spawn(command, args, { cols: 80, rows: ROWS, env: environment() });
  let received = '';
  let onFrame;
  child.onData((data) => {
    received += data;
    if (received.includes(LAST_ROW)) onFrame(received);
  });
  const nextFrame = () =>
    new Promise((resolve) => {
      received = '';
      onFrame = resolve;
    });

  const times = [];
  let frame = await nextFrame();
  for (let press = 0; press < PRESSES; press++) {
    const answered = nextFrame();
    const start = performance.now();
    child.write(nextKey(frame, press));
    frame = await answered;
    times.push(performance.now() - start);
  }
  child.kill();
  return times;
}

const letter = (press) => 'etaoinshrdlucmfwypvbgkqjxz'[press % 26];

function playerKey(frame, press) {
  if (frame.includes('Play again')) return 'y';
  if (frame.includes('How many')) return '1\r';
  return frame.includes('Where is') ? `${press % 5}\r` : letter(press >> 1);
}

export default async function keys() {
  const echo = `const answer = () => process.stdout.write(${JSON.stringify(LAST_ROW)});
    process.stdin.setRawMode(true).on('data', answer); answer();`;
  const bare = percentile(await latencies('node', ['-e', echo], () => 'a'), 0.99);
  for (const args of [['solo'], ['spaces', '--misses', '60']]) {
    const times = await latencies(installedCommand(), [...args, '--seed', '1'], playerKey);
    report(`A key in ${args[0]}, 99th percentile`, percentile(times, 0.99), ' ms', {
      atMost: 16,
      beside: `a bare echo takes ${bare.toFixed(2)} ms`,
    });
  }
}
