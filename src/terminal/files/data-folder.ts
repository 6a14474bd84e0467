import { resolve } from 'node:path';

export const HISTORY_FILE = 'history.jsonl';
export const PROFILE_FILE = 'profile.json';

export async function dataFolder(): Promise<string> {
  const chosen = process.env.HANGMAN_HOME;
  return chosen
    ? resolve(chosen)
    : (await import('env-paths')).default('hangman', { suffix: '' }).data;
}
