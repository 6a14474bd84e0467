/** Each finished round has a key of its own, so two tabs never write over each other. */
import { parseRecord, type RoundRecord } from '../../learning/record.js';
import { deviceStore, newId } from './storage.js';

/** Oldest first. */
export const loadRounds = (): RoundRecord[] =>
  deviceStore
    .keys('round:')
    .map((key) => parseRecord(deviceStore.text(key) ?? ''))
    .filter((record) => typeof record !== 'string')
    .sort((a, b) => a.at - b.at);

/** A round with a name, such as a day's puzzle, keeps its first result. */
export function saveRound(record: RoundRecord, name = newId()): void {
  if (!deviceStore.text(`round:${name}`)) deviceStore.write(`round:${name}`, record);
}
