import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { ActionSchema } from '../../src/match/actions.js';
import { stepInRoom } from '../../src/match/attendance.js';
import { FORMATS } from '../../src/match/formats.js';
import { boardOf, partOf } from '../../src/match/match.js';
import { standingsOf } from '../../src/match/results.js';
import { startMatch } from '../../src/match/step.js';
import { eventsFor, viewFor } from '../../src/match/view.js';
import { packBoard, unpackBoard } from '../../src/rooms/packing.js';
import { accepted } from '../support/rounds.js';

// Every secret holds a letter that is never guessed, so it can be searched for in a view.
const SECRETS = ['aøb', 'øa ca', 'Bø!'];
const CLUE = 'the-clue';

const of = (kind, fields = {}) => fc.record({ kind: fc.constant(kind), ...fields });
const secret = fc.constantFrom(...SECRETS);
const small = fc.integer({ min: 0, max: 4 });
const numbers = fc.array(small, { maxLength: 3 });
const player = fc.integer({ min: 1, max: 5 });
const name = fc.constantFrom('Ann', 'ann', 'Di', 'Ed', '');
const HINT = { key: 'q', spaces: [], chance: 0.125, fitting: 8, hits: 1 };

const ACTIONS = {
  guess: of('guess', { text: fc.constantFrom(...'abcxy7%', 'ab', ''), spaces: numbers }),
  solve: of('solve', { text: fc.constantFrom('wrong', '') }),
  // Stands for the right answer, whichever secret is in play.
  win: of('solve', { text: fc.constant(null) }),
  clue: of('clue'),
  hint: of('hint', { hint: fc.constantFrom(HINT, null) }),
  deal: of('deal', { card: fc.record({ text: secret, clue: fc.constant(CLUE) }) }),
  secret: of('secret', { text: fc.oneof(secret, fc.constant('???')) }),
  choose: of('choose', { number: small }),
  shape: of('shape', { numbers }),
  ask: of('ask', { key: fc.constantFrom('a', 'b', 'c', null) }),
  places: of('places', { numbers }),
  reveal: of('reveal', { text: fc.constantFrom('cab', '') }),
  next: of('next'),
  join: of('join', { player, name }),
  rename: of('rename', { player, name }),
  remove: of('remove', { player }),
  presence: of('presence', { player, here: fc.boolean() }),
  ...Object.fromEntries(
    ['back', 'skip', 'finish', 'rematch', 'time'].map((kind) => [kind, of(kind)]),
  ),
};

/** Most actions are the sort that the match is waiting for, so that runs reach the ends of rounds. */
const AWAITED = {
  lobby: 'next',
  dealing: 'deal',
  setting: 'secret',
  'choosing-misses': 'choose',
  'choosing-spaces': 'choose',
  playing: 'guess',
  describing: 'shape',
  thinking: 'ask',
  answering: 'places',
  revealing: 'reveal',
  result: 'next',
  finished: 'rematch',
};

const move = fc.record({
  actions: fc.record(ACTIONS),
  kind: fc.oneof(
    fc.constant(null),
    fc.constant(null),
    fc.constant('win'),
    fc.constantFrom(...Object.keys(ACTIONS)),
    fc.constantFrom(...Object.keys(ACTIONS)),
  ),
  seat: fc.oneof(fc.constant(undefined), fc.option(player)),
  wait: fc.constantFrom(1, 4000),
});

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });

const settings = fc.record({
  game: fc.constantFrom('solo', 'spaces', 'duel'),
  lang: fc.constant('en'),
  misses: fc.integer({ min: 1, max: 3 }),
  asksMisses: fc.boolean(),
  spacesAllowed: maybe(fc.constant(2)),
  rounds: maybe(fc.integer({ min: 1, max: 3 })),
  seconds: maybe(fc.constant(20)),
  turnSeconds: maybe(fc.constant(5)),
});

