import { spawn } from 'node:child_process';

/** Starts `hangman serve` on a free port, and waits until it has said all that it says. */
export function serve(command, args = [], env = process.env) {
  const child = spawn(process.execPath, [command, 'serve', '--port', '0', ...args], { env });
  let output = '';
  return new Promise((resolve, reject) => {
    child.stderr.on('data', (chunk) => {
      output += chunk;
    });
    child.on('close', () => reject(new Error(output)));
    child.stdout.setEncoding('utf8').on('data', (chunk) => {
      output += chunk;
      if (output.includes('Ctrl-C'))
        resolve({ output, url: /http:\S+/.exec(output)[0], stop: () => child.kill() });
    });
  });
}
