import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

export function findChromium(): string {
  const { MULL_CHROMIUM: given, PATH = '' } = process.env;
  const places = given ? [given] : NAMES.flatMap((name) => PATH.split(delimiter).map((dir) => join(dir, name)));
  const found = places.find((path) => existsSync(path));
  if (found) return found;
  const where = given ? `MULL_CHROMIUM names ${given}, which does not exist` : 'none is on PATH';
  throw new Error(
    `The studio's tests need Chromium, and ${where}. Install it (apt-get install chromium), or set MULL_CHROMIUM to the path of Chromium or Chrome.`,
  );
}

/** Says so once, before any test. */
export function setup() {
  findChromium();
}
