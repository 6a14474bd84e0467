/** A list for paper: blanks to fill in, and the answers on a page of their own. */
import { appText } from '../../../i18n/text/app.js';
import { classText } from '../../../i18n/text/class.js';
import type { LinkContent } from '../../../sharing/links.js';
import { type Puzzle, puzzlesFor } from '../../../words/puzzles.js';
import { Button } from '../../ui/button.js';
import { Page } from '../../ui/page.js';
import { useFittedSheet } from './fitted-sheet.js';
import '../../styles/print.css';
import '../../styles/worksheet.css';

/** A line may break between words, and never inside one. */
function wordsIn({ cells }: Puzzle): Puzzle['cells'][] {
  const words: Puzzle['cells'][number][][] = [[]];
  for (const cell of cells) {
    if (cell.text === ' ') words.push([]);
    else words.at(-1)?.push(cell);
  }
  return words;
}

const Blanks = ({ puzzle }: { puzzle: Puzzle }) => (
  <span class="blanks">
    {wordsIn(puzzle).map((word, index) => (
      <span key={index} class="blank-word">
        {word.map(({ text, shows }, place) =>
          shows === 'mark' ? (
            <b key={place}>{text}</b>
          ) : (
            <u key={place}>{shows === 'given' ? text : '\u00a0'}</u>
          ),
        )}
      </span>
    ))}
  </span>
);

export function Worksheet({
  content: { title, entries, lang },
  back,
}: {
  content: LinkContent;
  back: string;
}) {
  const [puzzles, answers] = [useFittedSheet(), useFittedSheet()];
  return (
    <Page
      title={classText.worksheet()}
      class="page paper"
      back={{ label: appText.back(), to: back }}
    >
      <Button primary onClick={() => print()}>
        {classText.print()}
      </Button>
      <section ref={puzzles} class="sheet">
        <h2 dir="auto">{title}</h2>
        <p class="name-line">{classText.pupil()}</p>
        <p>{classText.fillIn()}</p>
        <ol lang={lang}>
          {puzzlesFor(entries).map((puzzle, index) => (
            <li
              key={index}
              dir={/[\u0590-\u08ff]/.test(entries[index]?.text ?? '') ? 'rtl' : 'ltr'}
            >
              <div>
                <Blanks puzzle={puzzle} />
                {puzzle.bank.length > 0 && (
                  <i>{classText.useLetters({ letters: puzzle.bank.join(' ') })}</i>
                )}
                {puzzle.clue && <i dir="auto">{puzzle.clue}</i>}
              </div>
            </li>
          ))}
        </ol>
      </section>
      <section ref={answers} class="sheet answers">
        <h2>{classText.answerKey()}</h2>
        <p dir="auto">{title}</p>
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
