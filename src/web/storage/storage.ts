/** The browser's storage, with memory standing in when it is blocked or full. */
import * as v from 'valibot';

/** The format's version is in every key, so another version's data is never overwritten. */
const PREFIX = 'hangman:1:';

let failed = false;
let reportFailure = (): void => {};

/** Called once at most. */
export function onSaveFailure(report: () => void): void {
  reportFailure = report;
  if (failed) report();
}

/** Even naming `localStorage` throws where it is blocked. */
export function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function openStore(storage: () => Storage) {
  const unsaved = new Map<string, string>();
  const text = (key: string) => unsaved.get(key) ?? attempt(() => storage().getItem(PREFIX + key));
  return {
    text,
    /** Undefined if it is missing or damaged. */
    read<Schema extends v.GenericSchema>(
      key: string,
      schema: Schema,
    ): v.InferOutput<Schema> | undefined {
      const parsed = v.safeParse(
        schema,
        attempt(() => JSON.parse(text(key) ?? '')),
      );
      return parsed.success ? parsed.output : undefined;
    },
    write(key: string, value: unknown): void {
      const json = JSON.stringify(value);
      try {
        storage().setItem(PREFIX + key, json);
        unsaved.delete(key);
      } catch {
        unsaved.set(key, json);
        if (!failed) reportFailure();
        failed = true;
      }
    },
    remove(key: string): void {
      unsaved.delete(key);
      attempt(() => storage().removeItem(PREFIX + key));
    },
    keys(start: string): string[] {
      const stored = (attempt(() => Object.keys(storage())) ?? []).filter((key) =>
        key.startsWith(PREFIX),
      );
      const all = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
      return [...all].filter((key) => key.startsWith(start));
    },
  };
}

export const deviceStore = openStore(() => localStorage);
export const tabStore = openStore(() => sessionStorage);

export const newId = (): string =>
  `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
