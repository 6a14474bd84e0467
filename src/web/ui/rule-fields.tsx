/** The choices that both a player's settings and a shared link have. */

import type { Game } from '../../engine/rules.js';
import { figure } from '../../i18n/intl.js';
import { choiceText } from '../../i18n/text/choice.js';
import { settingsText } from '../../i18n/text/settings.js';
import { themeText } from '../../i18n/text/theme.js';
import { THEMES } from '../../match/themes.js';
import type { RuleChoices } from '../storage/schemas.js';
import { Checkbox, Radios, Select } from './choices.js';
import { languageChoices } from './language-names.js';
import { PAY_OFF, Story } from './story/story.js';

interface Props<Field extends keyof RuleChoices> {
  readonly value: Pick<RuleChoices, Field>;
  onChange(change: Pick<RuleChoices, Field>): void;
}

const MISSES = [undefined, 3, 4, 5, 6, 8, 10, 12, 15, 20, 26];

export const GameField = <Offered extends Game>({
  games,
  value,
  onChange,
}: {
  games: readonly Offered[];
  value: Offered;
  onChange(game: Offered): void;
}) => (
  <Select<Offered>
    label={settingsText.game()}
    value={value}
    choices={games.map((game) => [game, settingsText.gameChoice({ game })])}
    onChange={onChange}
  />
);

export const LanguageField = ({ value, onChange }: Props<'lang'>) => (
  <Select
    label={settingsText.language()}
    value={value.lang}
    choices={languageChoices()}
    onChange={(lang) => onChange({ lang })}
  />
);

export const MissesField = ({ value, onChange }: Props<'misses'>) => (
  <Select
    label={settingsText.misses()}
    value={value.misses}
    choices={MISSES.map((misses) => [misses, figure(misses ?? choiceText.usual())])}
    onChange={(misses) => onChange({ misses })}
  />
);

export const AccentsField = ({ value, onChange }: Props<'strictAccents'>) => (
  <Checkbox
    label={settingsText.strictAccents()}
    value={value.strictAccents === true}
    onChange={(strictAccents) => onChange({ strictAccents })}
  />
);

export const ThemeField = ({ value, onChange }: Props<'theme'>) => (
  <Radios
    label={choiceText.theme()}
    value={value.theme}
    choices={THEMES.map((theme) => [theme, themeText[theme]()])}
    picture={(theme) => <Story theme={theme} moment={PAY_OFF} />}
    onChange={(theme) => onChange({ theme })}
  />
);
