import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PACKAGES } from './agents.mjs';

/** The exports of a built checkout. An early one lacks some packages. */
export async function loadRelease(checkout) {
  const files = PACKAGES.map((name) => resolve(checkout, 'packages', name, 'dist/index.js')).filter(existsSync);
  return Object.assign({}, ...(await Promise.all(files.map((file) => import(pathToFileURL(file))))));
}
