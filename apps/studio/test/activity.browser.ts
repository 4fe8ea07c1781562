import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gate, openStudio, texts } from './studio.js';
import { UMBRELLA } from './team.js';

test('a run is listed live, then with its figures and its calls in order', async () => {
  const held = gate();
  const { page, api, follow, tab } = await openStudio({ reply: () => held });
  await follow('Activity');
  await page.getByText('No runs yet').waitFor();
  const chat = api('POST', '/chat', { agent_id: 'concierge', text: UMBRELLA });
  await texts(page.locator('.runs .status')).toEqual(['running']);
  held.open();
  await chat;
  const cells = ['completed', UMBRELLA, 'concierge', 'react', '330', expect.stringMatching(/^0\.001[34]$/)];
  await texts(page.locator('.runs td:nth-child(-n+6)')).toEqual(cells);
  await follow(UMBRELLA);
  await tab('Timeline');
  await texts(page.locator('.span-name small')).toEqual(['Model', 'Tool', 'Model', 'Tool', 'Model']);
});

test('an export opens as a labelled replay that calls nothing, and other files are refused', async () => {
  const { page, ask, follow, button, answered, model } = await openStudio();
  await ask(UMBRELLA, 'concierge');
  await follow('Inspect');
  const [download] = await Promise.all([page.waitForEvent('download'), button('Export').click()]);
  const exported = readFileSync(await download.path(), 'utf8');
  const requests = model.requests.length;
  await follow('Activity');
  const open = (text) =>
    page
      .locator('[type=file]')
      .setInputFiles({ name: 'run.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  const label = page.getByRole('status').filter({ hasText: 'Replay of run.json' });
  const stored = readFileSync(new URL('../../../packages/store-sqlite/fixtures/run-v1.json', import.meta.url), 'utf8');

  for (const [text, message] of [
    [exported.slice(0, 500), 'not whole JSON'],
    ['{"name":"x"}', 'no "format"'],
    [JSON.stringify({ ...JSON.parse(exported), version: 2 }), 'format version 2'],
    [JSON.stringify({ ...JSON.parse(exported), events: [{ type: 'reasoning.step' }] }), 'is damaged'],
  ]) {
    await open(text);
    await page.getByRole('alert').filter({ hasText: message }).waitFor();
  }
  await button('Close the replay').click();
  await open(`\uFEFF${exported}\r\n`);
  await label.waitFor();
  await answered('Take one to Oslo');
  await button('Close the replay').click();
  await open(stored);
  await texts(page.locator('h1')).toEqual([JSON.parse(stored).run.query]);
  expect(model.requests.length).toBe(requests);
});
