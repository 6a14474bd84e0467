// Cuts the emoji that the game shows out of Fluent Emoji, so that they look alike on every device.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const require = createRequire(import.meta.url);
const fluent = (name) => require(`@iconify-json/fluent-emoji-flat/${name}.json`);

const OUT = 'build/pictures';
const SOURCES = ['packs', 'src/learning', 'src/present', 'src/web/features'];
/** A longer one would weigh down a first round that needs another picture of its sheet. */
const LONGEST_BODY = 8000;

/** As chars.json names it. */
const codeOf = (emoji) =>
  [...emoji.replaceAll('\ufe0f', '')]
    .map((character) => character.codePointAt(0).toString(16).padStart(4, '0'))
    .join('-');

function emojiInSources() {
  const texts = SOURCES.flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((path) => /\.(tsv|tsx?)$/.test(path))
      .map((path) => readFileSync(join(folder, path), 'utf8')),
  );
  return [...new Set(texts.join('').match(/\p{RGI_Emoji}/gv))].sort();
}

/** A page loads only the sheet that holds its picture. `sheetOf` says which that is. */
export function writePictures(sheetOf) {
  const [{ icons }, names] = [fluent('icons'), fluent('chars')];
  const sheets = {};
  for (const emoji of emojiInSources()) {
    const body = icons[names[codeOf(emoji)]]?.body;
    // The page's content security policy would drop a style, and ids would clash.
    if (body?.length < LONGEST_BODY && !/ (style|id)=/.test(body))
      sheets[sheetOf(emoji)] = { ...sheets[sheetOf(emoji)], [emoji]: body };
  }
  rmSync(OUT, { recursive: true, force: true });
  mkdirSync(OUT, { recursive: true });
  for (const [name, sheet] of Object.entries(sheets))
    writeFileSync(join(OUT, `${name}.json`), JSON.stringify(sheet));
}

/** The package names its licence but has no copy of it. The terms are the same as this project's. */
export function picturesLicence() {
  const { name, license } = fluent('info');
  const terms = readFileSync('LICENSE', 'utf8').replace(
    /Copyright.*/,
    'Copyright (c) Microsoft Corporation.',
  );
  return `\n## ${name} (${license.spdx})\n\n${license.url}\n\n${terms}`;
}
