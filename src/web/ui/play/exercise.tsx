/** A list that a teacher has set, played once through: as homework, or from an exported file. */
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { exerciseText } from '../../../i18n/text/exercise.js';
import { resultText } from '../../../i18n/text/result.js';
import type { Screen } from '../../../present/screen.js';
import { FIRST_THEME } from '../../storage/preferences.js';
import { Button } from '../button.js';
import { Mute } from '../feel/mute.js';
import { useFocus } from '../focus.js';
import { Page } from '../page.js';
import { useSettled, useSingleEnter } from '../settled.js';
import { PAY_OFF, Story } from '../story/story.js';
import { Help } from './help.js';
import { MissedWords } from './missed-words.js';
import { RoundView } from './round.js';
import type { PlayProps } from './use-screen.js';
import { Verdict } from './verdict.js';
import '../../styles/exercise.css';

interface Props extends PlayProps {
  readonly hasHome: boolean;
  readonly greeting?: ComponentChildren;
  /** Under the button that starts, and under the results. */
  readonly atStart?: ComponentChildren;
  readonly atEnd?: ComponentChildren;
  /** On every step. */
  readonly children?: ComponentChildren;
}

export const hasBegun = ({ view, board }: Screen): boolean =>
  view.totals.played > 0 || Boolean(board?.turns.length);

export function Exercise({ screen, send, hasHome, greeting, atStart, atEnd, children }: Props) {
  const { ask, board, view, ending } = screen;
  const { title, lang, theme = FIRST_THEME } = view.settings;
  // A browser speaks only once the page has been touched.
  const [isReady, setReady] = useState(false);
  const isSettled = useSettled([isReady, view.roundId, view.phase].join());
  const heading = useFocus<HTMLHeadingElement>(ask === 'nothing');
  useSingleEnter();

  function content() {
    if (ask === 'nothing')
      return (
        <div class="card step exercise">
          <h2 ref={heading} tabIndex={-1}>
            {resultText.finished()}
          </h2>
          <p class="lead">{screen.summary}</p>
          {view.missed.length > 0 && <MissedWords cards={view.missed} lang={lang} />}
          {atEnd}
        </div>
      );
    if (!isReady || !board)
      return (
        <div class="card step exercise">
          <Story theme={theme} moment={PAY_OFF} />
          {greeting}
          <p class="lead">
            {exerciseText.toDo({ words: view.rounds ?? 0, done: view.totals.played })}
          </p>
          <Button primary focus onClick={() => setReady(true)}>
            {exerciseText.start({ hasBegun: hasBegun(screen) })}
          </Button>
          {atStart}
        </div>
      );
    return (
      <RoundView key={view.roundId} screen={screen} send={send} board={board} theme={theme}>
        {ending && (
          <div class={`card result ${ending.tone}`}>
            <Verdict ending={ending} board={board} />
            <Button primary focus={isSettled} onClick={() => send({ kind: 'next' })}>
              {ask === 'again' ? resultText.nextWord() : resultText.seeResults()}
            </Button>
          </div>
        )}
      </RoundView>
    );
  }

  const tools = (
    <>
      {isReady && board && <span class="quiet">{screen.progress}</span>}
      <Mute />
      <Help screen={screen} />
    </>
  );
  return (
    <Page
      title={title || screen.title}
      class={isReady && !isSettled ? 'game changing' : 'game'}
      tools={tools}
      {...(!hasHome && { back: null })}
    >
      {children}
      {content()}
    </Page>
  );
}
