/**
 * The package's main export. Everything here is a promise to other programs, so add sparingly.
 *
 *     const started = startRound({ game: 'solo', secret: 'Joe Programmer' });
 *     const played = started.ok ? guess(started.value, 'o') : started;
 *     if (played.ok) console.log(viewOf(played.value).missesLeft);
 */
export { deal } from './deck.js';
export { guess } from './guess.js';
export type { Refusal, Result } from './result.js';
export { type Round, type Setup, startRound, type Turn } from './round.js';
export type { Game } from './rules.js';
export { solve } from './solve.js';
export { type Cell, type View, viewOf } from './view.js';
