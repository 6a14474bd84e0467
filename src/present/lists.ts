/** What is said about a user's own list. */
import { doubtText } from '../i18n/text/doubt.js';
import { lineReasonText } from '../i18n/text/lineReason.js';
import { listText } from '../i18n/text/list.js';
import { listFaultText } from '../i18n/text/listFault.js';
import type { ListError } from '../words/list/limits.js';
import { excerpt } from '../words/list/rows.js';
import type { Doubt, IgnoreReason, Line, SkipReason } from '../words/list/types.js';

export const explainLine = ({ line, reason, text }: Line<SkipReason | IgnoreReason>): string =>
  listText.line({ line, text, reason: lineReasonText[reason]() });

export const explainFault = ({ fault, detail }: ListError): string =>
  listFaultText[fault]({ detail: detail || 'none' });

/** Where there is another reading, "yes" asks for it. */
export const questionOf = ({ code, line = 0, text, instead }: Doubt): string =>
  doubtText[code]({ line, text, other: excerpt([String(Object.values(instead)[0])]) });
