// A whole scripted round of the installed command, beside `node -e 0`.
import { BARE_NODE, installedCommand, medianTimes, peakMemory, reportRatio } from './support.js';

const lines = (answers) => `${answers.join('\n')}\n`;

export default function startUp() {
  const command = installedCommand();
  const losing = Array(20).fill('q\n0');
  const jobs = [
    { args: ['duel'], input: lines(['Cats rule.', 3, ...'aespdtcrtuln']), expected: 'You win' },
    { args: ['solo', '--seed', '1'], input: lines([...'ethzfirsdayocln']), expected: 'You win' },
    { args: ['spaces'], input: lines([1, ...losing, 'n']), expected: 'Total score' },
  ].map((job) => ({ command, name: job.args[0], ...job }));

  const [bareTime, ...times] = medianTimes([BARE_NODE, ...jobs], 60);
  const bareMemory = peakMemory(BARE_NODE);
  for (const [index, job] of jobs.entries()) {
    reportRatio(`A round of ${job.name}, time`, times[index], bareTime, 'ms', { atMost: 1.6 });
    reportRatio(`A round of ${job.name}, memory`, peakMemory(job), bareMemory, 'MB', {
      atMost: 1.5,
    });
  }
}
