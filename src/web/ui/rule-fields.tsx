/** The choices that both a player's settings and a shared link have. */
import { LANGUAGES } from '../../languages/alphabets.js';
import { THEMES, type Theme } from '../../match/themes.js';
import { MENU_TEXT, THEME_NAMES } from '../../messages/terminal.js';
import { SETTINGS_TEXT } from '../../messages/web.js';
import { Drawing } from './drawing/drawing.js';
import { Checkbox, Radios, Select } from './fields.js';

export interface RuleChoices {
  readonly lang: string;
  readonly misses?: number | undefined;
  readonly strictAccents: boolean;
  readonly theme: Theme;
}

interface Props {
  readonly value: RuleChoices;
  onChange(change: Partial<RuleChoices>): void;
}

const MISSES = [undefined, 3, 4, 5, 6, 8, 10, 12, 15, 20, 26];

export const LanguageField = ({ value, onChange }: Props) => (
  <Select
    label={SETTINGS_TEXT.language}
    value={value.lang}
    choices={Object.entries(LANGUAGES).map(([code, { name }]) => [code, name])}
    onChange={(lang) => onChange({ lang })}
  />
);

export const MissesField = ({ value, onChange }: Props) => (
  <Select
    label={SETTINGS_TEXT.misses}
    value={value.misses}
    choices={MISSES.map((misses) => [misses, String(misses ?? SETTINGS_TEXT.usualMisses)])}
    onChange={(misses) => onChange({ misses })}
  />
);

export const AccentsField = ({ value, onChange }: Props) => (
  <Checkbox
    label={SETTINGS_TEXT.strictAccents}
    value={value.strictAccents}
    onChange={(strictAccents) => onChange({ strictAccents })}
  />
);

export const ThemeField = ({ value, onChange }: Props) => (
  <Radios
    label={MENU_TEXT.theme}
    value={value.theme}
    choices={THEMES.map((theme) => [theme, THEME_NAMES[theme]])}
    picture={(theme) => <Drawing theme={theme} misses={1} allowed={1} />}
    onChange={(theme) => onChange({ theme })}
  />
);
