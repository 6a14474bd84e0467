import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const ROOT = join(import.meta.dirname, '..');

const scratch = mkdtempSync(join(tmpdir(), 'hangman-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const newFolder = () => mkdtempSync(join(scratch, 'folder-'));

/** Bare, because settings such as NODE_EXTRA_CA_CERTS slow the baseline and flatter the ratios. */
export const environment = (extra = {}) => ({
  PATH: process.env.PATH,
  LANG: 'C.UTF-8',
  HANGMAN_HOME: newFolder(),
  ...extra,
});

let installed;

/** The command as a user has it: packed, then installed outside the checkout. */
export function installedCommand() {
  if (installed) return installed;
  const prefix = newFolder();
  const npm = (...args) =>
    execFileSync('npm', [...args, '--silent'], { cwd: ROOT, encoding: 'utf8' });
  const tarball = npm('pack', '--pack-destination', prefix).trim();
  npm('install', '--global', '--prefix', prefix, join(prefix, tarball));
  installed = join(prefix, 'bin', 'hangman');
  return installed;
}

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export const BARE_NODE = { command: 'node', args: ['-e', '0'] };

function runOnce({ command, args, input, expected = '', status: wanted = 0 }, env) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(command, args, { input, env, maxBuffer: 2 ** 29 });
  const elapsed = performance.now() - start;
  if (status !== wanted || !(status === 0 ? stdout : stderr).includes(expected))
    throw new Error(`${args.join(' ')} failed: ${stderr}`);
  return elapsed;
}

/** Median milliseconds. The jobs take turns, so that a busy moment slows them all alike. */
export function medianTimes(jobs, runs) {
  const envs = jobs.map((job) => environment(job.env));
  const rounds = Array.from({ length: runs }, () =>
    jobs.map((job, index) => runOnce(job, envs[index])),
  );
  return jobs.map((_, index) =>
    percentile(
      rounds.map((times) => times[index]),
      0.5,
    ),
  );
}

/** The median of three runs' peak resident memory, in megabytes. */
export function peakMemory(job) {
  const folder = newFolder();
  const [probe, result] = [join(folder, 'probe.cjs'), join(folder, 'result')];
  // On Linux, maxRSS also counts the parent's memory at the fork, so the kernel's own mark is read.
  writeFileSync(
    probe,
    `const fs = require('node:fs');
    const peak = () => process.platform === 'linux'
      ? /VmHWM:\\s*(\\d+)/.exec(fs.readFileSync('/proc/self/status', 'utf8'))[1]
      : String(process.resourceUsage().maxRSS);
    process.on('exit', () => fs.writeFileSync(${JSON.stringify(result)}, peak()));`,
  );
  const peaks = Array.from({ length: 3 }, () => {
    runOnce(job, environment({ ...job.env, NODE_OPTIONS: `--require "${probe}"` }));
    return (Number(readFileSync(result, 'utf8')) * 1024) / 1e6;
  });
  return percentile(peaks, 0.5);
}

const round = (number) => Number(number.toPrecision(number >= 1000 ? 5 : 3));

/** Prints one figure. `atMost` or `atLeast` is its target. */
export function report(name, value, unit, { atMost, atLeast, beside } = {}) {
  const missed = value > atMost || value < atLeast;
  const limit = atMost ?? atLeast;
  const target = limit === undefined ? '' : `target ${limit}${unit}: ${missed ? 'MISSED' : 'met'}`;
  console.log(
    `${name.padEnd(50)}${`${round(value)}${unit}`.padEnd(12)}${target.padEnd(24)}${beside ?? ''}`.trimEnd(),
  );
  if (missed) process.exitCode = 1;
}

export function reportRatio(name, ours, baseline, unit, target) {
  report(name, ours / baseline, '×', {
    ...target,
    beside: `${round(ours)} against ${round(baseline)} ${unit}`,
  });
}
