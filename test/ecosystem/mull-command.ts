import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished } from 'vitest';
import { ENV } from './shell.js';

/** By its path, as npx would go to the registry if it were missing. */
export const MULL = 'node_modules/.bin/mull';

export function writeAgent(dir: string, { baseURL }, more = {}) {
  const llm = { provider: 'openai-compatible', model: 'mock', base_url: baseURL };
  const agent = { id: 'sums', channels: ['http'], llm, builtins: ['calculator'], reasoning: { strategy: 'react' } };
  writeFileSync(join(dir, 'SOUL.yaml'), JSON.stringify({ ...agent, ...more }));
}

/** Runs `mull serve` until the test ends. */
export async function startServing(dir: string, env = {}) {
  const child = spawn(MULL, ['serve', '--port', '0'], {
    cwd: dir,
    env: { ...ENV, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');
  onTestFinished(async () => void (child.kill() && (await closed)));
  for await (const line of createInterface(child.stdout)) {
    const [, url, token] = /^Studio: +(\S+)\/#token=(\S+)/.exec(line) ?? [];
    if (url) return { url, token };
  }
  throw new Error('mull serve ended before it gave its address.');
}

export async function expectStudio(url: string) {
  const page = await (await fetch(url)).text();
  const script = await fetch(new URL(/<script[^>]* src="(.+?)"/.exec(page)?.[1] ?? 'no-script', url));
  expect([script.status, script.headers.get('content-type')]).toEqual([200, expect.stringContaining('javascript')]);
  expect((await script.text()).length).toBeGreaterThan(10_000);
}
