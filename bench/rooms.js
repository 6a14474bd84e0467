// How many players and guesses a server takes, beside a bare Socket.IO relay.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, startRedis } from '../test/support/redis.js';
import { serve } from '../test/support/serve.js';
import { fill, leave, load, parse } from './rooms/load.js';
import { environment, installedCommand, newFolder, report, reportRatio } from './support.js';

const LIMIT_MS = 100;
const ROOMS_FOR_RATE = 100;

const peakMegabytes = ({ pid }) =>
  (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) * 1024) / 1e6;
const cpuMs = ({ pid }) =>
  readFileSync(`/proc/${pid}/stat`, 'utf8')
    .split(' ')
    .slice(13, 15)
    .reduce((sum, ticks) => sum + ticks * 10, 0);

/** It climbs by halves, and then closes in on the limit to within a twentieth. */
async function highestRate(rooms) {
  // A second try, so that one pause of the machine doesn't end the climb.
  const holds = async (rate) =>
    (await load(rooms, rate, 4)).slow <= LIMIT_MS || (await load(rooms, rate, 4)).slow <= LIMIT_MS;
  let [low, high] = [1000, Infinity];
  while (high / low > 1.06) {
    const rate = Math.round(high === Infinity ? low * 1.5 : (low + high) / 2);
    if (await holds(rate)) low = rate;
    else high = rate;
  }
  return low;
}

/** Runs `measure` on classes of 30, shared between new servers. */
async function withClasses(count, flagsOfEach, measure) {
  const start = (flags) => serve(installedCommand(), ['--behind-proxy', ...flags], environment());
  const servers = await Promise.all(flagsOfEach.map(start));
  try {
    const rooms = await fill(
      servers.map(({ url }) => url),
      count,
    );
    return await measure(rooms, servers).finally(() => leave(rooms));
  } finally {
    for (const server of servers) await server.stop('SIGKILL');
  }
}

/** Every player guesses every 3 s. */
const steadily =
  (name, targets = [], others = []) =>
  async (rooms, servers) => {
    const all = [...servers, ...others];
    const [before, start] = [all.map(cpuMs), performance.now()];
    const { slow, median } = await load(rooms, rooms.length * 10, 24);
    const seconds = (performance.now() - start) / 1000;
    const shares = all.map((each, index) =>
      Math.round((cpuMs(each) - before[index]) / seconds / 10),
    );
    const beside = `median ${median.toFixed(1)} ms, ${shares.join('% and ')}% of a core`;
    report(`${name}: guess to answer, 99th percentile`, slow, ' ms', {
      atMost: targets[0],
      beside,
    });
    report(`${name}: peak memory`, Math.max(...servers.map(peakMegabytes)), ' MB', {
      atMost: targets[1],
    });
  };

async function bareRate(messages) {
  const [sample, port] = [join(newFolder(), 'messages.json'), await freePort()];
  writeFileSync(sample, JSON.stringify(messages));
  const bare = spawn(
    process.execPath,
    [join(import.meta.dirname, 'rooms', 'bare.js'), sample, port],
    {
      env: environment(),
    },
  );
  try {
    await once(bare.stdout, 'data');
    const rooms = await fill([`http://127.0.0.1:${port}/`], ROOMS_FOR_RATE, true);
    return await highestRate(rooms).finally(() => leave(rooms));
  } finally {
    bare.kill();
  }
}

export default async function rooms() {
  await withClasses(200, [[]], steadily('6,000 players', [LIMIT_MS, 600]));
  await withClasses(334, [[]], steadily('10,020 players'));

  const [messages, ours] = await withClasses(ROOMS_FOR_RATE, [[]], async (all) => {
    const { last } = await load(all, 1000, 24);
    const sample = { update: parse(last).update, overview: parse(all[0].host.overview) };
    return [sample, await highestRate(all)];
  });
  reportRatio(
    'The highest rate, against the bare relay',
    ours,
    await bareRate(messages),
    'guesses a second',
    {
      atLeast: 0.6,
    },
  );

  const redis = await startRedis(newFolder(), await freePort());
  const flags = ['--redis', redis.url];
  await withClasses(200, [flags, flags], steadily('6,000 on Redis', [], [redis])).finally(
    redis.stop,
  );
}
