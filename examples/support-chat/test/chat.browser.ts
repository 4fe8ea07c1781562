import { once } from 'node:events';
import { serve } from '@hono/node-server';
import { textOf } from '@mull/core';
import { openStore } from '@mull/store-sqlite';
import { scriptedModel } from '@mull/testing';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { findChromium } from '../../../apps/studio/test/chromium.js';
import { createApp } from '../server/app.js';

const call = (name, input = {}) => ({ calls: [{ name, input }] });

function script({ messages, tools }) {
  const { content } = messages.at(-1);
  const result = content.find(({ type }) => type === 'result');
  if (result?.name === 'ask_user') return call('refund', { order: textOf(result.content) });
  if (result && result.name !== 'billing') return `Here you are: ${textOf(result.content)}`;
  if (textOf(content).includes('slowly')) return { delayMs: Infinity };
  if (textOf(content).includes('Where')) return call('list_orders');
  const isBilling = tools.some(({ name }) => name === 'refund');
  return isBilling ? call('ask_user', { question: 'Which order?', choices: ['A1', 'A2'] }) : call('billing');
}

test('a customer looks up orders, is handed over, answers, approves a refund and stops a run, across reloads', async () => {
  const store = openStore(':memory:');
  const model = scriptedModel(script);
  const { app, mull } = createApp(model, store);
  const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const browser = await chromium.launch({ executablePath: findChromium() });
  onTestFinished(async () => {
    await browser.close();
    await mull.close({ graceMs: 0 });
    server.close();
    store.close();
  });
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const shown = () => expect.poll(() => page.getByRole('log').innerText());
  async function say(text) {
    await page.getByRole('button', { name: 'Regenerate' }).waitFor();
    await page.getByLabel('Message').fill(text);
    await press('Send');
  }

  await page.goto(`http://127.0.0.1:${server.address().port}`);
  await press('demo-1');
  await say('Where are my orders?');
  await shown().toContain('Kettle');

  await say('I want my money back.');
  await shown().toMatch(/now with billing.*Which order\?/s);
  expect(model.requests.at(-1).toolChoice).toBe('required');
  await press('A1');
  await shown().toContain('Refund order A1?');
  await page.reload();
  await page.getByRole('button', { name: 'Approve' }).waitFor();
  await press('Approve');
  await shown().toMatch(/refund: done.*Refunded 40 euros/s);

  await say('Think slowly.');
  await expect.poll(() => store.runs.list({ status: 'running' })).toHaveLength(1);
  await page.reload();
  await press('Stop');
  await expect.poll(() => store.runs.list()[0].status).toBe('cancelled');

  await press('demo-2');
  await shown().toContain('Ask where');
  await say('Where is it?');
  await shown().toContain('Tent');
  expect(await page.getByRole('log').innerText()).not.toContain('Kettle');
  expect([errors, await page.getByRole('alert').count()]).toEqual([[], 0]);
});
