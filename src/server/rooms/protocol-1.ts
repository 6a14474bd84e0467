/** Protocol 1, translated at the edge. Its clients expect English sentences from the server. */
import * as v from 'valibot';
import { gameText } from '../../i18n/text/game.js';
import { formatOf } from '../../match/formats.js';
import type { Match, Outcome, PlayedRound } from '../../match/match.js';
import { standingsOf } from '../../match/results.js';
import { viewFor } from '../../match/view.js';
import { explainFault, explainInRoom } from '../../present/room.js';
import { settingsFrom1 } from '../../rooms/format-1.js';
import { CreateSchema } from '../../rooms/protocol.js';
import type { Protocol } from './protocols.js';

const { token, settings, cards } = CreateSchema.entries;

const createSchema = v.pipe(
  v.object({
    token,
    rules: v.object({
      ...v.omit(v.required(settings, ['strictAccents', 'hints', 'theme']), [
        'format',
        'eachSetsOne',
      ]).entries,
      mode: v.picklist(['race', 'together', 'duel']),
      game: v.picklist(['solo', 'spaces']),
    }),
    entries: cards,
  }),
  v.transform((room) => ({
    token: room.token,
    settings: settingsFrom1(room.rules),
    cards: room.entries,
  })),
);

function rulesOf(match: Match) {
  const { boards, secretFrom } = formatOf(match);
  const { game, lang, misses, spacesAllowed, rounds, seconds, title } = match.settings;
  const { strictAccents = false, hints = true, theme = 'snowman' } = match.settings;
  return {
    mode: secretFrom === 'setter' ? 'duel' : boards === 'each' ? 'race' : 'together',
    game: game === 'spaces' ? game : 'solo',
    ...{ lang, misses, strictAccents, spacesAllowed, theme, rounds, seconds, hints, title },
  };
}

const standingsIn = (match: Match) =>
  standingsOf(match).map(({ id, name, here, rank, won, misses, ms, score, status, filled }) => ({
    ...{ id, here, rank, misses, ms, score, status, filled },
    name: name ?? gameText.newPlayer(),
    solved: won,
  }));

const outcomeIn = ({ result, misses, ms, score }: Outcome) => ({
  result: result === 'beaten' ? 'unfinished' : result,
  ...{ misses, ms, score },
});

const roundIn = ({ card, outcomes }: PlayedRound) => ({
  secret: card.text,
  outcomes: Object.fromEntries(Object.entries(outcomes).map(([id, each]) => [id, outcomeIn(each)])),
});

const RENAMED_FAULTS: Readonly<Record<string, string>> = {
  'too-many-seats': 'room-full',
  'too-few-seats': 'too-few',
};

/** Protocol 1 has one fault for all of the engine's refusals. */
const ABOUT_A_GUESS = new Set([
  'nothing-to-guess',
  'secret-too-long',
  'empty-answer',
  'empty-guess',
  'many-characters',
  'not-a-letter',
  'digit-not-hidden',
  'other-script',
  'many-letters',
  'no-spaces',
  'too-many-spaces',
  'space-outside',
]);

export const PROTOCOL_1: Protocol = {
  number: 1,
  hasHomework: false,
  createSchema,
  updateName: 'seat',
  cleared: 'removed',
  update({ room: { version, locked, match } }, you, now) {
    const view = viewFor(match, you, now);
    const { phase, turn, setter, timeLeft, turnTimeLeft, cutShortBy, lastBy, missed, results } =
      view;
    return {
      ...{
        version,
        you,
        locked,
        phase,
        turn,
        setter,
        timeLeft,
        turnTimeLeft,
        cutShortBy,
        lastBy,
        missed,
      },
      rules: rulesOf(match),
      round: view.roundId,
      roundInMatch: view.roundNumber,
      view: view.board,
      // Its clients hide the clue themselves.
      clue: match.current?.card.clue ?? null,
      results: results && { rounds: results.map(roundIn), standings: standingsIn(match) },
    };
  },
  overview: ({ version, match }) => ({ version, standings: standingsIn(match) }),
  followsRace: () => true,
  refusal: (refusal, settings) => ({
    ok: false,
    fault: ABOUT_A_GUESS.has(refusal.code)
      ? 'refused'
      : (RENAMED_FAULTS[refusal.code] ?? refusal.code),
    message: settings ? explainInRoom(refusal, settings) : explainFault(refusal),
  }),
};
