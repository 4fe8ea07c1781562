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

async function openShop(model = scriptedModel(script)) {
  const store = openStore(':memory:');
  const { app, mull } = createApp(model, store);
  const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const browser = await chromium.launch({ executablePath: findChromium() });
  const context = await browser.newContext();
  const errors = [];
  onTestFinished(async () => {
    await browser.close();
    await mull.close({ graceMs: 0 });
    server.close();
    store.close();
    expect(errors).toEqual([]);
  });

  async function openTab(account) {
    const page = await context.newPage();
    page.on('pageerror', (error) => errors.push(error));
    const button = (name) => page.getByRole('button', { name, exact: true });
    const press = (name) => button(name).click();
    const shown = () => expect.poll(() => page.getByRole('log').innerText());
    async function say(text) {
      await button('Regenerate').waitFor();
      await page.getByLabel('Message').fill(text);
      await press('Send');
    }
    async function askForRefund() {
      await say('I want my money back.');
      await press('A1');
      await button('Approve').waitFor();
    }
    await page.goto(`http://127.0.0.1:${server.address().port}`);
    await press(account);
    return { page, button, press, shown, say, askForRefund };
  }
  return { store, model, mull, openTab, ...(await openTab('demo-1')) };
}

test('a customer looks up orders, is handed over, answers, approves a refund and stops a run, across reloads', async () => {
  const { page, press, shown, say, store, model } = await openShop();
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
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('a new message withdraws a refund that waits', async () => {
  const { page, button, shown, say, askForRefund, store } = await openShop();
  await askForRefund();
  await say('Where are my orders?');
  await shown().toMatch(/refund: withdrawn.*Kettle/s);
  expect(await button('Approve').count()).toBe(0);
  expect(store.runs.list().at(-1).status).toBe('cancelled');
  await page.reload();
  await shown().toMatch(/refund: withdrawn.*Kettle/s);
});

test('a refund stays in the chat when its reply is regenerated', async () => {
  const { page, press, shown, askForRefund, store } = await openShop();
  await askForRefund();
  await press('Approve');
  await shown().toContain('Refunded 40 euros');
  await press('Regenerate');
  await shown().toMatch(/refund A1: done.*Which order/s);
  await press('Regenerate');
  await expect.poll(() => store.runs.list().map(({ status }) => status)).toEqual(['paused', 'cancelled', 'completed']);
  await page.reload();
  await shown().toMatch(/refund A1: done.*Which order/s);
});

test('a tab keeps its user when another tab signs in', async () => {
  const { shown, say, openTab, store } = await openShop();
  await shown().toContain('Ask where');
  await (await openTab('demo-2')).shown().toContain('Ask where');
  await say('Where are my orders?');
  await shown().toContain('Kettle');
  expect(store.runs.list().map(({ user }) => user)).toEqual(['demo-1']);
});

test('the page follows a long reply, keeps it on Stop, and words an error', async () => {
  const generate = (_request, { onDelta }) => {
    onDelta('text', `${'A line.\n'.repeat(80)}The last so far. And `);
    return new Promise(() => {});
  };
  const { page, button, press, shown, say, mull } = await openShop({ ...scriptedModel([]), generate });
  await say('Tell me all.');
  await shown().toContain('The last so far.');
  await expect.poll(() => page.evaluate('document.body.scrollHeight - scrollY - innerHeight')).toBeLessThan(2);
  await press('Stop');
  await button('Regenerate').waitFor();
  await shown().toContain('The last so far.');
  await page.reload();
  await shown().toContain('The last so far.');

  await mull.close({ graceMs: 0 });
  await say('Hello?');
  expect(await page.getByRole('alert').textContent()).toMatch(/^The server is shutting down/);
});
