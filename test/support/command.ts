import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

export const ROOT = join(import.meta.dirname, '..', '..');
export const COMMAND = join(ROOT, 'dist', 'cli', 'hangman.cjs');

const scratch = mkdtempSync(join(tmpdir(), 'hangman-test-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export const newFolder = () => mkdtempSync(join(scratch, 'folder-'));

export const fixture = (...parts) => join(ROOT, 'test', 'fixtures', ...parts);

export function fileWith(content, name = 'words.txt') {
  const path = join(newFolder(), name);
  writeFileSync(path, content);
  return path;
}

/** The same for every developer, and apart from their own data. */
export const environment = (extra = {}) => ({
  PATH: process.env.PATH,
  LANG: 'C.UTF-8',
  HANGMAN_HOME: newFolder(),
  ...extra,
});

/** Runs the built command with all of its answers piped in at once. */
export function hangman(args, answers = [], env = {}) {
  const input = Array.isArray(answers) ? answers.map((answer) => `${answer}\n`).join('') : answers;
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], {
    input,
    env: environment(env),
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const lines = stdout.split('\n');
  /** What follows the label on each line that has it. */
  const values = (label) =>
    lines
      .filter((line) => line.startsWith(`${label}: `))
      .map((line) => line.slice(label.length + 2));
  return { status, stdout, stderr, lines, values };
}

export const withSecret = (secret) => ['--words', fileWith(`${secret}\n`)];
