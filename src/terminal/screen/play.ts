/** The full screen's loop, for a match on this device and for a room. */
import type { View } from '../../engine/view.js';
import type { Controller } from '../../present/controller.js';
import type { Screen } from '../../present/screen.js';
import type { Display } from './display.js';
import { nothingPending, type Pending, press } from './keys.js';
import { showPages } from './pager.js';
import type { Size } from './style.js';

const DOUBLE_PRESS_MS = 1000;

interface Play {
  readonly controller: Controller;
  render(screen: Screen, pending: Pending, size: Size): string[];
  review?(board: View): Promise<string[]>;
  isOver?(): boolean;
}

const questionIn = ({ view, ask, letter }: Screen): string => `${view.roundId} ${ask} ${letter}`;

export async function playOn(display: Display, play: Play): Promise<'left' | 'input-ended'> {
  const { controller, render, review, isOver } = play;
  let kept: { question: string; pending: Pending } | undefined;
  let lastGuess = { text: '', at: 0 };
  // What has been typed or picked survives other players' news, but not a new question.
  const pendingOn = (screen: Screen): Pending =>
    kept?.question === questionIn(screen) ? kept.pending : nothingPending(screen);

  while (controller.screen.ask !== 'nothing' && !isOver?.()) {
    const key = await display.showUntilKey((size) =>
      render(controller.screen, pendingOn(controller.screen), size),
    );
    if (key.name === 'end') return 'input-ended';
    const { screen } = controller;
    // A round that ends on N, pressed twice, should not also decline the next one.
    const isBounce =
      key.name === 'text' &&
      key.text === lastGuess.text &&
      Date.now() - lastGuess.at < DOUBLE_PRESS_MS;
    if (screen.ask === 'again' && isBounce) continue;

    const outcome = press(screen, pendingOn(screen), key);
    kept = 'kind' in outcome ? undefined : { question: questionIn(screen), pending: outcome };
    if (!('kind' in outcome)) continue;
    if (outcome.kind !== 'review') {
      const answered = controller.input(outcome);
      // In a room the screen must go on answering while the server is away.
      if (screen.isLocal) await answered;
      lastGuess = { text: outcome.kind === 'key' ? outcome.text : '', at: Date.now() };
    } else if (review && screen.board) await showPages(display, await review(screen.board));
  }
  return 'left';
}
