/** What only homework says. */
import { dayName } from '../i18n/intl.js';
import { homeworkFaultText } from '../i18n/text/homeworkFault.js';
import type { RoomRefusal } from '../rooms/protocol.js';
import { explainFault } from './room.js';

const hasOwnWords = (code: string): code is keyof typeof homeworkFaultText =>
  code in homeworkFaultText;

/** A room's words would speak of nicknames and of the host. */
export const explainInHomework = (fault: RoomRefusal): string =>
  hasOwnWords(fault.code) ? homeworkFaultText[fault.code]() : explainFault(fault);

export const dueDay = (date: string): string =>
  dayName(date, { weekday: 'long', day: 'numeric', month: 'long' });
