import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { folder, modelServer, mull } from '../../cli/test/mull.js';
import { findChromium } from './chromium.js';
import { script, team } from './team.js';

const LOOKS = {
  light: [1280, 860, 'light'],
  dark: [1280, 860, 'dark'],
  phone: [390, 760, 'light'],
};

let browser;
beforeAll(async () => {
  // No name resolves, so nothing that the browser does by itself can leave the machine.
  const args = ['--disable-background-networking', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];
  browser = await chromium.launch({ executablePath: findChromium(), args });
});
afterAll(() => browser?.close());

/**
 * The real `mull serve` on a scripted model, and a page opened at the link that it prints. `reply` may answer
 * before the usual script does. An error in the page fails the test.
 */
export async function openStudio({ reply = undefined, files = team, env = {} } = {}) {
  const model = await modelServer(async (request, response) => (await reply?.(request, response)) ?? script(request));
  const dir = folder(files({ ...model.llm, model: 'scripted', prices: { input: 3, output: 15 } }));
  let server = mull(dir, ['serve', '.', '--port', '0'], { env });
  const stop = async () => {
    server.child.kill('SIGKILL');
    await server;
  };
  onTestFinished(stop);
  const said = () => server.seen.stdout + server.seen.stderr;
  await expect.poll(said, { timeout: 60_000 }).toMatch(/#token=\S+\s/);
  const [link, origin, token] = /(http:\/\/[\d.:]+)\/#token=(\S+)/.exec(said());

  const context = await browser.newContext({ viewport: { width: 1280, height: 860 }, locale: 'en-GB' });
  const page = await context.newPage();
  const errors = [];
  page.setDefaultTimeout(20_000);
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (line) => /Content Security Policy/.test(line.text()) && errors.push(line.text()));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  await page.goto(link);

  const button = (name) => page.getByRole('button', { name, exact: typeof name === 'string' });
  return {
    page,
    model,
    origin,
    link,
    stop,
    dir,
    /** Kills the server, and starts another at the same address. */
    async restart() {
      await stop();
      server = mull(dir, ['serve', '.', '--port', new URL(origin).port], { env: { ...env, MULL_TOKEN: token } });
    },
    /** Leaves pictures of the page in test-results/studio, and fails if it spills over at any size. */
    async shoot(name, ready) {
      await page.locator(ready).first().waitFor();
      for (const [look, [width, height, colorScheme]] of Object.entries(LOOKS)) {
        await page.setViewportSize({ width, height });
        await page.emulateMedia({ colorScheme });
        await page.screenshot({ path: `test-results/studio/${name}-${look}.png` });
        const spilling = await page
          .locator('html, .top, .page, .transcript')
          .evaluateAll((boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className));
        expect(spilling, `${name}, ${look}`).toEqual([]);
      }
      await page.setViewportSize({ width: 1280, height: 860 });
    },
    signal: (name) => server.child.kill(name),
    message: page.getByLabel('Message', { exact: true }),
    button,
    follow: (name) => page.getByRole('link', { name }).first().click(),
    tab: (name) => page.getByRole('tab', { name }).click(),
    answered: (text) => page.getByRole('region', { name: 'Answer' }).filter({ hasText: text }).waitFor(),
    /** Starts a conversation with `agent`, or without one goes on with the current. */
    async ask(text, agent = undefined) {
      if (agent) {
        await page.goto(`${origin}/#/chat/${agent}`);
        await page.waitForURL(new RegExp(`/chat/${agent}/.`));
        await page.locator('.spec').waitFor();
      }
      await page.getByLabel('Message', { exact: true }).fill(text);
      await page.locator('[aria-label=Send]:enabled').waitFor();
      await page.keyboard.press('Enter');
    },
    async api(method, path, body = undefined) {
      const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
      const response = await fetch(`${origin}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
      return { code: response.status, ...(await response.json()) };
    },
  };
}

/** The texts of a locator's elements, once they are as expected. */
export const texts = (locator) => expect.poll(() => locator.allTextContents());

/** Clicks twice in one place, whatever has come to stand there meanwhile. */
export async function doubleClick(locator) {
  await locator.click({ trial: true });
  const { x, y, width, height } = await locator.boundingBox();
  await locator.page().mouse.dblclick(x + width / 2, y + height / 2, { delay: 60 });
}

/** A promise that the test settles, to hold a reply back. */
export function gate() {
  let open;
  return Object.assign(new Promise((resolve) => (open = resolve)), { open });
}

/** Streams the start of a reply, and never ends it. */
export function startReply(response, content) {
  const chunk = { choices: [{ index: 0, delta: { content } }] };
  response.writeHead(200, { 'content-type': 'text/event-stream' }).write(`data: ${JSON.stringify(chunk)}\n\n`);
  return gate();
}
