// What a player does in the browser, found by role and name as a screen reader would.

import { join } from 'node:path';
import { disguiseLetter } from '../../scripts/pseudo-locale.js';

/** A right-to-left message puts these around a value. */
const ISOLATES = '[\u2068\u2069]*';

const patternFor = (character) => {
  if (/[a-z]/i.test(character)) return `[${character}${disguiseLetter(character)}]`;
  return /[^\w\s]/.test(character) && character < '\x7f' ? `\\${character}` : character;
};

const inEitherLocale = (text) => ['', ...[...text].map(patternFor), ''].join(ISOLATES);

/** These match the words in English and in the pseudo-locale. */
export const words = (text) => new RegExp(inEitherLocale(text), 'i');
export const exactly = (text) => new RegExp(`^${inEitherLocale(text)}$`);

export const control = (page, name) =>
  page
    .getByRole('button', { name: exactly(name) })
    .or(page.getByRole('link', { name: exactly(name) }));

export async function press(page, ...names) {
  for (const name of names) await control(page, name).click();
}

export const tapKeys = (page, letters) => press(page, ...letters.toUpperCase());

export async function solve(page, answer) {
  await press(page, 'Solve');
  await page.getByLabel(words('What is the whole answer?')).fill(answer);
  await page.keyboard.press('Enter');
}

export async function checkSpaces(page, letter, spaces) {
  for (const space of spaces)
    await page.getByRole('button', { name: words(`Space ${space},`) }).click();
  await page.getByRole('button', { name: new RegExp(`^${inEitherLocale(letter)}(,|$)`) }).click();
  await press(page, `Check ${letter}`);
}

export async function setSecret(page, secret, misses) {
  await page.getByLabel(words('type a word or phrase')).fill(secret);
  await press(page, 'Next');
  await page.getByLabel(words('How many missed guesses')).fill(String(misses));
  await press(page, 'Next');
}

export async function pasteList(page, text) {
  await page.getByLabel(words('Paste or type your list')).fill(text);
  await press(page, 'Add these words');
  await page.getByRole('status').getByText(words('Added ')).waitFor();
}

export const sharedLink = (page) => page.getByRole('textbox', { name: words('Link') }).inputValue();

/** Presses the button, and resolves to the path of the file that it gives, under its own name. */
export async function downloaded(page, button, folder) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

const entriesIn = (page, name) =>
  page.evaluate(async (name) => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await result(indexedDB.open('hangman'));
    const store = database.transaction(name).objectStore(name);
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
    database.close();
    return keys.map((key, index) => [key, values[index]]);
  }, name);

/** What the game keeps in IndexedDB. */
export const storedValues = async (page) => Object.fromEntries(await entriesIn(page, 'values'));
export const storedRounds = async (page) =>
  (await entriesIn(page, 'rounds')).map(([, round]) => round);

/** The secret of the round on the screen, which no player could see. */
export async function dealtSecret(page, slot) {
  await page.waitForSelector('.board:not(.won, .lost)');
  for (;;) {
    const actions = Object.entries(await storedValues(page))
      .filter(([key]) => key.startsWith(`default/matches/${slot}`))
      .map(([, action]) => action);
    const latest = actions.findLast(({ kind }) => kind === 'deal' || kind === 'next');
    if (latest?.card) return latest.card.text;
  }
}
