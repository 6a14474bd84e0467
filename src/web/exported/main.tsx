/** The page that `hangman export` writes. It plays the one list that it holds. */
import { render } from 'preact';
import type { Translation } from '../../i18n/catalogue.js';
import { appText } from '../../i18n/text/app.js';
import { exerciseText } from '../../i18n/text/exercise.js';
import { fnv1a } from '../../learning/hash.js';
import { LINK } from '../../sharing/links.js';
import { unpack } from '../../sharing/packing.js';
import { fillGaps } from '../browsers/fill-gaps.js';
import { deviceLanguage, showIn } from '../services/language.js';
import { Page } from '../ui/page.js';
import { followScheme } from '../ui/scheme.js';
import { ownKeeper } from './keeper.js';
import { Player } from './player.js';
import { scormKeeper } from './scorm.js';

const root = document.getElementById('app') ?? document.body;

/** The page holds only a few. If the device has none of their languages, the exporter's comes first. */
function followLanguage(): void {
  const translations: Translation[] = JSON.parse(root.dataset.translations ?? '[]');
  const codes = translations.map(({ code }) => code);
  const chosen = deviceLanguage((code) => code === 'en' || codes.includes(code)) ?? codes[0];
  showIn(translations.filter(({ code }) => code === chosen));
}

followScheme();
fillGaps()
  .then(followLanguage)
  .then(() => {
    const { list = '', scorm } = root.dataset;
    const content = unpack(LINK, list);
    const id = fnv1a([list]);
    const course = scorm === undefined ? undefined : scormKeeper();
    const page =
      typeof content === 'string' ? (
        <Page title={appText.problem()} class="page centred" back={null}>
          <p role="alert">{exerciseText.damaged()}</p>
        </Page>
      ) : (
        <Player
          content={content}
          id={id}
          keeper={course ?? ownKeeper(id)}
          lacksCourse={scorm !== undefined && !course}
        />
      );
    render(<div class="app">{page}</div>, root);
  });
