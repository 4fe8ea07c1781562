import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { ANSWER } from './calculating-model.js';
import { projectWith } from './outside.js';
import { sh } from './shell.js';

/** Ceilings just above today's sizes, so that growth is noticed. They are not goals that were met. */
const CEILING_BYTES = { atOnce: 63_000, inAll: 77_000, oneFile: 75_500 };
const AGENT = "export { createAgent, defineTool } from '@mull/core'; export { react } from '@mull/strategy-react';";
const QUIET = ['--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'];

let app;
beforeAll(async () => {
  app = await projectWith(['strategy-react']);
});

/** The scripts of a bundle by their URLs, and those that a page loads before it can run. */
async function bundle(contents: string, splitting = true) {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: app },
    absWorkingDir: app,
    outdir: '.',
    entryNames: 'mull',
    bundle: true,
    splitting,
    minify: true,
    format: 'esm',
    platform: 'browser',
    metafile: true,
    write: false,
  });
  const atOnce = new Set(['mull.js']);
  for (const file of atOnce) {
    for (const { kind, path } of metafile.outputs[file].imports) if (kind !== 'dynamic-import') atOnce.add(path);
  }
  const scripts = Object.fromEntries(outputFiles.map(({ path, text }) => [`/${basename(path)}`, text]));
  return { scripts, atOnce: [...atOnce].map((file) => scripts[`/${file}`]) };
}

const oneFile = async (contents: string) => (await bundle(contents, false)).scripts['/mull.js'];
const gzipped = (scripts) => scripts.reduce((sum, text) => sum + gzipSync(text, { level: 9 }).length, 0);

it('keeps core with ReAct under its ceilings', async () => {
  const { scripts, atOnce } = await bundle(AGENT);
  const sizes = { atOnce: gzipped(atOnce), inAll: gzipped(Object.values(scripts)) };
  console.log(`core and strategy-react, minified and gzipped: ${sizes.atOnce} bytes at once, ${sizes.inAll} in all`);
  expect(sizes.atOnce).toBeLessThan(CEILING_BYTES.atOnce);
  expect(sizes.inAll).toBeLessThan(CEILING_BYTES.inAll);
  expect(gzipped([await oneFile(AGENT)])).toBeLessThan(CEILING_BYTES.oneFile);
});

it('leaves out the runtime when only a helper is imported', async () => {
  const helper = await oneFile("export { defineStrategy } from '@mull/core';");
  expect(helper.length).toBeLessThan((await oneFile(AGENT)).length / 15);
});

describe('in Chromium', () => {
  let browser;
  let scripts;
  beforeAll(async () => {
    const { scripts: own } = await bundle(AGENT.replace('defineTool', 'defineTool, memoryJournal'));
    scripts = { ...own, '/page.mjs': readFileSync(join(app, 'page.mjs')) };
    const find = 'command -v chromium || command -v chromium-browser || command -v google-chrome';
    browser = await chromium.launch({ executablePath: await sh(app, find), args: QUIET });
  });
  afterAll(() => browser?.close());

  /** A page that has just loaded. `later` gains the parts that it fetches from then on, which are slow or missing. */
  async function open({ missing = false } = {}) {
    let later: string[] | undefined;
    const server = createServer(async ({ url }, response) => {
      if (later && scripts[url]) {
        later.push(url.replace(/^\/|-\w+\.js$/g, ''));
        if (missing) return response.writeHead(404).end();
        await sleep(200);
      }
      response.setHeader('content-type', scripts[url] ? 'text/javascript' : 'text/html');
      response.end(scripts[url] ?? '<!doctype html><script type="module" src="/page.mjs"></script><body>');
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => server.close().closeAllConnections());
    const page = await browser.newPage();
    const crashed = new Promise((_, reject) => page.on('pageerror', reject));
    await Promise.race([page.goto(`http://127.0.0.1:${server.address().port}`), crashed]);
    later = [];
    const call = (name, argument) => Promise.race([page.evaluate(`${name}(${JSON.stringify(argument)})`), crashed]);
    return { call, later };
  }

  it.each([
    [{ plain: true }, []],
    [{ plain: false }, ['markup', 'json-schema']],
  ])('answers with %j, and fetches only %j', async (options, parts) => {
    const { call, later } = await open();
    expect(await call('ask', options)).toMatchObject({ status: 'completed', shown: ANSWER });
    expect(later).toEqual(parts);
  });

  it('replays a run in a page that has yet to fetch the validator', async () => {
    const options = { plain: false, output: { type: 'string' } };
    const { entries } = await (await open()).call('ask', options);
    const { call, later } = await open();
    expect(await call('replay', [options, entries])).toEqual({ status: 'completed', output: ANSWER });
    expect(later).toEqual(['json-schema']);
  });

  it.each([
    [{ plain: false }, 'readers of markup'],
    [{ plain: true, output: { type: 'string' } }, 'JSON Schema validator'],
  ])('says which part is missing with %j', async (options, part) => {
    const { status, error } = await (await open({ missing: true })).call('ask', options);
    expect([status, error.code, error.message]).toEqual(['failed', 'load_failed', expect.stringContaining(part)]);
  });
});
