import { spawnSync } from 'node:child_process';

/** Tries Debian's package, as root or with a sudo that needs no password. */
export function installSystemPackage(name) {
  const script = `apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${name}`;
  const [command, ...args] = [
    ...(process.getuid?.() === 0 ? [] : ['sudo', '-n']),
    'sh',
    '-c',
    script,
  ];
  spawnSync(command, args, { stdio: ['ignore', 2, 2], timeout: 900_000 });
}

/** Says whether a program runs, after installing its package if need be. */
export function findProgram(program, name = program, flag = '--version') {
  const runs = () => spawnSync(program, [flag]).status === 0;
  if (!runs()) installSystemPackage(name);
  return runs();
}
