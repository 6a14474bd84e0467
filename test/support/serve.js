import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Starts `hangman serve`, on a free port unless `args` names one, and waits until it is ready. */
export function serve(command, args = [], env = process.env) {
  const child = spawn(process.execPath, [command, 'serve', '--port', '0', ...args], { env });
  const closed = once(child, 'close');
  let [output, log] = ['', ''];
  child.stderr.on('data', (chunk) => {
    log += chunk;
  });
  const stop = (signal = 'SIGTERM') => {
    child.kill(typeof signal === 'string' ? signal : 'SIGTERM');
    return closed;
  };
  return new Promise((resolve, reject) => {
    closed.then(() => reject(new Error(output + log)));
    child.stdout.setEncoding('utf8').on('data', (chunk) => {
      output += chunk;
      // The last line, in English and in the pseudo-locale.
      if (/Ctrl-C|جرصل-ج/.test(output))
        resolve({
          output,
          url: /http:\S+/.exec(output)[0],
          pid: child.pid,
          log: () => log,
          stop,
          child,
        });
    });
  });
}
