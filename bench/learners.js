// How often simulated players of three strengths win on the journey, and with words at random.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { runnerImport } from 'vite';
import { journeyOf, LEARNERS, winRateOf } from '../test/support/learners.js';
import { percentile, report } from './support.js';

const PLAYERS = 30;
const ROUNDS = 200;
const EARLY_ROUNDS = 20;

const source = async (path) =>
  (await runnerImport(resolve('src', path), { configFile: false })).module;

export default async function learners() {
  const paths = ['learning/adaptive', 'learning/add-up', 'engine/random', 'words/pack'];
  const game = Object.assign({}, ...(await Promise.all(paths.map((path) => source(`${path}.ts`)))));
  game.loadPack = (id) => game.parsePack(id, readFileSync(`packs/${id}.tsv`, 'utf8'));
  for (const [name, learner] of Object.entries(LEARNERS)) {
    const play = (isAdaptive) =>
      Promise.all(
        Array.from({ length: PLAYERS }, (_, seed) =>
          journeyOf(learner, { rounds: ROUNDS, random: game.seededRandom(seed), isAdaptive }, game),
        ),
      );
    const [adaptive, atRandom] = [await play(true), await play(false)];
    const percent = (records) => 100 * winRateOf(records);
    const early = percent(adaptive.flatMap((records) => records.slice(0, EARLY_ROUNDS)));
    const allowed = adaptive.flat().map(({ missesAllowed }) => missesAllowed);
    report(`A simulated ${name} wins`, percent(adaptive.flat()), '%', {
      atLeast: 75,
      beside: `${early.toFixed(0)}% of the first ${EARLY_ROUNDS}, with a median of ${percentile(allowed, 0.5)} misses allowed; ${percent(atRandom.flat()).toFixed(0)}% at random`,
    });
  }
}
