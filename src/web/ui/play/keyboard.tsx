/** The keys on the screen. */

import { Component } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { directionOn, type Key } from '../../../engine/keyboard.js';
import type { View } from '../../../engine/view.js';
import { playText } from '../../../i18n/text/play.js';
import { capital } from '../../../languages/letters.js';
import { preferences } from '../../storage/preferences.js';

const isDigit = ({ key }: Key): boolean => /^\d$/.test(key);

/** More than four rows. */
const MANY_KEYS = 44;

/** Three rows where the keys stay wide enough for a finger, and two on a wide screen, unless the rows are given. */
function columnsFor(rows: readonly (readonly Key[])[]) {
  const longest = Math.max(...rows.map((row) => row.length));
  const [narrow, wide] =
    rows.length > 1
      ? [Math.min(12, longest), 13]
      : [
          // Tens keep the rows of the kana table and of Hindi's alphabet whole.
          longest > MANY_KEYS ? 10 : Math.min(11, Math.max(9, Math.ceil(longest / 3))),
          longest > MANY_KEYS ? 15 : Math.min(17, Math.max(13, Math.ceil(longest / 2))),
        ];
  return { '--narrow': String(narrow), '--wide': String(wide) };
}

/** A touch that ends on its key is taken at once, because its click comes some milliseconds later. */
function takesTap(event: TouchEvent): boolean {
  const { clientX = 0, clientY = 0 } = event.changedTouches[0] ?? {};
  const isTap =
    event.cancelable && document.elementFromPoint(clientX, clientY) === event.currentTarget;
  if (isTap) event.preventDefault();
  return isTap;
}

interface KeyProps {
  readonly letter: string;
  readonly lang: string;
  readonly state: Key['state'];
  readonly isHinted: boolean;
  /** Unset in a game where a key is played at once. */
  readonly isChosen: boolean | undefined;
  onPress(key: string): void;
}

/** A class, so that a tap draws again only the key that it changed. */
class KeyButton extends Component<KeyProps> {
  override shouldComponentUpdate(next: KeyProps): boolean {
    return (['lang', 'state', 'isHinted', 'isChosen'] as const).some(
      (name) => next[name] !== this.props[name],
    );
  }

  override render({ letter, lang, state, isHinted, isChosen }: KeyProps) {
    const press = (): void => this.props.onPress(letter);
    return (
      <button
        type="button"
        class={isHinted ? `key ${state} hinted` : `key ${state}`}
        aria-label={playText.keyName({ letter: capital(letter, lang), state })}
        aria-pressed={isChosen}
        onClick={press}
        onTouchEnd={(event) => takesTap(event) && press()}
      >
        {capital(letter, lang)}
      </button>
    );
  }
}

interface Props {
  readonly view: View;
  readonly keys: readonly Key[];
  readonly hinted: string | undefined;
  /** The key that is waiting for its spaces, or null. Unset in a game without them. */
  readonly chosen: string | null | undefined;
  onPress(key: string): void;
}

let layouts: typeof import('../../../present/key-rows.js') | undefined;

/** They load only for a player who wants the keys as on a keyboard. */
function useLayouts(): typeof layouts {
  const [, show] = useState(layouts);
  const isWanted = preferences().keyboardOrder;
  useLayoutEffect(() => {
    if (!isWanted) return;
    import('../../../present/key-rows.js').then(
      (loaded) => {
        layouts = loaded;
        show(loaded);
      },
      () => {},
    );
  }, [isWanted]);
  return isWanted ? layouts : undefined;
}

export function Keyboard({ view, keys, hinted, chosen, onPress }: Props) {
  const letters = keys.filter((key) => !isDigit(key));
  const digits = keys.filter(isDigit);
  const rows = useLayouts()?.keyboardRows(letters, view.lang) ?? [letters];
  // A keyboard's rows run from the left in every language.
  const dir = rows.length > 1 ? 'ltr' : directionOn(view);
  const columns = columnsFor(rows);
  const button = ({ key, state }: Key) => (
    <KeyButton
      key={key}
      letter={key}
      lang={view.lang}
      state={state}
      isHinted={key === hinted}
      isChosen={chosen === undefined ? undefined : key === chosen}
      onPress={onPress}
    />
  );
  return (
    <fieldset
      class={letters.length > MANY_KEYS ? 'keyboard many' : 'keyboard'}
      aria-label={playText.keys()}
    >
      {rows.map((row) => (
        <div key={row[0]?.key} class="keys" lang={view.lang} dir={dir} style={columns}>
          {row.map(button)}
        </div>
      ))}
      {digits.length > 0 && (
        <div class="keys digits" dir="ltr">
          {digits.map(button)}
        </div>
      )}
    </fieldset>
  );
}
