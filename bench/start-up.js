// A whole scripted round of the installed command, beside `node -e 0`.
import { execFileSync } from 'node:child_process';
import {
  BARE_NODE,
  environment,
  installedCommand,
  medianTimes,
  newFolder,
  peakMemory,
  reportRatio,
} from './support.js';

const lines = (answers) => `${answers.join('\n')}\n`;

/** A history of 10,000 rounds, made by playing them. */
function longHistory(command) {
  const env = { HANGMAN_HOME: newFolder() };
  const input = lines([...Array(10_000).fill('e\nt\na\nsolve x\nsolve x\nsolve x\nsolve x\ny')]);
  execFileSync(command, ['solo', '--misses', '4'], {
    input,
    env: environment(env),
    stdio: ['pipe', 'ignore', 'inherit'],
  });
  const { played } = JSON.parse(
    execFileSync(command, ['stats', '--json'], { env: environment(env) }),
  );
  if (played < 10_000) throw new Error(`Only ${played} rounds were stored.`);
  return env;
}

export default function startUp() {
  const command = installedCommand();
  const losing = Array(20).fill('q\n0');
  const duel = {
    args: ['duel'],
    input: lines(['Cats rule.', 3, ...'aespdtcrtuln']),
    expected: 'You win',
  };
  const solo = {
    args: ['solo'],
    input: lines([...'etaoisrhldcumqzxjkv0123']),
    expected: 'The phrase was',
  };
  const spaces = { args: ['spaces'], input: lines([1, ...losing, 'n']), expected: 'Total score' };
  const env = longHistory(command);
  const jobs = [
    duel,
    solo,
    spaces,
    { ...solo, env, name: 'solo after 10,000' },
    { ...spaces, env, name: 'spaces after 10,000' },
  ].map((job) => ({ command, name: job.args[0], ...job }));

  const [bareTime, ...times] = medianTimes([BARE_NODE, ...jobs], 60);
  const bareMemory = peakMemory(BARE_NODE);
  for (const [index, job] of jobs.entries()) {
    reportRatio(`A round of ${job.name}, time`, times[index], bareTime, 'ms', { atMost: 1.8 });
    reportRatio(`A round of ${job.name}, memory`, peakMemory(job), bareMemory, 'MB', {
      atMost: 1.5,
    });
  }
}
