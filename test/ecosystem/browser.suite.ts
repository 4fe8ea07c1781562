import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { ANSWER } from './calculating-model.js';
import { projectWith } from './outside.js';
import { sh } from './shell.js';

/** A ceiling just above today's size, so that growth is noticed. It is not a goal that was met. */
const CEILING_BYTES = 75_500;
const AGENT = "export { createAgent, defineTool } from '@mull/core'; export { react } from '@mull/strategy-react';";
const QUIET = ['--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'];

let app;
beforeAll(async () => {
  app = await projectWith(['strategy-react']);
});

async function bundle(contents: string) {
  const options = { bundle: true, minify: true, format: 'esm', platform: 'browser', write: false } as const;
  return (await build({ ...options, stdin: { contents, resolveDir: app } })).outputFiles[0].text;
}

it('keeps core with ReAct under its ceiling', async () => {
  const size = gzipSync(await bundle(AGENT), { level: 9 }).length;
  console.log(`core and strategy-react, minified and gzipped: ${size} bytes`);
  expect(size).toBeLessThan(CEILING_BYTES);
});

it('leaves out the runtime when only a helper is imported', async () => {
  const helper = await bundle("export { defineStrategy } from '@mull/core';");
  expect(helper.length).toBeLessThan((await bundle(AGENT)).length / 15);
});

it('answers in Chromium', async () => {
  const scripts = { '/mull.js': await bundle(AGENT), '/page.mjs': readFileSync(join(app, 'page.mjs')) };
  const server = createServer(({ url }, response) => {
    response.setHeader('content-type', scripts[url] ? 'text/javascript' : 'text/html');
    response.end(scripts[url] ?? '<!doctype html><script type="module" src="/page.mjs"></script><body>');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());

  const executablePath = await sh(
    app,
    'command -v chromium || command -v chromium-browser || command -v google-chrome',
  );
  const browser = await chromium.launch({ executablePath, args: QUIET });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const crashed = new Promise((_, reject) => page.on('pageerror', reject));
  const ended = page
    .goto(`http://127.0.0.1:${server.address().port}`)
    .then(() => page.waitForFunction('document.title'));
  await Promise.race([ended, crashed]);
  expect([await page.title(), await page.textContent('body')]).toEqual(['completed', ANSWER]);
});
