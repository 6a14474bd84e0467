/** The full screen: one key makes a guess. */
import { cleanText } from '../../engine/text.js';
import { DEFAULT_THEME } from '../../match/themes.js';
import type { Scene } from '../../play/scene.js';
import type { Action } from '../../play/sitting.js';
import type { Options } from '../cli/options.js';
import type { FrontEnd } from '../front-end.js';
import { print } from '../io/output.js';
import { controlsFor, press } from './controls.js';
import { type Display, openDisplay } from './display.js';
import { frame } from './frame.js';
import { choose } from './menu.js';
import { showPages } from './pager.js';
import { paint } from './style.js';

const DOUBLE_PRESS_MS = 1000;

export function openFullScreen(): FrontEnd {
  // Opened late, so that a bad file is reported without a flash of the screen.
  let opened: Display | undefined;
  const display = (): Display => (opened ??= openDisplay());
  const notices: string[] = [];
  const lastWords: string[] = [];
  let lastGuess: string | undefined;

  async function ask(
    scene: Scene,
    { theme = DEFAULT_THEME }: Options,
  ): Promise<Action | undefined> {
    // Between rounds only, so that a notice never covers a result or takes a guess.
    if (scene.news === 'dealt')
      for (const notice of notices.splice(0))
        await showPages(display(), [paint('warning', notice)]);
    const shownAt = Date.now();
    let controls = controlsFor(scene);
    for (;;) {
      const key = await display().showUntilKey((size) => frame(scene, controls, theme, size));
      if (key.name === 'end') return undefined;
      // A round that ends on N, pressed twice, should not also decline the next one.
      const isBounce =
        key.name === 'text' && key.text === lastGuess && Date.now() - shownAt < DOUBLE_PRESS_MS;
      if (scene.ask === 'again' && isBounce) continue;
      const outcome = press(scene, controls, key);
      if ('kind' in outcome) {
        lastGuess = outcome.kind === 'key' ? outcome.text : undefined;
        return outcome;
      }
      controls = outcome;
    }
  }

  return {
    ask,
    askReverse: async (state, { theme = DEFAULT_THEME }) =>
      (await import('./reverse.js')).askReverse(display(), state, theme),
    choose: (menu) => choose(display(), menu),
    show: (lines) => showPages(display(), lines),
    notify: (message) => notices.push(cleanText(message)),
    sayGoodbye: (message) => lastWords.push(message),
    close: () => {
      opened?.close();
      print([...notices, ...lastWords]);
    },
  };
}
