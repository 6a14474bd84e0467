import { RULES } from '../../engine/rules.js';
import { checkSecret } from '../../engine/secret.js';
import { cleanText } from '../../engine/text.js';
import { classText } from '../../i18n/text/class.js';
import { shelfText } from '../../i18n/text/shelf.js';
import { explainRefusal } from '../../present/refusals.js';
import type { LinkContent } from '../../sharing/links.js';
import { withoutRepeats } from '../../words/clues.js';
import type { ClassList } from './lists.js';

/** The list as it would be played, or what must be put right first. */
export function contentOf({
  draft,
  rows,
  title,
  game,
  lang,
  misses,
  strictAccents,
  theme,
}: ClassList): LinkContent | string {
  if (draft.trim() !== '') return classText.notAdded();
  const entries: LinkContent['entries'] = [];
  for (const [index, { text, clue = '' }] of rows.entries()) {
    const secret = checkSecret(text, RULES[game]);
    if (secret.ok) entries.push({ text: secret.value, clue: cleanText(clue) || undefined });
    else if (`${text}${clue}`.trim() !== '')
      return classText.fixWord({
        number: index + 1,
        why: explainRefusal(secret.refusal, { game, lang }),
      });
  }
  if (entries.length === 0) return classText.needWords();
  return {
    game,
    lang,
    misses,
    strictAccents,
    theme,
    title: cleanText(title) || shelfText.untitled(),
    entries: withoutRepeats(entries),
  };
}
