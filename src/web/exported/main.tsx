/** The page that `hangman export` writes. It plays the one list that it holds. */
import { render } from 'preact';
import { appText } from '../../i18n/text/app.js';
import { exerciseText } from '../../i18n/text/exercise.js';
import { fnv1a } from '../../learning/hash.js';
import { LINK } from '../../sharing/links.js';
import { unpack } from '../../sharing/packing.js';
import { fillGaps } from '../browsers/fill-gaps.js';
import { followLanguage } from '../services/language.js';
import { Page } from '../ui/page.js';
import { followScheme } from '../ui/scheme.js';
import { ownKeeper } from './keeper.js';
import { Player } from './player.js';
import { scormKeeper } from './scorm.js';

followScheme();
fillGaps()
  .then(followLanguage)
  .then(() => {
    const root = document.getElementById('app') ?? document.body;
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
