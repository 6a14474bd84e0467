import { choiceText } from '../../../i18n/text/choice.js';
import { settingsText } from '../../../i18n/text/settings.js';
import { themeText } from '../../../i18n/text/theme.js';
import { starsIn } from '../../../learning/album.js';
import { starsToOpen } from '../../../learning/journey.js';
import { THEMES, type Theme } from '../../../match/themes.js';
import { loadProgress } from '../../storage/progress.js';
import { useStored } from '../../storage/use-stored.js';
import { Radios } from '../../ui/choices.js';
import type { Control } from '../../ui/fields.js';
import { Picture } from '../../ui/picture.js';
import { PAY_OFF, Story } from '../../ui/story/story.js';

/** A player's own picture. Unlike a list's or a room's, it can be a surprise, and some must be earned. */
export function OwnTheme(control: Omit<Control<Theme | undefined>, 'label'>) {
  const { value: stars = 0 } = useStored(async () => starsIn((await loadProgress()).album));
  const isClosed = (theme: Theme | undefined): boolean =>
    theme !== undefined && starsToOpen(theme) > stars;
  const nameOf = (theme: Theme): string =>
    isClosed(theme)
      ? settingsText.opensAt({ theme: themeText[theme](), stars: starsToOpen(theme) })
      : themeText[theme]();
  return (
    <Radios<Theme | undefined>
      {...control}
      label={choiceText.theme()}
      choices={[
        [undefined, settingsText.anyTheme()],
        ...THEMES.map((theme) => [theme, nameOf(theme)] as const),
      ]}
      picture={(theme) =>
        theme ? <Story theme={theme} moment={PAY_OFF} /> : <Picture emoji="🎁" />
      }
      isClosed={isClosed}
    />
  );
}
