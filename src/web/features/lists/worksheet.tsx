/** A list for paper: blanks to fill in, and the answers on a page of their own. */

import { graphemes } from '../../../engine/text.js';
import { appText } from '../../../i18n/text/app.js';
import { classText } from '../../../i18n/text/class.js';
import { kindOf } from '../../../languages/letters.js';
import type { LinkContent } from '../../../sharing/links.js';
import { Button } from '../../ui/button.js';
import { Page } from '../../ui/page.js';

/** Paper can't answer a guess, so it gives the first letter, and with no clue every other one. */
function Blanks({ text, hasClue }: { text: string; hasClue: boolean }) {
  const characters = graphemes(text);
  return (
    <span class="blanks">
      {characters.map((character, place) => {
        const isGiven = characters.length > 1 && (place === 0 || (!hasClue && place % 2 === 0));
        return kindOf(character) === 'letter' ? (
          <u key={place}>{isGiven ? character : ''}</u>
        ) : (
          <span key={place}>{character}</span>
        );
      })}
    </span>
  );
}

export function Worksheet({
  content: { title, entries, lang },
  back,
}: {
  content: LinkContent;
  back: string;
}) {
  return (
    <Page title={classText.worksheet()} back={{ label: appText.back(), to: back }}>
      <Button primary onClick={() => print()}>
        {classText.print()}
      </Button>
      <section class="sheet">
        <h2 dir="auto">{title}</h2>
        <p class="name-line">{classText.pupil()}</p>
        <p>{classText.fillIn()}</p>
        <ol lang={lang}>
          {entries.map(({ text, clue }, index) => (
            <li key={index} dir="auto">
              <Blanks text={text} hasClue={Boolean(clue)} /> {clue && <i>{clue}</i>}
            </li>
          ))}
        </ol>
      </section>
      <section class="sheet answers">
        <h2>{classText.answerKey()}</h2>
        <ol lang={lang}>
          {entries.map(({ text }, index) => (
            <li key={index} dir="auto">
              {text}
            </li>
          ))}
        </ol>
      </section>
    </Page>
  );
}
