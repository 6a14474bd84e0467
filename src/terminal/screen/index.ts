/** The full screen: one key makes a guess. */
import { cleanText } from '../../engine/text.js';
import { DEFAULT_THEME } from '../../match/themes.js';
import type { FrontEnd } from '../front-end.js';
import { print } from '../io/output.js';
import { type Display, openDisplay } from './display.js';
import { frame } from './frame.js';
import { choose } from './menu.js';
import { showPages } from './pager.js';
import { playOn } from './play.js';
import { paint } from './style.js';

export function openFullScreen(): FrontEnd {
  // Opened late, so that a bad file is reported without a flash of the screen.
  let opened: Display | undefined;
  const display = (): Display => (opened ??= openDisplay());
  const notices: string[] = [];
  const lastWords: string[] = [];

  return {
    async play({ controller, options: { theme = DEFAULT_THEME }, status, review }) {
      // Any later notice waits for the end, so that it never covers a result or takes a guess.
      for (const notice of notices.splice(0))
        await showPages(display(), [paint('warning', notice)]);
      return playOn(display(), {
        controller,
        review,
        render: (screen, pending, size) =>
          frame(status ? screen.with({ title: status() }) : screen, pending, theme, size),
      });
    },
    choose: (menu) => choose(display(), menu),
    notify: (message) => notices.push(cleanText(message)),
    sayGoodbye: (lines) => lastWords.push(...lines),
    close: () => {
      opened?.close();
      print([...notices, ...lastWords]);
    },
  };
}
