import { useLayoutEffect } from 'preact/hooks';
import { appText } from '../../../i18n/text/app.js';
import { linkText } from '../../../i18n/text/link.js';
import { type LinkContent, makeLink } from '../../../sharing/links.js';
import { Notice } from '../../ui/page.js';

/** A list is played as its class link is, so that the teacher sees what the pupils will. */
export function Play({ content }: { content: LinkContent }) {
  const link = makeLink('', content);
  useLayoutEffect(() => {
    if (link) location.replace(link);
  }, []);
  return link ? null : <Notice title={appText.problem()} text={linkText.tooMuchForLink()} />;
}
