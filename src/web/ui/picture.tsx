/** An emoji, drawn alike on every device. One that the game has no picture of shows as text. */
import { sheetOf } from '../services/picture-sheets.js';
import { loadFile } from '../services/sheet-files.js';
import { Loaded } from './loaded.js';
import '../styles/picture.css';

const loadShapes = (emoji: string): Promise<string | undefined> =>
  loadFile(sheetOf(emoji)).then(
    (sheet) => sheet[emoji],
    () => undefined,
  );

export const Picture = ({ emoji }: { emoji: string }) => (
  <span class="emoji" aria-hidden="true">
    <Loaded key={emoji} load={() => loadShapes(emoji)} quiet>
      {(shapes) =>
        typeof shapes === 'string' ? (
          <svg
            viewBox="0 0 32 32"
            aria-hidden="true"
            dangerouslySetInnerHTML={{ __html: shapes }}
          />
        ) : (
          emoji
        )
      }
    </Loaded>
  </span>
);
