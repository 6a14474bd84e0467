import { locale } from '../i18n/catalogue.js';
import { languageName } from '../i18n/intl.js';
import { packText } from '../i18n/text/pack.js';
import { topicText } from '../i18n/text/topic.js';
import { isLanguage } from '../languages/alphabets.js';
import { sourceOf } from '../words/pack.js';

const TITLES: Readonly<Record<string, () => string>> = packText;

/** A topic names its language only if that is not the screen's. */
export function packTitle(id: string): string {
  const { file, topic } = sourceOf(id);
  if (!isLanguage(file)) return TITLES[id]?.() || id;
  const language = languageName(file);
  if (!topic) return topicText.all({ language });
  return file === locale()
    ? topicText[topic]()
    : topicText.title({ topic: topicText[topic](), language });
}