function deepFreeze(value) {
  if (value instanceof Object && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

function expectNoLeak(match, events, you) {
  const { phase, current, played } = match;
  if (!current || phase === 'result') return;
  const seen = JSON.stringify([
    viewFor(match, you),
    eventsFor(match, events, you),
    standingsOf(match),
  ]);
  const own = boardOf(current, you);
  const hasSolved = own.turns.some(({ kind, hit }) => kind === 'solve' && hit);
  const { readsAloud, isAdaptive } = FORMATS[match.settings.format];
  if (!hasSolved && !readsAloud) expect(seen, `after ${played.length} rounds`).not.toMatch(/ø/i);
  if (!isAdaptive && !current.clueShown && !partOf(current, you).clueShown)
    expect(seen).not.toContain(CLUE);
  if (!partOf(current, you).hinted) expect(seen).not.toContain(String(HINT.chance));
  if (phase === 'choosing-misses') expect(viewFor(match, you).board).toBeNull();
  else expect(viewFor(match, you).board.turns).toHaveLength(own.turns.length);
}

describe.each(Object.keys(FORMATS))('%s', (format) => {
  const names = ['Ann', 'Bo', 'Cy'].slice(0, FORMATS[format].maxSeats);

  /** Plays random matches, and calls `check` after every action, whether it is taken or refused. */
  function forEveryStep(check) {
    let roundsEnded = 0;
    fc.assert(
      fc.property(settings, fc.array(move, { minLength: 40, maxLength: 80 }), (settings, moves) => {
        const start = deepFreeze(accepted(startMatch({ ...settings, format }, names)));
        const taken = [];
        let [match, at] = [start, 0];
        for (const { actions, kind, seat, wait } of moves) {
          at += wait;
          const action = { ...actions[kind ?? AWAITED[match.phase]], seat, at };
          if (action.text === null) action.text = match.current?.card.text ?? '';
          // A reducer that changed its input would throw, because that is frozen.
          const stepped = deepFreeze(stepInRoom(match, action));
          if (stepped.ok) taken.push(action);
          check({ start, taken, before: match, action, stepped });
          match = stepped.value?.match ?? match;
          roundsEnded += Number(
            stepped.value?.events.some(({ kind }) => kind === 'round-ended') ?? 0,
          );
        }
      }),
      { numRuns: 30 },
    );
    expect(roundsEnded).toBeGreaterThan(15);
  }

  test('replaying the stored actions gives the same match, and a refused one changes nothing', () => {
    forEveryStep(({ start, taken, before, action, stepped }) => {
      expect(v.is(ActionSchema, action)).toBe(true);
      const stored = JSON.parse(JSON.stringify(stepped.ok ? taken : [...taken, action]));
      const replayed = stored.reduce(
        (last, each) => stepInRoom(last, each).value?.match ?? last,
        start,
      );
      expect(replayed).toEqual(stepped.ok ? stepped.value.match : before);
      const { board } = viewFor(replayed, replayed.seats[0]?.id ?? null);
      if (replayed.current && board)
        expect(unpackBoard(JSON.parse(JSON.stringify(packBoard(board))))).toEqual(board);
    });
  });

  test('no seat is shown the secret, or another’s clue, hint or guesses', () => {
    forEveryStep(({ stepped: { ok, value } }) => {
      for (const you of ok ? [null, ...value.match.seats.map(({ id }) => id)] : [])
        expectNoLeak(value.match, value.events, you);
    });
  });

  test('each tally is the sum of its rounds, and the turn is with a seat that is here', () => {
    forEveryStep(({ stepped: { ok, value } }) => {
      if (!ok) return;
      const { seats, played, phase, turn, setter } = value.match;
      for (const { id, tally } of seats) {
        const outcomes = played.flatMap(({ outcomes }) => outcomes[id] ?? []);
        expect(tally.misses).toBe(outcomes.reduce((sum, { misses }) => sum + misses, 0));
        expect(tally.won).toBeLessThanOrEqual(tally.credited);
      }
      if (phase === 'playing' && turn !== null)
        expect(seats.filter(({ id, here }) => id === turn && id !== setter && here)).toHaveLength(
          1,
        );
    });
  });
});
