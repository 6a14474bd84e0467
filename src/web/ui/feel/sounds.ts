/** Short, quiet notes. They are made as they play, so there is no audio to load. */
import { ZZFX } from 'zzfx';

export type Cue = 'hit' | 'miss' | 'won' | 'lost';

/** In semitones from middle C. No two notes of it clash. */
const PENTATONIC = [7, 9, 12, 14, 16, 19, 21, 24];
const NOTE_MS = 110;

const tuneFor = (cue: Cue, progress: number): number[] =>
  ({
    // Each hit is higher than the last.
    hit: [PENTATONIC[Math.floor(progress * PENTATONIC.length)] ?? 24],
    miss: [-5],
    won: [12, 16, 19, 24, 19, 24],
    lost: [4, 0],
  })[cue];

function playNote(semitones: number, isBright: boolean): void {
  const [volume, randomness, attack, sustain] = [isBright ? 0.5 : 0.4, 0, 0.01, 0.03];
  const frequency = 261.63 * 2 ** (semitones / 12);
  const [release, shape] = isBright ? [0.25, 1] : [0.2, 0];
  ZZFX.play(volume, randomness, frequency, attack, sustain, release, shape);
}

let hasPlayed = false;

export function sound(cue: Cue, progress: number): void {
  // Notes that were queued while it is suspended would all sound at once later.
  if (ZZFX.audioContext.state === 'suspended' && hasPlayed) return;
  hasPlayed = true;
  for (const [place, note] of tuneFor(cue, progress).entries())
    setTimeout(playNote, place * NOTE_MS, note, cue === 'hit' || cue === 'won');
}

// Safari starts sound only from within a gesture.
for (const gesture of ['touchend', 'click', 'keydown'])
  addEventListener(
    gesture,
    () => ZZFX.audioContext.state !== 'running' && ZZFX.audioContext.resume(),
    true,
  );
