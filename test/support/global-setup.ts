import { readdirSync } from 'node:fs';
import { findChromium } from './chromium.js';

export default async function setUp(project) {
  const path = await findChromium();
  project.provide('chromium', path ?? null);
  if (path) return undefined;

  const files = readdirSync('test/web').map((name) => `test/web/${name}`);
  const message = `No Chrome or Chromium could be found or installed, so these tests did not run: ${files.join(', ')}. Install one, or set CHROME_PATH.`;
  return () => {
    console.error(message);
    if (process.env.CI) process.exitCode = 1;
  };
}
