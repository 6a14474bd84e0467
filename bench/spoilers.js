// How a class fares while one client sends the worst that it can, and the longest that the process is held.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { LONG_ROOM, storeLongRoom } from '../test/support/long-room.js';
import { serve } from '../test/support/serve.js';
import { connect, fill, leave, load, parse, send } from './rooms/load.js';
import { SPOILS } from './rooms/spoiler.js';
import {
  environment,
  installedCommand,
  newFolder,
  percentile,
  report,
  reportRatio,
} from './support.js';

const MOST_HELD_MS = 50;
const UNTOUCHED = 'LNGRMT';
const near = (name) => join(import.meta.dirname, 'rooms', name);

export default async function spoilers() {
  const env = {
    ...environment(),
    HANGMAN_HOME: newFolder(),
    NODE_OPTIONS: `--require ${near('probe.cjs')}`,
  };
  const server = await serve(installedCommand(), ['--behind-proxy'], env);
  async function held() {
    process.kill(server.pid, 'SIGUSR2');
    await setTimeout(100);
    return Number(
      server
        .log()
        .match(/(?<=held ).+/g)
        .at(-1),
    );
  }
  try {
    for (const code of [LONG_ROOM.code, UNTOUCHED])
      storeLongRoom(join(env.HANGMAN_HOME, 'rooms.sqlite'), code);
    // The spoiler has a seat in a second room, so that its round goes on throughout.
    const [lesson, other] = await fill([server.url], 2);
    await send(other.host, { kind: 'next', round: 0 });
    const timesOfRound = async () => (await load([lesson], 100, 10)).times;
    const slowOfLesson = async () =>
      percentile([...(await timesOfRound()), ...(await timesOfRound())], 0.99);
    await load([lesson], 500, 2);

    const [alone, beside] = [[], []];
    for (const name of Object.keys(SPOILS)) {
      alone.push(percentile(await timesOfRound(), 0.99));
      await held();
      const spoiler = spawn(
        process.execPath,
        [near('spoiler.js'), name, server.url, lesson.address, other.code],
        { stdio: 'inherit' },
      );
      beside.push(await slowOfLesson().finally(() => spoiler.kill()));
      report(`Held at most, by ${name}`, await held(), ' ms', { atMost: MOST_HELD_MS });
    }
    for (const [index, name] of Object.keys(SPOILS).entries())
      reportRatio(`A class's p99 beside ${name}`, beside[index], percentile(alone, 0.5), 'ms', {
        atMost: 2,
      });

    const [host, start] = [await connect(server.url), performance.now()];
    await held();
    const entered = await host.ask('enter', { code: UNTOUCHED, token: LONG_ROOM.hostToken });
    report('Loading the longest room', performance.now() - start, ' ms');
    await send(host, { kind: 'finish', round: parse(entered).update.view.roundId });
    report('Held at most, by that and its results', await held(), ' ms', { atMost: MOST_HELD_MS });
    leave([lesson, other, { host, players: [] }]);
  } finally {
    await server.stop('SIGKILL');
  }
}
