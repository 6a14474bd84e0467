/** The file of finished rounds. It is only ever appended to, so it needs no lock. */

import { appendFileSync, closeSync, fstatSync, mkdirSync, openSync, readSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DEFAULT_PROFILE } from '../../learning/profile.js';
import { RECORD_VERSION, type RoundRecord } from '../../learning/record.js';
import { errorCode } from '../io/failure.js';
import { HISTORY_FILE } from './data-folder.js';

export interface History {
  readonly path: string;
  /** What its own records name. Each profile has a file to itself, so this is the same in all. */
  readonly profile: string;
  /** Every profile's records, oldest first, and how many lines were passed over. */
  readAll(): Promise<{ records: RoundRecord[]; damaged: number; newer: number }>;
  /** The profile's rounds from one deck. It reads only as far back as the caller goes. */
  newestFrom(deck: string): Iterable<{ secret: string; pass: number | undefined; won: boolean }>;
  append(record: RoundRecord): void;
}

const BLOCK_SIZE = 2 ** 16;
const NEWLINE = 10;

/** `onTrouble` is called once at most. */
export function openHistory(
  folder: string,
  onTrouble: (path: string, code: string) => void,
): History {
  const path = join(folder, HISTORY_FILE);
  const profile = DEFAULT_PROFILE;
  let troubled = false;
  const trouble = (error: unknown): void => {
    if (!troubled) onTrouble(path, errorCode(error));
    troubled = true;
  };

  function* linesNewestFirst(containing: string): Generator<string> {
    try {
      for (const block of blocksBackwards(path)) {
        if (block.includes(containing))
          yield* block
            .toString()
            .split('\n')
            .reverse()
            .filter((line) => line.includes(containing));
      }
    } catch (error) {
      if (errorCode(error) !== 'ENOENT') trouble(error);
    }
  }

  return {
    path,
    profile,
    async readAll() {
      const { readRecord } = await import('../../learning/read-record.js');
      const parsed = [...linesNewestFirst('')]
        .filter((line) => line.trim() !== '')
        .map((line) => readRecord(parseLine(line)));
      const count = (kind: string): number => parsed.filter((each) => each === kind).length;
      const records = parsed.filter((each) => typeof each !== 'string').reverse();
      return { records, damaged: count('damaged'), newer: count('newer') };
    },
    *newestFrom(wanted) {
      for (const line of linesNewestFirst(JSON.stringify(wanted))) {
        const {
          version,
          profile: owner = DEFAULT_PROFILE,
          deck,
          secret,
          pass,
          won,
        } = parseLine(line);
        if (version === RECORD_VERSION && owner === profile && deck === wanted)
          yield {
            secret: String(secret),
            pass: pass === undefined ? pass : Number(pass) || 0,
            won: won === true,
          };
      }
    },
    append(record) {
      try {
        mkdirSync(dirname(path), { recursive: true });
        // One write, which the system keeps whole. The line end comes first as well as last, so that
        // a line torn by a kill can't run into this one.
        appendFileSync(path, `\n${JSON.stringify(record)}\n`, { mode: 0o600 });
      } catch (error) {
        trouble(error);
      }
    },
  };
}

/** A line that is not an object has no fields. */
function parseLine(line: string): Readonly<Record<string, unknown>> {
  try {
    return Object(JSON.parse(line.trim()));
  } catch {
    return {};
  }
}

/** Blocks of whole lines, from the end of a file to its start. Each is valid until the next. */
function* blocksBackwards(path: string): Generator<Buffer> {
  const file = openSync(path, 'r');
  try {
    let buffer = Buffer.allocUnsafe(BLOCK_SIZE);
    for (let end = fstatSync(file).size; end > 0; ) {
      const start = Math.max(0, end - buffer.length);
      const block = buffer.subarray(0, readSync(file, buffer, 0, end - start, start));
      const firstBreak = start === 0 ? 0 : block.indexOf(NEWLINE);
      if (firstBreak < 0) buffer = Buffer.allocUnsafe(buffer.length * 2);
      else {
        yield block.subarray(firstBreak);
        end = start + firstBreak;
      }
    }
  } finally {
    closeSync(file);
  }
}
